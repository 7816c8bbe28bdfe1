/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/islands/pp-model-tables.h"

/* What a piece has because of its neighbours. Each row: shape, x, y, z, width, height, depth,
 * colour. */

/* It pours over the south edge. */
const PpBlock pp_waterfall_model[] = {
  { BOX, 0, -92, 54, 100, 91, 8, PP_TINT },
  { BOX, 0, -92, 54, 36, 62, 8, PP_TINT, .taper = 45, .tilt = 180 },
  { BOX, 34, -92, 54, 32, 34, 8, PP_TINT, .taper = 45, .tilt = 180, .pair = TRUE },
  { BOX, 0, -4, 54, 100, 6, 12, PP_TRIM },
  { PANE, -28, -58, 58.5f, 5, 44, 0, PP_TRIM },
  { PANE, 3, -108, 58.5f, 5, 56, 0, PP_TRIM },
  { PANE, 30, -72, 58.5f, 5, 36, 0, PP_TRIM },
  { BOX, 30, -145, 54, 9, 10, 8, PP_TRIM, .pair = TRUE },
  { BOX, 0, -172, 54, 9, 10, 8, PP_TRIM },
  END,
};

const PpBlock pp_fence_model[] = {
  { BOX, 45, 0, 0, 8, 27, 8, PP_TRIM, .pair = TRUE },
  { BOX, 0, 0, 0, 7, 25, 7, PP_TRIM },
  { BOX, 0, 7, 0, 90, 4, 3, PP_TINT },
  { BOX, 0, 17, 0, 90, 4, 3, PP_TINT },
  END,
};

const PpBlock pp_gate_model[] = {
  { BOX, 45, 0, 0, 8, 27, 8, PP_TRIM, .pair = TRUE },
  { BOX, 35, 7, 0, 20, 4, 3, PP_TINT, .pair = TRUE },
  { BOX, 35, 17, 0, 20, 4, 3, PP_TINT, .pair = TRUE },
  { BOX, 24, 0, 0, 8, 52, 8, PP_TRIM, .pair = TRUE },
  { GABLE, 0, 50, 0, 68, 10, 18, RED },
  { BOX, 21, 5, 11, 2.5f, 20, 18, WHITE, .pair = TRUE },
  END,
};

const PpBlock pp_wall_model[] = {
  { BOX, 0, 0, 0, 100, 21, 11, STONE },
  { BOX, 0, 21, 0, 19, 6, 11, STONE },
  { BOX, 33, 21, 0, 19, 6, 11, STONE, .pair = TRUE },
  { BOX, 0, 0, 0, 99, 5, 14, DARK_STONE },
  END,
};

/* These three are crossed along x. */
const PpBlock pp_bridge_model[] = {
  { BOX, 0, 2, 0, 18.5f, 4, 66, PALE_WOOD },
  { BOX, 20, 1.5f, 0, 18.5f, 4, 64, 0xd3a168, .pair = TRUE },
  { BOX, 40, 0, 0, 18.5f, 4, 66, PALE_WOOD, .pair = TRUE },
  { BOX, 0, -4, 24, 100, 5, 8, DARK_WOOD, .around = 2 },
  END,
};

const PpBlock pp_railing_model[] = {
  { BOX, 42, -16, 32, 8, 44, 8, PP_TRIM, .pair = TRUE, .around = 2 },
  { BOX, 0, 2, 32, 5, 20, 5, PP_TRIM, .around = 2 },
  { BOX, 0, 19, 32, 100, 4, 5, PP_TINT, .around = 2 },
  END,
};

const PpBlock pp_pier_model[] = {
  { DRUM, 30, -16, 33, 10, 33, 10, DARK_WOOD, .pair = TRUE, .around = 2 },
  { DRUM, 30, 17, 33, 11, 3, 11, PP_TINT, .pair = TRUE, .around = 2 },
  END,
};

/* Its bow is toward +x. */
const PpBlock pp_boat_model[] = {
  { BOX, -6, -2, 0, 50, 14, 22, PP_TINT, .taper = -32 },
  { BOX, 0, 0, 22, 21, 12, 21, PP_TINT, .taper = -10, .turn = 90 },
  { GABLE, 0, 6, 30, 24, 16, 12, PP_TINT, .taper = 90, .tilt = 82, .turn = 90 },
  { PATCH, -2, 12.4f, 0, 62, 0, 20, PALE_WOOD },
  { BOX, 4, 12, 0, 4, 70, 4, DARK_WOOD },
  { GABLE, 0, 21, -12, 2, 56, 44, WHITE, .turn = 90 },
  { GABLE, 0, 19, 19, 2, 40, 24, 0xffe9c4, .turn = 90 },
  { BOX, -3, 76, 0, 12, 6, 1.5f, RED },
  END,
};

/* These four bear what stands on water. Their top is at 0. */
const PpBlock pp_stilts_model[] = {
  { BOX, 0, -5, 0, 100, 5, 100, PALE_WOOD },
  { BOX, 43, -40, 43, 9, 47, 9, DARK_WOOD, .around = 4 },
  { BOX, 0, -40, 43, 8, 35, 8, DARK_WOOD, .around = 4 },
  END,
};

const PpBlock pp_footing_model[] = {
  { BOX, 0, -40, 0, 100, 40, 100, DARK_STONE, .taper = 12 },
  END,
};

const PpBlock pp_islet_model[] = {
  { DRUM, 0, -14, 0, 96, 14, 96, 0xf7e09e, .taper = 22 },
  END,
};

const PpBlock pp_raft_model[] = {
  { BOX, 0, -9, 0, 17, 9, 78, WOOD },
  { BOX, 18, -9, 0, 17, 9, 72, PALE_WOOD, .pair = TRUE },
  { BOX, 34, -9, 0, 13, 9, 76, WOOD, .pair = TRUE },
  END,
};

/* It reaches to the rock in the south. */
const PpBlock pp_outcrop_model[] = {
  { BOX, 3, 0, 42, 66, 24, 62, PP_TINT, .taper = 22, .turn = 7 },
  { BOX, -4, 22, 44, 46, 13, 44, PP_TINT, .taper = 40, .turn = 7 },
  END,
};

const PpBlock pp_fountain_model[] = {
  { BOX, 0, 0, 0, 100, 1.5f, 100, 0xe3d6bd },
  { DRUM, 0, 0, 0, 56, 13, 56, STONE },
  { DRUM, 0, 13, 0, 44, 0.6f, 44, 0x5cc4f2 },
  { DRUM, 0, 13, 0, 10, 16, 10, WHITE },
  { DRUM, 0, 29, 0, 14, 6, 14, WHITE, .taper = -90 },
  { BOX, 0, 35, 0, 9, 17, 9, 0xb5ebff, .taper = 70 },
  END,
};
