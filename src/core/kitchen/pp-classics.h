/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/kitchen/pp-recipe.h"

G_BEGIN_DECLS

/* A dish with a name of its own, which stays untranslated like a card's. */
typedef struct
{
  const char *name;
  const char *topping_id;
  PpIngredients needs; /* the other layers are the cook's choice */
} PpClassic;

#define PP_N_CLASSICS 32

const PpClassic *pp_classic_get (guint index);
guint pp_classic_get_topping (const PpClassic *self);

/* Returns: (nullable): the first classic that @recipe makes */
const PpClassic *pp_classic_of (const PpRecipe *recipe);

G_END_DECLS
