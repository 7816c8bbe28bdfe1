/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* The way to everything else. */
#define PP_TYPE_HOME_PAGE (pp_home_page_get_type ())
G_DECLARE_FINAL_TYPE (PpHomePage, pp_home_page, PP, HOME_PAGE, AdwNavigationPage)

G_END_DECLS
