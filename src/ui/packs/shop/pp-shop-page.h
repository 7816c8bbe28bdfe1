/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* The packs of the active set, and this week's offers. */
#define PP_TYPE_SHOP_PAGE (pp_shop_page_get_type ())
G_DECLARE_FINAL_TYPE (PpShopPage, pp_shop_page, PP, SHOP_PAGE, AdwNavigationPage)

/* Brings "Featured this week" into view, and gives it the focus. */
void pp_shop_page_show_week (PpShopPage *self);

G_END_DECLS
