/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/islands/pp-workbench.h"

#include "core/pp-random.h"

PpWorkbench *
pp_workbench_new (const PpWorld *world, guint64 seed)
{
  PpWorkbench *self = g_new0 (PpWorkbench, 1);

  self->editor = pp_world_editor_new (world);
  self->changes = g_array_new (FALSE, FALSE, sizeof (PpCell));
  self->stroke.seed = seed;

  return self;
}

void
pp_workbench_free (PpWorkbench *self)
{
  g_clear_pointer (&self->clip, pp_world_free);
  g_array_unref (self->changes);
  pp_world_editor_free (self->editor);
  g_free (self);
}

static const PpWorld *
get_world (const PpWorkbench *self)
{
  return pp_world_editor_get_world (self->editor);
}

static gboolean
is_same_place (PpPlace a, PpPlace b)
{
  return a.x == b.x && a.z == b.z;
}

static gboolean
is_freehand (const PpWorkbench *self)
{
  return self->task == PP_TASK_DRAW &&
         (self->stroke.shape == PP_SHAPE_BRUSH || self->stroke.shape == PP_SHAPE_SCATTER);
}

static void
end_task (PpWorkbench *self)
{
  self->task = PP_TASK_NONE;
  self->is_pressed = FALSE;
  self->stroke.from = self->stroke.to;
  g_clear_pointer (&self->clip, pp_world_free);
  pp_world_editor_end_stroke (self->editor);
}

void
pp_workbench_set_tool (PpWorkbench *self, const PpTool *tool, PpShape shape)
{
  end_task (self);
  self->stroke.tool = *tool;
  self->stroke.shape = shape;
  self->has_selection &= tool->action == PP_TOOL_SELECT;
}

/* Slides @area onto the grid. Of one that is too large, the grid gets the middle. */
static PpArea
keep_on_grid (const PpWorkbench *self, PpArea area, PpPlace by)
{
  int last = (int) get_world (self)->size - 1;

  by.x += MAX (-area.min.x - by.x, 0) - MAX (area.max.x + by.x - last, 0);
  by.z += MAX (-area.min.z - by.z, 0) - MAX (area.max.z + by.z - last, 0);

  return (PpArea){ { area.min.x + by.x, area.min.z + by.z },
                   { area.max.x + by.x, area.max.z + by.z } };
}

static PpArea
crop_to_grid (const PpWorkbench *self, PpArea area)
{
  int last = (int) get_world (self)->size - 1;

  return (PpArea){ { CLAMP (area.min.x, 0, last), CLAMP (area.min.z, 0, last) },
                   { CLAMP (area.max.x, 0, last), CLAMP (area.max.z, 0, last) } };
}

/* What is being pasted may overhang the grid. */
static gboolean
find_marquee (const PpWorkbench *self, PpArea *area)
{
  PpPlace from = self->stroke.from, to = self->stroke.to;

  if (self->task == PP_TASK_SELECT)
    *area = pp_area_between (from, to);
  else if (self->task == PP_TASK_MOVE)
    *area = keep_on_grid (self, self->selection, (PpPlace){ to.x - from.x, to.z - from.z });
  else if (self->task == PP_TASK_PASTE)
    {
      const PpCell *last = pp_world_get_nth (self->clip, pp_world_count_cells (self->clip) - 1);

      *area = keep_on_grid (self, (PpArea){ .max = { last->x, last->z } },
                            (PpPlace){ to.x - last->x / 2, to.z - last->z / 2 });
    }
  else
    {
      *area = self->selection;
      return self->has_selection;
    }

  return TRUE;
}

gboolean
pp_workbench_get_marquee (const PpWorkbench *self, PpArea *area)
{
  gboolean has_marquee = find_marquee (self, area);

  *area = crop_to_grid (self, *area);

  return has_marquee;
}

static GArray *
plan (const PpWorkbench *self)
{
  PpArea area;

  find_marquee (self, &area);
  if (self->task == PP_TASK_PASTE)
    return pp_area_plan_paste (self->clip, get_world (self), area.min);
  if (self->task == PP_TASK_MOVE)
    return pp_area_plan_move (
        self->selection, get_world (self),
        (PpPlace){ area.min.x - self->selection.min.x, area.min.z - self->selection.min.z });

  return pp_stroke_plan (&self->stroke, get_world (self));
}

GArray *
pp_workbench_preview (const PpWorkbench *self)
{
  if (is_freehand (self) || (self->task == PP_TASK_NONE && !self->is_aimed))
    return g_array_new (FALSE, FALSE, sizeof (PpCell));

  return plan (self);
}

