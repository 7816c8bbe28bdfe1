/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* The active player's binder, and what can be done with it. Pressing a card lifts it, and the next
 * pocket that is pressed takes it, so that nothing needs a drag. */
#define PP_TYPE_BINDER_PAGE (pp_binder_page_get_type ())
G_DECLARE_FINAL_TYPE (PpBinderPage, pp_binder_page, PP, BINDER_PAGE, AdwNavigationPage)

G_END_DECLS
