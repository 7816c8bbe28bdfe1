/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/islands/pp-stroke.h"

#include "core/pp-random.h"

#define SCATTER_REACH 2
#define SCATTER_PERCENT 38

typedef struct
{
  const PpStroke *stroke;
  const PpWorld *world;
  GArray *cells;
  gboolean stacks; /* on its like */
} Plan;

static GArray *
new_cells (void)
{
  return g_array_new (FALSE, FALSE, sizeof (PpCell));
}

static void
add_if_changed (GArray *cells, const PpWorld *world, const PpCell *cell)
{
  PpCell before = pp_world_get (world, cell->x, cell->z);

  if (pp_world_contains (world, cell->x, cell->z) && !pp_cell_looks_like (&before, cell))
    g_array_append_vals (cells, cell, 1);
}

/* Uses the tool once for each bit of @sides. */
static void
use (Plan *self, int x, int z, guint sides)
{
  const PpStroke *stroke = self->stroke;
  gboolean is_click = stroke->shape == PP_SHAPE_BRUSH && x == stroke->from.x && z == stroke->from.z;
  PpCell before = pp_world_get (self->world, x, z), cell = before;

  for (PpSide side = 0; side < PP_N_SIDES; side++)
    if (sides & 1U << side)
      pp_tool_use (&stroke->tool, &cell, side);

  if (!self->stacks && cell.floors > before.floors)
    cell.floors = before.floors;
  if (is_click || stroke->shape == PP_SHAPE_FILL || !pp_cell_is_precious (&before) ||
      !pp_cell_is_replaced (&before, &cell))
    add_if_changed (self->cells, self->world, &cell);
}

static void
plan_brush (Plan *self)
{
  use (self, self->stroke->to.x, self->stroke->to.z, 1U << self->stroke->side);
}

static void
plan_line (Plan *self)
{
  PpPlace from = self->stroke->from, to = self->stroke->to, at = from;
  PpSide side = self->stroke->side;
  int along_x = ABS (to.x - from.x), along_z = ABS (to.z - from.z);

  /* A fence runs the way that the line does. */
  if (pp_side_get_step (side).x != 0 ? along_x > along_z : along_z > along_x)
    side = pp_side_turn (side, 1);

  do
    use (self, at.x, at.z, 1U << side);
  while (pp_place_step_along (&at, from, to));
}

static void
plan_rectangle (Plan *self)
{
  const PpTool *tool = &self->stroke->tool;
  PpArea area = pp_area_between (self->stroke->from, self->stroke->to);
  PpKind kind = tool->action == PP_TOOL_PLACE ? tool->kind : PP_KIND_NONE;

  for (int z = area.min.z; z <= area.max.z; z++)
    for (int x = area.min.x; x <= area.max.x; x++)
      {
        guint rim = (z == area.min.z) << PP_SIDE_NORTH | (z == area.max.z) << PP_SIDE_SOUTH |
                    (x == area.max.x) << PP_SIDE_EAST | (x == area.min.x) << PP_SIDE_WEST;

        if (kind == PP_KIND_FENCE)
          use (self, x, z, rim);
        else if (rim != 0 || (kind != PP_KIND_HOUSE && kind != PP_KIND_BRIDGE))
          use (self, x, z, 1U << self->stroke->side);
      }
}

/* Paint runs under what stands on the ground, and other tools stop at it. */
static gboolean
fills_with (const PpTool *tool, const PpCell *start, const PpCell *cell)
{
  if (tool->action == PP_TOOL_PLACE && start->kind != PP_KIND_NONE)
    return cell->kind == start->kind && cell->building == start->building;

  return cell->terrain == start->terrain && cell->terrain_floors == start->terrain_floors &&
         (cell->kind == start->kind || tool->action == PP_TOOL_PAINT ||
          tool->action == PP_TOOL_RAISE || tool->action == PP_TOOL_LOWER);
}

