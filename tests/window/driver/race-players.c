/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "race-players.h"

#include "../../race-bots.h"
#include "driver.h"
#include "ui/common/motion/pp-motion.h"

PpRoundView *
race_show (const PpGameRules *game, const PpRoundSetup *setup, const PpLineup *lineup)
{
  GtkWidget *view = pp_round_view_new_shared (game, setup, lineup);
  AdwNavigationPage *page = adw_navigation_page_new (view, game->title);

  gtk_widget_add_css_class (view, "round-margins");
  gtk_widget_add_css_class (GTK_WIDGET (page), "for-room");
  pp_shell_push (page);

  return PP_ROUND_VIEW (view);
}

PpRoundView *
race_begin (void)
{
  PpRoundView *view = PP_ROUND_VIEW (driver_expect_type (PP_TYPE_ROUND_VIEW));

  pp_motion_set_speed (0);
  driver_click ("Start");
  driver_wait_until (pp_round_view_get_phase (view) == PP_ROUND_PHASE_COUNTDOWN);
  pp_motion_set_speed (30);
  while (pp_round_view_get_phase (view) == PP_ROUND_PHASE_COUNTDOWN)
    g_main_context_iteration (NULL, TRUE);
  pp_motion_set_speed (0);

  return view;
}

guint
race_count_presses (const PpRound *round, guint seat)
{
  guint n_inputs;
  const PpInput *inputs = pp_round_get_inputs (round, &n_inputs);
  guint count = 0;

  for (guint i = 0; i < n_inputs; i++)
    count += inputs[i].kind == PP_INPUT_PRESS && inputs[i].x == (int) seat;

  return count;
}

/* The ticks are run here, so that a slow machine plays as well as a fast one. */
void
race_play_until_scored (PpRoundView *view,
                        guint seat,
                        void (*tap) (const char *button),
                        const char *button)
{
  PpRound *round = (PpRound *) pp_round_view_get_round (view);
  gint64 score = pp_round_get_seat_score (round, seat);

  pp_motion_set_speed (0);
  for (; race_count_presses (round, seat) == 0 || pp_round_get_seat_score (round, seat) <= score;
       pp_round_tick (round))
    {
      guint n_presses = race_count_presses (round, seat);

      g_assert_false (pp_round_is_over (round));
      if (race_bot_aims (round, seat, 0))
        {
          tap (button);
          driver_wait_until (race_count_presses (round, seat) > n_presses);
        }
    }
}

void
race_skip_to (PpRoundView *view, guint tick)
{
  PpRound *round = (PpRound *) pp_round_view_get_round (view);
  PpRoundEvent event;

  pp_motion_set_speed (0);
  for (; pp_round_get_tick (round) < tick && !pp_round_is_over (round); pp_round_tick (round))
    {
      while (pp_round_pop_event (round, &event))
        continue;

      /* Each sits out some moments, or all would tie. */
      for (guint seat = 0; seat < pp_round_get_setup (round)->n_seats; seat++)
        if ((pp_round_get_tick (round) / 50 + seat) % (seat + 3) != 0 &&
            race_bot_aims (round, seat, 0))
          pp_round_input (round, PP_INPUT_PRESS, (int) seat, 0);
    }
}
