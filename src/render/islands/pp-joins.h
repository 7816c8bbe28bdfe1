/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/islands/pp-world.h"

G_BEGIN_DECLS

/* How a piece joins its neighbours. It is worked out for each drawing, and never stored. */
typedef struct
{
  guint sides; /* a bit for each PpSide with a piece of its family */
  guint nooks; /* likewise, where the corner a quarter turn on from that side is closed in too */
} PpJoins;

PpJoins pp_joins_of (const PpWorld *world, const PpCell *cell);

/* Turrets, and the towers that they may join. */
gboolean pp_joins_is_castle (const PpCell *cell);

/* Whether a turret is only a stretch of wall. */
gboolean pp_joins_is_wall (const PpWorld *world, const PpCell *cell);

/* Whether a stretch of wall opens on that side, for a way or for water. */
gboolean pp_joins_has_gateway (const PpWorld *world, const PpCell *cell, PpSide side);

/* Returns: whether a joined building has a door, and then in @side where. Each house of a terrace
 * has its own, and a castle one. */
gboolean pp_joins_find_door (const PpWorld *world, const PpCell *cell, PpSide *side);

/* How many of the four neighbours are of that kind. */
guint pp_joins_count_kind (const PpWorld *world, const PpCell *cell, PpKind kind);

G_END_DECLS
