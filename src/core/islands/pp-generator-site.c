/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/islands/pp-generator-private.h"

static const struct
{
  int dx;
  int dz;
  int quarters;
  PpSide next;
} sides[PP_N_DIRECTIONS] = {
  [PP_SIDE_SOUTH] = { 0, 1, 0, PP_SIDE_EAST },
  [PP_SIDE_EAST] = { 1, 0, 1, PP_SIDE_NORTH },
  [PP_SIDE_NORTH] = { 0, -1, 2, PP_SIDE_WEST },
  [PP_SIDE_WEST] = { -1, 0, 3, PP_SIDE_SOUTH },
};

PpSide
pp_side_turn (PpSide side, guint quarters)
{
  for (guint i = 0; i < quarters; i++)
    side = sides[side].next;

  return side;
}

double
pp_side_get_rotation (PpSide side)
{
  return sides[side].quarters * G_PI_2;
}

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
  return pp_site_at (self, cell->x + sides[side].dx, cell->z + sides[side].dz);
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

gboolean
pp_site_is_path (const PpCell *cell)
{
  return cell != NULL && cell->terrain == PP_TERRAIN_PATH;
}

gboolean
pp_site_touches (PpSite *self, const PpCell *cell, PpTerrain terrain)
{
  for (PpSide side = 0; side < PP_N_DIRECTIONS; side++)
    {
      const PpCell *other = pp_site_beside (self, cell, side);

      if (other != NULL && other->terrain == terrain)
        return TRUE;
    }

  return FALSE;
}

guint
pp_site_get_shores (PpSite *self, const PpCell *cell)
{
  guint shores = 0;

  for (PpSide side = 0; side < PP_N_DIRECTIONS; side++)
    if (pp_site_beside (self, cell, side) == NULL)
      shores |= 1U << side;

  return shores;
}
