/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* The active player's room, or the way into one. */
#define PP_TYPE_LOUNGE_PAGE (pp_lounge_page_get_type ())
G_DECLARE_FINAL_TYPE (PpLoungePage, pp_lounge_page, PP, LOUNGE_PAGE, AdwNavigationPage)

G_END_DECLS
