/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "game-players.h"

#include "core/games/pp-card-quiz.h"
#include "core/games/pp-coin-drop.h"
#include "core/games/pp-memory-mix.h"
#include "core/games/pp-signal-hack.h"
#include "core/games/pp-treasure-fishing.h"
#include "driver.h"
#include "ui/common/motion/pp-motion.h"

/* Speeds of the clock. At speed 1, the slowest frame is six ticks. */
#define CAREFUL 1
#define BRISK 3
#define HASTY 6

typedef struct
{
  PpRoundView *view;
  const PpRound *round;
  gboolean keys;
  const char *held;
} Player;

static void
run_frame (Player *player, double speed)
{
  guint tick = pp_round_get_tick (player->round);

  pp_motion_set_speed (speed);
  while (pp_round_get_tick (player->round) == tick)
    {
      g_assert_cmpint (pp_round_view_get_phase (player->view), ==, PP_ROUND_PHASE_PLAYING);
      g_main_context_iteration (NULL, TRUE);
    }
  pp_motion_set_speed (0);
}

static guint
count_inputs (Player *player, PpInputKind kind)
{
  guint n_inputs;
  const PpInput *inputs = pp_round_get_inputs (player->round, &n_inputs);
  guint count = 0;

  for (guint i = 0; i < n_inputs; i++)
    count += inputs[i].kind == kind;

  return count;
}

static void
click (Player *player, graphene_point_t at, PpInputKind kind)
{
  guint before = count_inputs (player, kind);

  driver_click_at (GTK_WIDGET (player->view), at.x, at.y);
  driver_wait_until (count_inputs (player, kind) > before);
}

static void
use_key (Player *player, const char *verb, const char *key, PpInputKind kind)
{
  guint before = count_inputs (player, kind);

  driver_xdotool ("%s %s", verb, key);
  driver_wait_until (count_inputs (player, kind) > before);
}

/* Holds the key that closes @gap, if it is wide. Returns whether one is held. */
static gboolean
steer (Player *player, double gap, const char *less, const char *more)
{
  const char *wanted = gap < -0.07 ? less : gap > 0.07 ? more : NULL;

  if (wanted != player->held && player->held != NULL)
    use_key (player, "keyup", player->held, PP_INPUT_STEER);
  if (wanted != player->held && wanted != NULL)
    use_key (player, "keydown", wanted, PP_INPUT_STEER);
  player->held = wanted;

  return wanted != NULL;
}

/* Each of these makes the moves that are due, and returns how fast the next frame may run. */

static double
hack_signal (Player *player)
{
  static const char *const keys[PP_N_SLOTS] = { "1", "2", "3", "4" };
  const PpSignalHack *game = pp_round_get_state (player->round);

  for (guint i = 0; i < PP_N_SLOTS; i++)
    {
      if (game->slots[i].locked || !pp_slot_matches (&game->slots[i]))
        continue;

      if (player->keys)
        use_key (player, "key", keys[i], PP_INPUT_CHOOSE);
      else
        click (player, pp_round_view_locate_choice (player->view, i), PP_INPUT_CHOOSE);
    }

  return BRISK;
}

static void
press_tile_key (Player *player, guint tile)
{
  static const char *const rows[] = { "123", "qwertyuiop", "asdfghjkl", "zxcv" };
  float top = pp_round_view_locate_choice (player->view, 0).y;
  guint columns = 1;
  char key[2] = { 0 };

  while (pp_round_view_locate_choice (player->view, columns).y == top)
    columns++;
  key[0] = rows[tile / columns + (columns > 3)][tile % columns];
  use_key (player, "key", key, PP_INPUT_CHOOSE);
}

static double
match_tiles (Player *player)
{
  const PpMemoryMix *game = pp_round_get_state (player->round);
  guint symbol = game->pairs_found;

  for (guint i = 0; i < PP_N_TILES; i++)
    {
      if (game->symbols[i] != symbol)
        continue;

      if (player->keys)
        press_tile_key (player, i);
      else
        click (player, pp_round_view_locate_choice (player->view, i), PP_INPUT_CHOOSE);
    }

  return BRISK;
}

static double
tap_fish (Player *player)
{
  const PpTreasureFishing *game = pp_round_get_state (player->round);

  for (const PpFish *fish = game->fish; fish < game->fish + PP_N_FISH; fish++)
    if (fish->swimming && fish->at.x > 0.2 && fish->at.x < 0.95)
      click (player, pp_round_view_locate (player->view, fish->at), PP_INPUT_TAP);

  return HASTY;
}

