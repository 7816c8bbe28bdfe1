/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/neta/pp-neta-art.h"

G_BEGIN_DECLS

/* The strokes that a dish is cooked with. They find their place by the materials of its sprite,
 * and leave trim and nori alone. A ramp is a 0xRRGGBB for each tone. */
typedef struct
{
  PpPixelArt *art;         /* as high as a dish may be */
  const PpPixelArt *still; /* the first frame, which is measured so that nothing jumps about */
  int top;                 /* the first row in use */
} PpDishCanvas;

void pp_dish_canvas_init (PpDishCanvas *self, const PpPixelArt *frame, const PpPixelArt *still);

/* Returns: (transfer full): the rows in use */
PpPixelArt *pp_dish_canvas_finish (PpDishCanvas *self);

void pp_dish_canvas_swap_rice (PpDishCanvas *self, const guint32 *ramp);

/* The flesh moves toward @ramp, or is seen through it as through tinted glass. */
void pp_dish_canvas_fade (PpDishCanvas *self, const guint32 *ramp, guint percent);
void pp_dish_canvas_steep (PpDishCanvas *self, const guint32 *ramp);

/* A mark lies flat, on the flesh alone. A sauce follows its curve, and runs on to the rice. */
void pp_dish_canvas_mark (PpDishCanvas *self, const PpPixelArt *mark, guint percent);
void pp_dish_canvas_pour (PpDishCanvas *self, const PpPixelArt *sauce, guint percent);

/* Stands @piece on top, as near the middle as there is room. */
void pp_dish_canvas_garnish (PpDishCanvas *self, const PpPixelArt *piece);

/* Above the dish, and behind all of it. */
void pp_dish_canvas_steam (PpDishCanvas *self, const PpPixelArt *wisps);

G_END_DECLS
