/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/cards/pp-card-set.h"
#include "core/islands/pp-world.h"
#include "core/islands/pp-yield.h"

G_BEGIN_DECLS

#define PP_TYPE_ISLAND (pp_island_get_type ())
G_DECLARE_FINAL_TYPE (PpIsland, pp_island, PP, ISLAND, GObject)

/* A collected island. It never changes, so snapshots and threads share it. */
struct _PpIsland
{
  GObject parent_instance;

  char *name;
  PpWorld *world;
  PpYield yield;
  gint64 opened_at; /* Unix time, in microseconds */
  PpCard card;
};

/* @world: (transfer full) */
PpIsland *pp_island_new (PpWorld *world, gint64 opened_at);

/* Returns: (transfer none): the set of every island's card. It lists none, as they have no end. */
PpCardSet *pp_island_get_set (void);

/* Returns: (transfer full): as in “Wheat ×2, Fish ×1”, without what @island lacks */
char *pp_island_dup_resources (const PpIsland *island);

G_END_DECLS
