/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/islands/pp-model-tables.h"

#define PINK 0xf58fa3
#define ORANGE 0xff8a2b

/* Each row: shape, x, y, z, width, height, depth, colour. */

static const PpBlock tree[] = {
  { BOX, 0, 0, 0, 16, 36, 16, DARK_WOOD, .taper = 35 },
  { BALL, 0, 28, 0, 62, 50, 62, PP_TINT },
  { BALL, 20, 25, 14, 36, 29, 36, PP_TINT },
  { BALL, -7, 62, -4, 38, 30, 38, PP_TINT },
  END,
};

static const PpBlock pine[] = {
  { BOX, 0, 0, 0, 13, 20, 13, DARK_WOOD },
  { DRUM, 0, 16, 0, 64, 32, 64, PP_TINT, .taper = 58 },
  { DRUM, 0, 42, 0, 49, 29, 49, PP_TINT, .taper = 65, .turn = 22 },
  { DRUM, 0, 66, 0, 33, 36, 33, PP_TINT, .taper = 100 },
  END,
};

static const PpBlock palm[] = {
  { BOX, 0, 0, -14, 13, 38, 13, WOOD, .taper = 20, .tilt = 16 },
  { BOX, 0, 35, -4, 11, 38, 11, WOOD, .taper = 25, .tilt = 6 },
  { BOX, 0, 70, 0, 9, 24, 2, PP_TINT, .taper = -100, .tilt = 66, .around = 6 },
  { BOX, 0, 80, 21, 18, 26, 3, PP_TINT, .taper = 90, .tilt = 122, .around = 6 },
  { BOX, 0, 62, 7, 8, 8, 8, DARK_WOOD, .around = 3 },
  END,
};

static const PpBlock bush[] = {
  { BALL, -5, 0, 0, 44, 34, 44, PP_TINT },
  { BALL, 17, 0, 10, 30, 23, 30, PP_TINT },
  { BOX, 0, 18, 20, 7, 7, 7, 0xe8405f, .around = 5 },
  { BOX, -4, 31, 9, 6, 6, 6, 0xe8405f, .around = 3 },
  END,
};

static const PpBlock cactus[] = {
  { DRUM, 0, 0, 0, 19, 56, 19, PP_TINT, .taper = 12 },
  { BOX, 0, 21, 0, 44, 9, 10, PP_TINT },
  { BOX, 19, 23, 0, 11, 24, 11, PP_TINT, .taper = 20 },
  { BOX, -19, 23, 0, 11, 16, 11, PP_TINT, .taper = 20 },
  { BOX, 0, 56, 0, 8, 5, 8, 0xe8405f, .taper = -30 },
  END,
};

static const PpBlock rock[] = {
  { BOX, -4, 0, -3, 50, 22, 44, PP_TINT, .taper = 10 },
  { BOX, -4, 22, -3, 45, 15, 39.6f, PP_TINT, .taper = 45 },
  { BOX, 18, 0, 16, 30, 20, 28, PP_TINT, .taper = 35, .turn = 30 },
  { BOX, -22, 0, 24, 17, 10, 15, PP_TINT, .taper = 35, .turn = -15 },
  END,
};

const PpBlock pp_ore_model[] = {
  { BOX, -3, 28, -3, 23, 24, 23, PP_TINT, .taper = 12, .tilt = 10, .turn = 30 },
  { BOX, -3, 51.6f, 1.2f, 20, 11, 20, PP_TINT, .taper = 100, .tilt = 10, .turn = 30 },
  { BOX, 0, 16, 12, 20, 28, 18, PP_TINT, .taper = 45, .tilt = 42, .turn = 20, .around = 3 },
  { BOX, 0, 2, 22, 18, 21, 16, PP_TINT, .taper = 40, .tilt = 50, .turn = 70, .around = 4 },
  END,
};

static const PpBlock cabbage[] = {
  { BALL, 0, 2, 0, 21, 18, 21, 0xb7e38a },
  { BOX, 0, 0, 5, 16, 17, 2, PP_TINT, .taper = 35, .tilt = 48, .around = 5 },
  END,
};

static const PpBlock corn[] = {
  { BOX, 0, 0, 0, 5, 54, 5, PP_TINT, .taper = 40 },
  { BOX, 0, 12, 0, 9, 26, 1, PP_TINT, .taper = 90, .tilt = 46, .around = 3 },
  { BOX, 0, 35, 0, 8, 21, 1, PP_TINT, .taper = 90, .tilt = 50, .turn = 90, .around = 2 },
  { BOX, 0, 24, 3, 8, 18, 8, 0xffdc4a, .taper = 30, .tilt = 22, .around = 2 },
  { BOX, 0, 53, 0, 5, 11, 5, 0xf0d68a, .taper = 100 },
  END,
};

