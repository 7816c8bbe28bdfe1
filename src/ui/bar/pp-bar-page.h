/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* The sushi bar, its menu and the booster that its tickets buy. */
#define PP_TYPE_BAR_PAGE (pp_bar_page_get_type ())
G_DECLARE_FINAL_TYPE (PpBarPage, pp_bar_page, PP, BAR_PAGE, AdwNavigationPage)

G_END_DECLS
