/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "../play.h"
#include "core/omakase/pp-abilities.h"
#include "core/party/pp-holdings.h"
#include "core/play/pp-night-trial.h"
#include "core/pp-error.h"

#define NEW_YEARS_EVE 739981

static guint
find_topping (const char *id)
{
  for (guint topping = 0; topping < PP_N_DISHES; topping++)
    if (g_str_equal (pp_dish_get (topping).id, id))
      return topping;

  g_assert_not_reached ();
}

/* In spring, of two stars each. Those after a "|" stay in the hand. */
static PpScore
score (const char *dishes, PpDiner diner, const PpBonus *rule, PpIngredient garnish)
{
  g_auto (GStrv) ids = g_strsplit (dishes, " ", -1);
  PpSitting sitting = { .swaps_left = 2, .guests_served = 3 };
  PpCourse course = { 0 };
  gboolean is_held = FALSE;

  if (rule != NULL)
    pp_sitting_add_rule (&sitting, *rule);
  for (guint i = 0; ids[i] != NULL; i++)
    if (g_str_equal (ids[i], "|"))
      is_held = TRUE;
    else
      {
        PpServing serving = { pp_recipe_plain (find_topping (ids[i])), 2, 1 };

        pp_recipe_use (&serving.recipe, garnish);
        if (!is_held)
          pp_course_insert (&course, course.count, sitting.hand_size);
        pp_sitting_add_card (&sitting, serving, &diner, PP_SPRING);
      }

  return pp_sitting_score (&sitting, &course, NULL);
}

static void
test_scores (void)
{
  static const struct
  {
    const char *dishes;
    int flavour;
    int harmony;
    PpDiner diner;
    PpIngredient garnish;
  } cases[] = {
    { "house-kyuri", 14, 1 },
    { "house-kyuri house-corn house-inari", 3 * 14 + 10, 3 },
    { "house-kyuri house-inari house-corn", 3 * 14 + 10, 1 },
    { "house-inari house-corn house-kyuri", 3 * 14 + 10, 1 },
    { "house-kyuri house-corn", 4 * 14, 2, { .loves = PP_IS_GARDEN } },
    { "house-kyuri house-corn house-inari", 3 * 14 + 10, 1, { .dislikes = PP_IS_COOKED } },
    { "house-kyuri house-corn", 2 * 14 - 10, 2, .garnish = PP_WASABI },
    { "tai", 18 + 15, 2 },
    { "salmon", 2 * 16, 1, { .dislikes = PP_IS_RED } },
    { "saba house-kyuri", 2 * 14 + 10, 2 },
    { "tako kanikama house-corn", 3 * 14 + 2 * 10 + 16 + 8, 3 },
    { "amaebi wagyu", 18 + 28 + 10 + 2 * 28, 3 },
    { "house-kyuri | kani", 14, 3 },
    { "otoro house-kyuri", 24 + 14 + 10, 5 },
    { "house-kyuri chutoro house-inari", 14 + 21 + 14 + 2 * 10, 4 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      PpScore got =
          score (cases[i].dishes, cases[i].diner, NULL, MAX (cases[i].garnish, PP_NO_GARNISH));

      g_test_message ("%s", cases[i].dishes);
      g_assert_cmpint (got.flavour, ==, cases[i].flavour);
      g_assert_cmpint (got.harmony, ==, cases[i].harmony);
    }
}

static gboolean
has_line (const PpTally *tally, const char *name)
{
  for (guint i = 0; i < tally->n_lines; i++)
    if (tally->lines[i].is_bonus && g_str_equal (tally->lines[i].name, name))
      return TRUE;

  return FALSE;
}

/* Over nights at every level: the tally adds up, and every ability that gains has been named. */
static void
test_tallies (void)
{
  PpRandom random = pp_random_from_seed (1);
  PpMenu named = 0;

  for (guint i = 0; i < 60; i++)
    {
      PpNightPlan plan =
          pp_night_trial_plan (pp_trial_collection_get (1), i % PP_N_LEVELS, &random);
      PpNight night;

      pp_night_begin (&night, &plan);
      while (pp_night_is_in_play (&night))
        {
          PpNightMove move = pp_bot_choose (PP_BOT_GREEDY, &night, &random);
          PpSitting sitting = pp_night_get_sitting (&night, night.n_pleased);
          guint place = night.n_pleased;
          PpTally tally;

          g_assert_true (pp_night_play (&night, &move));
          if (move.kind != PP_MOVE_SERVE)
            continue;

          pp_sitting_score (&sitting, &move.picks, &tally);
          g_assert_cmpint (pp_score_get_total (tally.lines[tally.n_lines - 1].score), ==,
                           night.scores[place]);
          for (guint card = 0; card < sitting.hand_size; card++)
            {
              guint topping = sitting.hand[card].serving.recipe.topping;
              const PpBonus *ability = pp_ability_of (topping);

              if (ability != NULL &&
                  (ability->gain == PP_GAIN_NOTHING ||
                   has_line (&tally, ability->on == PP_IS_HELD ? pp_dish_get (topping).name
                                                               : ability->text)))
                named |= PP_MENU_DISH (topping);
            }
        }
    }

  g_assert_cmphex (named, ==, PP_MENU_DISH (PP_N_NETA) - 1);
}

static void
test_tables (void)
{
  g_autoptr (GHashTable) texts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint topping = 0; topping < PP_N_DISHES; topping++)
    g_assert_cmpstr (pp_topping_get (topping)->id, ==, pp_dish_get (topping).id);
  for (guint topping = 0; topping < PP_N_NETA; topping++)
    {
      g_assert_cmpstr (pp_ability_of (topping)->id, ==, pp_dish_get (topping).id);
      g_assert_true (g_hash_table_add (texts, pp_bonus_describe (pp_ability_of (topping))));
    }
  g_assert_cmpint (pp_season_of_day (NEW_YEARS_EVE), ==, PP_WINTER);
  g_assert_cmpint (pp_season_of_day (NEW_YEARS_EVE + 59), ==, PP_WINTER);
  g_assert_cmpint (pp_season_of_day (NEW_YEARS_EVE + 60), ==, PP_SPRING);
}