/* Takes @cells. */
static void
carry_out (PpWorkbench *self, GArray *cells)
{
  for (guint i = 0; i < cells->len; i++)
    {
      const PpCell *cell = &g_array_index (cells, PpCell, i);

      /* The world's own copy, whose strings outlive a clip. */
      if (pp_world_editor_set (self->editor, cell))
        g_array_append_vals (self->changes, pp_world_find (get_world (self), cell->x, cell->z), 1);
    }
  g_array_unref (cells);
}

void
pp_workbench_aim (PpWorkbench *self, PpPlace place, PpSide side)
{
  gboolean has_moved = !is_same_place (place, self->stroke.to);

  self->stroke.to = place;
  self->is_aimed = TRUE;
  self->ends_on_release |= self->is_pressed && has_moved;
  if (self->task == PP_TASK_CONFIRM && has_moved)
    end_task (self);

  if (self->task == PP_TASK_NONE)
    {
      self->stroke.from = place;
      self->stroke.side = side;
    }
  else if (is_freehand (self) && has_moved)
    carry_out (self, plan (self));
}

void
pp_workbench_look_away (PpWorkbench *self)
{
  self->is_aimed = FALSE;
}

static gboolean
would_cost_dearly (const PpWorkbench *self)
{
  g_autoptr (GArray) cells = plan (self);
  PpCell before = pp_world_get (get_world (self), self->stroke.to.x, self->stroke.to.z);

  return cells->len > 0 && pp_cell_is_precious (&before) &&
         pp_cell_is_replaced (&before, &g_array_index (cells, PpCell, 0));
}

static PpTask
choose_task (const PpWorkbench *self, gboolean had_ghost)
{
  PpPlace place = self->stroke.to;

  if (self->stroke.tool.action != PP_TOOL_SELECT)
    return !had_ghost && would_cost_dearly (self) ? PP_TASK_CONFIRM : PP_TASK_DRAW;

  return self->has_selection && pp_area_contains (self->selection, place.x, place.z)
             ? PP_TASK_MOVE
             : PP_TASK_SELECT;
}

void
pp_workbench_press (PpWorkbench *self, PpPlace place, PpSide side)
{
  gboolean had_ghost =
      (self->is_aimed || self->task == PP_TASK_CONFIRM) && is_same_place (place, self->stroke.to);

  pp_workbench_aim (self, place, side);
  self->ends_on_release = TRUE;
  if (self->task == PP_TASK_NONE || self->task == PP_TASK_CONFIRM)
    {
      self->task = choose_task (self, had_ghost);
      self->ends_on_release = self->task == PP_TASK_DRAW && self->stroke.shape != PP_SHAPE_LINE &&
                              self->stroke.shape != PP_SHAPE_RECTANGLE;
    }

  self->is_pressed = self->task != PP_TASK_CONFIRM;
  if (is_freehand (self))
    carry_out (self, plan (self));
}

void
pp_workbench_release (PpWorkbench *self)
{
  PpRandom random = pp_random_from_seed (self->stroke.seed);
  gboolean ends = self->is_pressed && self->ends_on_release;
  PpArea area;

  self->is_pressed = FALSE;
  if (!ends)
    return;

  if (!is_freehand (self))
    carry_out (self, plan (self));
  self->has_selection = pp_workbench_get_marquee (self, &area);
  self->selection = area;
  self->stroke.seed = pp_random_next (&random);
  end_task (self);

  /* What was just made is not at once hidden by the ghost of its next floor. */
  self->is_aimed = FALSE;
}

gboolean
pp_workbench_is_pending (const PpWorkbench *self)
{
  return self->task != PP_TASK_NONE && !is_freehand (self);
}

gboolean
pp_workbench_cancel (PpWorkbench *self)
{
  gboolean had_either = self->task != PP_TASK_NONE || self->has_selection;

  self->has_selection &= self->task != PP_TASK_NONE;
  end_task (self);

  return had_either;
}

PpWorld *
pp_workbench_copy (const PpWorkbench *self)
{
  return pp_area_copy (self->selection, get_world (self));
}

void
pp_workbench_delete (PpWorkbench *self)
{
  end_task (self);
  carry_out (self, pp_area_plan_clearing (self->selection, get_world (self)));
  end_task (self);
}

void
pp_workbench_paste (PpWorkbench *self, const PpWorld *clip)
{
  end_task (self);
  self->clip = pp_world_copy (clip);
  self->task = PP_TASK_PASTE;
}
