/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/bar/pp-bar.h"
#include "core/economy/pp-pack.h"
#include "core/islands/pp-island.h"
#include "core/kitchen/pp-serving.h"
#include "core/party/pp-party.h"

G_BEGIN_DECLS

/* What follows from what a player has: their prices, their menu and their islands. */

#define PP_ISLAND_FREE_OPENS 3
#define PP_ISLAND_TICKETS 250
#define PP_MAX_ISLANDS 10000 /* a player */

/* What the next @count cost @player. */
PpPrice pp_player_get_price (const PpPlayer *player, PpPack pack, PpCardSet *set, gint64 count);

/* The sealed collector boosters that they could open of @set or, for %NULL, that they hold. */
gint64 pp_player_count_sealed (const PpPlayer *player, PpCardSet *set);

/* The same for the boosters that they were handed or won. */
gint64 pp_player_count_handed (const PpPlayer *player, PpCardSet *set);

/* Whichever of those @pack is. No other kind is held sealed. */
gint64 pp_player_count_held (const PpPlayer *player, PpPack pack, PpCardSet *set);

/* @price is in coins or tickets; pearls belong to a set. */
gboolean pp_purchase_can_afford (const PpPlayer *player, PpPrice price);

/* Whether the player's free Neta booster is still to be opened. */
gboolean pp_purchase_has_free_sushi (const PpPlayer *player);

/* The house nigiri, and a dish for each Neta card that @player owns. */
PpMenu pp_menu_of (const PpPlayer *player);

/* Of its card, in any finish; 0 for a house nigiri. */
gint64 pp_player_count_topping (const PpPlayer *player, guint topping);

/* Their best recipe, at the level that their copies give. */
PpServing pp_player_get_serving (const PpPlayer *player, guint topping);

/* Whether they own the topping and all the ingredients of @recipe, which may be nonsense. */
gboolean pp_player_can_cook (const PpPlayer *player, const PpRecipe *recipe);

/* The tickets that their bar is expected to bring in a minute. */
double pp_player_get_income (const PpPlayer *player);

/* Gives @bar their menu, at their prices. */
void pp_player_stock_bar (const PpPlayer *player, PpBar *bar);

/* Until @player's menu is expected to have paid for their next Neta booster, rounded up. */
int pp_menu_count_minutes_to_booster (const PpPlayer *player);

/* Returns: (transfer container) (element-type PpPlayer): who has scored in the round of @day, best
 * first */
GPtrArray *pp_party_rank_daily_round (PpParty *party, gint64 day);

/* The same for the night of omakase that everyone shares on @day. */
GPtrArray *pp_party_rank_shared_night (PpParty *party, gint64 day);

/* Returns: (transfer container) (element-type PpCard): the cards that may come as guests, some of
 *   them several times */
GPtrArray *pp_player_list_regulars (const PpPlayer *player);

/* The best of their islands that supplies @kind. Returns: (nullable) */
PpIsland *pp_player_find_supplier (const PpPlayer *player, PpSupplyKind kind);

/* A plan of which only the menu and its servings are filled in. */
PpNightPlan pp_player_plan_night (const PpPlayer *player);

guint pp_island_free_opens (const PpPlayer *player);

/* Of their next island pack; no tickets while they have a free open. */
PpPrice pp_island_get_price (const PpPlayer *player);

typedef enum
{
  PP_ISLANDS_NEWEST_FIRST,
  PP_ISLANDS_BEST_FIRST, /* by yield, and the newest first among equals */
} PpIslandOrder;

/* Returns: (transfer container) (element-type PpIsland) */
GPtrArray *pp_island_list_owned (const PpPlayer *player, PpIslandOrder order);

/* Both are borrowed until the party next changes. */
typedef struct
{
  PpPlayer *player;
  PpIsland *island;
  gint64 opened_at;
} PpIslandPull;

/* Returns: (transfer full) (element-type PpIslandPull): of all players, newest first */
GArray *pp_island_list_latest (PpParty *party, guint max);

G_END_DECLS
