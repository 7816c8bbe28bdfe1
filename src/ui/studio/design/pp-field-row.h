/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "core/cards/pp-set-draft.h"

G_BEGIN_DECLS

/* The name, kind and unit of the field at one place. It changes them in place and emits `changed`,
 * and asks for the rest through the action `fields.move`. */
#define PP_TYPE_FIELD_ROW (pp_field_row_get_type ())
G_DECLARE_FINAL_TYPE (PpFieldRow, pp_field_row, PP, FIELD_ROW, GtkBox)

/* Borrows @draft. It hides if that has no field at @index. */
void pp_field_row_show (PpFieldRow *self, PpSetDraft *draft, guint index);

void pp_field_row_focus_name (PpFieldRow *self);

/* Focuses the button that moves it on the same way, or else back. */
void pp_field_row_focus_move (PpFieldRow *self, gboolean is_up);

G_END_DECLS