static const PpBlock wheat[] = {
  { BOX, 0, 0, 0, 7, 20, 7, 0xd9ab45, .taper = -50 },
  { BOX, 0, 18, 3, 7, 19, 7, PP_TINT, .taper = 50, .tilt = 15, .around = 3 },
  END,
};

static const PpBlock pumpkin[] = {
  { BALL, 0, 0, 0, 29, 21, 29, PP_TINT },
  { BOX, 0, 20, 0, 5, 8, 5, DARK_LEAF, .taper = 25, .tilt = 15 },
  { BOX, 0, 2, 11, 13, 13, 1, LEAF, .taper = 60, .tilt = 70, .around = 2 },
  END,
};

static const PpBlock carrot[] = {
  { BOX, 0, 0, 0, 4, 21, 4, ORANGE, .taper = -170 },
  { BOX, 0, 20, 0, 2, 15, 1, PP_TINT, .taper = -220, .tilt = 25, .around = 3 },
  END,
};

static const PpBlock sunflower[] = {
  { BOX, 0, 0, 0, 4, 48, 4, LEAF },
  { BOX, 0, 16, 0, 12, 17, 1, LEAF, .taper = 85, .tilt = 58, .turn = 90, .around = 2 },
  { DRUM, 0, 48, 1, 28, 2, 28, PP_TINT, .tilt = 48 },
  { DRUM, 0, 49, 2, 14, 3, 14, DARK_WOOD, .tilt = 48 },
  END,
};

static const PpBlock tuft[] = {
  { BOX, 0, 0, 0, 6, 24, 6, PP_TINT, .taper = 100 },
  { BOX, 0, 0, 3, 6, 19, 4, PP_TINT, .taper = 100, .tilt = 28, .around = 4 },
  END,
};

static const PpBlock flower[] = {
  { BOX, 0, 0, 0, 3, 18, 3, LEAF },
  { BOX, 0, 1, 0, 7, 12, 1, LEAF, .taper = 90, .tilt = 55, .around = 2 },
  { BOX, 0, 17, 1, 4, 9, 1, PP_TINT, .taper = -90, .tilt = 70, .around = 5 },
  { BOX, 0, 18, 0, 5, 4, 5, GOLD },
  END,
};

static const PpBlock cow[] = {
  { BOX, 8, 0, 13, 8, 15, 8, WHITE, .pair = TRUE, .around = 2 },
  { BOX, 8, 0, 13, 9, 4, 9, BLACK, .pair = TRUE, .around = 2 },
  { BOX, 0, 14, -1, 27, 23, 42, WHITE },
  { BOX, 6, 23, -10, 16, 14.6f, 14, PP_TINT },
  { BOX, -7, 20, 6, 14, 17.6f, 12, PP_TINT },
  { BOX, 11, 17, 10, 6, 9, 9, PP_TINT },
  { BOX, 0, 26, 26, 20, 19, 16, WHITE },
  { BOX, 0, 25, 35, 18, 9, 7, PINK },
  { PANE, 6, 37, 34.4f, 3.5f, 4, 0, BLACK, .pair = TRUE },
  { BOX, 13, 38, 24, 7, 5, 3, PP_TINT, .pair = TRUE },
  { BOX, 7, 45, 25, 4, 7, 4, PALE_WOOD, .taper = 60, .pair = TRUE },
  { BOX, 0, 19, -25, 3, 16, 3, PP_TINT, .tilt = 12 },
  END,
};

static const PpBlock sheep[] = {
  { BOX, 7, 0, 9, 5, 13, 5, BLACK, .pair = TRUE, .around = 2 },
  { BALL, 0, 9, -1, 35, 29, 42, PP_TINT },
  { BOX, 0, 21, 23, 15, 15, 14, 0x57505c },
  { BALL, 0, 33, 21, 18, 9, 16, PP_TINT },
  { BOX, 10, 29, 21, 7, 4, 3, 0x57505c, .pair = TRUE },
  { PANE, 4, 28, 30.4f, 3, 3, 0, WHITE, .pair = TRUE },
  { BOX, 0, 23, -23, 8, 8, 7, PP_TINT },
  END,
};

