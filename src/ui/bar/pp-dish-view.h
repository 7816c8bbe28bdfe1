/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/kitchen/pp-recipe.h"
#include "ui/common/widgets/pp-still.h"

G_BEGIN_DECLS

/* A dish's pixel art, as large as whole pixels allow. */
#define PP_TYPE_DISH_VIEW (pp_dish_view_get_type ())
G_DECLARE_FINAL_TYPE (PpDishView, pp_dish_view, PP, DISH_VIEW, PpStill)

void pp_dish_view_set_recipe (PpDishView *self, PpRecipe recipe);

G_END_DECLS
