/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "core/cards/pp-set-draft.h"
#include "ui/studio/import/pp-import-preview.h"

G_BEGIN_DECLS

/* Leads to the import preview, once no round, reveal or dialog is in the way. */
void pp_import_choose (GtkWidget *parent);

/* Previews @text at once, over the editor @parent. @done is called only if the cards are wanted. */
void pp_import_text_into (GtkWidget *parent, const char *text, PpImportDone done, gpointer data);

/* The same for a file, which it asks for. @done gets @parent as its data. */
void pp_import_choose_into (GtkWidget *parent, PpImportDone done);

/* And for @file. */
void pp_import_file_into (GtkWidget *parent, GFile *file, PpImportDone done);

/* Goes by the ending alone. */
gboolean pp_import_is_named_like_list (GFile *file);

G_END_DECLS