static const PpBlock pig[] = {
  { BOX, 7, 0, 10, 7, 9, 7, PINK, .pair = TRUE, .around = 2 },
  { BOX, 0, 8, -2, 26, 21, 34, PP_TINT, .taper = 8 },
  { BOX, 0, 11, 19, 21, 19, 13, PP_TINT },
  { BOX, 0, 14, 27, 11, 8, 5, 0xea718d },
  { PANE, 6, 23, 25.9f, 3, 3.5f, 0, BLACK, .pair = TRUE },
  { BOX, 7, 29, 19, 7, 8, 3, PINK, .taper = 70, .tilt = 25, .pair = TRUE },
  { BOX, 0, 22, -18, 3, 9, 3, PINK, .tilt = -45 },
  END,
};

static const PpBlock lamp_post[] = {
  { DRUM, 0, 0, 0, 18, 9, 18, DARK_STONE, .taper = 30 },
  { BOX, 0, 9, 0, 6, 46, 6, PP_TINT, .taper = 25 },
  { BOX, 0, 53, 0, 13, 3, 13, PP_TINT },
  { BOX, 0, 56, 0, 13, 20, 13, 0xffdf80, .taper = -40, .glows = TRUE },
  { BOX, 0, 76, 0, 21, 10, 21, PP_TINT, .taper = 88 },
  { LIGHT, 0, 45, 0, 145 },
  END,
};

static const PpBlock marker[] = {
  { DRUM, 0, 0, 0, 44, 7, 44, DARK_STONE },
  { DRUM, 0, 7, 0, 28, 11, 28, STONE, .taper = 15 },
  { BOX, 0, 44, 0, 24, 22, 24, 0xb888f5, .taper = 100, .tilt = 180, .glows = TRUE },
  { BOX, 0, 44, 0, 24, 24, 24, 0xcfa8ff, .taper = 100, .glows = TRUE },
  { LIGHT, 0, 35, 0, 80 },
  END,
};

/* It lies off its pivot, so that turning about that is swimming in a ring. */
const PpBlock pp_fish_model[] = {
  { BALL, 20, -3, 2, 13, 9, 25, PP_TINT },
  { BOX, 20, 4, 4, 7, 2.5f, 8, WHITE },
  { PATCH, 20, 2, -14, 3, 0, 11, PP_TINT, .taper = -400 },
  { PATCH, 20, 1.5f, 3, 10, 0, 6, WHITE, .taper = -130 },
  END,
};

static const PpBlock blades[] = {
  { BOX, 2, 0, 0, 4, 7, 3, PP_TINT, .taper = 100, .pair = TRUE },
  END,
};

static const PpBlock slab[] = {
  { BOX, 0, 0, 0, 17, 1.5f, 13, PP_TINT, .taper = 12 },
  END,
};

static const PpBlock furrows[] = {
  { GABLE, 0, 0, 0, 88, 3, 20, PP_TINT, .taper = 6 },
  { GABLE, 0, 0, 29, 88, 3, 20, PP_TINT, .taper = 6, .around = 2 },
  END,
};

static const PpBlock glint[] = {
  { PATCH, 0, 1.5f, 0, 13, 0, 2.5f, PP_TINT },
  END,
};

/* Plates of cooled rock, with the melt showing between them. */
static const PpBlock crust[] = {
  { BOX, -7, 0, -3, 22, 4, 27, PP_TINT, .taper = 22 },
  { BOX, 13, 0, 0, 13, 3, 17, PP_TINT, .taper = 25, .turn = 18 },
  { PATCH, 4, 1.5f, 14, 20, 0, 4, 0xffd24a, .turn = 12 },
  END,
};

static const PpBlock mound[] = {
  { DRUM, 0, 0, 0, 22, 3.5f, 15, PP_TINT, .taper = 55 },
  END,
};

const PpKindModel pp_pine_model = {
  pine, PP_PLANT_LOOSE, PP_MATERIAL_SWAY, { 0x2f9460, 0x3aa267, 0x2b8563 }
};
const PpKindModel pp_cactus_model = {
  cactus, PP_PLANT_POSED, PP_MATERIAL_SOLID, { 0x4fa565, 0x5fb36a, 0x46996a }
};
const PpKindModel pp_palm_model = {
  palm, PP_PLANT_LOOSE, PP_MATERIAL_SWAY, { LEAF, 0x62bd4e, 0x45a85a }
};

