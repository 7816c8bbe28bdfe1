/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "race-bots.h"

#include "core/games/shared/pp-cart-race.h"
#include "core/games/shared/pp-fishing-race.h"
#include "core/games/shared/pp-memory-race.h"
#include "core/games/shared/pp-signal-race.h"

/* It aims this far into a digit's or a tile's time, to be safe from its own unsteadiness. */
#define MARGIN_TICKS 5

static gboolean
aims_reel (const PpSignalRace *game, guint seat, guint ticks)
{
  const PpReel *reel = &game->reels[seat];
  guint symbol = pp_reel_get_symbol (reel, ticks);

  return reel->state == PP_REEL_ROLLING && reel->wait == 0 &&
         (reel->rolled + ticks) % reel->ticks_per_digit == MARGIN_TICKS &&
         (symbol == game->code[reel->found] || symbol == PP_REEL_BOLT);
}

static gboolean
aims_spotlight (const PpMemoryRace *game, guint seat, guint ticks)
{
  return game->phase == PP_RECALL_SWEEP && game->claims[seat].spot == PP_NO_SUBJECT &&
         (game->age + ticks) % PP_SPOT_TICKS >= MARGIN_TICKS &&
         pp_memory_race_get_lit (game, ticks) == pp_memory_race_get_answer (game);
}

/* It casts if the first thing in the way is a fish, squarely. */
static gboolean
aims_hook (const PpRound *round, const PpFishingRace *game, guint seat, guint ticks)
{
  const PpHook *hook = &game->hooks[seat];
  const PpSwimmer *first = NULL;
  PpPoint end;

  if (hook->state != PP_HOOK_SWINGING)
    return FALSE;

  end = pp_hook_locate (hook, ticks, 1);
  for (guint i = 0; i < game->n_swimmers; i++)
    {
      const PpSwimmer *swimmer = &game->swimmers[i];
      double reach = (swimmer->at.y - PP_SEA_LEVEL) / (end.y - PP_SEA_LEVEL);
      double swum = swimmer->speed * (ticks + (reach - PP_HOOK_REST) / PP_CAST_SPEED);
      PpPoint fish = { swimmer->at.x + (swimmer->holder == PP_NO_SUBJECT) * swum, 0 };
      PpPoint line = { hook->boat + (end.x - hook->boat) * reach, 0 };

      if (pp_round_measure (round, fish, line) <
              PP_SWIMMER_RADIUS * (swimmer->is_mine ? 1.5 : 0.5) &&
          (first == NULL || swimmer->at.y < first->at.y))
        first = swimmer;
    }

  return first != NULL && !first->is_mine;
}

static gboolean
points_at (const PpRound *round, PpPoint from, PpPoint arrow, PpPoint to)
{
  double width = pp_round_measure (round, (PpPoint){ 0, 0 }, (PpPoint){ 1, 0 });
  PpPoint way = { (to.x - from.x) * width, (to.y - from.y) / width };
  double ahead = way.x * arrow.x + way.y * arrow.y;

  return ahead > 0 && ahead < 0.42 && ABS (way.x * arrow.y - way.y * arrow.x) < 0.025;
}

/* It dashes at loot, and at a cart that is richer. */
static gboolean
aims_cart (const PpRound *round, const PpCartRace *game, guint seat, guint ticks)
{
  const PpCart *cart = &game->carts[seat];
  PpPoint arrow;

  if (cart->charging > 0 || cart->dazed > 0)
    return FALSE;

  arrow = pp_cart_foresee_arrow (cart, ticks);
  for (guint i = 0; i < PP_MAX_PICKUPS; i++)
    if (game->pickups[i].is_there && game->pickups[i].kind != PP_LOOT_BOMB &&
        points_at (round, cart->at, arrow, game->pickups[i].at))
      return TRUE;
  for (guint other = 0; other < pp_race_count_seats (round); other++)
    if (pp_round_get_seat_score (round, other) > pp_round_get_seat_score (round, seat) &&
        game->carts[other].shielded == 0 &&
        points_at (round, cart->at, arrow, game->carts[other].at))
      return TRUE;

  return FALSE;
}

gboolean
race_bot_aims (const PpRound *round, guint seat, guint ticks)
{
  const PpGameRules *rules = pp_round_get_rules (round);
  gconstpointer game = pp_round_get_state (round);

  if (rules == &pp_signal_race_rules)
    return aims_reel (game, seat, ticks);
  if (rules == &pp_memory_race_rules)
    return aims_spotlight (game, seat, ticks);
  if (rules == &pp_fishing_race_rules)
    return aims_hook (round, game, seat, ticks);

  g_assert_true (rules == &pp_cart_race_rules);

  return aims_cart (round, game, seat, ticks);
}