/* Any moves at all, of which the rules refuse most: no card is lost, and the night replays. */
static void
test_replay (void)
{
  PpRandom random = pp_random_from_seed (2);
  guint n_picks = 0;

  for (guint i = 0; i < 100; i++)
    {
      PpNightPlan plan = pp_night_trial_plan (pp_trial_collection_get (i % 2), 0, &random);
      PpNight night, again;
      guint n_cards;

      pp_night_begin (&night, &plan);
      n_cards = night.hand.count + night.stock.count;
      while (pp_night_is_in_play (&night))
        {
          PpNightMove move = { pp_random_below (&random, 3), { pp_random_below (&random, 6) } };

          for (guint pick = 0; pick < move.picks.count; pick++)
            move.picks.places[pick] = pp_random_below (&random, PP_MAX_HAND);
          if (move.kind == PP_MOVE_SERVE && pp_random_below (&random, 8) > 0)
            move = pp_bot_choose (PP_BOT_GREEDY, &night, &random);
          pp_night_play (&night, &move);
          g_assert_cmpuint (night.hand.count + night.stock.count + night.served.count, ==, n_cards);
        }

      pp_night_begin (&again, &plan);
      for (guint move = 0; move < night.n_moves; move++)
        g_assert_true (pp_night_play (&again, &night.moves[move]));
      g_assert_cmpint (again.phase, ==, night.phase);
      g_assert_cmpmem (again.scores, sizeof again.scores, night.scores, sizeof night.scores);
      n_picks += night.n_specials;
    }

  g_assert_cmpuint (n_picks, >, 100);
}

static void
test_opening_offers (void)
{
  for (guint seed = 0; seed < 20; seed++)
    {
      PpNight night;

      pp_night_begin (&night, &(PpNightPlan){ seed });
      for (guint i = 0; i < PP_N_OFFERS * PP_CRITIC; i++)
        g_assert_cmpstr (pp_special_get (night.offers[i])->id, !=, "morning-market");
    }
}

