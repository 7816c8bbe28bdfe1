/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/cards/pp-card-set.h"
#include "core/islands/pp-world.h"
#include "core/islands/pp-yield.h"

G_BEGIN_DECLS

#define PP_TYPE_ISLAND (pp_island_get_type ())
G_DECLARE_FINAL_TYPE (PpIsland, pp_island, PP, ISLAND, GObject)

typedef PpWorld *(*PpWorldParser) (GBytes *file, GError **error);

/* A collected island. It never changes, so snapshots and threads share it. */
struct _PpIsland
{
  GObject parent_instance;

  char *name;
  PpYield yield;
  gint64 opened_at; /* Unix time, in microseconds */
  PpCard card;
  PpContent *file; /* nullable, and set once: whoever saves a new island gives it one */

  /*< private >*/
  PpWorld *world; /* of a new one */
  PpWorldParser parse;
};

/* @world: (transfer full) */
PpIsland *pp_island_new (PpWorld *world, gint64 opened_at);

/* One whose world stays in @file until it is wanted. It takes @name and @file. */
PpIsland *pp_island_new_in_file (
    char *name, const PpYield *yield, gint64 opened_at, PpContent *file, PpWorldParser parse);

/* Returns: (transfer full): what an island of @world is called */
char *pp_island_name_world (const PpWorld *world);

/* May block. Returns: (transfer full) (nullable) */
PpWorld *pp_island_load_world (const PpIsland *self, GError **error);

/* Returns: (transfer none): the set of every island's card. It lists none, as they have no end. */
PpCardSet *pp_island_get_set (void);

/* Returns: (transfer full): as in “Wheat ×2, Fish ×1”, without what @island lacks */
char *pp_island_dup_resources (const PpIsland *island);

G_END_DECLS
