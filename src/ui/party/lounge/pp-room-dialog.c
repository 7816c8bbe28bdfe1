/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/party/lounge/pp-room-dialog.h"

#include <glib/gi18n.h>

#include "core/party/pp-party-guests.h"
#include "core/party/pp-party-players.h"
#include "core/party/pp-party-rooms.h"
#include "core/pp-name.h"
#include "core/pp-sentence.h"
#include "ui/common/session/pp-play.h"
#include "ui/common/session/pp-shell.h"
#include "ui/common/words/pp-alert.h"
#include "ui/common/words/pp-field-error.h"
#include "ui/common/words/pp-toast.h"

struct _PpRoomDialog
{
  AdwDialog parent_instance;

  GtkEditable *name;
  GtkEditable *code;
  GtkButton *submit;
  AdwPreferencesGroup *rooms;

  PpRoomForm form;

  /* As they were submitted: a slow paste may still change the entries behind a question. */
  char *given_name;
  char *given_code;
};

G_DEFINE_FINAL_TYPE (PpRoomDialog, pp_room_dialog, ADW_TYPE_DIALOG)

static const char *const titles[] = {
  [PP_ROOM_FORM_CREATE] = N_ ("Create room"),
  [PP_ROOM_FORM_JOIN] = N_ ("Join room"),
  [PP_ROOM_FORM_ADD_PLAYER] = N_ ("Add player"),
};

static void
on_entered (PpRoomDialog *self, PpOutcome *outcome)
{
  PpPlayer *player = pp_current_player ();

  pp_toast (NULL,
            /* Translators: a player’s name, then a room code. */
            self->form == PP_ROOM_FORM_CREATE ? _ ("%s opened room %s")
                                              /* Translators: a player’s name, then a room code. */
                                              : _ ("%s joined room %s"),
            player->name, player->room_code);
  pp_shell_show_page ("rooms");
  adw_dialog_close (ADW_DIALOG (self));
}

static void
enter (PpRoomDialog *self, PpPlayerId player)
{
  pp_play (self,
           self->form == PP_ROOM_FORM_CREATE
               ? PP_STEP (create_room, .player = player)
               : PP_STEP (join_room, .player = player, .room = self->given_code),
           G_CALLBACK (on_entered));
}

static void
on_named (PpRoomDialog *self, PpOutcome *outcome)
{
  enter (self, outcome->player);
}

static void
enter_as_known (PpRoomDialog *self)
{
  enter (self, pp_party_find_player_by_name (pp_current_party (), self->given_name)->id);
}

static void
enter_as_new (PpRoomDialog *self)
{
  pp_play (self, PP_STEP (add_player, .text = self->given_name), G_CALLBACK (on_named));
}

static void
enter_renamed (PpRoomDialog *self)
{
  pp_play (self, PP_STEP (rename_player, .text = self->given_name), G_CALLBACK (on_named));
}

static void
ask (PpRoomDialog *self, AdwAlertDialog *alert, GCallback on_yes)
{
  adw_alert_dialog_set_response_appearance (alert, "yes", ADW_RESPONSE_SUGGESTED);
  adw_alert_dialog_set_default_response (alert, "yes");
  g_signal_connect_object (alert, "response::yes", on_yes, self, G_CONNECT_SWAPPED);
  adw_dialog_present (ADW_DIALOG (alert), GTK_WIDGET (self));
}

static void
ask_about_known (PpRoomDialog *self, const PpPlayer *player)
{
  AdwAlertDialog *alert = ADW_ALERT_DIALOG (adw_alert_dialog_new (
      NULL, _ ("A player of that name already has coins and cards on this device.")));

  /* Translators: %s is a player’s name. */
  pp_alert_format_heading (alert, _ ("Continue as %s?"), player->name);
  adw_alert_dialog_add_responses (alert, "close", _ ("_Pick another name"), "yes", _ ("_Continue"),
                                  NULL);
  ask (self, alert, G_CALLBACK (enter_as_known));
}

static void
ask_about_unnamed (PpRoomDialog *self, const PpPlayer *player, const char *name)
{
  AdwAlertDialog *alert = ADW_ALERT_DIALOG (adw_alert_dialog_new (_ ("Is this you?"), NULL));

  pp_alert_format_body (
      alert,
      /* Translators: the old name, then the new. */
      _ ("If you have been playing as “%s”, you become “%s” and keep all your coins and cards."),
      player->name, name);
  adw_alert_dialog_add_responses (alert, "no", _ ("_No, I’m new"), "yes", _ ("_Yes, that’s me"),
                                  NULL);
  g_signal_connect_object (alert, "response::no", G_CALLBACK (enter_as_new), self,
                           G_CONNECT_SWAPPED);
  ask (self, alert, G_CALLBACK (enter_renamed));
}

