/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/islands/pp-generator-private.h"

PpCell *
pp_site_at (PpSite *self, int x, int z)
{
  if (x < 0 || z < 0 || x > PP_SITE_LAST || z > PP_SITE_LAST)
    return NULL;

  return &self->cells[z * PP_GENERATOR_SIZE + x];
}

PpCell *
pp_site_beside (PpSite *self, const PpCell *cell, PpSide side)
{
  return pp_site_at (self, cell->x + pp_side_get_step (side).x,
                     cell->z + pp_side_get_step (side).z);
}

PpLot *
pp_site_get_lot (PpSite *self, const PpCell *cell)
{
  return &self->lots[cell - self->cells];
}

void
pp_site_shuffle (PpSite *self, PpCell *order[PP_SITE_CELLS])
{
  guint places[PP_SITE_CELLS];

  for (guint i = 0; i < PP_SITE_CELLS; i++)
    places[i] = i;
  pp_random_shuffle (&self->random, places, PP_SITE_CELLS);
  for (guint i = 0; i < PP_SITE_CELLS; i++)
    order[i] = &self->cells[places[i]];
}

gboolean
pp_site_chance (PpSite *self, guint percent)
{
  return pp_random_below (&self->random, 100) < percent;
}

gboolean
pp_site_is_free (const PpCell *cell)
{
  return cell != NULL && cell->terrain == PP_TERRAIN_GRASS && cell->kind == PP_KIND_NONE &&
         cell->extra_fences == 0;
}

guint
pp_site_pick (PpSite *self, const guint *weights, guint n_weights)
{
  guint total = 0, picked = 0;

  for (guint i = 0; i < n_weights; i++)
    total += weights[i];
  for (guint roll = pp_random_below (&self->random, total);
       picked + 1 < n_weights && roll >= weights[picked]; picked++)
    roll -= weights[picked];

  return picked;
}

guint
pp_site_count_terrain (PpSite *self, const PpCell *cell, PpTerrain terrain)
{
  guint count = 0;

  for (PpSide side = 0; side < PP_N_DIRECTIONS; side++)
    {
      const PpCell *other = pp_site_beside (self, cell, side);

      count += other != NULL && other->terrain == terrain;
    }

  return count;
}

guint
pp_site_count_kind (PpSite *self, const PpCell *cell, PpKind kind)
{
  guint count = 0;

  for (PpSide side = 0; side < PP_N_DIRECTIONS; side++)
    {
      const PpCell *other = pp_site_beside (self, cell, side);

      count += other != NULL && other->kind == kind;
    }

  return count;
}

/* Across the line of sight, so that what was at the back stays there. */
void
pp_site_maybe_mirror (PpSite *self)
{
  static const PpSide mirrored[] = { PP_SIDE_WEST, PP_SIDE_EAST, PP_SIDE_SOUTH, PP_SIDE_NORTH };
  PpSite before = *self;

  if (pp_site_chance (self, 50))
    return;

  for (int i = 0; i < PP_SITE_CELLS; i++)
    {
      PpCell *cell = pp_site_at (self, before.cells[i].z, before.cells[i].x);

      *cell = before.cells[i];
      cell->x = before.cells[i].z;
      cell->z = before.cells[i].x;
      if (cell->kind == PP_KIND_HOUSE)
        cell->rotation = pp_side_get_rotation (mirrored[pp_side_of_rotation (cell->rotation)]);
      *pp_site_get_lot (self, cell) = before.lots[i];
    }
}
