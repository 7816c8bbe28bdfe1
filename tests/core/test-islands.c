/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "../play.h"
#include "core/islands/pp-island.h"
#include "core/party/pp-holdings.h"
#include "core/party/pp-party-players.h"
#include "core/pp-error.h"

static PpIsland *
buy (PpParty *party, gint64 now, GError **error)
{
  PpRandom random = pp_random_from_seed (now);
  g_autoptr (PpIsland) island = play_buy_island (party, &random, now, error);

  return island; /* the player holds it */
}

static void
test_prices (void)
{
  static const gint64 tickets_left[] = { 500, 500, 500, 250, 0 };
  g_autoptr (PpParty) party = pp_party_new ();
  g_autoptr (GError) error = NULL;
  PpPlayer *player = pp_party_get_active_player (party);
  guint changes = 0;

  play_count_steps (party, &changes);
  for (guint i = 0; i < G_N_ELEMENTS (tickets_left); i++)
    {
      g_autoptr (PpWorld) world = NULL;
      PpIsland *island;

      g_assert_cmpuint (pp_island_free_opens (player), ==, i < 3 ? 3 - i : 0);
      island = buy (party, i, NULL);
      g_assert_true (island == player->islands->pdata[i]);
      world = pp_island_load_world (island, NULL);
      g_assert_cmpstr (island->name, ==, world->name);
      g_assert_cmpuint (island->yield.total, ==, pp_yield_of (world).total);
      g_assert_cmpint (player->tickets, ==, tickets_left[i]);
    }

  player->tickets = 249;
  g_assert_null (buy (party, 9, &error));
  g_assert_error (error, PP_ERROR, PP_ERROR_FUNDS);
  g_assert_cmpint (player->tickets, ==, 249);
  g_assert_cmpuint (player->islands->len, ==, 5);
  g_assert_cmpint (player->packs_opened, ==, 5);
  g_assert_cmpuint (changes, ==, 5);

  g_assert_cmpuint (pp_island_free_opens (play_add_player (party, "Zoë", NULL)), ==, 3);
}

static void
test_limit (void)
{
  g_autoptr (PpParty) party = pp_party_new ();
  g_autoptr (GError) error = NULL;
  PpPlayer *player = pp_party_get_active_player (party);
  PpIsland *first = buy (party, 1, NULL);

  while (player->islands->len < PP_MAX_ISLANDS)
    g_ptr_array_add (player->islands, g_object_ref (first));

  g_assert_null (buy (party, 2, &error));
  g_assert_error (error, PP_ERROR, PP_ERROR_LIMIT);
  g_assert_cmpuint (player->islands->len, ==, PP_MAX_ISLANDS);
  g_assert_cmpint (player->tickets, ==, 500);
}

static void
test_snapshot (void)
{
  g_autoptr (PpParty) party = pp_party_new ();
  PpIsland *first = buy (party, 1, NULL);
  g_autoptr (PpParty) snapshot = pp_party_copy (party);

  buy (party, 2, NULL);
  pp_party_assign (party, snapshot);
  g_assert_cmpuint (pp_island_free_opens (pp_party_get_active_player (party)), ==, 2);
  g_assert_true (pp_party_get_active_player (party)->islands->pdata[0] == first);
}

static void
test_latest (void)
{
  g_autoptr (PpParty) party = pp_party_new ();
  PpPlayer *players[] = { pp_party_get_active_player (party),
                          play_add_player (party, "Zoë", NULL) };
  g_autoptr (GArray) none = pp_island_list_latest (party, 3);
  g_autoptr (GArray) latest = NULL;
  PpIsland *islands[5];

  for (guint i = 0; i < G_N_ELEMENTS (islands); i++)
    {
      party->active_player = players[i % 2]->id;
      islands[i] = buy (party, i, NULL);
    }
  latest = pp_island_list_latest (party, 3);

  g_assert_cmpuint (none->len, ==, 0);
  g_assert_cmpuint (latest->len, ==, 3);
  for (guint i = 0; i < latest->len; i++)
    {
      PpIslandPull pull = g_array_index (latest, PpIslandPull, i);

      g_assert_true (pull.player == players[i % 2]);
      g_assert_true (pull.island == islands[4 - i]);
      g_assert_cmpint (pull.opened_at, ==, 4 - i);
    }
}

static void
test_order (void)
{
  static const guint totals[] = { 5, 9, 5, 1 };
  static const guint best_first[] = { 1, 2, 0, 3 };
  g_autoptr (PpParty) party = pp_party_new ();
  PpPlayer *player = pp_party_get_active_player (party);
  g_autoptr (GPtrArray) newest = NULL;
  g_autoptr (GPtrArray) best = NULL;

  player->tickets = PP_ISLAND_TICKETS;
  for (guint i = 0; i < G_N_ELEMENTS (totals); i++)
    buy (party, i, NULL)->yield.total = totals[i];
  newest = pp_island_list_owned (player, PP_ISLANDS_NEWEST_FIRST);
  best = pp_island_list_owned (player, PP_ISLANDS_BEST_FIRST);

  for (guint i = 0; i < G_N_ELEMENTS (totals); i++)
    {
      g_assert_true (newest->pdata[i] == player->islands->pdata[3 - i]);
      g_assert_true (best->pdata[i] == player->islands->pdata[best_first[i]]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/islands/prices", test_prices);
  g_test_add_func ("/islands/limit", test_limit);
  g_test_add_func ("/islands/snapshot", test_snapshot);
  g_test_add_func ("/islands/latest", test_latest);
  g_test_add_func ("/islands/order", test_order);

  return g_test_run ();
}
