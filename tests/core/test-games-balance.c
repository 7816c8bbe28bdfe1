/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

/* Bots with a person's delays and slips play each game, to show what a good round pays. */

#include "core/cards/pp-built-in-sets.h"
#include "core/games/pp-card-quiz.h"
#include "core/games/pp-coin-drop.h"
#include "core/games/pp-game.h"
#include "core/games/pp-memory-mix.h"
#include "core/games/pp-signal-hack.h"
#include "core/games/pp-treasure-fishing.h"

#include <math.h>
#include <stdlib.h>

#define N_ROUNDS 200
#define AIM_ERROR 0.035 /* of the field */
#define KEY_DELAY 0.1   /* seconds between changes of the keys held */
#define RECALL 0.75

typedef struct
{
  PpRound *round;
  PpRandom random;
} Bot;

typedef struct
{
  const char *game;
  const char *hands;
  void (*turn) (Bot *bot);
} Player;

/* Nearly normal, with a standard deviation of @deviation. */
static double
slip (Bot *bot, double deviation)
{
  double sum = 0;

  for (int i = 0; i < 3; i++)
    sum += pp_random_unit (&bot->random) * 2 - 1;

  return sum * deviation;
}

static void
wait_about (Bot *bot, double seconds, double deviation)
{
  for (long ticks = MAX (1, lround ((seconds + slip (bot, deviation)) * PP_TICKS_PER_SECOND));
       ticks > 0; ticks--)
    pp_round_tick (bot->round);
}

static void
tap_near (Bot *bot, PpPoint at)
{
  double x = at.x + slip (bot, AIM_ERROR);
  double y = at.y + slip (bot, AIM_ERROR);

  pp_round_input (bot->round, PP_INPUT_TAP, (int) (x * PP_INPUT_SCALE), (int) (y * PP_INPUT_SCALE));
}

static int
toward (double gap, double slack)
{
  return (gap > slack) - (gap < -slack);
}

/* Reacts to a digit that has come, without seeing it coming, and undoes a wrong lock. */
static void
hack (Bot *bot)
{
  const PpSignalHack *game = pp_round_get_state (bot->round);

  for (int i = 0; i < PP_N_SLOTS; i++)
    if (game->slots[i].locked != pp_slot_matches (&game->slots[i]))
      {
        wait_about (bot, 0.28, 0.07);
        pp_round_input (bot->round, PP_INPUT_CHOOSE, i, 0);
        wait_about (bot, 0.4, 0.05);
        return;
      }
  pp_round_tick (bot->round);
}

static const PpFish *
find_best_fish (Bot *bot)
{
  const PpTreasureFishing *game = pp_round_get_state (bot->round);
  const PpFish *best = NULL;

  for (const PpFish *fish = game->fish; fish < game->fish + PP_N_FISH; fish++)
    if (fish->swimming && fish->at.x > 0.05 && fish->at.x < 0.85 &&
        (best == NULL || fish->species > best->species))
      best = fish;

  return best;
}

static void
tap_fish (Bot *bot)
{
  const PpFish *fish = find_best_fish (bot);

  wait_about (bot, fish != NULL ? 0.7 : 0, 0.1);
  if (fish != NULL)
    tap_near (bot, (PpPoint){ fish->at.x - fish->velocity.x * 4, fish->at.y });
}

static void
steer_hook (Bot *bot)
{
  const PpTreasureFishing *game = pp_round_get_state (bot->round);
  const PpFish *fish = find_best_fish (bot);
  PpPoint ahead =
      fish != NULL ? (PpPoint){ fish->at.x + fish->velocity.x * 12, fish->at.y } : game->hook;
  gboolean near = fish != NULL && pp_round_measure (bot->round, game->hook, ahead) < 0.12;
  PpPoint goal = near ? game->hook : ahead;

  pp_round_input (bot->round, PP_INPUT_STEER, toward (goal.x - game->hook.x, 0.07),
                  toward (goal.y - game->hook.y, 0.07));
  wait_about (bot, near ? 0.2 : KEY_DELAY, 0.04);
  if (near)
    {
      pp_round_input (bot->round, PP_INPUT_ACT, 0, 0);
      wait_about (bot, 0.4, 0.1);
    }
}

static int
find_tile (const PpMemoryMix *game, const gboolean *known, gboolean want_known, int partner_of)
{
  for (int i = 0; i < PP_N_TILES; i++)
    if (i != partner_of && known[i] == want_known && game->tiles[i] != PP_TILE_MATCHED &&
        game->tiles[i] != PP_TILE_SHOWN &&
        (!want_known || game->symbols[i] == game->symbols[partner_of]))
      return i;

  return -1;
}

static void
turn_tile (Bot *bot, gboolean *known, int tile)
{
  wait_about (bot, 0.85, 0.15);
  pp_round_input (bot->round, PP_INPUT_CHOOSE, tile, 0);
  known[tile] = pp_random_unit (&bot->random) < RECALL;
}