static void
plan_fill (Plan *self)
{
  g_autoptr (PpWorld) found = pp_world_new (0, NULL);
  PpCell start = pp_world_get (self->world, self->stroke->to.x, self->stroke->to.z);
  gboolean is_fence = self->stroke->tool.kind == PP_KIND_FENCE;

  pp_world_set (found, &start);
  for (guint i = 0; i < pp_world_count_cells (found); i++)
    {
      PpCell cell = *pp_world_get_nth (found, i);
      guint rim = 0;

      for (PpSide side = 0; side < PP_N_DIRECTIONS; side++)
        {
          PpCell next = pp_world_get_beside (self->world, &cell, side);

          if (!pp_world_contains (self->world, next.x, next.z) ||
              !fills_with (&self->stroke->tool, &start, &next))
            rim |= 1U << side;
          else if (!pp_world_contains (found, next.x, next.z))
            pp_world_set (found, &next);
        }
      use (self, cell.x, cell.z, is_fence ? rim : 1U << self->stroke->side);
    }
}

/* Whether a place is hit follows from the seed, so that going over it again adds no more. */
static void
plan_scatter (Plan *self)
{
  const PpStroke *stroke = self->stroke;

  for (int dz = -SCATTER_REACH; dz <= SCATTER_REACH; dz++)
    for (int dx = -SCATTER_REACH; dx <= SCATTER_REACH; dx++)
      {
        PpCell cell = pp_world_get (self->world, stroke->to.x + dx, stroke->to.z + dz);
        PpRandom random = pp_random_from_seed (
            stroke->seed ^ GPOINTER_TO_UINT (pp_place_get_key (cell.x, cell.z)));
        gboolean is_taken = cell.kind != PP_KIND_NONE || pp_cell_is_liquid (&cell) ||
                            cell.terrain == PP_TERRAIN_PATH;

        if (ABS (dx) + ABS (dz) <= SCATTER_REACH + 1 &&
            pp_random_below (&random, 100) < SCATTER_PERCENT &&
            (stroke->tool.action != PP_TOOL_PLACE || !is_taken))
          use (self, cell.x, cell.z, 1U << pp_random_below (&random, PP_N_DIRECTIONS));
      }
}

GArray *
pp_stroke_plan (const PpStroke *self, const PpWorld *world)
{
  static void (*const planners[PP_N_SHAPES]) (
      Plan * plan) = { plan_brush, plan_line, plan_rectangle, plan_fill, plan_scatter };
  Plan plan = { self, world, new_cells (), .stacks = FALSE };

  /* A wall that meets another is no taller there, but one that is drawn twice is. */
  planners[self->shape](&plan);
  plan.stacks = plan.cells->len == 0;
  if (plan.stacks)
    planners[self->shape](&plan);

  return plan.cells;
}

PpWorld *
pp_area_copy (PpArea self, const PpWorld *world)
{
  PpWorld *clip = pp_world_new (0, NULL);

  for (int z = self.min.z; z <= self.max.z; z++)
    for (int x = self.min.x; x <= self.max.x; x++)
      {
        PpCell cell = pp_world_get (world, x, z);

        cell.x -= self.min.x;
        cell.z -= self.min.z;
        pp_world_set (clip, &cell);
      }

  return clip;
}

GArray *
pp_area_plan_paste (const PpWorld *clip, const PpWorld *world, PpPlace corner)
{
  GArray *cells = new_cells ();

  for (guint i = 0; i < pp_world_count_cells (clip); i++)
    {
      PpCell cell = *pp_world_get_nth (clip, i);

      cell.x += corner.x;
      cell.z += corner.z;
      add_if_changed (cells, world, &cell);
    }

  return cells;
}

static GArray *
plan_lift (PpArea area, const PpWorld *world, const PpPlace *by)
{
  GArray *cells = new_cells ();

  for (int z = area.min.z; z <= area.max.z; z++)
    for (int x = area.min.x; x <= area.max.x; x++)
      {
        PpCell cell = pp_cell_blank (x, z);

        if (by == NULL || !pp_area_contains (area, x - by->x, z - by->z))
          add_if_changed (cells, world, &cell);
        if (by == NULL)
          continue;

        cell = pp_world_get (world, x, z);
        cell.x += by->x;
        cell.z += by->z;
        add_if_changed (cells, world, &cell);
      }

  return cells;
}

GArray *
pp_area_plan_clearing (PpArea self, const PpWorld *world)
{
  return plan_lift (self, world, NULL);
}

GArray *
pp_area_plan_move (PpArea self, const PpWorld *world, PpPlace by)
{
  return plan_lift (self, world, &by);
}
