/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/islands/pp-world-editor.h"

typedef struct
{
  PpCell cell;
  gboolean is_set;
} Swap;

/* What to swap with the world in order to take it, which turns it into its own reverse. */
typedef struct
{
  guint size;
  GArray *swaps;
} Step;

struct _PpWorldEditor
{
  PpWorld *world;
  GPtrArray *undo_steps;
  GPtrArray *redo_steps;
  Step *stroke;        /* nullable: the last of undo_steps, while it may grow */
  GHashTable *touched; /* its places */
};

static void
step_free (gpointer step)
{
  g_array_unref (((Step *) step)->swaps);
  g_free (step);
}

PpWorldEditor *
pp_world_editor_new (const PpWorld *world)
{
  PpWorldEditor *self = g_new0 (PpWorldEditor, 1);

  self->world = pp_world_copy (world);
  self->undo_steps = g_ptr_array_new_with_free_func (step_free);
  self->redo_steps = g_ptr_array_new_with_free_func (step_free);
  self->touched = g_hash_table_new (NULL, NULL);

  return self;
}

void
pp_world_editor_free (PpWorldEditor *self)
{
  g_ptr_array_unref (self->undo_steps);
  g_ptr_array_unref (self->redo_steps);
  g_hash_table_unref (self->touched);
  pp_world_free (self->world);
  g_free (self);
}

const PpWorld *
pp_world_editor_get_world (const PpWorldEditor *self)
{
  return self->world;
}

static void
swap_with_world (PpWorldEditor *self, Swap *swap)
{
  int x = swap->cell.x, z = swap->cell.z;
  Swap replaced = { pp_world_get (self->world, x, z), pp_world_find (self->world, x, z) != NULL };

  if (swap->is_set)
    pp_world_set (self->world, &swap->cell);
  else
    pp_world_unset (self->world, x, z);
  *swap = replaced;
}

static void
begin_stroke (PpWorldEditor *self)
{
  if (self->undo_steps->len == PP_WORLD_EDITOR_MAX_STEPS)
    g_ptr_array_remove_index (self->undo_steps, 0);

  self->stroke = g_new (Step, 1);
  *self->stroke = (Step){ self->world->size, g_array_new (FALSE, FALSE, sizeof (Swap)) };
  g_ptr_array_add (self->undo_steps, self->stroke);
  g_ptr_array_set_size (self->redo_steps, 0);
}

static void
record (PpWorldEditor *self, Swap swap)
{
  swap_with_world (self, &swap);
  g_array_append_val (self->stroke->swaps, swap);
}

gboolean
pp_world_editor_set (PpWorldEditor *self, const PpCell *cell)
{
  if (!g_hash_table_add (self->touched, pp_place_get_key (cell->x, cell->z)))
    return FALSE;

  if (self->stroke == NULL)
    begin_stroke (self);
  record (self, (Swap){ *cell, TRUE });

  return TRUE;
}

void
pp_world_editor_end_stroke (PpWorldEditor *self)
{
  self->stroke = NULL;
  g_hash_table_remove_all (self->touched);
}

guint
pp_world_editor_resize (PpWorldEditor *self, guint size)
{
  g_autoptr (GArray) lifted = g_array_new (FALSE, FALSE, sizeof (PpCell));
  int old_size = (int) self->world->size;
  int shift = ((int) size - old_size) / 2;
  guint n_lost = 0;

  pp_world_editor_end_stroke (self);
  if (size == self->world->size)
    return 0;

  begin_stroke (self);
  for (int i = 0; i < old_size * old_size; i++)
    if (pp_world_find (self->world, i % old_size, i / old_size) != NULL)
      {
        PpCell cell = pp_world_get (self->world, i % old_size, i / old_size);

        g_array_append_val (lifted, cell);
        record (self, (Swap){ cell, FALSE });
      }

  self->world->size = size;
  for (guint i = 0; i < lifted->len; i++)
    {
      PpCell cell = g_array_index (lifted, PpCell, i);

      cell.x += shift;
      cell.z += shift;
      if (MIN (cell.x, cell.z) < 0 || MAX (cell.x, cell.z) >= (int) size)
        n_lost += cell.kind != PP_KIND_NONE;
      else
        {
          n_lost += pp_world_get (self->world, cell.x, cell.z).kind != PP_KIND_NONE;
          record (self, (Swap){ cell, TRUE });
        }
    }
  pp_world_editor_end_stroke (self);

  return n_lost;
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

static gboolean
take_step (PpWorldEditor *self, GPtrArray *from, GPtrArray *to)
{
  guint size = self->world->size;
  Step *step;

  pp_world_editor_end_stroke (self);
  if (from->len == 0)
    return FALSE;

  step = g_ptr_array_steal_index (from, from->len - 1);
  for (guint i = 0; i < step->swaps->len; i++)
    swap_with_world (self, &g_array_index (step->swaps, Swap,
                                           to == self->redo_steps ? step->swaps->len - 1 - i : i));
  self->world->size = step->size;
  step->size = size;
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
