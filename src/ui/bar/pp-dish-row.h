/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* A dish on the menu, which leads to the kitchen. */
#define PP_TYPE_DISH_ROW (pp_dish_row_get_type ())
G_DECLARE_FINAL_TYPE (PpDishRow, pp_dish_row, PP, DISH_ROW, GtkButton)

void pp_dish_row_show (PpDishRow *self, guint dish);

G_END_DECLS