static gboolean
show_error (PpRoomDialog *self, GtkEditable *field, const GError *error)
{
  if (pp_field_show_error (field, error))
    return TRUE;

  /* It measures itself again, and so makes room for the message. */
  adw_dialog_set_content_height (ADW_DIALOG (self), -1);

  return FALSE;
}

static void
on_submit (PpRoomDialog *self)
{
  PpParty *party = pp_current_party ();
  g_autoptr (GError) error = NULL;
  g_autofree char *name =
      pp_name_clean (gtk_editable_get_text (self->name), PP_MAX_PLAYER_NAME, &error);
  PpPlayer *unnamed = pp_party_get_unnamed_player (party);
  PpPlayer *known = pp_party_find_player_by_name (party, gtk_editable_get_text (self->name));
  PpRoom *room = NULL;

  if (!show_error (self, self->name, error))
    return;

  if (self->form != PP_ROOM_FORM_CREATE)
    room = pp_party_find_room (party, gtk_editable_get_text (self->code), &error);
  if (room != NULL)
    pp_party_check_space (party, room, known, &error);
  if (!show_error (self, self->form == PP_ROOM_FORM_JOIN ? self->code : self->name, error))
    return;

  g_set_str (&self->given_name, gtk_editable_get_text (self->name));
  g_set_str (&self->given_code, gtk_editable_get_text (self->code));
  if (known != NULL)
    ask_about_known (self, known);
  else if (unnamed != NULL && self->form == PP_ROOM_FORM_CREATE)
    ask_about_unnamed (self, unnamed, name);
  else
    enter_as_new (self);
}

static void
on_room_activated (PpRoomDialog *self, AdwPreferencesRow *row)
{
  gtk_editable_set_text (self->code, adw_preferences_row_get_title (row));
  gtk_widget_grab_focus (*gtk_editable_get_text (self->name) == '\0' ? GTK_WIDGET (self->name)
                                                                     : GTK_WIDGET (self->submit));
}

static void
list_rooms (PpRoomDialog *self, PpParty *party)
{
  for (guint i = 0; i < party->rooms->len; i++)
    {
      PpRoom *room = party->rooms->pdata[i];
      g_autofree char *summary = pp_sentence_new (
          /* Translators: a player’s name, then a number. */
          ngettext ("Host: %s · %u player", "Host: %s · %u players", room->seats->len),
          pp_party_find_player (party, room->host)->name, room->seats->len);
      GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE,
                                     "title", room->code, NULL);

      adw_action_row_set_subtitle (ADW_ACTION_ROW (row), summary);
      g_signal_connect_swapped (row, "activated", G_CALLBACK (on_room_activated), self);
      adw_preferences_group_add (self->rooms, row);
    }

  if (party->rooms->len == 0)
    adw_preferences_group_set_description (self->rooms, _ ("None yet. Create one first."));
}

static void
pp_room_dialog_finalize (GObject *object)
{
  g_free (PP_ROOM_DIALOG (object)->given_name);
  g_free (PP_ROOM_DIALOG (object)->given_code);

  G_OBJECT_CLASS (pp_room_dialog_parent_class)->finalize (object);
}

static void
pp_room_dialog_class_init (PpRoomDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pp_room_dialog_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PP_RESOURCE_PATH "/ui/party/room-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, PpRoomDialog, name);
  gtk_widget_class_bind_template_child (widget_class, PpRoomDialog, code);
  gtk_widget_class_bind_template_child (widget_class, PpRoomDialog, submit);
  gtk_widget_class_bind_template_child (widget_class, PpRoomDialog, rooms);
  gtk_widget_class_bind_template_callback (widget_class, on_submit);
}

static void
pp_room_dialog_init (PpRoomDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  adw_entry_row_set_max_length (ADW_ENTRY_ROW (self->name), PP_MAX_PLAYER_NAME);
}

AdwDialog *
pp_room_dialog_new (PpRoomForm form)
{
  PpRoomDialog *self = g_object_new (PP_TYPE_ROOM_DIALOG, "title", _ (titles[form]), NULL);

  self->form = form;
  gtk_button_set_label (self->submit, _ (titles[form]));
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->code)),
                          form == PP_ROOM_FORM_JOIN);
  gtk_widget_set_visible (GTK_WIDGET (self->rooms), form == PP_ROOM_FORM_JOIN);

  if (form == PP_ROOM_FORM_JOIN)
    list_rooms (self, pp_current_party ());
  else if (form == PP_ROOM_FORM_ADD_PLAYER)
    gtk_editable_set_text (self->code, pp_current_player ()->room_code);

  return ADW_DIALOG (self);
}
