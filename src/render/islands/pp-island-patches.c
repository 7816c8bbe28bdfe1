/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/islands/pp-island-patches.h"

#include <string.h>

/* In cells. An edit can turn the bridge beside it, which shades the cell beyond. */
#define EDIT_REACH 2

static gboolean
looks_the_same (const PpCell *a, const PpCell *b)
{
  return a->terrain == b->terrain && a->terrain_floors == b->terrain_floors && a->kind == b->kind &&
         a->floors == b->floors && a->building == b->building && a->fence_side == b->fence_side &&
         a->ore == b->ore && a->rotation == b->rotation && a->extra_fences == b->extra_fences &&
         a->extra_tuft == b->extra_tuft && g_strcmp0 (a->other_kind, b->other_kind) == 0;
}

static int
find_patch (const PpWorld *world, int place)
{
  return CLAMP (place, 0, (int) world->size - 1) / PP_PATCH_SIDE;
}

static void
mark_around (const PpWorld *world, const PpCell *cell, gboolean stale[PP_MAX_PATCHES])
{
  for (int z = find_patch (world, cell->z - EDIT_REACH);
       z <= find_patch (world, cell->z + EDIT_REACH); z++)
    for (int x = find_patch (world, cell->x - EDIT_REACH);
         x <= find_patch (world, cell->x + EDIT_REACH); x++)
      stale[z * PP_PATCHES_ACROSS + x] = TRUE;
}

/* Returns: whether @other has ground wherever @world has. If not, the outline differs, and with
 * it the rock beneath and the detail of every shadow. */
static gboolean
mark_differences (const PpWorld *world, const PpWorld *other, gboolean stale[PP_MAX_PATCHES])
{
  for (guint i = 0; i < pp_world_count_cells (world); i++)
    {
      const PpCell *cell = pp_world_get_nth (world, i);
      PpCell counterpart = pp_world_get (other, cell->x, cell->z);

      if (!pp_world_contains (other, cell->x, cell->z))
        return FALSE;
      if (!looks_the_same (cell, &counterpart))
        mark_around (world, cell, stale);
    }

  return TRUE;
}

static void
rebuild (PpIslandPatches *self, int index)
{
  PpIslandPatch *patch = &self->patches[index];
  int x = index % PP_PATCHES_ACROSS * PP_PATCH_SIDE;
  int z = index / PP_PATCHES_ACROSS * PP_PATCH_SIDE;

  g_clear_pointer (&patch->mesh, pp_island_mesh_free);
  if (MAX (x, z) < (int) self->world->size)
    patch->mesh = pp_island_mesh_new_for_square (self->world, x, z, PP_PATCH_SIDE);
  patch->edition++;
}

static void
measure (PpIslandPatches *self)
{
  for (guint axis = 0; axis < 3; axis++)
    {
      self->min[axis] = self->max[axis] = 0;
      for (int i = 0; i < PP_MAX_PATCHES; i++)
        if (self->patches[i].mesh != NULL)
          {
            self->min[axis] = MIN (self->min[axis], self->patches[i].mesh->min[axis]);
            self->max[axis] = MAX (self->max[axis], self->patches[i].mesh->max[axis]);
          }
    }
}

PpIslandPatches *
pp_island_patches_new (void)
{
  return g_new0 (PpIslandPatches, 1);
}

void
pp_island_patches_free (PpIslandPatches *self)
{
  for (int i = 0; i < PP_MAX_PATCHES; i++)
    g_clear_pointer (&self->patches[i].mesh, pp_island_mesh_free);
  g_clear_pointer (&self->world, pp_world_free);
  g_free (self);
}

void
pp_island_patches_update (PpIslandPatches *self, const PpWorld *world)
{
  g_autoptr (PpWorld) old = g_steal_pointer (&self->world);
  gboolean stale[PP_MAX_PATCHES] = { FALSE };
  gboolean is_edit = old != NULL && old->size == world->size &&
                     g_strcmp0 (old->seed, world->seed) == 0 &&
                     mark_differences (world, old, stale) && mark_differences (old, world, stale);

  self->world = pp_world_copy (world);
  self->size = world->size;
  for (int i = 0; i < PP_MAX_PATCHES; i++)
    if (stale[i] || !is_edit)
      rebuild (self, i);
  measure (self);
}

PpIslandMesh *
pp_island_patches_join (const PpIslandPatches *self)
{
  PpIslandMesh *whole = g_new0 (PpIslandMesh, 1);

  whole->vertices = g_array_new (FALSE, FALSE, sizeof (PpIslandVertex));
  memcpy (whole->min, self->min, sizeof whole->min);
  memcpy (whole->max, self->max, sizeof whole->max);

  for (int i = 0; i < PP_MAX_PATCHES; i++)
    if (self->patches[i].mesh != NULL)
      g_array_append_vals (whole->vertices, self->patches[i].mesh->vertices->data,
                           self->patches[i].mesh->vertices->len);

  return whole;
}
