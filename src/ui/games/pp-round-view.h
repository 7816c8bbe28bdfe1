/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/games/pp-round.h"
#include "ui/games/shared/pp-lineup.h"

#include <adwaita.h>

G_BEGIN_DECLS

/**
 * PpRoundView:
 *
 * One round of a mini-game, from its countdown to its end. It emits either `quit`, or `scored` as
 * soon as the coins are won and `finished` after a flourish, both with the coins as a #gint64.
 */
#define PP_TYPE_ROUND_VIEW (pp_round_view_get_type ())
G_DECLARE_FINAL_TYPE (PpRoundView, pp_round_view, PP, ROUND_VIEW, AdwBin)

typedef enum
{
  PP_ROUND_PHASE_PRACTICE, /* of a shared game, until the host starts it */
  PP_ROUND_PHASE_COUNTDOWN,
  PP_ROUND_PHASE_PLAYING,
  PP_ROUND_PHASE_PAUSED,
  PP_ROUND_PHASE_FLOURISH,
  PP_ROUND_PHASE_DONE,
} PpRoundPhase;

GtkWidget *pp_round_view_new (const PpGameRules *rules, const PpRoundSetup *setup);

/* For a shared game, whose scores are those of its round. @setup gets its seats from @lineup. */
GtkWidget *pp_round_view_new_shared (const PpGameRules *rules,
                                     const PpRoundSetup *setup,
                                     const PpLineup *lineup);

/* Keeps the rules up until a lone player taps or presses a key, in place of the countdown. */
void pp_round_view_await_player (PpRoundView *self);

/* Starts a round that is counting down or waiting. */
void pp_round_view_end_countdown (PpRoundView *self);

/* Makes Quit only pause the round before `quit`, so that it may yet go on or be ended. */
void pp_round_view_set_quit_pauses (PpRoundView *self, gboolean quit_pauses);

/* Scores the round as it stands. */
void pp_round_view_end (PpRoundView *self);

PpRoundPhase pp_round_view_get_phase (PpRoundView *self);
gint64 pp_round_view_get_score (PpRoundView *self);
const PpRound *pp_round_view_get_round (PpRoundView *self);

/* Where a place on the field, or the middle of a slot or tile, is in the view's coordinates. */
graphene_point_t pp_round_view_locate (PpRoundView *self, PpPoint at);
graphene_point_t pp_round_view_locate_choice (PpRoundView *self, guint index);

/* For whoever hears `scored` to call once the round is paid and written. If the write failed, the
 * window's banner says so. */
void pp_round_view_show_winnings (PpRoundView *self);

G_END_DECLS