static PpNightTrial
run_trial (PpBot bot, guint collection, guint level, guint n_nights)
{
  PpRandom random = pp_random_from_seed (1);

  return pp_night_trial_run (bot, pp_trial_collection_get (collection), level, n_nights, &random);
}

/* With -m thorough, over the thousand nights of docs/contributing/balance.md. */
static void
test_skill (void)
{
  guint count = g_test_thorough () ? 1000 : 200;
  guint planned = g_test_thorough () ? 1000 : 20;
  double greedy = (double) run_trial (PP_BOT_GREEDY, PP_TRIAL_MID_GAME, 1, count).wins / count;
  PpNightTrial planner = run_trial (PP_BOT_PLANNER, PP_TRIAL_MID_GAME, 1, planned);

  g_assert_cmpfloat (run_trial (PP_BOT_RANDOM, PP_TRIAL_MID_GAME, 1, count).wins, <, 0.05 * count);
  g_assert_cmpfloat (greedy, >=, 0.15);
  g_assert_cmpfloat (greedy, <=, 0.45);
  g_assert_cmpfloat ((double) planner.wins / planned, >=, greedy + 0.2);
  for (guint i = 0; i < PP_N_SPECIALS && g_test_thorough (); i++)
    {
      g_assert_cmpuint (planner.wins_with[i], >, 0);
      g_assert_cmpuint (planner.wins_with[i], <=, planner.wins / 2);
    }

  g_assert_cmpfloat (run_trial (PP_BOT_GREEDY, 0, 0, count / 2).wins, >, 0.9 * count / 2);
}

static void
test_suppliers (void)
{
  g_autoptr (PpParty) party = pp_party_new ();
  PpPlayer *player = pp_party_get_active_player (party);
  PpRandom random = pp_random_from_seed (1);
  PpYield fishing = { .rows[PP_RESOURCE_FISH].points = 35 };
  PpYield farming = { .rarity = PP_RARITY_EPIC, .rows[PP_RESOURCE_CORN].points = 80 };
  PpBonus perk = pp_supply_get_perk (pp_supply_of (&farming));

  g_assert_cmpint (pp_supply_of (&fishing).kind, ==, PP_SUPPLY_FISHING);
  g_assert_cmpint (pp_supply_of (&farming).kind, ==, PP_SUPPLY_FARMING);
  g_assert_cmpint (score ("house-kyuri", (PpDiner){ 0 }, &perk, PP_NO_GARNISH).harmony, ==, 1 + 4);

  player->tickets = G_MAXINT;
  for (guint i = 0; i < 30; i++)
    g_object_unref (play_buy_island (party, &random, 0, NULL));
  for (PpSupplyKind kind = 0; kind < PP_N_SUPPLY_KINDS; kind++)
    g_assert_nonnull (pp_player_find_supplier (player, kind));
}

static PpPlayer *
stock (PpPlayer *player, guint stride)
{
  for (guint i = 0; i < PP_N_NETA; i += stride)
    pp_album_add (pp_player_ensure_album (player, pp_neta_get_set ()),
                  pp_card_set_get_card (pp_neta_get_set (), i), 1);

  return player;
}

/* Whatever it scores, every guest but those from @first_unhappy on is pleased. */
static void
serve_night (PpParty *party, const PpStep *begin, guint first_unhappy, PpSeeding seeding)
{
  PpNight *night = &pp_party_get_active_player (party)->career.night;

  g_assert_nonnull (play_step_at (party, begin, NULL, seeding, 0, NULL));
  for (guint place = 0; place < PP_N_DINERS; place++)
    night->diners[place].target = place < first_unhappy ? 0 : G_MAXINT;
  while (pp_night_is_in_play (night))
    g_assert_nonnull (play_step_at (
        party,
        PP_STEP (
            play_night, .number = night->n_moves,
            .move = { night->phase == PP_NIGHT_SERVING ? PP_MOVE_SERVE : PP_MOVE_PICK, { 1 } }),
        NULL, seeding, 0, NULL));
}

