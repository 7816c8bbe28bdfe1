/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/kitchen/pp-pantry.h"
#include "core/kitchen/pp-serving.h"
#include "core/kitchen/pp-tasting.h"

G_BEGIN_DECLS

/* Both for each topping. */
#define PP_MAX_RECIPES 40
#define PP_MAX_NAMED_RECIPES 20

#define PP_MAX_DISH_NAME 40 /* in characters */

/* A dish that the chef has tasted. */
typedef struct
{
  PpRecipe recipe;
  guint stars;
  const PpClassic *classic; /* nullable */
  char *name;               /* nullable: the player's own */
} PpTried;

/* One player's pantry and recipe book. */
typedef struct
{
  PpIngredients pantry;
  gint64 praise; /* toward the next pantry pack */
  GArray *book;  /* of PpTried, the latest tasted last */
} PpKitchen;

/* What a tasting came to. */
typedef struct
{
  gint64 praise;
  gboolean is_best; /* it has more stars than what the bar served */
  gboolean is_new_classic;
} PpTasting;

PpKitchen pp_kitchen_new (void);
PpKitchen pp_kitchen_copy (const PpKitchen *self);
void pp_kitchen_clear (PpKitchen *self);

/* Both return %NULL if the book has none, and else what lasts until it changes. */
const PpTried *pp_kitchen_find (const PpKitchen *self, const PpRecipe *recipe);
const PpTried *pp_kitchen_find_classic (const PpKitchen *self, const PpClassic *classic);

guint pp_kitchen_count_classics (const PpKitchen *self);

/* At level 1, the recipe with most stars. Among equals a named one goes first, then the latest, and
 * the house's last. */
PpServing pp_kitchen_get_serving (const PpKitchen *self, guint topping);

/* Makes @recipe the latest in the book, unless the chef refuses it. Past the limit, the oldest goes
 * that is neither served, nor named, nor the best of a classic. */
void pp_kitchen_note (PpKitchen *self, const PpRecipe *recipe);

/* Notes @recipe, and adds the praise that it earns. */
PpTasting pp_kitchen_taste (PpKitchen *self, const PpRecipe *recipe);

/* %NULL for @text takes the name away. */
gboolean
pp_kitchen_name (PpKitchen *self, const PpRecipe *recipe, const char *text, GError **error);

gboolean pp_kitchen_has_pack (const PpKitchen *self);

G_END_DECLS
