/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Lies over the window, takes what is dropped or opened, and previews one thing at a time. */
#define PP_TYPE_IMPORT_INBOX (pp_import_inbox_get_type ())
G_DECLARE_FINAL_TYPE (PpImportInbox, pp_import_inbox, PP, IMPORT_INBOX, AdwBin)

/* While it is held, what arrives waits and drops are declined. */
void pp_import_inbox_set_held (PpImportInbox *self, gboolean held);

void pp_import_inbox_add_files (PpImportInbox *self, GFile **files, guint n_files);

/* Adds the files or the text on the clipboard. */
void pp_import_inbox_paste (PpImportInbox *self);

G_END_DECLS
