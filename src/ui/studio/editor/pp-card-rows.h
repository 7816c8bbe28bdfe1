/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/cards/pp-set-edit.h"
#include "ui/studio/editor/pp-photos.h"

G_BEGIN_DECLS

/* The editor's view of a set as rows. With `compact` it leaves out the lines of text. */
#define PP_TYPE_CARD_ROWS (pp_card_rows_get_type ())
G_DECLARE_FINAL_TYPE (PpCardRows, pp_card_rows, PP, CARD_ROWS, AdwBin)

/* Borrows both. */
void pp_card_rows_set_edit (PpCardRows *self, PpSetEdit *edit, PpPhotos *photos);

/* Lists all of the draft's rows anew, or follows the addition or removal of one. */
void pp_card_rows_reload (PpCardRows *self);
void pp_card_rows_added (PpCardRows *self, guint place);
void pp_card_rows_removed (PpCardRows *self, guint place);

/* Shows what changed inside rows. */
void pp_card_rows_refresh (PpCardRows *self);

/* Scrolls to a row and puts the cursor in its name. */
void pp_card_rows_focus (PpCardRows *self, guint place);

G_END_DECLS
