/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/party/pp-holdings.h"

#include "core/cards/pp-earned-set.h"
#include "core/pp-number.h"

#include <math.h>

PpPrice
pp_player_get_price (const PpPlayer *player, PpPack pack, PpCardSet *set, gint64 count)
{
  const PpAlbum *album = pp_player_find_album (player, set);

  if (pack.type->kind == PP_PACK_ISLAND)
    return pp_island_get_price (player);
  if (pack.type->kind == PP_PACK_COLLECTOR)
    return pp_pack_get_price (pack, set, player->progress.collectors_bought, count);

  return pp_pack_get_price (pack, set, album != NULL ? album->boosters : 0, count);
}

static gboolean
is_counted (const PpAlbum *album, PpCardSet *set)
{
  return set != NULL ? album->set == set : pp_card_set_get_kind (album->set) != PP_SET_DELETED;
}

gint64
pp_player_count_sealed (const PpPlayer *player, PpCardSet *set)
{
  gint64 count = pp_number_add (player->progress.daily_packs, player->progress.prize_packs);

  if (set != NULL && pp_card_set_is_earned (set))
    return 0;

  for (guint i = 0; i < player->albums->len; i++)
    {
      const PpAlbum *album = player->albums->pdata[i];

      if (is_counted (album, set) && !pp_card_set_is_earned (album->set))
        count = pp_number_add (count, album->sealed);
    }

  return count;
}

gint64
pp_player_count_handed (const PpPlayer *player, PpCardSet *set)
{
  gint64 count = 0;

  for (guint i = 0; i < player->albums->len; i++)
    {
      const PpAlbum *album = player->albums->pdata[i];

      if (is_counted (album, set))
        count = pp_number_add (count, album->handed);
    }

  return count;
}

gint64
pp_player_count_held (const PpPlayer *player, PpPack pack, PpCardSet *set)
{
  if (pack.type->kind == PP_PACK_BOOSTER)
    return pp_player_count_handed (player, set);

  return pack.type->kind == PP_PACK_COLLECTOR ? pp_player_count_sealed (player, set) : 0;
}

gboolean
pp_purchase_can_afford (const PpPlayer *player, PpPrice price)
{
  g_return_val_if_fail (price.currency != PP_PEARLS, FALSE);

  return (price.currency == PP_COINS ? player->coins : player->tickets) >= price.amount;
}

gboolean
pp_purchase_has_free_sushi (const PpPlayer *player)
{
  PpCardSet *neta = pp_neta_get_set ();

  return pp_player_get_price (player, pp_pack_booster (), neta, 1).amount == 0;
}

PpMenu
pp_menu_of (const PpPlayer *player)
{
  const PpAlbum *album = pp_player_find_album (player, pp_neta_get_set ());
  PpMenu menu = PP_MENU_HOUSE;

  for (guint dish = 0; album != NULL && dish < PP_N_NETA; dish++)
    if (album->owned[dish] > 0)
      menu |= PP_MENU_DISH (dish);

  return menu;
}

gint64
pp_player_count_topping (const PpPlayer *player, guint topping)
{
  const PpAlbum *album = pp_player_find_album (player, pp_neta_get_set ());

  return album != NULL && topping < PP_N_NETA ? album->owned[topping] : 0;
}

PpServing
pp_player_get_serving (const PpPlayer *player, guint topping)
{
  PpServing serving = pp_kitchen_get_serving (&player->kitchen, topping);

  serving.level = pp_topping_get_level (topping, pp_player_count_topping (player, topping));

  return serving;
}

gboolean
pp_player_can_cook (const PpPlayer *player, const PpRecipe *recipe)
{
  for (PpDishLayer layer = 0; layer < PP_N_LAYERS; layer++)
    if (recipe->layers[layer] >= PP_N_INGREDIENTS ||
        pp_ingredient_get_layer (recipe->layers[layer]) != layer)
      return FALSE;

  return recipe->topping < PP_N_DISHES && pp_menu_of (player) & PP_MENU_DISH (recipe->topping) &&
         (pp_recipe_get_ingredients (recipe) & ~player->kitchen.pantry) == 0;
}

static void
list_extras (const PpPlayer *player, gint64 extras[PP_N_DISHES])
{
  for (guint dish = 0; dish < PP_N_DISHES; dish++)
    {
      PpServing serving = pp_player_get_serving (player, dish);

      extras[dish] = pp_serving_get_extra (&serving);
    }
}

double
pp_player_get_income (const PpPlayer *player)
{
  gint64 extras[PP_N_DISHES];

  list_extras (player, extras);

  return pp_menu_get_income (pp_menu_of (player), extras);
}

void
pp_player_stock_bar (const PpPlayer *player, PpBar *bar)
{
  pp_bar_set_menu (bar, pp_menu_of (player));
  list_extras (player, bar->extras);
}

int
pp_menu_count_minutes_to_booster (const PpPlayer *player)
{
  PpCardSet *neta = pp_neta_get_set ();
  PpPrice price = pp_player_get_price (player, pp_pack_booster (), neta, 1);
  gint64 short_by = MAX (price.amount - player->tickets, 0);

  return (int) ceil ((double) short_by / pp_player_get_income (player));
}

