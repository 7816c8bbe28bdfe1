/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Asks for one line of text. Its response `accept` is possible only while the line is not blank. */
AdwDialog *
pp_line_dialog_new (const char *heading, const char *verb, const char *text, int max_length);

/* Sets @error if @line, which is not blank, cannot be accepted. */
typedef void (*PpLineCheck) (AdwAlertDialog *dialog, const char *line, GError **error);

/* Has @check judge the line as it is typed, and shows its error under the entry. */
void pp_line_dialog_set_check (AdwAlertDialog *dialog, PpLineCheck check);

GtkEditable *pp_line_dialog_get_entry (AdwAlertDialog *dialog);

/* Returns: (transfer full): the line, trimmed */
char *pp_line_dialog_dup_text (AdwAlertDialog *dialog);

G_END_DECLS
