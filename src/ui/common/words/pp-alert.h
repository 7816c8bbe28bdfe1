/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* These word an alert as pp_sentence_new() does. */
void pp_alert_format_heading (AdwAlertDialog *alert, const char *format, ...) G_GNUC_PRINTF (2, 3);
void pp_alert_format_body (AdwAlertDialog *alert, const char *format, ...) G_GNUC_PRINTF (2, 3);

G_END_DECLS
