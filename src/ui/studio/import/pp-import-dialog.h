/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "ui/studio/import/pp-import-preview.h"

G_BEGIN_DECLS

/* Reads a file or pasted text, and then shows its preview or why it was refused. */
#define PP_TYPE_IMPORT_DIALOG (pp_import_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PpImportDialog, pp_import_dialog, PP, IMPORT_DIALOG, AdwDialog)

/* One of @file and @text is %NULL. */
PpImportDialog *pp_import_dialog_new (GFile *file, const char *text);

/* Makes it hand its cards to @done instead of saving them, or with %NULL save them again. */
void pp_import_dialog_set_receiver (PpImportDialog *self, PpImportDone done, gpointer data);

G_END_DECLS
