/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/islands/pp-joins.h"
#include "render/islands/pp-model-tables.h"
#include "render/islands/pp-models.h"
#include "render/pp-paint.h"

/* A joined house is a square core with an arm to each neighbour of its family, and a nook wherever
 * four meet. Lengths are hundredths of a cell, and each part is built toward the south. */

#define PLINTH 6
#define N_WALLS 5

typedef struct
{
  float width;
  float storey;
  guint more_storeys;
  float eaves; /* how much wider the roof is */
  float ridge; /* its height; 0 for a flat roof */
  gboolean has_gables;
  guint32 roof, timber;
  guint32 walls[N_WALLS];
  const PpBlock *windows; /* of one storey, on a wall at z = 0 */
  const PpBlock *door;
  const PpBlock *chimney; /* on the ridge */
} Terrace;

static const PpBlock house_windows[] = {
  { PANE, 22, 10, 0.4f, 16, 19, 0, WHITE, .pair = TRUE },
  { PANE, 22, 12, 0.8f, 11, 15, 0, GLASS, .pair = TRUE, .glows = TRUE },
  END,
};

static const PpBlock house_door[] = {
  { BOX, 0, -PLINTH, 6, 24, 5, 12, STONE },
  { BOX, 0, 0, 0, 20, 27, 2, WHITE },
  { PANE, 0, 0, 1.4f, 14, 24, 0, 0x3f7fa8 },
  { BOX, 22, 6, 2, 15, 4, 5, LEAF, .pair = TRUE },
  { BOX, 22, 10, 3, 9, 3, 3, 0xff8fb1, .pair = TRUE },
  { LIGHT, 0, 14, 18, 85 },
  END,
};

static const PpBlock house_chimney[] = {
  { BOX, 14, -16, -11, 12, 28, 12, BRICK },
  { BOX, 14, 12, -11, 15, 4, 15, STONE },
  END,
};

static const PpBlock cottage_windows[] = {
  { PANE, 21, 10, 0.4f, 18, 12, 0, DARK_LEAF, .pair = TRUE },
  { PANE, 21, 10, 0.8f, 10, 12, 0, GLASS, .pair = TRUE, .glows = TRUE },
  END,
};

static const PpBlock cottage_door[] = {
  { BOX, 0, -PLINTH, 6, 22, 4, 12, STONE },
  { BOX, 0, -3, 0, 17, 24, 3, RED },
  { BALL, 24, -PLINTH, 8, 18, 13, 13, LEAF },
  { LIGHT, 0, 14, 18, 80 },
  END,
};

static const PpBlock cottage_chimney[] = {
  { BOX, -14, -18, -10, 12, 29, 12, STONE, .taper = 12 },
  END,
};

static const PpBlock manor_windows[] = {
  { PANE, 26, 7, 0.4f, 17, 22, 0, WHITE, .pair = TRUE },
  { PANE, 26, 9, 0.8f, 12, 18, 0, GLASS, .pair = TRUE, .glows = TRUE },
  { PANE, 0, 9, 0.6f, 12, 18, 0, GLASS, .glows = TRUE },
  END,
};

static const PpBlock manor_door[] = {
  { BOX, 0, -PLINTH, 5, 34, 5, 12, STONE },
  { PANE, 0, 0, 1.2f, 16, 28, 0, DARK_WOOD },
  { DRUM, 13, -1, 8, 5, 31, 5, WHITE, .pair = TRUE },
  { GABLE, -5, 30, 0, 14, 11, 36, WHITE, .turn = 90 },
  { LIGHT, 0, 16, 18, 100 },
  END,
};

static const PpBlock manor_chimney[] = {
  { DRUM, 0, -4, 0, 18, 16, 18, WHITE },
  { DRUM, 0, 12, 0, 24, 16, 24, GOLD, .taper = 100 },
  END,
};

static const PpBlock office_windows[] = {
  { PANE, 18, 5, 0.5f, 28, 13, 0, 0xb5e4f7, .pair = TRUE, .glows = TRUE },
  { PANE, 18, 24, 0.5f, 28, 13, 0, 0xb5e4f7, .glows = TRUE },
  { PANE, -18, 24, 0.5f, 28, 13, 0, 0x93cdea },
  END,
};

