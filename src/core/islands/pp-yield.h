/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/cards/pp-rarity.h"
#include "core/islands/pp-world.h"

G_BEGIN_DECLS

typedef enum
{
  PP_RESOURCE_WHEAT,
  PP_RESOURCE_CORN,
  PP_RESOURCE_CARROT,
  PP_RESOURCE_PUMPKIN,
  PP_RESOURCE_SUNFLOWER,
  PP_RESOURCE_STONE,
  PP_RESOURCE_COPPER,
  PP_RESOURCE_IRON,
  PP_RESOURCE_SILVER,
  PP_RESOURCE_GOLD,
  PP_RESOURCE_SHEEP,
  PP_RESOURCE_COW,
  PP_RESOURCE_WOOD,
  PP_RESOURCE_BERRIES,
  PP_RESOURCE_WATER,
  PP_RESOURCE_FISH,
  PP_N_RESOURCES,
} PpResource;

typedef struct
{
  guint count; /* of cells */
  guint points;
} PpYieldRow;

/* What an island holds. A plain value. */
typedef struct
{
  guint total;     /* Raw Yield: the points of all the rows */
  guint buildings; /* the points of the houses, which are no part of the total */
  guint n_buildings;
  PpRarity rarity;
  PpYieldRow rows[PP_N_RESOURCES];
} PpYield;

PpYield pp_yield_of (const PpWorld *world);

/* Counts @n_cells more of @resource, with all that follows from it. */
void pp_yield_add (PpYield *self, PpResource resource, guint n_cells);

/* What the thing that stands on @cell adds to the total. */
guint pp_cell_get_points (const PpCell *cell);

PpRarity pp_yield_get_rarity (guint total);

/* The highest total of a tier below legendary. */
guint pp_yield_get_most (PpRarity rarity);

/* Returns: (transfer full): as in “Common - Raw Yield 169”, translated */
char *pp_yield_dup_label (const PpYield *self);

/* The translated word. */
const char *pp_resource_get_label (PpResource resource);

/* Fish follow from the seed and the place, so no file holds them. */
gboolean pp_world_has_fish (const PpWorld *world, int x, int z);

/* The dice of the fish: xmur3 over the UTF-16 of @text, and mulberry32's first draw from that. */
guint32 pp_yield_hash (const char *text);
guint32 pp_yield_draw (guint32 state);

G_END_DECLS
