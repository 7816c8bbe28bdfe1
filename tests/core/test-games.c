/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/cards/pp-built-in-sets.h"
#include "core/games/pp-coin-drop.h"
#include "core/games/pp-game.h"
#include "core/games/pp-memory-mix.h"
#include "core/games/pp-signal-hack.h"
#include "core/games/pp-treasure-fishing.h"

#include <string.h>

static PpRound *
new_round (const char *id, guint64 seed)
{
  return pp_round_new (pp_games_find (id), &(PpRoundSetup){ seed, pp_built_in_sets ()->pdata[0] });
}

static void
run_until (PpRound *round, guint tick)
{
  while (pp_round_get_tick (round) < tick && !pp_round_is_over (round))
    pp_round_tick (round);
}

/* Returns: the coins that the score changed by */
static gint64
play (PpRound *round, PpInputKind kind, int x, int y)
{
  gint64 before = pp_round_get_score (round);

  pp_round_input (round, kind, x, y);

  return pp_round_get_score (round) - before;
}

static gint64
tap (PpRound *round, PpPoint at)
{
  return play (round, PP_INPUT_TAP, (int) (at.x * PP_INPUT_SCALE), (int) (at.y * PP_INPUT_SCALE));
}

static void
test_timers (void)
{
  static const struct
  {
    const char *id;
    guint seconds;
  } games[] = {
    { "signal-hack", 22 }, { "treasure-fishing", 22 }, { "memory-mix", 35 },
    { "coin-drop", 20 },   { "card-quiz", 96 },
  };

  g_assert_null (pp_games_find ("chess"));

  /* A game that is listed after the quiz would have no tile. */
  g_assert_cmpuint (pp_games_count_arcade (), ==, pp_games_count () - 1);

  for (guint i = 0; i < G_N_ELEMENTS (games); i++)
    {
      g_autoptr (PpRound) round = new_round (games[i].id, 1);

      g_assert_cmpstr (pp_games_get (i)->id, ==, games[i].id);
      run_until (round, 59);
      g_assert_cmpuint (pp_round_get_seconds_left (round), ==, games[i].seconds);
      run_until (round, games[i].seconds * 60 - 1);
      g_assert_cmpuint (pp_round_get_seconds_left (round), ==, 1);
      g_assert_false (pp_round_is_over (round));
      pp_round_tick (round);
      g_assert_true (pp_round_is_over (round));
      g_assert_cmpuint (pp_round_get_seconds_left (round), ==, 0);
      if (i > 0)
        g_assert_cmpint (pp_round_get_score (round), ==, 0);
    }
}

static gint64
lock_slot (PpRound *round, int index, gboolean right)
{
  const PpSignalHack *game = pp_round_get_state (round);

  while (pp_slot_matches (&game->slots[index]) != right && !pp_round_is_over (round))
    pp_round_tick (round);

  return play (round, PP_INPUT_CHOOSE, index, 0);
}

static void
test_signal_hack_pays (void)
{
  for (int n_right = 0; n_right <= 4; n_right++)
    {
      g_autoptr (PpRound) round = new_round ("signal-hack", n_right);

      for (int i = 0; i < 4; i++)
        lock_slot (round, i, i < n_right);
      g_assert_true (pp_round_is_over (round));
      g_assert_cmpuint (pp_round_get_seconds_left (round), >, 0);
      g_assert_cmpint (pp_round_get_score (round), ==,
                       60 * n_right +
                           (n_right == 4 ? 180 + 8 * pp_round_get_seconds_left (round) : 0));
    }
}

static void
test_signal_hack_unlock (void)
{
  g_autoptr (PpRound) round = new_round ("signal-hack", 2);
  const PpSignalHack *game = pp_round_get_state (round);

  g_assert_cmpint (lock_slot (round, 0, TRUE), ==, 60);
  run_until (round, pp_round_get_tick (round) + 40);
  g_assert_true (pp_slot_matches (&game->slots[0]));
  g_assert_cmpint (play (round, PP_INPUT_CHOOSE, 0, 0), ==, -60);
  run_until (round, pp_round_get_tick (round) + 40);
  g_assert_false (pp_slot_matches (&game->slots[0]));
}

