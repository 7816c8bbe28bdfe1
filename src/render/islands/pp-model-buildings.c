/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/islands/pp-model-tables.h"

/* Each row: shape, x, y, z, width, height, depth, colour. */

static const PpBlock house_base[] = {
  { BOX, 0, 0, 0, 72, 6, 62, DARK_STONE },
  { BOX, 0, 0, 36, 26, 4, 12, STONE },
  { BOX, 0, 6, 29, 21, 28, 2, WHITE },
  { PANE, 0, 6, 30.4f, 15, 25, 0, 0x3f7fa8 },
  { PANE, 4, 17, 30.8f, 3, 3, 0, GOLD },
  { BOX, 22, 13, 31, 15, 4, 5, LEAF, .pair = TRUE },
  { LIGHT, 0, 20, 48, 85 },
  END,
};

static const PpBlock house_storey[] = {
  { BOX, 0, 0, 0, 68, 36, 58, PLASTER },
  { BOX, 33, 0, 28, 5, 36, 5, WOOD, .pair = TRUE, .around = 2 },
  { PANE, 22, 12, 29.5f, 11, 14, 0, GLASS, .pair = TRUE, .around = 2, .glows = TRUE },
  { PANE, 0, 9, 34.4f, 25, 20, 0, WOOD, .turn = 90, .around = 2 },
  { PANE, 5.5f, 12, 34.8f, 9, 14, 0, GLASS, .turn = 90, .pair = TRUE, .around = 2, .glows = TRUE },
  END,
};

static const PpBlock house_upstairs[] = {
  { BOX, 0, -2, 0, 73, 4, 63, WOOD },
  { PANE, 0, 12, 29.5f, 11, 14, 0, GLASS, .around = 2, .glows = TRUE },
  END,
};

static const PpBlock house_roof[] = {
  { GABLE, 0, 0, 0, 68, 28, 60, PLASTER },
  { BOX, 0, -5, 39, 82, 53, 5, PP_TINT, .tilt = -47, .around = 2 },
  { BOX, 0, 9, 27, 84, 22, 4, PP_TINT, .tilt = -49, .around = 2 },
  { BOX, 0, 30, 0, 86, 5, 8, WHITE },
  { PANE, 0, 6, 34.5f, 9, 9, 0, GLASS, .turn = 90, .around = 2, .glows = TRUE },
  { BOX, 20, 12, -14, 12, 30, 12, BRICK },
  { BOX, 20, 42, -14, 15, 4, 15, STONE },
  END,
};

static const PpBlock cottage_base[] = {
  { BOX, 0, 0, 0, 66, 5, 58, DARK_STONE },
  { BOX, -11, 2, 27, 18, 24, 3, RED },
  { PANE, -7, 13, 29, 3, 3, 0, GOLD },
  { BOX, -11, 0, 35, 22, 3, 12, STONE },
  { BALL, 22, 0, 34, 18, 13, 14, LEAF },
  { BOX, 22, 11, 36, 5, 4, 5, 0xff8fb1 },
  { DRUM, -39, 0, 14, 13, 16, 13, WOOD },
  { LIGHT, 0, 20, 46, 80 },
  END,
};

static const PpBlock cottage_storey[] = {
  { BOX, 0, 0, 0, 62, 32, 54, WHITE },
  { BOX, 30, 0, 26, 5, 32, 5, DARK_WOOD, .pair = TRUE, .around = 2 },
  { PANE, 14, 10, 27.4f, 21, 13, 0, DARK_LEAF, .around = 2 },
  { PANE, 14, 10, 27.8f, 11, 13, 0, GLASS, .around = 2, .glows = TRUE },
  { PANE, 0, 10, 31.4f, 24, 13, 0, DARK_LEAF, .turn = 90, .around = 2 },
  { PANE, 0, 10, 31.8f, 12, 13, 0, GLASS, .turn = 90, .around = 2, .glows = TRUE },
  END,
};

static const PpBlock cottage_upstairs[] = {
  { BOX, 0, -2, 0, 66, 4, 58, DARK_WOOD },
  { PANE, -13, 10, 27.8f, 11, 13, 0, GLASS, .around = 2, .glows = TRUE },
  END,
};

