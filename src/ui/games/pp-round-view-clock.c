/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/games/pp-round-view-private.h"

#include "core/pp-number.h"
#include "ui/common/session/pp-sound.h"
#include "ui/common/words/pp-announce.h"
#include "ui/common/words/pp-text.h"
#include "ui/games/pp-boards.h"
#include "ui/games/pp-pulse.h"

#include <glib/gi18n.h>

#define COUNTDOWN_BEATS 3
#define BEAT_SECONDS 0.9
#define FLOURISH_SECONDS 1.7
#define SHARED_FLOURISH_SECONDS 3.5 /* there are places to read */

void
pp_round_view_show_winnings (PpRoundView *self)
{
  if (self->board == NULL)
    return;

  self->is_being_written = FALSE;
  self->phase_time = 0;
  pp_round_outro_show_winnings (self->outro);
}

static void
begin_flourish (PpRoundView *self, const PpRoundEvent *event)
{
  self->is_being_written = TRUE;
  self->phase_time = 0;
  pp_round_view_set_phase (self, PP_ROUND_PHASE_FLOURISH);
  pp_round_outro_show_verdict (self->outro, self->round, event, &self->lineup);
  if (self->lineup.count > 0)
    pp_effects_confetti (pp_board_get_effects (self->board));

  g_signal_emit_by_name (self, "scored", pp_round_get_score (self->round));
}

/* Every hit, miss, beat and win of every game passes through here. */
static void
give_feedback (PpRoundView *self, const PpRoundEvent *event)
{
  pp_board_react (self->board, event);
  pp_sound_play_feedback (event->feedback);
  if (self->real_round != NULL)
    return;
  if (event->coins != 0)
    pp_pulse (self->score_label);

  switch (event->feedback)
    {
    case PP_FEEDBACK_BEAT:
      pp_label_take_text (self->beat_label, pp_number_format (self->beat));
      pp_pulse (self->beat_label);
      break;

    /* After the countdown's, it heralds a race's finale. */
    case PP_FEEDBACK_GO:
      if (pp_round_get_tick (self->round) > 0)
        pp_announce (self, _ ("DOUBLE COINS!"));
      break;

    case PP_FEEDBACK_HURRY:
      gtk_widget_add_css_class (self->timer, "hurry");
      pp_pulse (self->time_label);
      break;

    case PP_FEEDBACK_WIN:
    case PP_FEEDBACK_END:
      begin_flourish (self, event);
      break;

    default:
      break;
    }
}

static void
follow_round (PpRoundView *self)
{
  PpClock clock = pp_round_get_clock (self->round);
  gint64 scores[PP_MAX_SEATS] = { 0 };
  PpRoundEvent event;

  while (pp_round_pop_event (self->round, &event))
    give_feedback (self, &event);

  pp_label_take_text (self->time_label,
                      pp_number_format (clock.seconds - clock.ticks_spent / PP_TICKS_PER_SECOND));
  pp_label_take_text (self->score_label, pp_number_format (pp_round_get_score (self->round)));
  for (guint seat = 0; seat < self->lineup.count; seat++)
    scores[seat] = pp_round_get_seat_score (self->round, seat);
  pp_seat_strip_show_scores (self->seats, scores);
}

/* Takes @round. A board remembers what it has shown, so each round gets a new one. */
static void
set_round (PpRoundView *self, PpRound *round)
{
  const PpGameRules *rules = pp_round_get_rules (round);

  if (self->board != NULL)
    pp_board_set_round (self->board, NULL);
  g_clear_pointer (&self->round, pp_round_free);

  self->round = round;
  self->board = g_object_new (pp_boards_find (rules), NULL);
  pp_board_set_round (self->board, round);
  pp_board_set_lineup (self->board, self->lineup.count > 0 ? &self->lineup : NULL);
  g_signal_connect_object (self->board, "played", G_CALLBACK (follow_round), self,
                           G_CONNECT_SWAPPED);
  gtk_overlay_set_child (self->stage, GTK_WIDGET (self->board));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->board), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (rules->title), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  _ (rules->how_to), GTK_ACCESSIBLE_PROPERTY_HELP_TEXT,
                                  _ (PP_BOARD_GET_CLASS (self->board)->keys), -1);
  follow_round (self);
}

