/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* The built-in and custom sets. */
#define PP_TYPE_SETS_PAGE (pp_sets_page_get_type ())
G_DECLARE_FINAL_TYPE (PpSetsPage, pp_sets_page, PP, SETS_PAGE, AdwNavigationPage)

G_END_DECLS