static const PpBlock cottage_roof[] = {
  { BOX, 0, -2, 0, 78, 15, 70, PP_TINT, .taper = 20 },
  { GABLE, 0, 13, 0, 68, 25, 61, PP_TINT, .taper = 40 },
  { BOX, 0, 34, 0, 46, 6, 9, WOOD },
  { BOX, -17, 16, -12, 12, 31, 12, STONE, .taper = 12 },
  { PATCH, -17, 47.4f, -12, 6, 0, 6, BLACK },
  END,
};

static const PpBlock manor_base[] = {
  { BOX, 0, 0, -5, 94, 7, 70, STONE },
  { BOX, 0, 0, 38, 42, 5, 22, STONE },
  { PANE, 0, 7, 27.6f, 16, 25, 0, DARK_WOOD },
  { DRUM, 14, 5, 42, 6, 30, 6, WHITE, .pair = TRUE },
  { BOX, 0, 35, 37, 38, 4, 20, WHITE },
  { GABLE, -37, 39, 0, 20, 12, 40, PP_TINT, .turn = 90 },
  { BALL, 35, 0, 40, 16, 18, 16, DARK_LEAF, .pair = TRUE },
  { BOX, 0, 7, -5, 90, 40, 64, BRICK },
  { PANE, 30, 17, 27.6f, 13, 19, 0, GLASS, .pair = TRUE, .glows = TRUE },
  { PANE, 24, 17, 37.6f, 13, 19, 0, GLASS, .turn = 180, .pair = TRUE, .glows = TRUE },
  { PANE, 14, 17, 45.6f, 11, 19, 0, GLASS, .turn = 90, .around = 2, .pair = TRUE, .glows = TRUE },
  { LIGHT, 0, 22, 52, 100 },
  END,
};

static const PpBlock manor_storey[] = {
  { BOX, 0, 0, -5, 90, 33, 64, BRICK },
  { BOX, 0, -2, -5, 93, 4, 67, WHITE },
  { BOX, 43, 0, 25, 7, 33, 7, WHITE, .pair = TRUE },
  { BOX, 43, 0, -35, 7, 33, 7, WHITE, .pair = TRUE },
  { PANE, 27, 7, 27.4f, 17, 21, 0, WHITE, .pair = TRUE },
  { PANE, 27, 9, 27.8f, 12, 17, 0, GLASS, .pair = TRUE, .glows = TRUE },
  { PANE, 0, 9, 27.8f, 14, 17, 0, GLASS, .glows = TRUE },
  { PANE, 24, 9, 37.6f, 13, 17, 0, GLASS, .turn = 180, .pair = TRUE, .glows = TRUE },
  { PANE, 14, 9, 45.6f, 11, 17, 0, GLASS, .turn = 90, .around = 2, .pair = TRUE, .glows = TRUE },
  END,
};

static const PpBlock manor_roof[] = {
  { BOX, 0, 0, -5, 97, 4, 71, WHITE },
  { BOX, 0, 4, -5, 94, 26, 68, PP_TINT, .taper = 38 },
  { BOX, 20, 7, 19, 15, 15, 14, WHITE, .pair = TRUE },
  { PANE, 20, 10, 26.5f, 9, 9, 0, GLASS, .pair = TRUE, .glows = TRUE },
  { BOX, 20, 22, 19, 19, 8, 18, PP_TINT, .taper = 100, .pair = TRUE },
  { BOX, 33, 12, -12, 10, 30, 13, BRICK, .pair = TRUE },
  { DRUM, 0, 30, -5, 18, 12, 18, WHITE },
  { DRUM, 0, 42, -5, 24, 16, 24, GOLD, .taper = 100 },
  END,
};

static const PpBlock tower_base[] = {
  { DRUM, 0, 0, 0, 70, 10, 70, DARK_STONE, .taper = 8 },
  { DRUM, 0, 10, 0, 60, 32, 60, 0xe9e1d3, .taper = 8 },
  { BOX, 0, 0, 30, 22, 32, 10, STONE, .is_door = TRUE },
  { PANE, 0, 2, 35.6f, 15, 26, 0, DARK_WOOD, .is_door = TRUE },
  { LIGHT, 0, 25, 48, 70 },
  END,
};

static const PpBlock tower_storey[] = {
  { DRUM, 0, 0, 0, 54, 34, 54, 0xe9e1d3 },
  { DRUM, 0, -1, 0, 58, 4, 58, STONE },
  { PANE, 0, 11, 27.5f, 10, 16, 0, GLASS, .around = 4, .glows = TRUE },
  END,
};

