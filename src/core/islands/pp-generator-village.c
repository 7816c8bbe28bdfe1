/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/islands/pp-generator-private.h"

#include <string.h>

#include "core/islands/pp-ways.h"

#define SEAT_WIDTH 3
#define LAMP_SPACING 3
#define LONGEST_SPAN 2 /* of a bridge or a pier */

/* The chief buildings, by grandeur and from back to front. The door is in the middle of the last
 * row. */
static const struct
{
  const char *rows[SEAT_WIDTH + 1];
  guint32 roofs; /* to stand out from the sky of its card; or else the climate's */
} seats[] = {
  [PP_RARITY_COMMON] = { { " c " } },
  [PP_RARITY_UNCOMMON] = { { "Whh" } },
  [PP_RARITY_RARE] = { { "O  ", "mMm" }, PP_CELL_COLOR (0xe2433a) },
  [PP_RARITY_EPIC] = { { "TMT", "owo" }, PP_CELL_COLOR (0xffc62e) },
  [PP_RARITY_LEGENDARY] = { { "OwO", "wKw", "owo" }, PP_CELL_COLOR (0x2f55e0) },
};

static const struct
{
  char mark;
  PpBuilding building;
  guint floors;
} legend[] = {
  { 'c', PP_BUILDING_COTTAGE, 1 },    { 'h', PP_BUILDING_PLAIN, 2 },
  { 'W', PP_BUILDING_WATCHTOWER, 2 }, { 'm', PP_BUILDING_MANOR, 1 },
  { 'M', PP_BUILDING_MANOR, 3 },      { 'w', PP_BUILDING_TURRET, 2 },
  { 'T', PP_BUILDING_TURRET, 4 },     { 'o', PP_BUILDING_TOWER, 2 },
  { 'O', PP_BUILDING_TOWER, 4 },      { 'K', PP_BUILDING_TOWER, 7 },
};

static void
build (PpCell *cell, PpBuilding building, guint floors, PpSide door, guint32 roof)
{
  cell->kind = PP_KIND_HOUSE;
  cell->building = building;
  cell->floors = floors;
  cell->rotation = pp_side_get_rotation (door);
  cell->color = roof;
}

static int
distance (const PpCell *a, const PpCell *b)
{
  return ABS (a->x - b->x) + ABS (a->z - b->z);
}

/* Lower is better. The doorstep counts too. */
static int
rate_seat (PpSite *self, const PpCell *corner, int depth, const PpCell *wish)
{
  int cost = distance (corner, wish);

  for (int i = 0; i < SEAT_WIDTH * (depth + 1); i++)
    {
      const PpCell *cell =
          pp_site_at (self, corner->x + i % SEAT_WIDTH, corner->z + i / SEAT_WIDTH);

      if (cell == NULL)
        return G_MAXINT;
      if (!pp_site_is_free (cell) && (i < SEAT_WIDTH * depth || i % SEAT_WIDTH == 1))
        cost += *pp_site_get_lot (self, cell) == PP_LOT_CRAG ? 12 : 6;
    }

  return cost;
}

static void
reclaim (PpSite *self, PpCell *cell, PpTerrain terrain, PpLot lot)
{
  cell->terrain = terrain;
  *pp_site_get_lot (self, cell) = lot;
}

void
pp_site_build_seat (PpSite *self)
{
  const char *const *rows = seats[self->plan.grandeur].rows;
  guint32 roofs = seats[self->plan.grandeur].roofs;
  int depth = (int) g_strv_length ((char **) rows);
  gboolean faces_bay = (self->plan.features & PP_FEATURE_BAY) != 0;
  int wish_x = pp_random_between (&self->random, faces_bay ? 2 : 0, 3);
  const PpCell *wish = pp_site_at (self, wish_x, pp_random_between (&self->random, 0, 3 - depth));
  const PpCell *corner = self->cells;

  for (const PpCell *cell = self->cells; cell < self->cells + PP_SITE_CELLS; cell++)
    if (rate_seat (self, cell, depth, wish) < rate_seat (self, corner, depth, wish))
      corner = cell;

  for (int i = 0; i < SEAT_WIDTH * depth; i++)
    for (guint j = 0; j < G_N_ELEMENTS (legend); j++)
      if (legend[j].mark == rows[i / SEAT_WIDTH][i % SEAT_WIDTH])
        {
          PpCell *cell = pp_site_at (self, corner->x + i % SEAT_WIDTH, corner->z + i / SEAT_WIDTH);

          reclaim (self, cell, PP_TERRAIN_GRASS, PP_LOT_SEAT);
          build (cell, legend[j].building, legend[j].floors, PP_SIDE_SOUTH,
                 roofs != 0 ? roofs : pp_climates[self->plan.climate].roofs);
        }

  self->door = pp_site_at (self, corner->x + 1, corner->z + depth - 1);
  self->door->terrain = PP_TERRAIN_PATH;
  reclaim (self, pp_site_beside (self, self->door, PP_SIDE_SOUTH), PP_TERRAIN_PATH, PP_LOT_OPEN);
}