static void
test_pay (void)
{
  g_autoptr (PpParty) party = pp_party_new ();
  PpPlayer *player = pp_party_get_active_player (party);
  const PpStep *shared = PP_STEP (begin_night, .is_on = TRUE, .day = NEW_YEARS_EVE);
  g_autoptr (GError) error = NULL;

  g_assert_null (play_step (party, PP_STEP (begin_night), NULL, &error));
  g_assert_error (error, PP_ERROR, PP_ERROR_NOT_ALLOWED);
  stock (player, 5)->tickets = 0;
  g_assert_null (play_step (party, PP_STEP (begin_night, .number = 1), NULL, NULL));
  g_assert_null (play_step (party, shared, NULL, NULL));

  serve_night (party, PP_STEP (begin_night), 2, PP_SEEDED_NOT);
  g_assert_cmpint (player->tickets, ==, 10 + 20);
  g_assert_cmpint (player->career.levels_won, ==, 0);

  for (guint i = 0; i < 2; i++)
    serve_night (party, PP_STEP (begin_night), PP_N_DINERS, PP_SEEDED_NOT);
  serve_night (party, PP_STEP (begin_night), PP_N_DINERS, PP_SEEDED_PLAY);
  g_assert_cmpint (player->tickets, ==, 30 + 2 * 210);
  g_assert_cmpint (player->progress.prize_packs, ==, 1);
  g_assert_cmpint (player->career.levels_won, ==, 1);

  /* However often it is played, the shared night pays once: its own pack, and that of its level. */
  player->tickets = 0;
  serve_night (party, shared, 3, PP_SEEDED_NOT);
  serve_night (party, shared, 1, PP_SEEDED_NOT);
  g_assert_cmpint (player->career.day_pleased, ==, 3);
  for (guint i = 0; i < 2; i++)
    serve_night (party, shared, PP_N_DINERS, PP_SEEDED_NOT);
  serve_night (party, PP_STEP (begin_night, .is_on = TRUE, .day = NEW_YEARS_EVE - 1), PP_N_DINERS,
               PP_SEEDED_NOT);
  g_assert_cmpint (player->tickets, ==, pp_level_count_tickets (1, PP_N_DINERS));
  g_assert_cmpint (player->progress.prize_packs, ==, 3);
}

static void
test_shared_night (void)
{
  g_autoptr (PpParty) party = pp_party_new ();
  PpPlayer *players[] = { stock (pp_party_get_active_player (party), 1),
                          stock (play_add_player (party, "Bo", NULL), 6) };
  const PpNight *first = &players[0]->career.night;
  const PpNight *second = &players[1]->career.night;

  for (guint i = 0; i < G_N_ELEMENTS (players); i++)
    {
      players[i]->career.levels_won = 1;
      play_step (
          party,
          PP_STEP (begin_night, .player = players[i]->id, .is_on = TRUE, .day = NEW_YEARS_EVE),
          NULL, NULL);
    }

  g_assert_true (pp_night_is_in_play (second));
  g_assert_cmpmem (first->offers, sizeof first->offers, second->offers, sizeof second->offers);
  for (guint place = 0; place < PP_N_DINERS; place++)
    g_assert_true (first->diners[place].loves == second->diners[place].loves &&
                   first->diners[place].rule == second->diners[place].rule);

  /* A second click does not make the move twice, nor a new night replace one in play. */
  g_assert_nonnull (
      play_step (party, PP_STEP (play_night, .move = { PP_MOVE_SWAP, { 1 } }), NULL, NULL));
  g_assert_null (
      play_step (party, PP_STEP (play_night, .move = { PP_MOVE_SWAP, { 1 } }), NULL, NULL));
  g_assert_null (play_step (party, PP_STEP (begin_night), NULL, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/omakase/tables", test_tables);
  g_test_add_func ("/omakase/scores", test_scores);
  g_test_add_func ("/omakase/tallies", test_tallies);
  g_test_add_func ("/omakase/replay", test_replay);
  g_test_add_func ("/omakase/opening-offers", test_opening_offers);
  g_test_add_func ("/omakase/skill", test_skill);
  g_test_add_func ("/omakase/suppliers", test_suppliers);
  g_test_add_func ("/omakase/pay", test_pay);
  g_test_add_func ("/omakase/shared-night", test_shared_night);

  return g_test_run ();
}
