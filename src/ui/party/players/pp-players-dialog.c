/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/party/players/pp-players-dialog.h"

#include <glib/gi18n.h>

#include "core/party/pp-party-players.h"
#include "core/pp-name.h"
#include "core/pp-sentence.h"
#include "ui/common/session/pp-play.h"
#include "ui/common/widgets/pp-avatar.h"
#include "ui/common/widgets/pp-rename-dialog.h"
#include "ui/common/words/pp-alert.h"
#include "ui/common/words/pp-field-error.h"
#include "ui/common/words/pp-text.h"

struct _PpPlayersDialog
{
  AdwDialog parent_instance;

  GtkListBox *list;
  GtkEditable *new_name;

  PpPlayerId added; /* whose row is to be scrolled to */
};

G_DEFINE_FINAL_TYPE (PpPlayersDialog, pp_players_dialog, ADW_TYPE_DIALOG)

static void
switch_to (GtkWidget *widget, PpPlayer *player)
{
  pp_play_telling (NULL, PP_STEP (switch_player, .player = player->id), NULL,
                   /* Translators: %s is a player’s name. */
                   _ ("Over to %s"), player->name);
  adw_dialog_close (ADW_DIALOG (widget));
}

static void
on_delete_confirmed (AdwAlertDialog *alert, const char *response, PpPlayersDialog *self)
{
  guint id = GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (alert), "player"));

  pp_play_telling (self, PP_STEP (delete_player, .player = id), NULL, _ ("Player deleted"));
}

static void
ask_to_delete (GtkWidget *widget, PpPlayer *player)
{
  g_autofree char *cards = pp_text_cards (pp_player_count_cards (player).total);
  g_autofree char *islands = g_strdup_printf (
      /* Translators: %u is a number of islands. */
      ngettext ("%u island", "%u islands", player->islands->len), player->islands->len);
  g_autofree char *coins = pp_text_coins (player->coins);
  g_autofree char *tickets = pp_text_tickets (player->tickets);
  AdwAlertDialog *alert = ADW_ALERT_DIALOG (adw_alert_dialog_new (NULL, NULL));

  /* Translators: %s is a player’s name. */
  pp_alert_format_heading (alert, _ ("Delete %s?"), player->name);
  pp_alert_format_body (
      alert,
      /* Translators: such as "12 cards", "3 islands", "900 coins" and "500 tickets". */
      _ ("Their %s, %s, %s, %s, personal bests and room scores go with them. You can undo this "
         "with Restore in the main menu."),
      cards, islands, coins, tickets);
  adw_alert_dialog_add_responses (alert, "close", _ ("_Cancel"), "delete", _ ("_Delete"), NULL);
  adw_alert_dialog_set_response_appearance (alert, "delete", ADW_RESPONSE_DESTRUCTIVE);
  g_object_set_data (G_OBJECT (alert), "player", GUINT_TO_POINTER (player->id));
  g_signal_connect_object (alert, "response::delete", G_CALLBACK (on_delete_confirmed), widget,
                           G_CONNECT_DEFAULT);
  adw_dialog_present (ADW_DIALOG (alert), widget);
}

static void
player_action (GtkWidget *widget, const char *action, GVariant *id)
{
  PpPlayer *player = pp_party_find_player (pp_current_party (), g_variant_get_uint32 (id));

  /* A button acts when its key comes up, by when its player may be gone. */
  if (player == NULL)
    return;

  if (g_str_equal (action, "players.switch"))
    switch_to (widget, player);
  else if (g_str_equal (action, "players.rename"))
    pp_rename_dialog_present (player, widget);
  else
    ask_to_delete (widget, player);
}

