/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/words/pp-alert.h"

#include "core/pp-sentence.h"

void
pp_alert_format_heading (AdwAlertDialog *alert, const char *format, ...)
{
  g_autofree char *heading = NULL;
  va_list arguments;

  va_start (arguments, format);
  heading = pp_sentence_new_valist (format, arguments);
  va_end (arguments);

  adw_alert_dialog_set_heading (alert, heading);
}

void
pp_alert_format_body (AdwAlertDialog *alert, const char *format, ...)
{
  g_autofree char *body = NULL;
  va_list arguments;

  va_start (arguments, format);
  body = pp_sentence_new_valist (format, arguments);
  va_end (arguments);

  adw_alert_dialog_set_body (alert, body);
}
