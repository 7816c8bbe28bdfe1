/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/kitchen/pp-recipe.h"
#include "render/bar/pp-bar-people.h"

G_BEGIN_DECLS

/* The heart of the kitchen, in art pixels. It goes on in every direction. */
#define PP_KITCHEN_WIDTH 132
#define PP_KITCHEN_HEIGHT 70

#define PP_KITCHEN_CONFETTI_SECONDS 3.0

/* One moment at the chef's bench. */
typedef struct
{
  PpRecipe recipe;
  int hop; /* of the dish, off its board */
  PpChefPose pose;
  guint frame;
  guint stars;
  gboolean is_star_landing; /* the last of them */
  double confetti;          /* seconds since it was thrown, or 0 for none */
} PpKitchenView;

/* Fills @width by @height art pixels. */
void pp_kitchen_picture_draw (cairo_t *cr, int width, int height, const PpKitchenView *view);

G_END_DECLS
