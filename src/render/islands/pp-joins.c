/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/islands/pp-joins.h"

#include "core/islands/pp-ways.h"

#define ALONG_X (1U << PP_SIDE_EAST | 1U << PP_SIDE_WEST)
#define ALONG_Z (1U << PP_SIDE_NORTH | 1U << PP_SIDE_SOUTH)

gboolean
pp_joins_is_castle (const PpCell *cell)
{
  return cell->kind == PP_KIND_HOUSE &&
         (cell->building == PP_BUILDING_TURRET || cell->building == PP_BUILDING_TOWER);
}

static gboolean
are_family (const PpCell *a, const PpCell *b)
{
  if (a->kind != b->kind || a->kind != PP_KIND_HOUSE)
    return a->kind == PP_KIND_ROCK && b->kind == PP_KIND_ROCK;
  if (pp_joins_is_castle (a))
    return pp_joins_is_castle (b) &&
           (a->building == PP_BUILDING_TURRET || b->building == PP_BUILDING_TURRET);

  return a->building == b->building && a->building != PP_BUILDING_WATCHTOWER;
}

PpJoins
pp_joins_of (const PpWorld *world, const PpCell *cell)
{
  PpJoins self = { 0 };

  for (PpSide side = 0; side < PP_N_DIRECTIONS; side++)
    {
      PpCell first = pp_world_get_beside (world, cell, side), second, across;

      if (!are_family (cell, &first))
        continue;

      second = pp_world_get_beside (world, cell, pp_side_turn (side, 1));
      across = pp_world_get_beside (world, &first, pp_side_turn (side, 1));
      self.sides |= 1U << side;
      if (are_family (cell, &second) && are_family (&first, &across) &&
          are_family (&second, &across))
        self.nooks |= 1U << side;
    }

  return self;
}

gboolean
pp_joins_is_wall (const PpWorld *world, const PpCell *cell)
{
  PpJoins joins = pp_joins_of (world, cell);
  gboolean is_straight = joins.sides == ALONG_X || joins.sides == ALONG_Z;
  gboolean runs_on = (joins.sides & ALONG_X) == ALONG_X || (joins.sides & ALONG_Z) == ALONG_Z;
  guint tallest = 0;

  for (PpSide side = 0; side < PP_N_DIRECTIONS; side++)
    if (joins.sides & 1U << side)
      tallest = MAX (tallest, pp_world_get_beside (world, cell, side).floors);

  /* One that has been built up above its neighbours is a tower again. */
  return cell->building == PP_BUILDING_TURRET && cell->floors <= tallest &&
         (is_straight || (runs_on && joins.nooks != 0));
}

static gboolean
faces_way (const PpWorld *world, const PpCell *cell, PpSide side)
{
  PpCell ahead = pp_world_get_beside (world, cell, side);

  return pp_cell_is_way (&ahead);
}

gboolean
pp_joins_has_gateway (const PpWorld *world, const PpCell *cell, PpSide side)
{
  PpSide along = pp_side_turn (side, 1);
  PpCell next = pp_world_get_beside (world, cell, along);
  PpCell last = pp_world_get_beside (world, cell, pp_side_turn (side, 3));

  if (!pp_joins_is_wall (world, cell) || (pp_joins_of (world, cell).sides & 1U << side) != 0)
    return FALSE;
  if (cell->terrain == PP_TERRAIN_PATH || pp_cell_is_liquid (cell))
    return next.terrain != cell->terrain || last.terrain != cell->terrain;

  /* A way that only runs along the wall gets none. */
  for (guint turns = 0; turns <= 2; turns += 2)
    {
      PpSide face = pp_side_turn (side, turns);

      if (faces_way (world, cell, face) &&
          !(faces_way (world, &next, face) && faces_way (world, &last, face)))
        return TRUE;
    }

  return FALSE;
}

/* By the tower at its south-east end, unless a gateway is beside that. */
static gboolean
has_postern (const PpWorld *world, const PpCell *cell, PpJoins joins)
{
  PpCell west = pp_world_get_beside (world, cell, PP_SIDE_WEST);
  PpCell north = pp_world_get_beside (world, cell, PP_SIDE_NORTH);

  return (joins.sides & (1U << PP_SIDE_SOUTH | 1U << PP_SIDE_EAST)) == 0 &&
         !pp_joins_has_gateway (world, &west, PP_SIDE_SOUTH) &&
         !pp_joins_has_gateway (world, &north, PP_SIDE_EAST);
}

gboolean
pp_joins_find_door (const PpWorld *world, const PpCell *cell, PpSide *side)
{
  PpJoins joins = pp_joins_of (world, cell);
  guint best = 0;

  /* On a way if it can be, and else as near as it can to how it was turned. */
  for (guint turns = 0; turns < PP_N_DIRECTIONS; turns++)
    {
      PpSide face = pp_side_turn (pp_side_of_rotation (cell->rotation), turns);
      guint rating = joins.sides & 1U << face ? 0 : 1 + faces_way (world, cell, face);

      if (rating > best)
        {
          best = rating;
          *side = face;
        }
    }

  return best > 0 && (!pp_joins_is_castle (cell) || has_postern (world, cell, joins));
}

guint
pp_joins_count_kind (const PpWorld *world, const PpCell *cell, PpKind kind)
{
  guint count = 0;

  for (PpSide side = 0; side < PP_N_DIRECTIONS; side++)
    count += pp_world_get_beside (world, cell, side).kind == kind;

  return count;
}
