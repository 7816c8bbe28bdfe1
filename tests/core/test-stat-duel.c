/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>

#include "core/cards/pp-built-in-sets.h"
#include "core/games/pp-game.h"
#include "core/games/shared/pp-stat-duel.h"
#include "core/party/pp-party-sets.h"

#define N_ROUNDS 160
#define N_UNEVEN_ROUNDS 20

static PpCardSet *creatures;

/* Each seat waits for the light to reach its stat, which those of @wise choose well. */
static PpRound *
play (const PpRoundSetup *setup, guint wise)
{
  PpRound *round =
      pp_round_new (setup->n_seats > 0 ? &pp_stat_duel_rules : &pp_house_duel_rules, setup);
  const PpStatDuel *game = pp_round_get_state (round);
  PpRandom random = pp_random_from_seed (~setup->seed);
  guint wanted = 0;

  for (; !pp_round_is_over (round); pp_round_tick (round))
    {
      if (game->phase != PP_DUEL_CALLING)
        continue;

      g_assert_cmpuint (game->calls_running, <=, PP_DUEL_MOST_CALLS_RUNNING);
      if (game->ticks == 0)
        wanted = wise & 1U << game->leader ? pp_stat_duel_advise (game)
                                           : pp_random_below (&random, game->n_stats);
      if (setup->n_seats == 0)
        pp_round_input (round, PP_INPUT_CHOOSE, (int) wanted, 0);
      else if (game->stat == wanted)
        pp_round_input (round, PP_INPUT_PRESS, (int) game->leader, 0);
    }
  g_assert_cmpuint (pp_round_get_seconds_left (round), >, 0);

  return round;
}

/* Returns: how many were tied */
static guint
count_wins (guint n_seats, guint wise, guint n_rounds, guint *wins)
{
  guint n_tied = 0;

  for (guint64 seed = 0; seed < n_rounds; seed++)
    {
      g_autoptr (PpRound) round =
          play (&(PpRoundSetup){ seed, creatures, .n_seats = n_seats }, wise);
      const PpStatDuel *game = pp_round_get_state (round);
      guint best = 0;
      guint n_best = 0;

      for (guint seat = 0; seat < game->n_seats; seat++)
        best = game->taken[seat] > game->taken[best] ? seat : best;
      for (guint seat = 0; seat < game->n_seats; seat++)
        n_best += game->taken[seat] == game->taken[best];
      wins[best] += n_best == 1;
      n_tied += n_best > 1;
    }
  g_test_message ("%u seats, wise %x: first %u, second %u, tied %u", n_seats, wise, wins[0],
                  wins[1], n_tied);

  return n_tied;
}

static void
test_fair (void)
{
  for (guint n_seats = 2; n_seats <= PP_MAX_SEATS; n_seats += 6)
    {
      guint wins[PP_MAX_SEATS] = { 0 };
      guint n_tied = count_wins (n_seats, 0, N_ROUNDS, wins);
      double expected = (double) (N_ROUNDS - n_tied) / n_seats;

      g_assert_cmpuint (n_tied, <, N_ROUNDS / 25);
      for (guint seat = 0; seat < n_seats; seat++)
        g_assert_cmpfloat (fabs (wins[seat] - expected), <,
                           3 * sqrt (expected * (1 - 1.0 / n_seats)));
    }
}

static void
test_skill (void)
{
  guint together[PP_MAX_SEATS] = { 0 };
  guint alone[PP_MAX_SEATS] = { 0 };

  count_wins (2, 1, N_UNEVEN_ROUNDS, together);
  g_assert_cmpuint (together[0], >, together[1] * 3 / 2);
  count_wins (0, 0, N_UNEVEN_ROUNDS, alone);
  g_assert_cmpuint (alone[PP_DUEL_HOUSE], >, alone[0] * 3 / 2);
}

static void
test_replay (void)
{
  for (guint n_seats = 0; n_seats <= PP_MAX_SEATS; n_seats++)
    {
      PpRoundSetup setup = { n_seats, creatures, .n_seats = n_seats };
      g_autoptr (PpRound) round = play (&setup, 0x55);
      guint n_inputs;
      const PpInput *inputs = pp_round_get_inputs (round, &n_inputs);
      g_autoptr (PpRound) again =
          pp_round_replay (pp_round_get_rules (round), &setup, inputs, n_inputs);
      g_autoptr (PpRound) idle = pp_round_replay (pp_round_get_rules (round), &setup, NULL, 0);

      g_test_message ("%u seats: %u s", n_seats, pp_round_get_tick (round) / PP_TICKS_PER_SECOND);
      g_assert_cmpmem (pp_round_get_state (round), sizeof (PpStatDuel), pp_round_get_state (again),
                       sizeof (PpStatDuel));
      g_assert_cmpuint (pp_round_get_seconds_left (idle), >, 0);
    }
}

/* The lowest wins, those who tie all take the trick, and no number is the worst. */
static void
test_tricks (void)
{
  static const char *const weights[] = { "1", "1", "5", NULL, NULL };
  g_autoptr (PpSetDraft) draft = pp_set_draft_new ("weights", "Weights");
  g_autoptr (PpCardSet) plain = NULL;
  g_autoptr (PpCardSet) set = NULL;
  g_autoptr (PpRound) round = NULL;
  const PpStatDuel *game;

  for (guint i = 0; i < G_N_ELEMENTS (weights); i++)
    pp_set_draft_add (draft, pp_rarity_get_id (i), "Card", PP_RARITY_COMMON)->fields[0] =
        g_strdup (weights[i]);
  pp_set_design_assign (&draft->design,
                        &(PpSetDesign){ .fields = { { (char *) "Weight" } }, .n_fields = 1 });
  plain = pp_card_set_new (draft);
  g_assert_false (pp_game_can_play (&pp_stat_duel_rules, plain, NULL));

  draft->design.fields[0].kind = PP_FIELD_LOW_BEST;
  set = pp_card_set_new (draft);
  round = pp_round_new (&pp_stat_duel_rules, &(PpRoundSetup){ 3, set, .n_seats = 3 });
  for (game = pp_round_get_state (round); !pp_round_is_over (round); pp_round_tick (round))
    {
      guint by_card[G_N_ELEMENTS (weights)] = { 0 };
      guint lightest;

      /* Only the leader's button does anything. */
      pp_round_input (round, PP_INPUT_PRESS, (int) (game->leader + 1) % 3, 0);
      if (game->phase != PP_DUEL_AWARDED)
        continue;

      for (guint seat = 0; seat < 3; seat++)
        by_card[pp_stat_duel_get_card (game, seat)->index] |= game->playing & 1U << seat;
      lightest = by_card[0] | by_card[1];
      g_assert_cmpuint (game->takers, ==, lightest != 0 ? lightest : by_card[2]);
      g_assert_cmpuint (game->call_ticks, ==,
                        pp_round_get_clock (round).seconds * PP_TICKS_PER_SECOND);
    }
}

int
main (int argc, char **argv)
{
  g_autoptr (PpParty) party = NULL;

  g_test_init (&argc, &argv, NULL);
  party = pp_party_new ();
  creatures = pp_party_get_active_set (party);
  g_test_add_func ("/stat-duel/tricks", test_tricks);
  g_test_add_func ("/stat-duel/replay", test_replay);
  g_test_add_func ("/stat-duel/fair", test_fair);
  g_test_add_func ("/stat-duel/skill", test_skill);

  return g_test_run ();
}
