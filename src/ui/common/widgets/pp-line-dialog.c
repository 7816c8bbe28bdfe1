/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/widgets/pp-line-dialog.h"

#include <glib/gi18n.h>

static void
on_changed (AdwAlertDialog *dialog)
{
  g_autofree char *text = pp_line_dialog_dup_text (dialog);

  adw_alert_dialog_set_response_enabled (dialog, "accept", *text != '\0');
}

AdwDialog *
pp_line_dialog_new (const char *heading, const char *verb, const char *text, int max_length)
{
  AdwAlertDialog *dialog = ADW_ALERT_DIALOG (adw_alert_dialog_new (heading, NULL));
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "text", text, "max-length", max_length,
                                   "activates-default", TRUE, "height-request", 44, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (entry), GTK_ACCESSIBLE_PROPERTY_LABEL, heading,
                                  -1);
  adw_alert_dialog_set_extra_child (dialog, entry);
  adw_alert_dialog_add_responses (dialog, "close", _ ("_Cancel"), "accept", verb, NULL);
  adw_alert_dialog_set_response_appearance (dialog, "accept", ADW_RESPONSE_SUGGESTED);
  adw_alert_dialog_set_default_response (dialog, "accept");
  adw_dialog_set_focus (ADW_DIALOG (dialog), entry);

  g_signal_connect_object (entry, "changed", G_CALLBACK (on_changed), dialog, G_CONNECT_SWAPPED);
  on_changed (dialog);

  return ADW_DIALOG (dialog);
}

char *
pp_line_dialog_dup_text (AdwAlertDialog *dialog)
{
  return g_strstrip (
      g_strdup (gtk_editable_get_text (GTK_EDITABLE (adw_alert_dialog_get_extra_child (dialog)))));
}
