/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/party/pp-player.h"

G_BEGIN_DECLS

/* The words for dishes, the same at the bar and in the kitchen. All return new strings. */

/* As a row of five signs, and in words. */
char *pp_text_star_signs (guint stars);
char *pp_text_stars (guint stars);

/* The name that @player gave it, or that of the classic that they found, or its topping's. */
char *pp_text_dish (const PpPlayer *player, const PpRecipe *recipe);

/* What sets it apart from a plain dish. */
char *pp_text_recipe (const PpRecipe *recipe);

/* With how far it is to the next. */
char *pp_text_level (const PpPlayer *player, guint topping);

G_END_DECLS
