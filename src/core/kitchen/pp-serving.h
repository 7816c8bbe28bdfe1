/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/kitchen/pp-recipe.h"

G_BEGIN_DECLS

#define PP_MAX_TOPPING_LEVEL 5

/* A topping as one player's kitchen serves it. */
typedef struct
{
  PpRecipe recipe; /* their best, or the house's way with it */
  guint stars;
  guint level; /* from 1 */
} PpServing;

/* The house's way with @topping: plain, or simmered if it may not be served raw. */
PpServing pp_serving_plain (guint topping);

G_END_DECLS
