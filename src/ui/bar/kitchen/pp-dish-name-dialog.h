/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/kitchen/pp-recipe.h"

G_BEGIN_DECLS

/* Asks for a name for @recipe, which is in the active player's book. */
void pp_dish_name_dialog_present (const PpRecipe *recipe, GtkWidget *parent);

G_END_DECLS
