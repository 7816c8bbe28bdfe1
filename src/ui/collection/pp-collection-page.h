/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* The active player's cards. */
#define PP_TYPE_COLLECTION_PAGE (pp_collection_page_get_type ())
G_DECLARE_FINAL_TYPE (PpCollectionPage, pp_collection_page, PP, COLLECTION_PAGE, AdwNavigationPage)

/* Turns to the set of @set_id, with no search or filter. */
void pp_collection_page_show_set (PpCollectionPage *self, const char *set_id);

G_END_DECLS
