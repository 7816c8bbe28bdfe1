/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "io/lists/pp-list.h"

G_BEGIN_DECLS

/* The tier of each rarity in a list. It changes the list in place, and then emits `changed`. */
#define PP_TYPE_IMPORT_RARITIES (pp_import_rarities_get_type ())
G_DECLARE_FINAL_TYPE (
    PpImportRarities, pp_import_rarities, PP, IMPORT_RARITIES, AdwPreferencesGroup)

/* @list is borrowed, and may be %NULL. Call it again whenever the columns change. */
void pp_import_rarities_set_list (PpImportRarities *self, PpList *list);

G_END_DECLS
