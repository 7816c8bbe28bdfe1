/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/party/pp-player.h"

G_BEGIN_DECLS

/* There is a shelf of toppings, and then one for each layer. */
#define PP_TOPPING_SHELF 0
#define PP_N_SHELVES (1 + PP_N_LAYERS)

/* The choices for one part of a dish. They activate `kitchen.topping` or `kitchen.ingredient`. */
#define PP_TYPE_SHELF (pp_shelf_get_type ())
G_DECLARE_FINAL_TYPE (PpShelf, pp_shelf, PP, SHELF, GtkBox)

PpShelf *pp_shelf_new (guint number);

const char *pp_shelf_get_title (PpShelf *self);

/* What @player has, with the part of @recipe chosen. */
void pp_shelf_show (PpShelf *self, const PpPlayer *player, const PpRecipe *recipe);

/* In as many rows as its width needs, or else in one. */
void pp_shelf_set_folded (PpShelf *self, gboolean is_folded);

/* Chooses the next that the player has, going round. */
void pp_shelf_choose_next (PpShelf *self);

G_END_DECLS