static double
steer_hook (Player *player)
{
  const PpTreasureFishing *game = pp_round_get_state (player->round);
  const PpFish *next = NULL;
  double soonest = G_MAXDOUBLE;

  for (const PpFish *fish = game->fish; fish < game->fish + PP_N_FISH; fish++)
    {
      double ticks = (game->hook.x - fish->at.x) / fish->velocity.x;

      if (fish->swimming && pp_round_measure (player->round, fish->at, game->hook) < 0.11)
        use_key (player, "key", "space", PP_INPUT_ACT);
      if (fish->swimming && ticks > 0 && ticks < soonest)
        {
          soonest = ticks;
          next = fish;
        }
    }

  return steer (player, next != NULL ? next->at.y - game->hook.y : 0, "Up", "Down") || soonest < 20
             ? CAREFUL
             : BRISK;
}

static double
tap_loot (Player *player)
{
  const PpCoinDrop *game = pp_round_get_state (player->round);

  for (const PpLoot *loot = game->loot; loot < game->loot + PP_N_LOOT; loot++)
    if (loot->falling && loot->kind != PP_LOOT_BOMB && loot->at.y > 0.1 && loot->at.y < 0.95)
      click (player, pp_round_view_locate (player->view, loot->at), PP_INPUT_TAP);

  return HASTY;
}

static double
steer_cart (Player *player)
{
  const PpCoinDrop *game = pp_round_get_state (player->round);
  double gap = 0;

  for (const PpLoot *loot = game->loot; loot < game->loot + PP_N_LOOT; loot++)
    if (loot->falling && loot->kind != PP_LOOT_BOMB && loot->at.y < PP_CART_LEVEL)
      {
        /* The cart rolls on a little after its key is let go. */
        gap = loot->at.x - game->cart - 2 * game->cart_velocity;
        break;
      }

  return steer (player, gap, "Left", "Right") ? CAREFUL : 2;
}

static double
answer_question (Player *player)
{
  static const char *const keys[PP_MAX_CHOICES] = { "1", "2", "3", "4" };
  const PpCardQuiz *quiz = pp_round_get_state (player->round);
  guint answer = quiz->questions[quiz->current].answer;

  if (pp_card_quiz_takes_answer (quiz) && player->keys)
    use_key (player, "key", keys[answer], PP_INPUT_CHOOSE);
  else if (pp_card_quiz_takes_answer (quiz))
    click (player, pp_round_view_locate_choice (player->view, answer), PP_INPUT_CHOOSE);

  /* A question allows for far longer frames than anything that moves. */
  return 2 * HASTY;
}

static const struct
{
  const char *id;
  double (*by_pointer) (Player *player);
  double (*by_keyboard) (Player *player);
} routines[] = {
  { "signal-hack", hack_signal, hack_signal },       { "treasure-fishing", tap_fish, steer_hook },
  { "memory-mix", match_tiles, match_tiles },        { "coin-drop", tap_loot, steer_cart },
  { "card-quiz", answer_question, answer_question },
};

static void
skip_countdown (Player *player)
{
  graphene_point_t middle;

  /* The window drops clicks for two frames after the view has changed. */
  for (guint i = 0; i < 3; i++)
    driver_wait_frame ();
  if (pp_round_view_get_phase (player->view) != PP_ROUND_PHASE_COUNTDOWN)
    return;

  middle = pp_round_view_locate (player->view, (PpPoint){ 0.5, 0.5 });
  if (player->keys)
    driver_keys ("space");
  else
    driver_click_at (GTK_WIDGET (player->view), middle.x, middle.y);
  driver_wait_until (pp_round_view_get_phase (player->view) == PP_ROUND_PHASE_PLAYING);
  driver_wait_frame ();
}

static gint64
play (gboolean keys, gboolean to_the_end)
{
  g_autoptr (PpRoundView) view =
      g_object_ref (PP_ROUND_VIEW (driver_expect_type (PP_TYPE_ROUND_VIEW)));
  Player player = { view, pp_round_view_get_round (view), keys };
  double usual_speed = pp_motion_get_speed ();
  guint game = 0;

  while (!g_str_equal (routines[game].id, pp_round_get_rules (player.round)->id))
    {
      game++;
      g_assert_cmpuint (game, <, G_N_ELEMENTS (routines));
    }

  pp_motion_set_speed (0);
  skip_countdown (&player);
  while (!pp_round_is_over (player.round) && (to_the_end || pp_round_get_score (player.round) == 0))
    {
      double speed =
          keys ? routines[game].by_keyboard (&player) : routines[game].by_pointer (&player);

      if (!pp_round_is_over (player.round))
        run_frame (&player, speed);
    }
  if (player.held != NULL)
    driver_xdotool ("keyup %s", player.held);

  if (!to_the_end)
    return pp_round_view_get_score (view);

  pp_motion_set_speed (HASTY);
  driver_wait_until (pp_round_view_get_phase (view) == PP_ROUND_PHASE_DONE);
  pp_motion_set_speed (usual_speed);

  return pp_round_view_get_score (view);
}

gint64
game_play_by_pointer (void)
{
  return play (FALSE, TRUE);
}

gint64
game_play_by_keyboard (void)
{
  return play (TRUE, TRUE);
}

gint64
game_play_until_scored (void)
{
  return play (TRUE, FALSE);
}
