/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/islands/pp-generator-private.h"

#define N_VARIANTS 3
#define SNOW_LINE 7

/* Three variants of each, side by side: ~ is sea, = is fresh water, ! is a crater, and a figure is
 * a crag of that height. */
/* clang-format off */
static const struct
{
  PpFeature feature;
  const char *rows[PP_GENERATOR_SIZE];
} maps[] = {
  { PP_FEATURE_RIVER, {
    "......=. ........ ........",
    "......=. ........ ........",
    "......=. ........ ........",
    ".....==. ........ ........",
    ".....=.. ===..... ........",
    ".....=.. ..====.. ....====",
    "....==.. .....=== ..===...",
    "....=... ........ ..=....." } },
  { PP_FEATURE_LAKE, {
    "........ ........ ........",
    "........ ........ ........",
    "........ ........ ........",
    "........ ........ .....=..",
    ".==..... ...===.. ....===.",
    ".===.... ..=====. ....===.",
    ".===.... ...===.. .....==.",
    "........ ........ ........" } },
  { PP_FEATURE_BAY, {
    "........ ........ ........",
    "........ ........ ........",
    "........ ........ ........",
    "........ ........ .......~",
    "........ ........ ......~~",
    "..~~~~.. ...~~~~~ ~...~~~~",
    ".~~~~~~. ..~~~~~~ ~~.~~~~~",
    "~~~~~~~~ ..~~~~~~ ~~~~~~~~" } },
  { PP_FEATURE_REEF, {
    "~......~ ~~.....~ ......~~",
    "........ ~......~ .......~",
    ".......~ .......~ .......~",
    "~......~ .......~ ......~~",
    "~......~ ~......~ ~.....~.",
    "~......~ ~.....~~ ~....~~~",
    "~~....~~ ~~~..~~. ~~..~~..",
    "~~~~~~~~ ~~~~~~.. ~~~~~~.." } },
  { PP_FEATURE_STRAIT, {
    "........ .......~ ........",
    "........ ......~~ ........",
    "........ .....~~. ........",
    "......~~ .....~.. ........",
    "~~~~~~~~ ...~~~.. ~~~~~~~~",
    "~~~..... .~~~~... ..~~....",
    "........ ~~~..... ..~~....",
    "........ ~....... ..~~...." } },
  { PP_FEATURE_MOUNTAIN, {
    "7864.... 575..... 6863..57",
    "8753.... 7874.... 4743...4",
    "653..... 5753.... .4......",
    "43...... .43..... ........" } },
  { PP_FEATURE_VOLCANO, {
    "5775.... 4774.... 678.....",
    "7!75.... 7!!6.... 7!85....",
    "5763.... 57!4.... 8863....",
    ".43..... .45..... 53......" } },
};

/* One for each PpRelief. */
static const char *const reliefs[PP_GENERATOR_SIZE] = {
  "22211111 66554433 55555555 23444432 44444444",
  "22111111 65544332 55555555 34555543 44444444",
  "21111111 55443322 55555533 34555543 44444444",
  "11111111 54433221 33333333 23444432 44444444",
  "11111111 44332211 33333333 12333321 44444444",
  "11111111 43322111 33111111 11222211 44444444",
  "11111111 33221111 11111111 11111111 44444433",
  "11111111 32211111 11111111 11111111 44444333",
};
/* clang-format on */

static char
read_map (const char *const *rows, guint variant, const PpCell *cell)
{
  return rows[cell->z] != NULL ? rows[cell->z][variant * (PP_GENERATOR_SIZE + 1) + cell->x] : '.';
}

static void
shape (PpSite *self, PpCell *cell, char mark, PpFeature feature)
{
  gboolean is_volcanic = self->plan.climate == PP_CLIMATE_VOLCANIC;

  if (mark == '~' || mark == '=')
    {
      cell->terrain =
          is_volcanic && feature == PP_FEATURE_RIVER ? PP_TERRAIN_LAVA : PP_TERRAIN_WATER;
      *pp_site_get_lot (self, cell) = mark == '~' ? PP_LOT_SEA : PP_LOT_OPEN;
      return;
    }

  cell->terrain_floors = mark == '!' ? SNOW_LINE : g_ascii_digit_value (mark);
  cell->terrain = mark == '!' ? PP_TERRAIN_LAVA : PP_TERRAIN_STONE;
  if (feature == PP_FEATURE_MOUNTAIN && cell->terrain_floors >= SNOW_LINE &&
      self->plan.climate != PP_CLIMATE_DESERT)
    cell->terrain = PP_TERRAIN_SNOW;
  *pp_site_get_lot (self, cell) = PP_LOT_CRAG;
}

void
pp_site_lay_features (PpSite *self)
{
  for (guint map = 0; map < G_N_ELEMENTS (maps); map++)
    {
      guint variant = pp_random_below (&self->random, N_VARIANTS);

      for (guint i = 0; i < PP_SITE_CELLS && (self->plan.features & maps[map].feature) != 0; i++)
        {
          char mark = read_map (maps[map].rows, variant, &self->cells[i]);

          if (mark != '.')
            shape (self, &self->cells[i], mark, maps[map].feature);
        }
    }
}

static guint
read_relief (PpSite *self, const PpCell *cell)
{
  return g_ascii_digit_value (read_map (reliefs, self->plan.relief, cell));
}

/* Fresh water lies no higher than its banks, and so falls where they do. */
static guint
find_height (PpSite *self, const PpCell *cell)
{
  guint height = read_relief (self, cell);

  switch (*pp_site_get_lot (self, cell))
    {
    case PP_LOT_SEA:
      return 1;
    case PP_LOT_CRAG:
      return CLAMP (cell->terrain_floors, height + 1, PP_WORLD_MAX_FLOORS);
    case PP_LOT_SEAT:
      return MIN (read_relief (self, self->door) + (self->plan.grandeur + 1) / 2,
                  PP_WORLD_MAX_FLOORS);
    case PP_LOT_OPEN:
    case PP_LOT_WILD:
    default:
      break;
    }

  for (PpSide side = 0; side < PP_N_DIRECTIONS && pp_cell_is_liquid (cell); side++)
    if (pp_site_beside (self, cell, side) != NULL)
      height = MIN (height, read_relief (self, pp_site_beside (self, cell, side)));

  return height;
}

void
pp_site_raise_relief (PpSite *self)
{
  for (guint i = 0; i < PP_SITE_CELLS; i++)
    self->cells[i].terrain_floors = find_height (self, &self->cells[i]);
}

void
pp_site_cover_ground (PpSite *self)
{
  const PpClimate *climate = &pp_climates[self->plan.climate];

  for (PpCell *cell = self->cells; cell < self->cells + PP_SITE_CELLS; cell++)
    {
      gboolean is_shore = pp_site_count_terrain (self, cell, PP_TERRAIN_WATER) > 0;
      gboolean is_rim = MAX (cell->x, cell->z) == PP_SITE_LAST;

      if (cell->terrain == PP_TERRAIN_GRASS)
        cell->terrain = is_shore || (is_rim && self->plan.climate == PP_CLIMATE_TROPICS)
                            ? climate->shore
                            : climate->ground;
    }
}
