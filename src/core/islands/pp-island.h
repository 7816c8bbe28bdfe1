/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/economy/pp-price.h"
#include "core/islands/pp-world.h"
#include "core/islands/pp-yield.h"
#include "core/party/pp-party.h"
#include "core/pp-random.h"

G_BEGIN_DECLS

#define PP_ISLAND_FREE_OPENS 3
#define PP_ISLAND_TICKETS 250
#define PP_MAX_ISLANDS 10000 /* a player */

/**
 * PpIsland:
 *
 * A collected island. It never changes, so snapshots and threads share it.
 */
typedef struct
{
  char *name;
  PpWorld *world;
  PpYield yield;
  gint64 opened_at; /* Unix time, in microseconds */

  GData *attached; /* for what other layers derive from it, such as its file */
} PpIsland;

/* @world: (transfer full) */
PpIsland *pp_island_new (PpWorld *world, gint64 opened_at);
PpIsland *pp_island_ref (PpIsland *self);
void pp_island_unref (PpIsland *self);

guint pp_island_free_opens (const PpPlayer *player);

/* Of their next island pack; no tickets while they have a free open. */
PpPrice pp_island_get_price (const PpPlayer *player);

/**
 * pp_purchase_island:
 * @now: Unix time, in microseconds
 *
 * One whole step for the active player: all of it happens, or nothing.
 *
 * Returns: (transfer full) (nullable): the island, which is now the last of the player's
 */
PpIsland *pp_purchase_island (PpParty *party, PpRandom *random, gint64 now, GError **error);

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

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PpIsland, pp_island_unref)

G_END_DECLS
