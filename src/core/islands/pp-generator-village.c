/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/islands/pp-generator-private.h"

#define LAMP_SPACING 4

static void
build (PpCell *cell, PpBuilding building, guint floors, PpSide door)
{
  cell->kind = PP_KIND_HOUSE;
  cell->building = building;
  cell->floors = floors;
  cell->rotation = pp_side_get_rotation (door);
}

static void
build_dwelling (PpSite *self, PpCell *cell, PpBuilding building, PpSide door)
{
  guint floors = building == PP_BUILDING_MANOR ? 2 : 1;

  if (building == PP_BUILDING_SKYSCRAPER)
    floors = pp_random_between (&self->random, 3, 6);
  else if (building == PP_BUILDING_PLAIN)
    floors = pp_random_between (&self->random, 1, 2);

  build (cell, building, floors, door);
}

static int
distance (const PpCell *a, const PpCell *b)
{
  return ABS (a->x - b->x) + ABS (a->z - b->z);
}

gboolean
pp_site_build_home (PpSite *self)
{
  int x = pp_random_between (&self->random, 3, 4);
  int z = pp_random_between (&self->random, 3, 4);
  /* An island is first seen from the south-east. */
  PpSide door = pp_site_chance (self, 50) ? PP_SIDE_SOUTH : PP_SIDE_EAST;
  PpCell *home = pp_site_at (self, x, z);
  PpCell *doorstep = pp_site_beside (self, home, door);

  if (!pp_site_is_free (home) || !pp_site_is_free (doorstep))
    return FALSE;

  build_dwelling (self, home, self->plan.home, door);
  doorstep->terrain = PP_TERRAIN_PATH;

  return TRUE;
}

/* A road with one bend at most, which reads better than the shortest staircase. */
static PpCell *
step_toward (PpSite *self, const PpCell *from, const PpCell *to, gboolean x_first)
{
  if (from->x != to->x && (x_first || from->z == to->z))
    return pp_site_beside (self, from, from->x < to->x ? PP_SIDE_EAST : PP_SIDE_WEST);

  return pp_site_beside (self, from, from->z < to->z ? PP_SIDE_SOUTH : PP_SIDE_NORTH);
}

static gboolean
road_is_clear (PpSite *self, const PpCell *from, const PpCell *to, gboolean x_first)
{
  while (pp_site_is_free (from))
    from = step_toward (self, from, to, x_first);

  return pp_site_is_path (from);
}

static gboolean
lay_path (PpSite *self, PpCell *doorstep)
{
  gboolean x_first = pp_site_chance (self, 50);
  PpCell *order[PP_SITE_CELLS];
  const PpCell *nearest = NULL;

  pp_site_shuffle (self, order);
  for (guint i = 0; i < PP_SITE_CELLS; i++)
    if (pp_site_is_path (order[i]) &&
        (nearest == NULL || distance (doorstep, order[i]) < distance (doorstep, nearest)) &&
        road_is_clear (self, doorstep, order[i], x_first))
      nearest = order[i];

  if (nearest == NULL)
    return FALSE;

  for (PpCell *cell = doorstep; pp_site_is_free (cell);
       cell = step_toward (self, cell, nearest, x_first))
    cell->terrain = PP_TERRAIN_PATH;

  return TRUE;
}

static gboolean
build_tower (PpSite *self, PpCell *corner, PpBuilding building)
{
  PpSide across = corner->x == 0 ? PP_SIDE_EAST : PP_SIDE_WEST;
  PpSide along = corner->z == 0 ? PP_SIDE_SOUTH : PP_SIDE_NORTH;
  PpSide door = pp_site_chance (self, 50) ? across : along;

  build (corner, building, self->plan.tower_floors + pp_random_below (&self->random, 2), door);

  return lay_path (self, pp_site_beside (self, corner, door));
}

gboolean
pp_site_build_towers (PpSite *self)
{
  PpBuilding building =
      self->plan.walled || pp_site_chance (self, 65) ? PP_BUILDING_TOWER : PP_BUILDING_WATCHTOWER;
  guint corners[] = { 0, PP_SITE_LAST, PP_SITE_CELLS - PP_GENERATOR_SIZE, PP_SITE_CELLS - 1 };
  guint built = 0;

  pp_random_shuffle (&self->random, corners, G_N_ELEMENTS (corners));
  for (guint i = 0; i < G_N_ELEMENTS (corners) && built < self->plan.towers; i++)
    {
      if (!pp_site_is_free (&self->cells[corners[i]]))
        continue;
      if (!build_tower (self, &self->cells[corners[i]], building))
        return FALSE;
      built++;
    }

  return TRUE;
}

static gboolean
build_on_path (PpSite *self, PpCell *cell)
{
  static const PpSide doors[] = { PP_SIDE_SOUTH, PP_SIDE_EAST, PP_SIDE_WEST, PP_SIDE_NORTH };

  for (guint i = 0; i < G_N_ELEMENTS (doors); i++)
    if (pp_site_is_path (pp_site_beside (self, cell, doors[i])))
      {
        build_dwelling (self, cell, self->plan.house, doors[i]);
        return TRUE;
      }

  return FALSE;
}

gboolean
pp_site_build_houses (PpSite *self)
{
  PpCell *order[PP_SITE_CELLS];
  guint built = 0;

  pp_site_shuffle (self, order);
  for (guint i = 0; i < PP_SITE_CELLS && built < self->plan.houses; i++)
    if (pp_site_is_free (order[i]) && build_on_path (self, order[i]))
      built++;

  return built == self->plan.houses;
}

static gboolean
is_lit (PpSite *self, const PpCell *cell)
{
  for (guint i = 0; i < PP_SITE_CELLS; i++)
    if (self->cells[i].kind == PP_KIND_LAMP_POST && distance (cell, &self->cells[i]) < LAMP_SPACING)
      return TRUE;

  return FALSE;
}

void
pp_site_light_lamps (PpSite *self)
{
  PpCell *order[PP_SITE_CELLS];
  guint lit = 0;

  pp_site_shuffle (self, order);
  for (guint i = 0; i < PP_SITE_CELLS && lit < self->plan.lamps; i++)
    if (pp_site_is_free (order[i]) && pp_site_touches (self, order[i], PP_TERRAIN_PATH) &&
        !is_lit (self, order[i]))
      {
        order[i]->kind = PP_KIND_LAMP_POST;
        lit++;
      }
}

void
pp_site_build_wall (PpSite *self)
{
  for (guint i = 0; i < PP_SITE_CELLS && self->plan.walled; i++)
    {
      PpCell *cell = &self->cells[i];

      if (cell->kind != PP_KIND_HOUSE && cell->terrain != self->plan.river)
        cell->extra_fences |= pp_site_get_shores (self, cell);
    }
}
