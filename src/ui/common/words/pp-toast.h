/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Shows plain text in the dialog of @widget (nullable), or else in the window. A second line is set
 * smaller. */
void pp_toast (gpointer widget, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* The same with a button. Returns: (transfer none): the toast, to connect `button-clicked` to */
AdwToast *pp_toast_with_button (gpointer widget, const char *text, const char *button);

/* Shows @error if there is one. Returns: whether there was none */
gboolean pp_toast_if_error (gpointer widget, const GError *error);

/* Those of the window. */
void pp_toast_dismiss_all (void);

G_END_DECLS
