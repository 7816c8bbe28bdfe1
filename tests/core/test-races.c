/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "../race-bots.h"
#include "core/cards/pp-built-in-sets.h"
#include "core/games/pp-memory-mix.h"
#include "core/games/shared/pp-cart-race.h"
#include "core/games/shared/pp-fishing-race.h"
#include "core/games/shared/pp-memory-race.h"
#include "core/games/shared/pp-signal-race.h"

#include <math.h>

/* A skilled bot looks this far ahead, and taps up to JITTER_TICKS sooner or later than it meant. */
#define FORESIGHT_TICKS 8
#define JITTER_TICKS 6

/* The chi-squared that fair seats exceed once in a thousand, by the number of seats. */
static const double chance_limits[] = { [2] = 10.83, [3] = 13.82, [6] = 20.52, [8] = 24.32 };

static PpRound *
begin (const PpGameRules *rules, guint64 seed, guint n_seats)
{
  PpRoundSetup setup = { seed, pp_built_in_sets ()->pdata[0], .n_seats = n_seats };
  PpRound *round = pp_round_new (rules, &setup);

  pp_round_input (round, PP_INPUT_SHAPE, 1250, 520);

  return round;
}

/* @bots has a letter a seat: skilled, masher (seven or eight taps a second), random (one), idler.
 */
static PpRound *
play (const PpGameRules *rules, guint64 seed, const char *bots, guint *finale_leaders)
{
  PpRound *round = begin (rules, seed, strlen (bots));
  PpRandom random = pp_random_from_seed (~seed);
  guint due[PP_MAX_SEATS] = { 0 };
  PpRoundEvent event;

  while (!pp_round_is_over (round))
    {
      for (guint seat = 0; bots[seat] != '\0'; seat++)
        if (due[seat] > 0)
          {
            if (--due[seat] == 0)
              pp_round_input (round, PP_INPUT_PRESS, (int) seat, 0);
          }
        else if (bots[seat] == 'm' || bots[seat] == 'r')
          due[seat] = pp_random_between (&random, 5, bots[seat] == 'm' ? 9 : 115);
        else if (bots[seat] == 's' && race_bot_aims (round, seat, FORESIGHT_TICKS))
          {
            due[seat] =
                FORESIGHT_TICKS - JITTER_TICKS + pp_random_below (&random, JITTER_TICKS + 1);
            due[seat] += pp_random_below (&random, JITTER_TICKS + 1);
          }

      pp_round_tick (round);
      while (pp_round_pop_event (round, &event))
        g_assert_cmpuint (event.seat, <, strlen (bots));
      if (finale_leaders != NULL && pp_round_get_tick (round) == PP_FINALE_TICK)
        *finale_leaders = pp_race_find_leaders (round);
    }

  return round;
}

static void
test_replay (gconstpointer rules)
{
  g_autoptr (PpRound) round = play (rules, 7, "ssmsrsis", NULL);
  guint n_inputs;
  const PpInput *inputs = pp_round_get_inputs (round, &n_inputs);
  g_autoptr (PpRound) again = pp_round_replay (rules, pp_round_get_setup (round), inputs, n_inputs);

  g_assert_cmpuint (pp_race_find_leaders (round), !=, 0);
  for (guint seat = 0; seat < PP_MAX_SEATS; seat++)
    g_assert_cmpint (pp_round_get_seat_score (again, seat), ==,
                     pp_round_get_seat_score (round, seat));
}

