/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/party/pp-class-sheet.h"

G_BEGIN_DECLS

/* One player's line in the dialog that hands out packs, whose actions its buttons use. */
#define PP_TYPE_SHEET_ROW (pp_sheet_row_get_type ())
G_DECLARE_FINAL_TYPE (PpSheetRow, pp_sheet_row, PP, SHEET_ROW, GtkBox)

/* A click gives @count packs. */
void pp_sheet_row_show (PpSheetRow *self, const PpSheetLine *line, PpCardSet *set, int count);

G_END_DECLS
