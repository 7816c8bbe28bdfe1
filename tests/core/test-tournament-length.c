/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/party/pp-tournament-length.h"

static void
test_estimate (void)
{
  static const PpGameRules minute = { .seconds = 60 };
  static const PpEvent game = { .game = &minute };
  PpTournamentPlan plan = { .events = { &game, pp_events_find (PP_BATTLE_EVENT_ID) },
                            .n_events = 2,
                            .n_rounds = 3 };

  /* Eight turns of 75 s, a battle of 45 s and three standings of 15 s are 11.5 minutes. */
  g_assert_cmpuint (pp_tournament_estimate_minutes (&plan, 4, FALSE), ==, 12);
  g_assert_cmpuint (pp_tournament_estimate_minutes (&plan, 4, TRUE), ==, 16);

  plan.n_events = 0;
  g_assert_cmpuint (pp_tournament_estimate_minutes (&plan, 4, FALSE), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tournament/estimate", test_estimate);

  return g_test_run ();
}
