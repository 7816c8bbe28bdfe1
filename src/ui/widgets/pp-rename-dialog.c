/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/widgets/pp-rename-dialog.h"

#include <glib/gi18n.h>

#include "core/party/pp-party-players.h"
#include "ui/pp-session.h"
#include "ui/support/pp-text.h"
#include "ui/support/pp-toast.h"

static void
on_rename_confirmed (GtkWidget *parent, const char *response, AdwAlertDialog *alert)
{
  PpPlayerId id = GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (alert), "player"));
  PpPlayer *player = pp_party_find_player (pp_current_party (), id);
  GtkEditable *entry = GTK_EDITABLE (adw_alert_dialog_get_extra_child (alert));
  g_autoptr (GError) error = NULL;

  if (player != NULL)
    pp_party_rename_player (pp_current_party (), player, gtk_editable_get_text (entry), &error);
  pp_toast_if_error (parent, error);
}

void
pp_rename_dialog_present (const PpPlayer *player, GtkWidget *parent)
{
  AdwAlertDialog *alert = ADW_ALERT_DIALOG (adw_alert_dialog_new (_ ("Rename Player"), NULL));
  GtkWidget *entry =
      g_object_new (GTK_TYPE_ENTRY, "text", player->name, "activates-default", TRUE, NULL);

  g_object_set_data (G_OBJECT (alert), "player", GUINT_TO_POINTER (player->id));
  pp_accessible_printf (entry, _ ("Player name"));
  adw_alert_dialog_set_extra_child (alert, entry);
  adw_alert_dialog_add_responses (alert, "close", _ ("_Cancel"), "rename", _ ("_Rename"), NULL);
  adw_alert_dialog_set_response_appearance (alert, "rename", ADW_RESPONSE_SUGGESTED);
  adw_alert_dialog_set_default_response (alert, "rename");
  g_signal_connect_object (alert, "response::rename", G_CALLBACK (on_rename_confirmed), parent,
                           G_CONNECT_SWAPPED);
  adw_dialog_set_focus (ADW_DIALOG (alert), entry);
  adw_dialog_present (ADW_DIALOG (alert), parent);
}
