/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* What the active player has tasted, and the classics. It emits `chosen`, with a pointer to a
 * #PpRecipe that they can cook, and closes. */
#define PP_TYPE_RECIPE_BOOK (pp_recipe_book_get_type ())
G_DECLARE_FINAL_TYPE (PpRecipeBook, pp_recipe_book, PP, RECIPE_BOOK, AdwDialog)

/* Open at @topping. */
AdwDialog *pp_recipe_book_new (guint topping);

G_END_DECLS
