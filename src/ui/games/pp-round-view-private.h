/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/common/motion/pp-ticker.h"
#include "ui/games/pp-board.h"
#include "ui/games/pp-round-outro.h"
#include "ui/games/pp-round-view.h"
#include "ui/games/shared/pp-seat-strip.h"

G_BEGIN_DECLS

struct _PpRoundView
{
  AdwBin parent_instance;

  GtkWidget *timer;
  GtkLabel *time_label;
  GtkLabel *score_label;
  GtkOverlay *stage;
  GtkWidget *intro;
  GtkLabel *title_label;
  GtkLabel *how_to_label;
  GtkLabel *keys_label;
  GtkLabel *beat_label;
  GtkLabel *skip_hint;
  GtkWidget *pause_sheet;
  GtkWidget *resume_button;
  PpRoundOutro *outro;
  GtkWidget *score_meter;
  GtkWidget *practice;
  GtkWidget *start_button;
  PpSeatStrip *seats;

  PpRound *round;
  PpRound *real_round; /* while @round is for practice */
  PpLineup lineup;     /* empty for a lone player */
  PpBoard *board;
  PpTicker *ticker;
  PpRoundPhase phase;
  PpRoundPhase paused_phase;
  double phase_time; /* while playing, the time since the last tick */
  int beat;
  gboolean awaits_player; /* the countdown stands still */
  gboolean quit_pauses;
  gboolean is_being_written;
};

static inline gboolean
pp_round_view_is_under_way (PpRoundView *self)
{
  return self->phase <= PP_ROUND_PHASE_PLAYING;
}

static inline gboolean
pp_round_view_is_running (PpRoundView *self)
{
  return self->phase == PP_ROUND_PHASE_PRACTICE || self->phase == PP_ROUND_PHASE_PLAYING;
}

/* Shows what belongs to @phase, and starts or stops the clock. */
void pp_round_view_set_phase (PpRoundView *self, PpRoundPhase phase);

/* In pp-round-view-clock.c, which runs the round from its practice to its flourish. */
void pp_round_view_begin (PpRoundView *self, PpRound *round);
void pp_round_view_end_practice (PpRoundView *self);

/* In pp-round-view-input.c, which has all that starts, pauses or quits it. */
void pp_round_view_install_controls (GtkWidgetClass *widget_class);
void pp_round_view_listen (PpRoundView *self);

G_END_DECLS
