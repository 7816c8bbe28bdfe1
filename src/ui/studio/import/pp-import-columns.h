/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "io/lists/pp-list.h"

G_BEGIN_DECLS

/* Which column of a list gives what. It changes the list in place, and then emits `changed`. */
#define PP_TYPE_IMPORT_COLUMNS (pp_import_columns_get_type ())
G_DECLARE_FINAL_TYPE (PpImportColumns, pp_import_columns, PP, IMPORT_COLUMNS, AdwPreferencesGroup)

/* @list is borrowed. %NULL hides the group. */
void pp_import_columns_set_list (PpImportColumns *self, PpList *list);

G_END_DECLS
