/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "core/cards/pp-set-draft.h"

G_BEGIN_DECLS

/* The values and copies of one card in the editor's rows. It changes its row in place, and tells
 * the editor through the actions `editor.select` and `editor.next`. */
#define PP_TYPE_CARD_VALUES (pp_card_values_get_type ())
G_DECLARE_FINAL_TYPE (PpCardValues, pp_card_values, PP, CARD_VALUES, GtkBox)

/* Borrows @design and @row, which may be %NULL. With nothing to show, it hides. */
void pp_card_values_show (PpCardValues *self,
                          const PpSetDesign *design,
                          PpCardRow *row,
                          gboolean with_copies,
                          guint n_columns);

G_END_DECLS
