/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/cards/pp-card-set.h"

G_BEGIN_DECLS

/* Makes or edits a set. */
#define PP_TYPE_SET_EDITOR (pp_set_editor_get_type ())
G_DECLARE_FINAL_TYPE (PpSetEditor, pp_set_editor, PP, SET_EDITOR, AdwDialog)

/* Takes @draft, which is %NULL for a blank set. @image_names, by row, may be %NULL. */
AdwDialog *pp_set_editor_new (PpSetDraft *draft, GPtrArray *image_names);

/* Edits @set, or a copy if it is built in. */
AdwDialog *pp_set_editor_new_for_set (PpCardSet *set);

/* Takes pictures and folders, a list of #GFile, as a drop does. */
void pp_set_editor_add_pictures (PpSetEditor *self, GListModel *files);

G_END_DECLS
