/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/cards/pp-card-set.h"

G_BEGIN_DECLS

/* A picture of a set's first cards as the rows of a spreadsheet. */
#define PP_TYPE_LIST_SHEET (pp_list_sheet_get_type ())
G_DECLARE_FINAL_TYPE (PpListSheet, pp_list_sheet, PP, LIST_SHEET, AdwBin)

void pp_list_sheet_show (PpListSheet *self, PpCardSet *set, guint most_rows);

G_END_DECLS