/* Houses, fences and bridges are put together from other tables. */
const PpKindModel pp_kind_models[PP_N_KINDS] = {
  [PP_KIND_TREE] = { tree, PP_PLANT_LOOSE, PP_MATERIAL_SWAY, { 0x58b947, 0x7cc744, 0x45ab50 } },
  [PP_KIND_ROCK] = { rock, PP_PLANT_LOOSE, PP_MATERIAL_SOLID, { 0x9c9ca8, 0xa8a5a8, 0x9297a5 } },
  [PP_KIND_CROP] = { cabbage, PP_PLANT_FOUR, PP_MATERIAL_SOLID, { LEAF, 0x5fba62, 0x49a862 } },
  [PP_KIND_CORN] = { corn, PP_PLANT_FOUR, PP_MATERIAL_SWAY, { LEAF, 0x66bb47, 0x58b23f } },
  [PP_KIND_WHEAT] = { wheat, PP_PLANT_NINE, PP_MATERIAL_SWAY, { 0xffd766, 0xf7c954, 0xffe184 } },
  [PP_KIND_PUMPKIN] = { pumpkin, PP_PLANT_FOUR, PP_MATERIAL_SOLID, { ORANGE, 0xf5762a, 0xffa033 } },
  [PP_KIND_CARROT] = { carrot, PP_PLANT_NINE, PP_MATERIAL_SWAY, { LEAF, 0x6cc74f, 0x5cbb4c } },
  [PP_KIND_SUNFLOWER] = { sunflower,
                          PP_PLANT_FOUR,
                          PP_MATERIAL_SWAY,
                          { 0xffd22e, 0xffc425, 0xffdd45 } },
  [PP_KIND_TUFT] = { tuft, PP_PLANT_SCATTERED, PP_MATERIAL_SWAY, { 0x5cb545, 0x76c24a, LEAF } },
  [PP_KIND_FLOWER] = { flower,
                       PP_PLANT_SCATTERED,
                       PP_MATERIAL_SWAY,
                       { 0xff7fa8, WHITE, 0xb08cf5 } },
  [PP_KIND_BUSH] = { bush, PP_PLANT_LOOSE, PP_MATERIAL_SWAY, { 0x3f9f4f, 0x4aab4c, 0x379659 } },
  [PP_KIND_COW] = { cow, PP_PLANT_POSED, PP_MATERIAL_GRAZE, { BLACK, 0x96593a, BLACK } },
  [PP_KIND_SHEEP] = { sheep, PP_PLANT_POSED, PP_MATERIAL_GRAZE, { WHITE, 0xfff3dd, WHITE } },
  [PP_KIND_PIG] = { pig, PP_PLANT_POSED, PP_MATERIAL_GRAZE, { 0xffb3bd, 0xffbfc2, 0xfca9b8 } },
  [PP_KIND_LAMP_POST] = { lamp_post,
                          PP_PLANT_FIXED,
                          PP_MATERIAL_SOLID,
                          { 0x465068, 0x465068, 0x465068 } },
  [PP_KIND_OTHER] = { marker, PP_PLANT_FIXED, PP_MATERIAL_SOLID },
};

/* The small things that give each ground its texture. */
const PpKindModel pp_terrain_models[PP_N_TERRAINS] = {
  [PP_TERRAIN_GRASS] = { blades,
                         PP_PLANT_SCATTERED,
                         PP_MATERIAL_SOLID,
                         { 0x7cc44e, 0xa9e070, 0x8fd35a } },
  [PP_TERRAIN_PATH] = { slab,
                        PP_PLANT_SCATTERED,
                        PP_MATERIAL_SOLID,
                        { 0xf0dcb4, 0xd3b688, 0xeed3a4 } },
  [PP_TERRAIN_DIRT] = { furrows,
                        PP_PLANT_FIXED,
                        PP_MATERIAL_SOLID,
                        { 0xa06c44, 0x9b6740, 0xa57148 } },
  [PP_TERRAIN_WATER] = { glint,
                         PP_PLANT_SCATTERED,
                         PP_MATERIAL_WATER,
                         { 0x9fe3f7, 0x7fd4f2, 0x6ccaf0 } },
  [PP_TERRAIN_STONE] = { slab,
                         PP_PLANT_SCATTERED,
                         PP_MATERIAL_SOLID,
                         { 0xc2c2c8, 0xa0a1ad, 0xbbb9bd } },
  [PP_TERRAIN_LAVA] = { crust,
                        PP_PLANT_SCATTERED,
                        PP_MATERIAL_LAVA,
                        { 0x4a2428, 0x38202a, 0x642a24 } },
  [PP_TERRAIN_SAND] = { mound,
                        PP_PLANT_SCATTERED,
                        PP_MATERIAL_SOLID,
                        { 0xfbe9b0, 0xf3dc98, 0xf8e3a4 } },
  [PP_TERRAIN_SNOW] = { mound,
                        PP_PLANT_SCATTERED,
                        PP_MATERIAL_SOLID,
                        { 0xffffff, 0xf4f9ff, 0xe9f2fd } },
};