static void
test_signal_hack_time_up (void)
{
  gint64 total = 0;

  for (guint seed = 0; seed < 40; seed++)
    {
      g_autoptr (PpRound) round = new_round ("signal-hack", seed);
      const PpSignalHack *game = pp_round_get_state (round);
      int n_right = 0;

      run_until (round, G_MAXUINT);
      for (guint i = 0; i < 4; i++)
        n_right += pp_slot_get_digit (&game->slots[i]) == game->slots[i].target;
      g_assert_cmpint (pp_round_get_score (round), ==, 60 * n_right + (n_right == 4 ? 180 : 0));
      total += n_right;
    }
  g_assert_cmpint (total, >, 0);
}

static void
test_memory_mix_pays (void)
{
  g_autoptr (PpRound) round = new_round ("memory-mix", 3);
  const PpMemoryMix *game = pp_round_get_state (round);

  run_until (round, 20 * 60 + 30);
  for (guint symbol = 0; symbol < 6; symbol++)
    {
      g_assert_cmpint (pp_round_get_score (round), ==, 75L * symbol);
      for (int i = 0; i < 12; i++)
        if (game->symbols[i] == symbol)
          {
            play (round, PP_INPUT_CHOOSE, i, 0);
            play (round, PP_INPUT_CHOOSE, i, 0); /* a tile is no pair with itself */
          }
    }
  g_assert_true (pp_round_is_over (round));
  g_assert_cmpint (pp_round_get_score (round), ==, 6 * 75 + 180 + 10 * 15);
}

static void
test_memory_mix_mismatch (void)
{
  g_autoptr (PpRound) round = new_round ("memory-mix", 3);
  const PpMemoryMix *game = pp_round_get_state (round);
  int other = game->symbols[0] == game->symbols[1] ? 2 : 1;

  play (round, PP_INPUT_CHOOSE, 0, 0);
  g_assert_cmpint (play (round, PP_INPUT_CHOOSE, other, 0), ==, 0);
  run_until (round, 30);
  g_assert_cmpint (game->tiles[0], ==, PP_TILE_MISMATCHED);
  run_until (round, 60);
  g_assert_cmpint (game->tiles[0], ==, PP_TILE_HIDDEN);

  play (round, PP_INPUT_CHOOSE, 0, 0);
  play (round, PP_INPUT_CHOOSE, other, 0);
  play (round, PP_INPUT_CHOOSE, 5, 0);
  g_assert_cmpint (game->tiles[other], ==, PP_TILE_HIDDEN);
  g_assert_cmpint (game->tiles[5], ==, PP_TILE_SHOWN);
}

static void
test_fishing_pays (void)
{
  static const int coins[] = { 18, 34, 60, 95, 150 };
  static const double odds[] = { 0.46, 0.28, 0.15, 0.08, 0.03 };
  guint caught[5] = { 0 };

  for (guint seed = 0; seed < 1000; seed++)
    {
      g_autoptr (PpRound) round = new_round ("treasure-fishing", seed);
      const PpTreasureFishing *game = pp_round_get_state (round);

      for (guint i = 0; i < PP_N_FISH; i++)
        {
          run_until (round, game->fish[i].entry_tick + 30);
          g_assert_cmpint (tap (round, game->fish[i].at), ==, coins[game->fish[i].species]);
          g_assert_cmpint (tap (round, game->fish[i].at), ==, 0);
          caught[game->fish[i].species]++;
        }
    }

  for (guint i = 0; i < 5; i++)
    g_assert_cmpfloat_with_epsilon (caught[i] / (1000.0 * PP_N_FISH), odds[i], 0.003);
  for (guint i = 1; i < 5; i++)
    {
      g_assert_cmpfloat (pp_species_get_info (i)->radius, <, pp_species_get_info (i - 1)->radius);
      g_assert_cmpuint (pp_species_get_info (i)->crossing_ticks, <,
                        pp_species_get_info (i - 1)->crossing_ticks);
    }
}

static void
test_fishing_miss (void)
{
  g_autoptr (PpRound) round = new_round ("treasure-fishing", 1);
  const PpFish *fish = ((const PpTreasureFishing *) pp_round_get_state (round))->fish;
  double speed = fish->velocity.x;

  run_until (round, fish->entry_tick + 40);
  g_assert_cmpint (tap (round, (PpPoint){ fish->at.x + 0.2, fish->at.y }), ==, 0);
  g_assert_cmpfloat (fish->velocity.x, >, speed);
  run_until (round, fish->entry_tick + 300);
  g_assert_false (fish->swimming);
}