/* Every seat taps in the very same ticks, which arrive in one order and then in the other. */
static void
test_order_of_presses (gconstpointer rules)
{
  g_autoptr (PpRound) up = begin (rules, 3, 4);
  g_autoptr (PpRound) down = begin (rules, 3, 4);

  while (!pp_round_is_over (up))
    {
      gboolean taps = race_bot_aims (up, 0, 0);

      for (int seat = 0; taps && seat < 4; seat++)
        {
          pp_round_input (up, PP_INPUT_PRESS, seat, 0);
          pp_round_input (down, PP_INPUT_PRESS, 3 - seat, 0);
        }
      pp_round_tick (up);
      pp_round_tick (down);
    }

  g_assert_cmpuint (pp_race_find_leaders (up), !=, 0);
  for (guint seat = 0; seat < 4; seat++)
    g_assert_cmpint (pp_round_get_seat_score (up, seat), ==, pp_round_get_seat_score (down, seat));

  /* Where all have the same chance at the same moment, all get the same. */
  if (rules == &pp_signal_race_rules || rules == &pp_memory_race_rules)
    g_assert_cmpuint (pp_race_find_leaders (up), ==, 0xf);
}

/* Two hooks, or two carts, are put equally near one prize. */
static void
test_dead_heat (void)
{
  guint fish_won = 0;
  guint loot_won = 0;

  for (guint seed = 0; seed < 400; seed++)
    {
      g_autoptr (PpRound) fishing = begin (&pp_fishing_race_rules, seed, 2);
      g_autoptr (PpRound) driving = begin (&pp_cart_race_rules, seed, 2);
      PpFishingRace *sea = (PpFishingRace *) pp_round_get_state (fishing);
      PpCartRace *yard = (PpCartRace *) pp_round_get_state (driving);

      sea->n_swimmers = 1;
      sea->hooks[0] = sea->hooks[1] = (PpHook){ PP_HOOK_CAST, 0.5, .reach = 0.5 };
      sea->swimmers[0].is_mine = FALSE;
      sea->swimmers[0].at = pp_hook_locate (&sea->hooks[0], 0, 0.5);
      pp_round_tick (fishing);
      g_assert_cmpint (sea->swimmers[0].holder, !=, PP_NO_SUBJECT);
      fish_won += sea->swimmers[0].holder;

      memset (yard, 0, sizeof *yard);
      yard->carts[0].at = (PpPoint){ 0.47, 0.5 };
      yard->carts[1].at = (PpPoint){ 0.53, 0.5 };
      yard->pickups[0] = (PpPickup){ TRUE, PP_LOOT_COIN, 1, { 0.5, 0.5 }, .age = PP_LANDING_TICKS };
      pp_round_tick (driving);
      g_assert_cmpint (pp_round_get_seat_score (driving, 0) + pp_round_get_seat_score (driving, 1),
                       ==, 1);
      loot_won += pp_round_get_seat_score (driving, 1);
    }

  /* 3.3 standard deviations. */
  g_assert_cmpfloat_with_epsilon (fish_won, 200, 33);
  g_assert_cmpfloat_with_epsilon (loot_won, 200, 33);
}

static void
test_skill (gconstpointer rules)
{
  guint n_rounds = g_test_thorough () ? 200 : 4;
  double means[4] = { 0 };
  guint wins = 0;

  for (guint seed = 0; seed < n_rounds; seed++)
    {
      g_autoptr (PpRound) round = play (rules, seed, "smri", NULL);

      wins += pp_race_find_leaders (round) == 1;
      for (guint seat = 0; seat < 4; seat++)
        means[seat] += (double) pp_round_get_seat_score (round, seat) / n_rounds;
    }

  g_test_message ("skilled %.0f, masher %.0f, random %.0f, idler %.0f; skilled won %u of %u",
                  means[0], means[1], means[2], means[3], wins, n_rounds);
  for (guint seat = 1; seat < 4; seat++)
    g_assert_cmpfloat (means[0], >, 1.5 * means[seat]);

  /* Treasure Fishing pays a good player more than this in as long. */
  g_assert_cmpfloat (means[0], <, 2200);
}

