/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/islands/pp-island.h"

#include <glib/gi18n.h>

#include "core/islands/pp-generator.h"
#include "core/islands/pp-island-name.h"
#include "core/pp-error.h"
#include "core/pp-number.h"

PpIsland *
pp_island_new (PpWorld *world, gint64 opened_at)
{
  PpIsland *self = g_atomic_rc_box_new0 (PpIsland);

  self->name = world->name != NULL ? g_strdup (world->name)
                                   : pp_island_name (world->seed != NULL ? world->seed : "");
  self->world = world;
  self->yield = pp_yield_of (world);
  self->opened_at = opened_at;
  g_datalist_init (&self->attached);

  return self;
}

PpIsland *
pp_island_ref (PpIsland *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  PpIsland *self = data;

  g_datalist_clear (&self->attached);
  g_free (self->name);
  pp_world_free (self->world);
}

void
pp_island_unref (PpIsland *self)
{
  g_atomic_rc_box_release_full (self, clear);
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

static gboolean
check_room (const PpPlayer *player, GError **error)
{
  g_autofree char *limit = NULL;

  if (player->islands->len < PP_MAX_ISLANDS)
    return TRUE;

  limit = pp_number_format (PP_MAX_ISLANDS);
  /* Translators: %s is the limit, a large number. */
  g_set_error (error, PP_ERROR, PP_ERROR_LIMIT, _ ("A player can collect up to %s islands"), limit);

  return FALSE;
}

PpIsland *
pp_purchase_island (PpParty *party, PpRandom *random, gint64 now, GError **error)
{
  PpPlayer *player = pp_party_get_active_player (party);
  g_autofree char *seed = NULL;
  PpIsland *island;

  if (!check_room (player, error) ||
      !pp_price_pay (pp_island_get_price (player), &player->tickets, error))
    return NULL;

  seed = g_strdup_printf ("%016" G_GINT64_MODIFIER "x", pp_random_next (random));
  island = pp_island_new (pp_generator_run (seed), MAX (now, 0));
  g_ptr_array_add (player->islands, pp_island_ref (island));
  player->packs_opened = pp_number_add (player->packs_opened, 1);
  pp_party_emit_changed (party);

  return island;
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