static void
test_coin_drop_pays (void)
{
  static const int coins[] = { 15, 35, 70, -60 };
  static const double odds[] = { 0.44, 0.2, 0.09, 0.27 };
  guint taken[4] = { 0 };
  guint floored = 0;

  for (guint seed = 0; seed < 400; seed++)
    {
      g_autoptr (PpRound) round = new_round ("coin-drop", seed);
      const PpCoinDrop *game = pp_round_get_state (round);

      for (; !pp_round_is_over (round); pp_round_tick (round))
        for (const PpLoot *loot = game->loot; loot < game->loot + PP_N_LOOT; loot++)
          if (loot->falling && loot->at.y > 0)
            {
              gint64 due = MAX (coins[loot->kind], -pp_round_get_score (round));

              g_assert_cmpint (tap (round, loot->at), ==, due);
              floored += due != coins[loot->kind];
              taken[loot->kind]++;
            }
    }

  g_assert_cmpuint (floored, >, 0);
  for (guint i = 0; i < 4; i++)
    g_assert_cmpfloat_with_epsilon (taken[i] / (400.0 * PP_N_LOOT), odds[i], 0.003);
}

static void
test_coin_drop_cart (void)
{
  for (int out = 0; out < 2; out++)
    {
      g_autoptr (PpRound) round = new_round ("coin-drop", 4);
      const PpLoot *loot = ((const PpCoinDrop *) pp_round_get_state (round))->loot;

      tap (round, (PpPoint){ loot->at.x, 0.9 });
      if (!out)
        tap (round, (PpPoint){ 0.5, 0.5 });
      run_until (round, 158);
      g_assert_cmpint (loot->falling, ==, !out);
    }
}

/* Inputs of every kind, many of them out of range. */
static void
test_replay (void)
{
  for (guint i = 0; i < pp_games_count (); i++)
    {
      const PpGameRules *rules = pp_games_get (i);
      PpRandom random = pp_random_from_seed (i);
      g_autoptr (PpRound) round = new_round (rules->id, 7);
      g_autoptr (PpRound) same = NULL;
      g_autoptr (PpRound) other = NULL;
      const PpInput *inputs;
      guint n_inputs;

      for (; !pp_round_is_over (round); pp_round_tick (round))
        {
          PpInputKind kind = pp_random_below (&random, PP_INPUT_SHAPE + 1);
          int range = kind == PP_INPUT_CHOOSE || kind == PP_INPUT_STEER ? 13 : 1200;
          int x = pp_random_between (&random, -range / 4, range);

          pp_round_input (round, kind, x, pp_random_between (&random, -range / 4, range));
        }

      inputs = pp_round_get_inputs (round, &n_inputs);
      same = pp_round_replay (rules, &(PpRoundSetup){ 7, pp_built_in_sets ()->pdata[0] }, inputs,
                              n_inputs);
      other = pp_round_replay (rules, &(PpRoundSetup){ 8, pp_built_in_sets ()->pdata[0] }, inputs,
                               n_inputs);
      g_assert_cmpint (pp_round_get_score (same), ==, pp_round_get_score (round));
      g_assert_cmpuint (pp_round_get_tick (same), ==, pp_round_get_tick (round));
      g_assert_cmpmem (pp_round_get_state (same), rules->state_size, pp_round_get_state (round),
                       rules->state_size);
      g_assert_cmpint (
          memcmp (pp_round_get_state (other), pp_round_get_state (round), rules->state_size), !=,
          0);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/games/timers", test_timers);
  g_test_add_func ("/games/replay", test_replay);
  g_test_add_func ("/games/signal-hack/pays", test_signal_hack_pays);
  g_test_add_func ("/games/signal-hack/unlock", test_signal_hack_unlock);
  g_test_add_func ("/games/signal-hack/time-up", test_signal_hack_time_up);
  g_test_add_func ("/games/memory-mix/pays", test_memory_mix_pays);
  g_test_add_func ("/games/memory-mix/mismatch", test_memory_mix_mismatch);
  g_test_add_func ("/games/treasure-fishing/pays", test_fishing_pays);
  g_test_add_func ("/games/treasure-fishing/miss", test_fishing_miss);
  g_test_add_func ("/games/coin-drop/pays", test_coin_drop_pays);
  g_test_add_func ("/games/coin-drop/cart", test_coin_drop_cart);

  return g_test_run ();
}