static void
test_seats (gconstpointer rules)
{
  static const char bots[] = "ssssssss";

  for (guint n_seats = 2; n_seats <= PP_MAX_SEATS; n_seats++)
    {
      guint n_rounds = g_test_thorough () ? 600 : 8;
      double wins[PP_MAX_SEATS] = { 0 };
      double fair = (double) n_rounds / n_seats;
      double chi_squared = 0;
      double mean = 0;
      guint comebacks = 0;

      if (chance_limits[n_seats] <= 0)
        continue;

      for (guint seed = 0; seed < n_rounds; seed++)
        {
          guint early = 0;
          g_autoptr (PpRound) round =
              play (rules, 1000 * n_seats + seed, bots + PP_MAX_SEATS - n_seats, &early);
          guint leaders = pp_race_find_leaders (round);

          comebacks += (leaders & early) == 0;
          wins[pp_round_draw_seat (round, leaders)]++;
          for (guint seat = 0; seat < n_seats; seat++)
            mean += (double) pp_round_get_seat_score (round, seat) / n_seats / n_rounds;
        }

      for (guint seat = 0; seat < n_seats; seat++)
        chi_squared += pow (wins[seat] - fair, 2) / fair;
      g_test_message ("%u seats: chi-squared %.1f, mean %.0f, won from behind %u%%", n_seats,
                      chi_squared, mean, 100 * comebacks / n_rounds);
      g_assert_cmpfloat (chi_squared, <, chance_limits[n_seats]);
    }
}

/* The lot evens out the boats' places between rounds, but within one they should matter little. */
static void
test_boats (void)
{
  guint n_rounds = g_test_thorough () ? 600 : 12;
  double totals[PP_MAX_SEATS / 2] = { 0 };

  for (guint seed = 0; seed < n_rounds; seed++)
    {
      g_autoptr (PpRound) round = play (&pp_fishing_race_rules, seed, "ssssssss", NULL);
      const PpFishingRace *game = pp_round_get_state (round);

      for (guint seat = 0; seat < PP_MAX_SEATS; seat++)
        totals[(int) (fabs (game->hooks[seat].boat - 0.5) * PP_MAX_SEATS / PP_FLEET_WIDTH)] +=
            (double) pp_round_get_seat_score (round, seat);
    }

  for (guint i = 1; i < G_N_ELEMENTS (totals); i++)
    {
      g_test_message ("%u from the middle: %.2f of its coins", i, totals[i] / totals[0]);
      g_assert_cmpfloat_with_epsilon (totals[i] / totals[0], 1, 0.2);
    }
}

static void
test_alone (gconstpointer rules)
{
  g_autoptr (PpRound) round = play (rules, 1, "s", NULL);

  g_assert_cmpint (pp_round_get_score (round), >, 300);
}

static void
test_memory_without_cards (void)
{
  g_autoptr (PpRound) round = pp_round_new (&pp_memory_race_rules, &(PpRoundSetup){ .n_seats = 1 });
  const PpMemoryRace *game = pp_round_get_state (round);

  for (; !pp_round_is_over (round); pp_round_tick (round))
    g_assert_cmpuint (game->tiles[pp_memory_race_get_answer (game)], <, PP_N_PAIRS);
}

int
main (int argc, char **argv)
{
  static const PpGameRules *const games[] = { &pp_signal_race_rules, &pp_fishing_race_rules,
                                              &pp_memory_race_rules, &pp_cart_race_rules };
  static const struct
  {
    const char *name;
    GTestDataFunc run;
  } tests[] = {
    { "replay", test_replay }, { "order-of-presses", test_order_of_presses },
    { "skill", test_skill },   { "seats", test_seats },
    { "alone", test_alone },
  };

  g_test_init (&argc, &argv, NULL);
  for (guint game = 0; game < G_N_ELEMENTS (games); game++)
    for (guint i = 0; i < G_N_ELEMENTS (tests); i++)
      {
        g_autofree char *path = g_strdup_printf ("/races/%s/%s", games[game]->id, tests[i].name);

        g_test_add_data_func (path, games[game], tests[i].run);
      }
  g_test_add_func ("/races/boats", test_boats);
  g_test_add_func ("/races/dead-heat", test_dead_heat);
  g_test_add_func ("/races/memory-without-cards", test_memory_without_cards);

  return g_test_run ();
}
