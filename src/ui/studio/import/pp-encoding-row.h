/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Chooses how text is read, by activating `import.read-as` with the name of an encoding. */
#define PP_TYPE_ENCODING_ROW (pp_encoding_row_get_type ())
G_DECLARE_FINAL_TYPE (PpEncodingRow, pp_encoding_row, PP, ENCODING_ROW, AdwComboRow)

/* Shows @encoding, or “Automatic” for %NULL, and activates nothing. */
void pp_encoding_row_show (PpEncodingRow *self, const char *encoding);

G_END_DECLS
