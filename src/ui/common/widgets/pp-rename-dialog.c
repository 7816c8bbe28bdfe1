/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/widgets/pp-rename-dialog.h"

#include <glib/gi18n.h>

#include "core/party/pp-party-players.h"
#include "core/pp-name.h"
#include "ui/common/session/pp-play.h"
#include "ui/common/widgets/pp-line-dialog.h"
#include "ui/common/words/pp-text.h"

static PpPlayerId
get_player (AdwAlertDialog *alert)
{
  return GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (alert), "player"));
}

static void
check_name (AdwAlertDialog *alert, const char *name, GError **error)
{
  PpParty *party = pp_current_party ();

  g_free (
      pp_party_claim_name (party, pp_party_find_player (party, get_player (alert)), name, error));
}

static void
on_rename_confirmed (GtkWidget *parent, const char *response, AdwAlertDialog *alert)
{
  g_autofree char *name = pp_line_dialog_dup_text (alert);

  pp_play (parent, PP_STEP (rename_player, .player = get_player (alert), .text = name), NULL);
}

void
pp_rename_dialog_present (const PpPlayer *player, GtkWidget *parent)
{
  AdwDialog *alert =
      pp_line_dialog_new (_ ("Rename Player"), _ ("_Rename"), player->name, PP_MAX_PLAYER_NAME);

  g_object_set_data (G_OBJECT (alert), "player", GUINT_TO_POINTER (player->id));
  pp_line_dialog_set_check (ADW_ALERT_DIALOG (alert), check_name);
  pp_accessible_printf (pp_line_dialog_get_entry (ADW_ALERT_DIALOG (alert)), _ ("Player name"));
  g_signal_connect_object (alert, "response::accept", G_CALLBACK (on_rename_confirmed), parent,
                           G_CONNECT_SWAPPED);
  adw_dialog_present (alert, parent);
}