static void
match_tiles (Bot *bot)
{
  const PpMemoryMix *game = pp_round_get_state (bot->round);
  gboolean known[PP_N_TILES] = { FALSE };

  while (!pp_round_is_over (bot->round))
    {
      int first = find_tile (game, known, FALSE, -1);
      int second;

      for (int i = 0; i < PP_N_TILES; i++)
        if (known[i] && find_tile (game, known, TRUE, i) >= 0)
          first = i;
      g_assert_cmpint (first, >=, 0);
      turn_tile (bot, known, first);

      second = find_tile (game, known, TRUE, first);
      turn_tile (bot, known, second >= 0 ? second : find_tile (game, known, FALSE, first));
      if (game->tiles[first] == PP_TILE_MISMATCHED)
        wait_about (bot, 0.4, 0.1);
    }
}

static const PpLoot *
find_next_loot (Bot *bot, double lowest)
{
  const PpCoinDrop *game = pp_round_get_state (bot->round);

  for (const PpLoot *loot = game->loot; loot < game->loot + PP_N_LOOT; loot++)
    if (loot->falling && loot->kind != PP_LOOT_BOMB && loot->at.y > 0 && loot->at.y < lowest)
      return loot;

  return NULL;
}

static void
tap_loot (Bot *bot)
{
  const PpLoot *loot = find_next_loot (bot, 0.65);

  wait_about (bot, loot != NULL ? 0.55 : 0, 0.1);
  if (loot != NULL)
    tap_near (bot, (PpPoint){ loot->at.x, loot->at.y - loot->speed * 4 });
}

/* Chases the loot and pays no heed to bombs. */
static void
steer_cart (Bot *bot)
{
  const PpCoinDrop *game = pp_round_get_state (bot->round);
  const PpLoot *loot = find_next_loot (bot, PP_CART_LEVEL);

  pp_round_input (bot->round, PP_INPUT_STEER,
                  loot != NULL ? toward (loot->at.x - game->cart + slip (bot, AIM_ERROR), 0.08) : 0,
                  0);
  wait_about (bot, KEY_DELAY, 0.03);
}

/* Guesses where it does not know. */
static void
answer_question (Bot *bot)
{
  const PpCardQuiz *quiz = pp_round_get_state (bot->round);
  const PpQuestion *question = &quiz->questions[quiz->current];
  guint choice = question->answer;

  if (quiz->verdicts[quiz->current] != PP_VERDICT_OPEN)
    {
      pp_round_tick (bot->round);
      return;
    }

  if (pp_random_unit (&bot->random) >= RECALL)
    choice = pp_random_below (&bot->random, question->n_choices);
  wait_about (bot, 3, 0.8);
  pp_round_input (bot->round, PP_INPUT_CHOOSE, (int) choice, 0);
}

static int
compare_pay (const void *a, const void *b)
{
  return *(const int *) a - *(const int *) b;
}

static void
test_pay (gconstpointer data)
{
  static const int shapes[][2] = { { 344, 470 }, { 1250, 570 } };
  const Player *player = data;

  for (guint shape = 0; shape < G_N_ELEMENTS (shapes); shape++)
    {
      int pay[N_ROUNDS];

      for (guint seed = 0; seed < N_ROUNDS; seed++)
        {
          g_autoptr (PpRound) round = pp_round_new (
              pp_games_find (player->game), &(PpRoundSetup){ seed, pp_built_in_sets ()->pdata[0] });
          Bot bot = { round, pp_random_from_seed (seed + N_ROUNDS) };

          pp_round_input (round, PP_INPUT_SHAPE, shapes[shape][0], shapes[shape][1]);
          while (!pp_round_is_over (round))
            player->turn (&bot);
          pay[seed] = (int) pp_round_get_score (round);
        }

      qsort (pay, N_ROUNDS, sizeof *pay, compare_pay);
      g_test_message ("%s by %s at %d×%d: median %d, middle half %d–%d", player->game,
                      player->hands, shapes[shape][0], shapes[shape][1], pay[N_ROUNDS / 2],
                      pay[N_ROUNDS / 4], pay[N_ROUNDS * 3 / 4]);
      if (pay[N_ROUNDS / 2] < 500 || pay[N_ROUNDS / 2] > 800)
        g_test_fail_printf ("The median round does not pay 500–800");
    }
}

int
main (int argc, char **argv)
{
  static const Player players[] = {
    { "signal-hack", "either", hack },          { "treasure-fishing", "pointer", tap_fish },
    { "treasure-fishing", "keys", steer_hook }, { "memory-mix", "either", match_tiles },
    { "coin-drop", "pointer", tap_loot },       { "coin-drop", "keys", steer_cart },
    { "card-quiz", "either", answer_question },
  };

  g_test_init (&argc, &argv, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (players); i++)
    {
      g_autofree char *path = g_strdup_printf ("/balance/%s/%s", players[i].game, players[i].hands);

      g_test_add_data_func (path, &players[i], test_pay);
    }

  return g_test_run ();
}