static void
on_added (PpPlayersDialog *self, PpOutcome *outcome)
{
  if (gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    return;

  gtk_editable_set_text (self->new_name, "");
  self->added = outcome->player;
}

static void
on_add (PpPlayersDialog *self)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *name = pp_party_claim_name (pp_current_party (), NULL,
                                               gtk_editable_get_text (self->new_name), &error);

  if (pp_field_show_error (self->new_name, error))
    pp_play (self, PP_STEP (add_player, .text = name), G_CALLBACK (on_added));
}

static void
add_row_button (
    AdwActionRow *row, const char *icon, const char *action, PpPlayerId id, char *tooltip)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "tooltip-text", tooltip,
                                    "valign", GTK_ALIGN_CENTER, "action-target",
                                    g_variant_new_uint32 (id), "action-name", action, NULL);

  gtk_widget_add_css_class (button, "soft");
  adw_action_row_add_suffix (row, button);
  g_free (tooltip);
}

static GtkWidget *
create_row (const PpPlayer *player)
{
  AdwActionRow *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE, "action-target",
                    g_variant_new_uint32 (player->id), "action-name", "players.switch", NULL);
  g_autofree char *cards = pp_text_cards (pp_player_count_cards (player).total);
  /* Translators: said of the player whose turn it is. */
  g_autofree char *playing = g_strdup_printf ("%s · %s", _ ("Playing"), cards);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), player->name);
  adw_action_row_set_subtitle (row, player == pp_current_player () ? playing : cards);
  pp_widget_set_css_class (row, "landing", player == pp_current_player ());
  adw_action_row_add_prefix (row, GTK_WIDGET (pp_avatar_new (player->name)));
  add_row_button (row, "pp-edit-symbolic", "players.rename", player->id,
                  /* Translators: %s is a player’s name. */
                  pp_sentence_new (_ ("Rename %s"), player->name));
  add_row_button (row, "pp-trash-symbolic", "players.delete", player->id,
                  /* Translators: %s is a player’s name. */
                  pp_sentence_new (_ ("Delete %s"), player->name));

  return GTK_WIDGET (row);
}

static gboolean
scroll_once_placed (GtkWidget *row, GdkFrameClock *clock, gpointer unused)
{
  if (gtk_widget_get_height (row) == 0)
    return G_SOURCE_CONTINUE;

  gtk_viewport_scroll_to (GTK_VIEWPORT (gtk_widget_get_ancestor (row, GTK_TYPE_VIEWPORT)), row,
                          NULL);

  return G_SOURCE_REMOVE;
}

static void
refresh (PpPlayersDialog *self)
{
  g_autoptr (GPtrArray) players = g_ptr_array_new ();

  g_ptr_array_extend (players, pp_current_party ()->players, NULL, NULL);
  pp_players_sort_by_name (players);
  gtk_list_box_remove_all (self->list);
  for (guint i = 0; i < players->len; i++)
    {
      const PpPlayer *player = players->pdata[i];
      GtkWidget *row = create_row (player);

      gtk_list_box_append (self->list, row);
      if (player->id == self->added)
        gtk_widget_add_tick_callback (row, scroll_once_placed, NULL, NULL);
    }
  self->added = 0;

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "players.delete", players->len > 1);
}

static void
pp_players_dialog_class_init (PpPlayersDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "players.switch", "u", player_action);
  gtk_widget_class_install_action (widget_class, "players.rename", "u", player_action);
  gtk_widget_class_install_action (widget_class, "players.delete", "u", player_action);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/party/players-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, PpPlayersDialog, list);
  gtk_widget_class_bind_template_child (widget_class, PpPlayersDialog, new_name);
  gtk_widget_class_bind_template_callback (widget_class, on_add);
}

static void
pp_players_dialog_init (PpPlayersDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  adw_entry_row_set_max_length (ADW_ENTRY_ROW (self->new_name), PP_MAX_PLAYER_NAME);
  pp_session_watch (self, G_CALLBACK (refresh));
  refresh (self);
}

AdwDialog *
pp_players_dialog_new (void)
{
  return g_object_new (PP_TYPE_PLAYERS_DIALOG, NULL);
}