static const PpBlock tower_roof[] = {
  { DRUM, 0, -2, 0, 56, 7, 56, WOOD, .taper = -15 },
  { DRUM, 0, 5, 0, 76, 14, 76, PP_TINT, .taper = 36 },
  { DRUM, 0, 19, 0, 49, 42, 49, PP_TINT, .taper = 100 },
  { BOX, 0, 56, 0, 2, 22, 2, DARK_WOOD },
  { BOX, 9, 67, 0, 16, 10, 1.5f, GOLD },
  END,
};

static const PpBlock turret_base[] = {
  { BOX, 0, 0, 0, 74, 28, 74, DARK_STONE, .taper = 16 },
  { BOX, 0, 0, 33, 26, 28, 10, STONE, .is_door = TRUE },
  { PANE, 0, 0, 38.5f, 17, 23, 0, DARK_WOOD, .is_door = TRUE },
  { LIGHT, 0, 25, 50, 70 },
  END,
};

static const PpBlock turret_storey[] = {
  { BOX, 0, 0, 0, 60, 34, 60, STONE },
  { PANE, 0, 10, 30.5f, 7, 17, 0, GLASS, .around = 4, .glows = TRUE },
  { PANE, -19, 6, 30.5f, 13, 6, 0, DARK_STONE, .around = 4 },
  { PANE, 18, 20, 30.5f, 13, 6, 0, DARK_STONE, .around = 4 },
  END,
};

static const PpBlock turret_roof[] = {
  { BOX, 0, 0, 0, 60, 8, 60, DARK_STONE, .taper = -20 },
  { BOX, 0, 8, 0, 72, 7, 72, STONE },
  { PATCH, 0, 15.4f, 0, 50, 0, 50, WOOD },
  { BOX, 28, 15, 28, 16, 12, 16, STONE, .around = 4 },
  { BOX, 0, 15, 31, 16, 12, 10, STONE, .around = 4 },
  { BOX, 0, 15, 0, 3, 44, 3, DARK_WOOD },
  { BOX, 13, 43, 0, 24, 14, 1.5f, PP_TINT },
  END,
};

static const PpBlock skyscraper_base[] = {
  { BOX, 0, 0, 0, 84, 4, 84, STONE },
  { BOX, 0, 4, 0, 74, 32, 74, WHITE },
  { PANE, 22, 10, 37.5f, 18, 18, 0, GLASS, .pair = TRUE, .around = 4, .glows = TRUE },
  { PANE, 0, 4, 37.5f, 16, 23, 0, BLACK },
  { BOX, 0, 28, 42, 32, 3, 12, RED },
  { LIGHT, 0, 20, 54, 100 },
  END,
};

static const PpBlock skyscraper_storey[] = {
  { BOX, 0, 0, 0, 64, 44, 64, PP_TINT },
  { BOX, 0, 41, 0, 68, 3, 68, WHITE },
  { PANE, 15, 5, 32.5f, 22, 13, 0, 0xb5e4f7, .pair = TRUE, .around = 4, .glows = TRUE },
  { PANE, 15, 24, 32.5f, 22, 13, 0, 0xb5e4f7, .around = 4, .glows = TRUE },
  { PANE, -15, 24, 32.5f, 22, 13, 0, 0x93cdea, .around = 4 },
  END,
};

static const PpBlock skyscraper_roof[] = {
  { PATCH, 0, 0.4f, 0, 58, 0, 58, DARK_STONE },
  { BOX, -8, 0, -8, 32, 16, 32, WHITE },
  { BOX, 18, 0, 16, 13, 8, 16, STONE },
  { BOX, -8, 16, -8, 5, 34, 5, STONE, .taper = 60 },
  { BOX, -8, 49, -8, 5, 5, 5, RED, .glows = TRUE },
  END,
};

static const PpBlock watchtower_base[] = {
  { BOX, 22, 0, 22, 14, 7, 14, DARK_STONE, .around = 4 },
  { BOX, 22, 7, 22, 8, 20, 8, DARK_WOOD, .around = 4 },
  { BOX, 7, 0, 28, 3, 27, 3, PALE_WOOD, .pair = TRUE },
  { BOX, 0, 8, 28, 14, 2, 2, PALE_WOOD },
  { BOX, 0, 19, 28, 14, 2, 2, PALE_WOOD },
  { LIGHT, 0, 60, 0, 110 },
  END,
};

