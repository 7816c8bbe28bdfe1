/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/islands/pp-world-editor.h"

#include <math.h>

struct _PpWorldEditor
{
  PpWorld *world;
  gboolean locked;

  /* A step is a GArray of the cells to swap with the world's in order to take it. */
  GPtrArray *undo_steps;
  GPtrArray *redo_steps;
  GArray *stroke; /* nullable: the last of undo_steps, while it may grow */
};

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
  cell->rotation = 0;
}

static gboolean
place_fence (PpCell *cell, PpSide side)
{
  if (cell->kind == PP_KIND_FENCE && cell->fence_side == side)
    return add_floor (&cell->floors);
  if (cell->extra_fences & 1U << side)
    return FALSE;

  if (cell->kind != PP_KIND_NONE)
    cell->extra_fences |= 1U << side;
  else
    {
      clear_object (cell);
      cell->kind = PP_KIND_FENCE;
      cell->fence_side = side;
    }

  return TRUE;
}

static gboolean
holds (const PpCell *cell, const PpTool *tool)
{
  return cell->kind == tool->kind &&
         (cell->kind != PP_KIND_HOUSE || cell->building == tool->building) &&
         (cell->kind != PP_KIND_ROCK || cell->ore == tool->ore);
}

static gboolean
place (PpCell *cell, const PpTool *tool, PpSide side)
{
  if (tool->kind == PP_KIND_FENCE)
    return place_fence (cell, side);
  if (holds (cell, tool))
    return add_floor (&cell->floors);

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
  if (tool->kind == PP_KIND_BRIDGE && cell->terrain != PP_TERRAIN_LAVA)
    cell->terrain = PP_TERRAIN_WATER;

  return TRUE;
}

/* One thing at a time: a fence at the nearest edge, else the object, else the extras. */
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
    default:
      g_return_val_if_reached (FALSE);
    }
}

PpWorldEditor *
pp_world_editor_new (const PpWorld *world)
{
  PpWorldEditor *self = g_new0 (PpWorldEditor, 1);

  self->world = pp_world_copy (world);
  self->undo_steps = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  self->redo_steps = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);

  return self;
}

PpWorldEditor *
pp_world_editor_new_locked (const PpWorld *world)
{
  PpWorldEditor *self = pp_world_editor_new (world);

  self->locked = TRUE;

  return self;
}

void
pp_world_editor_free (PpWorldEditor *self)
{
  g_ptr_array_unref (self->undo_steps);
  g_ptr_array_unref (self->redo_steps);
  pp_world_free (self->world);
  g_free (self);
}

const PpWorld *
pp_world_editor_get_world (const PpWorldEditor *self)
{
  return self->world;
}

gboolean
pp_world_editor_is_locked (const PpWorldEditor *self)
{
  return self->locked;
}

static gboolean
stroke_has_changed (const PpWorldEditor *self, int x, int z)
{
  for (guint i = 0; self->stroke != NULL && i < self->stroke->len; i++)
    {
      const PpCell *cell = &g_array_index (self->stroke, PpCell, i);

      if (cell->x == x && cell->z == z)
        return TRUE;
    }

  return FALSE;
}

static void
begin_stroke (PpWorldEditor *self)
{
  if (self->undo_steps->len == PP_WORLD_EDITOR_MAX_STEPS)
    g_ptr_array_remove_index (self->undo_steps, 0);

  self->stroke = g_array_new (FALSE, FALSE, sizeof (PpCell));
  g_ptr_array_add (self->undo_steps, self->stroke);
  g_ptr_array_set_size (self->redo_steps, 0);
}

gboolean
pp_world_editor_apply (PpWorldEditor *self, const PpTool *tool, int x, int z, PpSide side)
{
  PpCell before = pp_world_get (self->world, x, z);
  PpCell after = before;

  if (self->locked || !pp_world_contains (self->world, x, z) || stroke_has_changed (self, x, z) ||
      !pp_tool_use (tool, &after, side))
    return FALSE;

  if (self->stroke == NULL)
    begin_stroke (self);
  g_array_append_val (self->stroke, before);
  pp_world_set (self->world, &after);

  return TRUE;
}

void
pp_world_editor_end_stroke (PpWorldEditor *self)
{
  self->stroke = NULL;
}

gboolean
pp_world_editor_can_undo (const PpWorldEditor *self)
{
  return self->undo_steps->len > 0;
}

gboolean
pp_world_editor_can_redo (const PpWorldEditor *self)
{
  return self->redo_steps->len > 0;
}

/* Swapping its cells with the world's turns a step into its own reverse. */
static gboolean
take_step (PpWorldEditor *self, GPtrArray *from, GPtrArray *to)
{
  GArray *step;

  pp_world_editor_end_stroke (self);
  if (from->len == 0)
    return FALSE;

  step = g_ptr_array_steal_index (from, from->len - 1);
  for (guint i = 0; i < step->len; i++)
    {
      PpCell *cell = &g_array_index (step, PpCell, i);
      PpCell replaced = pp_world_get (self->world, cell->x, cell->z);

      pp_world_set (self->world, cell);
      *cell = replaced;
    }
  g_ptr_array_add (to, step);

  return TRUE;
}

gboolean
pp_world_editor_undo (PpWorldEditor *self)
{
  return take_step (self, self->undo_steps, self->redo_steps);
}

gboolean
pp_world_editor_redo (PpWorldEditor *self)
{
  return take_step (self, self->redo_steps, self->undo_steps);
}