static const PpBlock office_door[] = {
  { PANE, 0, -2, 1, 18, 23, 0, BLACK },
  { BOX, 0, 21, 5, 34, 3, 12, RED },
  { LIGHT, 0, 14, 16, 100 },
  END,
};

static const PpBlock office_plant[] = {
  { BOX, -8, 0, -8, 32, 16, 32, WHITE },
  { BOX, -8, 16, -8, 5, 30, 5, STONE, .taper = 60 },
  END,
};

static const Terrace terraces[PP_N_BUILDINGS] = {
  [PP_BUILDING_PLAIN] = { 66,
                          36,
                          0,
                          14,
                          32,
                          TRUE,
                          RED,
                          WHITE,
                          { PLASTER, 0xffd98a, 0xa9d8e8, 0xffb9a6, 0xc4e3b4 },
                          house_windows,
                          house_door,
                          house_chimney },
  [PP_BUILDING_COTTAGE] = { 62,
                            31,
                            0,
                            16,
                            36,
                            FALSE,
                            0xeec263,
                            DARK_WOOD,
                            { WHITE, WHITE, PLASTER, WHITE, 0xffe9e0 },
                            cottage_windows,
                            cottage_door,
                            cottage_chimney },
  [PP_BUILDING_MANOR] = { 76,
                          35,
                          1,
                          10,
                          28,
                          FALSE,
                          0x56679a,
                          WHITE,
                          { BRICK, BRICK, BRICK, BRICK, BRICK },
                          manor_windows,
                          manor_door,
                          manor_chimney },
  [PP_BUILDING_SKYSCRAPER] = { 76,
                               43,
                               1,
                               0,
                               0,
                               FALSE,
                               0x4a78ad,
                               WHITE,
                               { 0 },
                               office_windows,
                               office_door,
                               office_plant },
};

static PpPlacing
facing (PpPlacing placing, PpSide side)
{
  placing.turn = (float) pp_side_get_rotation (side);

  return placing;
}

/* One layer of the whole floor plan. */
static void
lay_slab (PpBlocks *blocks, PpJoins joins, PpPlacing placing, PpBlock slab)
{
  float arm = (100 - slab.width) / 2, middle = 50 - arm / 2;

  pp_blocks_place_one (blocks, slab, &placing);
  for (PpSide side = 0; side < PP_N_DIRECTIONS; side++)
    {
      PpPlacing turned = facing (placing, side);

      if (joins.sides & 1U << side)
        pp_blocks_place_one (
            blocks, (PpBlock){ BOX, 0, slab.y, middle, slab.width, slab.height, arm, slab.color },
            &turned);
      if (joins.nooks & 1U << side)
        pp_blocks_place_one (
            blocks, (PpBlock){ BOX, middle, slab.y, middle, arm, slab.height, arm, slab.color },
            &turned);
    }
}

/* Ridges run from the middle to each neighbour, and a hip closes what they leave open. */
static void
lay_course (
    PpBlocks *blocks, const Terrace *terrace, PpJoins joins, PpPlacing placing, PpBlock course)
{
  gboolean has_gable = FALSE;

  for (PpSide side = 0; side < PP_N_DIRECTIONS; side++)
    {
      gboolean is_gable = terrace->has_gables && joins.sides == 1U << pp_side_turn (side, 2);
      float length = is_gable ? terrace->width / 2 + 3 : 50;
      PpPlacing turned = facing (placing, side);

      if (is_gable || joins.sides & 1U << side)
        pp_blocks_place_one (blocks,
                             (PpBlock){ GABLE, -length / 2, course.y, 0, length, course.height,
                                        course.depth, course.color, .turn = 90 },
                             &turned);
      has_gable |= is_gable;
    }

  if (!has_gable)
    pp_blocks_place_one (blocks, course, &placing);
}

