/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/islands/pp-island-patches.h"

#include "render/islands/pp-models.h"

/* In cells: the longest root, the tallest tower on the highest ground, and a fall's overhang. */
#define DEEPEST (-3.5F)
#define TALLEST 7.0F
#define OVERHANG 0.5F

static int
find_patch (const PpWorld *world, int place)
{
  return CLAMP (place, 0, (int) world->size - 1) / PP_PATCH_SIDE;
}

static void
mark_around (const PpWorld *world, const PpCell *cell, gboolean stale[PP_MAX_PATCHES])
{
  for (int z = find_patch (world, cell->z - PP_MODELS_REACH);
       z <= find_patch (world, cell->z + PP_MODELS_REACH); z++)
    for (int x = find_patch (world, cell->x - PP_MODELS_REACH);
         x <= find_patch (world, cell->x + PP_MODELS_REACH); x++)
      stale[z * PP_PATCHES_ACROSS + x] = TRUE;
}

/* Returns: whether @other has ground wherever @world has. If not, the outline differs, and with
 * it the rock beneath. */
static gboolean
mark_differences (const PpWorld *world, const PpWorld *other, gboolean stale[PP_MAX_PATCHES])
{
  for (guint i = 0; i < pp_world_count_cells (world); i++)
    {
      const PpCell *cell = pp_world_get_nth (world, i);
      PpCell counterpart = pp_world_get (other, cell->x, cell->z);

      if (!pp_world_contains (other, cell->x, cell->z))
        return FALSE;
      if (!pp_cell_looks_like (cell, &counterpart))
        mark_around (world, cell, stale);
    }

  return TRUE;
}

PpIslandPatches *
pp_island_patches_new (void)
{
  return g_new0 (PpIslandPatches, 1);
}

void
pp_island_patches_free (PpIslandPatches *self)
{
  g_clear_pointer (&self->world, pp_world_free);
  g_free (self);
}

static void
lay_out (PpIslandPatches *self)
{
  const PpWorld *world = self->world;
  int last = (int) world->size - 1;

  for (int i = 0; i < PP_MAX_PATCHES; i++)
    {
      int x = i % PP_PATCHES_ACROSS * PP_PATCH_SIDE, z = i / PP_PATCHES_ACROSS * PP_PATCH_SIDE;

      self->patches[i].exists = MAX (x, z) <= last;
      self->patches[i].area =
          (PpArea){ { x, z },
                    { MIN (x + PP_PATCH_SIDE - 1, last), MIN (z + PP_PATCH_SIDE - 1, last) } };
    }

  for (guint i = 0; i < pp_world_count_cells (world); i++)
    {
      const PpCell *cell = pp_world_get_nth (world, i);
      PpArea *area = &self->patches[find_patch (world, cell->z) * PP_PATCHES_ACROSS +
                                    find_patch (world, cell->x)]
                          .area;

      *area = pp_area_join (*area, (PpArea){ { cell->x, cell->z }, { cell->x, cell->z } });
    }
}

void
pp_island_patches_update (PpIslandPatches *self, const PpWorld *world, PpSeason season)
{
  g_autoptr (PpWorld) old = g_steal_pointer (&self->world);
  gboolean stale[PP_MAX_PATCHES] = { FALSE };
  gboolean is_edit = old != NULL && old->size == world->size && season == self->season &&
                     g_strcmp0 (old->seed, world->seed) == 0 &&
                     mark_differences (world, old, stale) && mark_differences (old, world, stale);

  self->world = pp_world_copy (world);
  self->season = season;
  lay_out (self);
  for (int i = 0; i < PP_MAX_PATCHES; i++)
    self->patches[i].edition += stale[i] || !is_edit;
}

PpIslandMesh *
pp_island_patches_build (const PpIslandPatches *self, int index, PpDetail detail)
{
  return pp_island_mesh_new_for_square (self->world, index % PP_PATCHES_ACROSS * PP_PATCH_SIDE,
                                        index / PP_PATCHES_ACROSS * PP_PATCH_SIDE, PP_PATCH_SIDE,
                                        (PpIslandStyle){ detail, self->season });
}

graphene_rect_t
pp_area_project (PpArea area, const graphene_matrix_t *matrix)
{
  graphene_rect_t picture = GRAPHENE_RECT_INIT (-1, -1, 2, 2),
                  covered = GRAPHENE_RECT_INIT (0, 0, 0, 0);
  guint n_behind = 0;

  for (guint i = 0; i < 8; i++)
    {
      graphene_vec4_t corner;
      graphene_point_t at;

      graphene_vec4_init (
          &corner, i & 1 ? (float) area.max.x + 1 + OVERHANG : (float) area.min.x - OVERHANG,
          i & 2 ? TALLEST : DEEPEST,
          i & 4 ? (float) area.max.z + 1 + OVERHANG : (float) area.min.z - OVERHANG, 1);
      graphene_matrix_transform_vec4 (matrix, &corner, &corner);
      n_behind += graphene_vec4_get_w (&corner) <= 0;
      at = GRAPHENE_POINT_INIT (
          graphene_vec4_get_x (&corner) / MAX (graphene_vec4_get_w (&corner), 0.001F),
          graphene_vec4_get_y (&corner) / MAX (graphene_vec4_get_w (&corner), 0.001F));
      if (i == 0)
        covered.origin = at;
      graphene_rect_expand (&covered, &at, &covered);
    }

  if (n_behind > 0)
    return n_behind < 8 ? picture : GRAPHENE_RECT_INIT (0, 0, 0, 0);

  graphene_rect_intersection (&covered, &picture, &covered);

  return covered;
}
