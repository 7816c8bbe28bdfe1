/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/cards/pp-built-in-sets.h"
#include "core/games/shared/pp-shared-games.h"
#include "core/party/pp-party-sets.h"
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
  g_assert_cmpuint (pp_tournament_estimate (&plan, 4, FALSE).minutes, ==, 12);
  g_assert_cmpuint (pp_tournament_estimate (&plan, 4, TRUE).minutes, ==, 16);
  g_assert_cmpfloat_with_epsilon (pp_tournament_estimate (&plan, 4, FALSE).playing_share, 2 / 11.5,
                                  1e-9);

  plan.n_events = 0;
  g_assert_cmpuint (pp_tournament_estimate (&plan, 4, FALSE).minutes, ==, 0);
}

static void
test_default_evening (void)
{
  g_autoptr (PpParty) party = pp_party_new ();
  PpTournamentPlan plan = pp_tournament_plan_evening (pp_party_find_set (party, PP_DEFAULT_SET_ID));
  PpTournamentLength length = pp_tournament_estimate (&plan, 6, FALSE);

  g_test_message ("%u minutes, %.1f%% of them playing", length.minutes, 100 * length.playing_share);
  g_assert_cmpuint (plan.n_rounds, ==, pp_shared_games_count ());
  g_assert_cmpfloat (length.playing_share, >, 0.6);

  /* The host can pick them all. */
  g_assert_cmpuint (pp_events_count (), <=, PP_TOURNAMENT_MAX_ROUNDS);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tournament/estimate", test_estimate);
  g_test_add_func ("/tournament/default-evening", test_default_evening);

  return g_test_run ();
}
