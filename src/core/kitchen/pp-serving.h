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

/* The tickets that its stars and its level add to an order. */
gint64 pp_serving_get_extra (const PpServing *self);

/* The tickets that an order brings, all told. */
gint64 pp_serving_get_price (const PpServing *self);

/* House nigiri have no card, and stay at level 1. */
guint pp_topping_get_level (guint topping, gint64 copies);

/* How many copies of its card make the level after @level, or 0 if there is none. */
gint64 pp_topping_get_copies_for_next (guint topping, guint level);

G_END_DECLS
