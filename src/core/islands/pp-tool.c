/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/islands/pp-tool.h"

#include <math.h>

static gboolean
add_floor (guint *floors)
{
  if (*floors >= PP_WORLD_MAX_FLOORS)
    return FALSE;

  ++*floors;
  return TRUE;
}

/* Leaves the ground and the extras. */
static void
clear_object (PpCell *cell)
{
  cell->kind = PP_KIND_NONE;
  cell->other_kind = NULL;
  cell->floors = 1;
  cell->building = PP_BUILDING_PLAIN;
  cell->fence_side = PP_SIDE_NORTH;
  cell->ore = PP_ORE_NONE;
  cell->color = 0;
  cell->rotation = 0;
}

static gboolean
stack_or_dye (PpCell *cell, guint32 color)
{
  if (cell->color == color)
    return add_floor (&cell->floors);

  cell->color = color;
  return TRUE;
}

static gboolean
place_fence (PpCell *cell, PpSide side, guint32 color)
{
  if (cell->kind == PP_KIND_FENCE && cell->fence_side == side)
    return stack_or_dye (cell, color);
  if (cell->extra_fences & 1U << side)
    return FALSE;

  if (cell->kind != PP_KIND_NONE)
    cell->extra_fences |= 1U << side;
  else
    {
      clear_object (cell);
      cell->kind = PP_KIND_FENCE;
      cell->fence_side = side;
      cell->color = color;
    }

  return TRUE;
}

gboolean
pp_tool_matches (const PpTool *tool, const PpCell *cell)
{
  return cell->kind == tool->kind &&
         (cell->kind != PP_KIND_HOUSE || cell->building == tool->building) &&
         (cell->kind != PP_KIND_ROCK || cell->ore == tool->ore);
}

static gboolean
place (PpCell *cell, const PpTool *tool, PpSide side)
{
  if (tool->kind == PP_KIND_FENCE)
    return place_fence (cell, side, tool->color);
  if (pp_kind_is_animal (tool->kind) && pp_cell_is_liquid (cell))
    return FALSE;

  if (pp_tool_matches (tool, cell))
    return stack_or_dye (cell, tool->color);

  /* Tufts and fences share a cell with whatever else is there. */
  if (tool->kind == PP_KIND_TUFT && cell->kind != PP_KIND_NONE)
    {
      gboolean is_new = !cell->extra_tuft;

      cell->extra_tuft = TRUE;
      return is_new;
    }

  cell->extra_fences = pp_cell_get_fences (cell);
  clear_object (cell);
  cell->kind = tool->kind;
  cell->building = tool->building;
  cell->ore = tool->ore;
  cell->color = tool->color;
  if (tool->kind == PP_KIND_BRIDGE && cell->terrain != PP_TERRAIN_LAVA)
    cell->terrain = PP_TERRAIN_WATER;

  return TRUE;
}

/* One thing at a time: a fence at the nearest edge, else the object, the extras, the paint. */
static gboolean
erase (PpCell *cell, PpSide side)
{
  if (cell->extra_fences & 1U << side)
    cell->extra_fences &= ~(1U << side);
  else if (cell->kind != PP_KIND_NONE)
    clear_object (cell);
  else if (cell->extra_fences != 0 || cell->extra_tuft)
    {
      cell->extra_fences = 0;
      cell->extra_tuft = FALSE;
    }
  else if (cell->terrain != PP_TERRAIN_GRASS)
    cell->terrain = PP_TERRAIN_GRASS;
  else
    return FALSE;

  return TRUE;
}

gboolean
pp_tool_use (const PpTool *tool, PpCell *cell, PpSide side)
{
  switch (tool->action)
    {
    case PP_TOOL_PAINT:
      if (cell->terrain == tool->terrain)
        return FALSE;
      cell->terrain = tool->terrain;
      return TRUE;
    case PP_TOOL_PLACE:
      return place (cell, tool, side);
    case PP_TOOL_ERASE:
      return erase (cell, side);
    case PP_TOOL_RAISE:
      return add_floor (&cell->terrain_floors);
    case PP_TOOL_LOWER:
      if (cell->terrain_floors <= 1)
        return FALSE;
      cell->terrain_floors--;
      return TRUE;
    case PP_TOOL_TURN:
      if (cell->kind == PP_KIND_NONE || cell->kind == PP_KIND_FENCE)
        return FALSE;
      cell->rotation = fmod (round (cell->rotation / G_PI_2) + 1, 4) * G_PI_2;
      return TRUE;
    case PP_TOOL_SELECT:
    default:
      return FALSE;
    }
}

gboolean
pp_cell_is_replaced (const PpCell *before, const PpCell *after)
{
  PpTool placer = { PP_TOOL_PLACE, .kind = after->kind, .building = after->building,
                    .ore = after->ore };

  return before->kind != PP_KIND_NONE && before->kind != PP_KIND_FENCE &&
         before->kind != PP_KIND_TUFT && after->kind != PP_KIND_NONE &&
         !pp_tool_matches (&placer, before);
}

gboolean
pp_cell_is_precious (const PpCell *cell)
{
  return cell->kind == PP_KIND_HOUSE || cell->kind == PP_KIND_BRIDGE || cell->kind == PP_KIND_OTHER;
}
