/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* The table while the active player has a night, and else the lobby. */
#define PP_TYPE_OMAKASE_PAGE (pp_omakase_page_get_type ())
G_DECLARE_FINAL_TYPE (PpOmakasePage, pp_omakase_page, PP, OMAKASE_PAGE, AdwNavigationPage)

G_END_DECLS