static const PpBlock watchtower_storey[] = {
  { BOX, 22, 0, 22, 8, 36, 8, DARK_WOOD, .around = 4 },
  { BOX, 0, -2, 22, 54, 5, 5, WOOD, .around = 4 },
  { BOX, 22, 2, -19, 3, 50, 4, WOOD, .tilt = 50, .around = 4 },
  { BOX, 7, 0, 28, 3, 36, 3, PALE_WOOD, .pair = TRUE },
  { BOX, 0, 5, 28, 14, 2, 2, PALE_WOOD },
  { BOX, 0, 17, 28, 14, 2, 2, PALE_WOOD },
  { BOX, 0, 29, 28, 14, 2, 2, PALE_WOOD },
  END,
};

static const PpBlock watchtower_roof[] = {
  { BOX, 0, 0, 0, 68, 5, 68, WOOD },
  { BOX, 0, 5, 30, 56, 12, 3, PALE_WOOD, .around = 4 },
  { BOX, 29, 5, 29, 6, 38, 6, DARK_WOOD, .around = 4 },
  { DRUM, 0, 5, 0, 16, 22, 16, 0xffe3a0, .glows = TRUE },
  { BOX, 0, 43, 0, 76, 28, 76, PP_TINT, .taper = 100 },
  END,
};

static const PpBlock lighthouse_storey[] = {
  { DRUM, 0, 0, 0, 50, 17, 50, PP_TINT },
  { DRUM, 0, 17, 0, 50, 17, 50, WHITE },
  { PANE, 0, 20, 25.5f, 7, 11, 0, GLASS, .around = 2, .glows = TRUE },
  END,
};

static const PpBlock lighthouse_roof[] = {
  { DRUM, 0, 0, 0, 50, 6, 50, 0x465068, .taper = -36 },
  { BOX, 0, 14, 32, 28, 2, 2, WHITE, .around = 8 },
  { BOX, 13, 6, 32, 2, 8, 2, WHITE, .around = 8 },
  { DRUM, 0, 6, 0, 34, 28, 34, 0xffe9a0, .glows = TRUE },
  { BOX, 7, 6, 17, 3, 28, 3, 0x465068, .around = 8 },
  { DRUM, 0, 34, 0, 48, 22, 48, PP_TINT, .taper = 88 },
  { BOX, 0, 55, 0, 6, 10, 6, GOLD, .taper = 100 },
  { LIGHT, 0, -60, 0, 150 },
  END,
};

const PpBuildingModel pp_lighthouse_model = {
  tower_base, lighthouse_storey, NULL, lighthouse_roof, 42, 34, { RED, RED, RED }
};

const PpBuildingModel pp_building_models[PP_N_BUILDINGS] = {
  [PP_BUILDING_PLAIN] = { house_base,
                          house_storey,
                          house_upstairs,
                          house_roof,
                          6,
                          36,
                          { RED, 0xee7f45, 0x4f8fd0 } },
  [PP_BUILDING_COTTAGE] = { cottage_base,
                            cottage_storey,
                            cottage_upstairs,
                            cottage_roof,
                            5,
                            32,
                            { 0xeec263, 0xe4b055, 0xf2cf7c } },
  [PP_BUILDING_MANOR] = { manor_base,
                          manor_storey,
                          NULL,
                          manor_roof,
                          47,
                          33,
                          { 0x56679a, 0x4c7f8c, 0x66608f } },
  [PP_BUILDING_TOWER] = { tower_base,
                          tower_storey,
                          NULL,
                          tower_roof,
                          42,
                          34,
                          { 0x4f7fdc, 0x8467d4, 0x35a3ab } },
  [PP_BUILDING_TURRET] = { turret_base,
                           turret_storey,
                           NULL,
                           turret_roof,
                           28,
                           34,
                           { RED, 0x4f7fdc, GOLD } },
  [PP_BUILDING_SKYSCRAPER] = { skyscraper_base,
                               skyscraper_storey,
                               NULL,
                               skyscraper_roof,
                               36,
                               44,
                               { 0x4a78ad, 0x3f8f99, 0x6f74ad } },
  [PP_BUILDING_WATCHTOWER] = { watchtower_base,
                               watchtower_storey,
                               NULL,
                               watchtower_roof,
                               27,
                               36,
                               { 0x3f9a6e, 0xc9553f, 0x3f8a9a } },
};
