/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "io/lists/pp-list.h"

G_BEGIN_DECLS

/* Offers a list's spare columns as fields and copies. It changes the list in place, and then emits
 * `changed`. */
#define PP_TYPE_IMPORT_FIELDS (pp_import_fields_get_type ())
G_DECLARE_FINAL_TYPE (PpImportFields, pp_import_fields, PP, IMPORT_FIELDS, AdwPreferencesGroup)

/* @list is borrowed, and may be %NULL. Call it again whenever the columns change. */
void pp_import_fields_set_list (PpImportFields *self, PpList *list);

G_END_DECLS