static void
practise (PpRoundView *self, guint64 seed)
{
  PpRoundSetup setup = *pp_round_get_setup (self->real_round);

  setup.seed = seed;
  setup.is_practice = TRUE;
  set_round (self, pp_round_new (pp_round_get_rules (self->real_round), &setup));
  pp_round_view_set_phase (self, PP_ROUND_PHASE_PRACTICE);
}

void
pp_round_view_end_practice (PpRoundView *self)
{
  if (self->real_round == NULL)
    return;

  self->phase_time = 0;
  set_round (self, g_steal_pointer (&self->real_round));
  pp_round_view_set_phase (self, PP_ROUND_PHASE_COUNTDOWN);
}

void
pp_round_view_end_countdown (PpRoundView *self)
{
  self->phase_time = 0;
  pp_round_view_set_phase (self, PP_ROUND_PHASE_PLAYING);
  give_feedback (self, &(PpRoundEvent){ PP_FEEDBACK_GO, 0, PP_NO_SUBJECT });
}

static void
count_down (PpRoundView *self)
{
  int beat = COUNTDOWN_BEATS - (int) (self->phase_time / BEAT_SECONDS);

  if (beat <= 0)
    pp_round_view_end_countdown (self);
  else if (beat != self->beat)
    {
      self->beat = beat;
      give_feedback (self, &(PpRoundEvent){ PP_FEEDBACK_BEAT, 0, PP_NO_SUBJECT });
    }
}

static void
play (PpRoundView *self)
{
  guint due = (guint) (self->phase_time * PP_TICKS_PER_SECOND);

  self->phase_time -= (double) due / PP_TICKS_PER_SECOND;
  for (guint i = 0; i < due; i++)
    pp_round_tick (self->round);
  if (self->real_round != NULL && pp_round_is_over (self->round))
    practise (self, pp_round_get_setup (self->round)->seed + 1);
  follow_round (self);
}

static void
on_tick (GtkWidget *widget, double elapsed)
{
  PpRoundView *self = PP_ROUND_VIEW (widget);

  if (pp_round_view_is_running (self))
    elapsed *= pp_round_get_pace (self->round);

  self->phase_time += elapsed;
  if (self->phase == PP_ROUND_PHASE_COUNTDOWN)
    count_down (self);
  else if (pp_round_view_is_running (self))
    play (self);

  pp_board_advance (self->board, elapsed,
                    pp_round_view_is_running (self) ? self->phase_time * PP_TICKS_PER_SECOND : 0);

  if (self->phase == PP_ROUND_PHASE_FLOURISH && !self->is_being_written &&
      self->phase_time >= (self->lineup.count > 0 ? SHARED_FLOURISH_SECONDS : FLOURISH_SECONDS))
    {
      pp_round_view_set_phase (self, PP_ROUND_PHASE_DONE);
      g_signal_emit_by_name (self, "finished", pp_round_get_score (self->round));
    }
}

/* Takes @round. Seats get to practise first. */
void
pp_round_view_begin (PpRoundView *self, PpRound *round)
{
  self->ticker = pp_ticker_new (GTK_WIDGET (self), on_tick);
  self->real_round = round;
  pp_label_take_text (self->beat_label, pp_number_format (COUNTDOWN_BEATS));
  if (self->lineup.count > 0)
    practise (self, ~pp_round_get_setup (round)->seed);
  else
    pp_round_view_end_practice (self);
}

void
pp_round_view_end (PpRoundView *self)
{
  pp_round_view_end_practice (self);
  pp_round_end (self->round);
  follow_round (self);
}