static gboolean
is_open_water (PpSite *self, const PpCell *cell)
{
  return cell != NULL && pp_cell_is_liquid (cell) && cell->kind == PP_KIND_NONE &&
         *pp_site_get_lot (self, cell) != PP_LOT_CRAG;
}

/* It bridges what it can, and ends in a pier where it cannot. */
static void
lay_street (PpSite *self, const PpCell *from, PpSide toward, guint length)
{
  PpCell *cell = pp_site_beside (self, from, toward);
  guint span = 0;

  for (guint i = 0; i < length || span > 0; i++)
    {
      if (pp_site_is_free (cell))
        {
          cell->terrain = PP_TERRAIN_PATH;
          span = 0;
        }
      else if (is_open_water (self, cell) && span++ < LONGEST_SPAN &&
               pp_site_beside (self, cell, toward) != NULL)
        cell->kind = PP_KIND_BRIDGE;
      else
        return;

      cell = pp_site_beside (self, cell, toward);
    }
}

void
pp_site_lay_streets (PpSite *self)
{
  const PpCell *crossing = pp_site_beside (self, self->door, PP_SIDE_SOUTH);
  const PpCell *below = pp_site_beside (self, crossing, PP_SIDE_SOUTH);
  gboolean has_port = (self->plan.features & (PP_FEATURE_BAY | PP_FEATURE_STRAIT)) != 0;

  lay_street (self, crossing, PP_SIDE_SOUTH,
              has_port ? PP_SITE_LAST : pp_random_between (&self->random, 2, 4));
  if (below != NULL && below->terrain == PP_TERRAIN_PATH)
    crossing = below;
  lay_street (self, crossing, PP_SIDE_EAST,
              pp_random_between (&self->random, 1, 2) + self->plan.houses / 2);
  lay_street (self, crossing, PP_SIDE_WEST, self->plan.houses / 2);
}

/* Where it has most water round it, and hides least. */
void
pp_site_build_lighthouse (PpSite *self)
{
  PpCell *best = NULL;
  int best_rating = G_MININT;

  for (PpCell *cell = self->cells; cell < self->cells + PP_SITE_CELLS; cell++)
    {
      int waters = (int) pp_site_count_terrain (self, cell, PP_TERRAIN_WATER);
      int rating = 2 * waters + ABS (cell->x - cell->z);

      if (pp_site_is_free (cell) && waters > 0 && rating > best_rating &&
          pp_site_count_kind (self, cell, PP_KIND_HOUSE) == 0)
        {
          best = cell;
          best_rating = rating;
        }
    }

  if (best != NULL && (self->plan.features & PP_FEATURE_LIGHTHOUSE) != 0)
    build (best, PP_BUILDING_TOWER, 3, PP_SIDE_SOUTH, 0);
}

/* Houses seek each other out, face the viewer, and keep clear of the seat's front. Returns: 0 for
 * no lot at all */
static guint
rate_house (PpSite *self, const PpCell *cell, PpSide *door)
{
  static const PpSide doors[] = { PP_SIDE_SOUTH, PP_SIDE_EAST, PP_SIDE_WEST, PP_SIDE_NORTH };
  gboolean takes_stilts = (self->plan.features & PP_FEATURE_BAY) != 0 && is_open_water (self, cell);

  for (guint i = 0; i < G_N_ELEMENTS (doors) && (takes_stilts || pp_site_is_free (cell)); i++)
    {
      const PpCell *step = pp_site_beside (self, cell, doors[i]);

      *door = doors[i];
      if (step != NULL && pp_cell_is_way (step))
        return 9 - i + 2 * MIN (pp_site_count_kind (self, cell, PP_KIND_HOUSE), 1) -
               (distance (cell, self->door) <= 2 ? 4 : 0);
    }

  return 0;
}

void
pp_site_build_houses (PpSite *self)
{
  PpBuilding house = self->plan.house;
  PpCell *order[PP_SITE_CELLS];

  pp_site_shuffle (self, order);
  for (guint built = 0; built < self->plan.houses; built++)
    {
      PpCell *best = order[0];
      PpSide door = PP_SIDE_SOUTH;
      guint floors = 1;

      if (house == PP_BUILDING_SKYSCRAPER)
        floors = pp_random_between (&self->random, 3, 6);
      else if (house == PP_BUILDING_PLAIN && self->plan.grandeur < PP_RARITY_RARE)
        floors += pp_site_chance (self, 40);

      for (guint i = 1; i < PP_SITE_CELLS; i++)
        if (rate_house (self, order[i], &door) > rate_house (self, best, &door))
          best = order[i];
      if (rate_house (self, best, &door) > 0)
        build (best, house, floors, door,
               house == PP_BUILDING_PLAIN ? pp_climates[self->plan.climate].roofs : 0);
    }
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
  for (guint i = 0; i < PP_SITE_CELLS && lit <= self->plan.houses / 2; i++)
    if (pp_site_is_free (order[i]) && pp_site_count_terrain (self, order[i], PP_TERRAIN_PATH) > 0 &&
        !is_lit (self, order[i]))
      {
        order[i]->kind = PP_KIND_LAMP_POST;
        lit++;
      }
}
