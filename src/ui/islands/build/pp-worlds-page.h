/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* My Worlds: the drafts, and the ways to start one. */
#define PP_TYPE_WORLDS_PAGE (pp_worlds_page_get_type ())
G_DECLARE_FINAL_TYPE (PpWorldsPage, pp_worlds_page, PP, WORLDS_PAGE, AdwNavigationPage)

G_END_DECLS
