/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define PP_TYPE_KITCHEN_PAGE (pp_kitchen_page_get_type ())
G_DECLARE_FINAL_TYPE (PpKitchenPage, pp_kitchen_page, PP, KITCHEN_PAGE, AdwNavigationPage)

/* Starts from what the bar serves of @topping, if the player has it. */
void pp_kitchen_page_cook (PpKitchenPage *self, guint topping);

G_END_DECLS