static void
raise_roof (PpBlocks *blocks, const Terrace *terrace, PpJoins joins, PpPlacing placing)
{
  float span = terrace->width + terrace->eaves, ridge = terrace->ridge;

  lay_course (blocks, terrace, joins, placing,
              (PpBlock){ BOX, 0, -2, 0, span, ridge, span, PP_TINT, 100 });
  lay_course (blocks, terrace, joins, placing,
              (PpBlock){ BOX, 0, ridge * 0.36f, 0, span * 0.68f, ridge * 0.66f, span * 0.68f,
                         PP_TINT, 100 });

  for (PpSide side = 0; side < PP_N_DIRECTIONS; side++)
    {
      PpPlacing turned = facing (placing, side);
      float end = terrace->width / 2 + 3.5f;

      if (joins.nooks & 1U << side)
        pp_blocks_place_one (
            blocks,
            (PpBlock){ BOX, 25, 0, 25, 50, ridge, 50, pp_color_mix (placing.tint, BLACK, 0.18) },
            &turned);
      if (joins.sides & 1U << side)
        pp_blocks_place_one (
            blocks,
            (PpBlock){ BOX, 0, ridge - 2, 23, 7, 4, 54,
                       terrace->has_gables ? WHITE : pp_color_mix (placing.tint, DARK_WOOD, 0.4) },
            &turned);
      else if (terrace->has_gables && joins.sides == 1U << pp_side_turn (side, 2))
        pp_blocks_place (
            blocks,
            (const PpBlock[]){
                { PANE, 0, -2, end, terrace->width, ridge - 6, 0, PP_TRIM, .taper = 100 },
                { PANE, 0, 4, end + 0.4f, 9, 9, 0, GLASS, .glows = TRUE },
                { BOX, 0, ridge - 2, end / 2 + 2, 7, 4, end - 3, WHITE },
                END },
            &turned);
    }
}

static void
open_walls (
    PpBlocks *blocks, const PpWorld *world, const PpCell *cell, PpJoins joins, PpPlacing placing)
{
  const Terrace *terrace = &terraces[cell->building];
  PpSide door = PP_N_SIDES;

  pp_joins_find_door (world, cell, &door);
  for (PpSide side = 0; side < PP_N_DIRECTIONS; side++)
    {
      PpPlacing wall = facing (placing, side);

      if (joins.sides & 1U << side)
        continue;

      wall.at[0] += (float) pp_side_get_step (side).x * terrace->width / 200;
      wall.at[1] += PLINTH / 100.0f;
      wall.at[2] += (float) pp_side_get_step (side).z * terrace->width / 200;

      if (side == door)
        pp_blocks_place (blocks, terrace->door, &wall);
      for (guint i = 0; i < cell->floors + terrace->more_storeys; i++)
        {
          pp_blocks_place (blocks, terrace->windows, &wall);
          wall.at[1] += terrace->storey / 100;
        }
    }
}

void
pp_models_place_terrace (PpBlocks *blocks,
                         const PpWorld *world,
                         const PpCell *cell,
                         PpPlacing placing)
{
  const Terrace *terrace = &terraces[cell->building];
  PpJoins joins = pp_joins_of (world, cell);
  guint storeys = cell->floors + terrace->more_storeys;
  float width = terrace->width, height = (float) storeys * terrace->storey;

  /* One roof, over walls that each owner has painted. */
  placing.turn = 0;
  placing.tint = pp_models_get_tint (cell, terrace->roof);
  placing.trim =
      terrace->ridge == 0
          ? placing.tint
          : terrace->walls[(guint) (cell->x + 2 * cell->z + 5 * PP_WORLD_MAX_REACH) % N_WALLS];

  lay_slab (blocks, joins, placing,
            (PpBlock){ BOX, 0, 0, 0, width + 4, PLINTH, width + 4, DARK_STONE });
  lay_slab (blocks, joins, placing, (PpBlock){ BOX, 0, PLINTH, 0, width, height, width, PP_TRIM });
  for (guint i = blocks->style.detail == PP_DETAIL_FINE ? 1 : storeys;
       i < storeys + (terrace->ridge == 0); i++)
    lay_slab (blocks, joins, placing,
              (PpBlock){ BOX, 0, PLINTH + (float) i * terrace->storey - 2, 0, width + 4, 3,
                         width + 4, terrace->timber });
  open_walls (blocks, world, cell, joins, placing);

  placing.at[1] += (PLINTH + height) / 100;
  if (terrace->ridge > 0)
    raise_roof (blocks, terrace, joins, placing);

  placing.at[1] += terrace->ridge / 100;
  if (cell->building != PP_BUILDING_MANOR || (joins.sides & (joins.sides - 1)) != 0)
    pp_blocks_place (blocks, terrace->chimney, &placing);
}
