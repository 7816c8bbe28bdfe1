/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/islands/pp-world.h"
#include "core/pp-random.h"

G_BEGIN_DECLS

/* Where one can walk on an island, and who does. No file holds any of it. */

/* A path or a bridge, with nothing built on it. */
gboolean pp_cell_is_way (const PpCell *cell);

/* Whether the fence on that side of @cell has a gate: where a way runs through it, and once
 * wherever a way runs along it. */
gboolean pp_world_has_gate (const PpWorld *world, const PpCell *cell, PpSide side);

typedef struct
{
  PpPlace from, to; /* neighbours, or one place while they stand still */
  double progress;  /* from 0 to 1 */
  PpRandom random;
} PpVillager;

/* Spreads up to @n_villagers over the ways, or where there are none, over open ground.
 *
 * Returns: how many found room */
guint
pp_villagers_settle (PpVillager *villagers, guint n_villagers, const PpWorld *world, guint64 seed);

void pp_villager_walk (PpVillager *self, const PpWorld *world, double seconds);

G_END_DECLS