static int
compare_round_bests (gconstpointer a, gconstpointer b)
{
  gint64 first = ((const PpPlayer *) a)->progress.round_best;
  gint64 second = ((const PpPlayer *) b)->progress.round_best;

  return (first < second) - (first > second);
}

GPtrArray *
pp_party_rank_daily_round (PpParty *party, gint64 day)
{
  GPtrArray *players = g_ptr_array_new ();

  for (guint i = 0; i < party->players->len; i++)
    if (pp_progress_get_round_best (&((PpPlayer *) party->players->pdata[i])->progress, day) > 0)
      g_ptr_array_add (players, party->players->pdata[i]);
  g_ptr_array_sort_values (players, compare_round_bests);

  return players;
}

/* People of the player's own sets are the ones they hope to see, so each counts several times. */
GPtrArray *
pp_player_list_regulars (const PpPlayer *player)
{
  g_autoptr (GPtrArray) cards = pp_player_list_cards (player);
  GPtrArray *regulars = g_ptr_array_new ();

  for (guint i = 0; i < cards->len; i++)
    {
      PpCardSet *set = ((PpCard *) cards->pdata[i])->set;
      guint times = pp_card_set_get_kind (set) == PP_SET_CUSTOM ? 4 : 1;

      for (; times > 0 && !pp_card_set_allows (set, PP_USE_BAR); times--)
        g_ptr_array_add (regulars, cards->pdata[i]);
    }

  return regulars;
}

static int
compare_shared_nights (gconstpointer a, gconstpointer b)
{
  const PpCareer *first = &((const PpPlayer *) a)->career;
  const PpCareer *second = &((const PpPlayer *) b)->career;

  if (first->day_pleased != second->day_pleased)
    return first->day_pleased < second->day_pleased ? 1 : -1;

  return (first->day_total < second->day_total) - (first->day_total > second->day_total);
}

GPtrArray *
pp_party_rank_shared_night (PpParty *party, gint64 day)
{
  GPtrArray *players = g_ptr_array_new ();

  for (guint i = 0; i < party->players->len; i++)
    if (((PpPlayer *) party->players->pdata[i])->career.day == day)
      g_ptr_array_add (players, party->players->pdata[i]);
  g_ptr_array_sort_values (players, compare_shared_nights);

  return players;
}

PpIsland *
pp_player_find_supplier (const PpPlayer *player, PpSupplyKind kind)
{
  PpIsland *best = NULL;

  for (guint i = 0; i < player->islands->len; i++)
    {
      PpIsland *island = player->islands->pdata[i];

      if ((best == NULL || island->yield.total > best->yield.total) &&
          pp_supply_of (&island->yield).kind == kind)
        best = island;
    }

  return best;
}

PpNightPlan
pp_player_plan_night (const PpPlayer *player)
{
  PpNightPlan plan = { .menu = pp_menu_of (player) };

  for (guint topping = 0; topping < PP_N_DISHES; topping++)
    if (plan.menu & PP_MENU_DISH (topping))
      plan.servings[topping] = pp_player_get_serving (player, topping);

  return plan;
}

/* No island is ever dropped, so those owned are those opened. */
guint
pp_island_free_opens (const PpPlayer *player)
{
  return PP_ISLAND_FREE_OPENS - MIN (player->islands->len, PP_ISLAND_FREE_OPENS);
}

PpPrice
pp_island_get_price (const PpPlayer *player)
{
  return (PpPrice){ PP_TICKETS, pp_island_free_opens (player) > 0 ? 0 : PP_ISLAND_TICKETS };
}

static int
compare_best_first (gconstpointer a, gconstpointer b)
{
  return (int) ((const PpIsland *) b)->yield.total - (int) ((const PpIsland *) a)->yield.total;
}

GPtrArray *
pp_island_list_owned (const PpPlayer *player, PpIslandOrder order)
{
  GPtrArray *islands = g_ptr_array_sized_new (player->islands->len);

  for (guint i = player->islands->len; i > 0; i--)
    g_ptr_array_add (islands, player->islands->pdata[i - 1]);
  if (order == PP_ISLANDS_BEST_FIRST)
    g_ptr_array_sort_values (islands, compare_best_first);

  return islands;
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  const PpIslandPull *first = a;
  const PpIslandPull *second = b;

  return (first->opened_at < second->opened_at) - (first->opened_at > second->opened_at);
}

GArray *
pp_island_list_latest (PpParty *party, guint max)
{
  GArray *pulls = g_array_new (FALSE, FALSE, sizeof (PpIslandPull));

  for (guint i = 0; i < party->players->len; i++)
    {
      PpPlayer *player = party->players->pdata[i];

      for (guint back = 1; back <= MIN (max, player->islands->len); back++)
        {
          PpIsland *island = player->islands->pdata[player->islands->len - back];
          PpIslandPull pull = { player, island, island->opened_at };

          g_array_append_val (pulls, pull);
        }
    }

  g_array_sort (pulls, compare_newest_first);

  return g_array_set_size (pulls, MIN (max, pulls->len));
}
