/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/menu/help/pp-shortcuts.h"

#include <glib/gi18n.h>

#include "ui/common/input/pp-key-names.h"

#define DIALOG_KEYS "pp-dialog-keys"

static const struct
{
  const char *title;
  const char *keys;   /* accelerators with spaces between; %NULL starts a section */
  const char *action; /* %NULL where a widget handles the keys itself */
} shortcuts[] = {
  { N_ ("Getting around") },
  { N_ ("Go to"), "<Control>g", "win.go-to" },
  { N_ ("Home"), "<Alt>Home", "win.show::home" },
  { N_ ("Mini-games"), "<Control>1", "win.show::games" },
  { N_ ("Shop"), "<Control>2", "win.show::shop" },
  { N_ ("Collection"), "<Control>3", "win.show::collection" },
  { N_ ("Sets"), "<Control>4", "win.show::sets" },
  { N_ ("Room lounge"), "<Control>5", "win.show::rooms" },
  { N_ ("Sushi bar"), "<Control>6", "win.show::sushi-bar" },
  { N_ ("Tinyverse"), "<Control>7", "win.show::islands" },
  { N_ ("Goals"), "<Control>8", "win.show::goals" },
  { N_ ("Omakase"), "<Control>9", "win.show::omakase" },
  { N_ ("My Worlds"), "<Control>0", "win.show::build" },
  { N_ ("Play together"), "<Control>t", "win.show::together" },
  { N_ ("Binder"), "<Control>b", "win.show::binder" },
  { N_ ("Kitchen"), "<Control>k", "win.show::kitchen" },
  { N_ ("Back"), "Escape <Alt>Left" },
  { N_ ("Next or previous control"), "Tab <Shift>Tab" },
  { N_ ("Main Menu"), "F10" },
  { N_ ("Mini-games") },
  { N_ ("Lock a slot, or answer a question"), "1 2 3 4" },
  /* Translators: a verb: what the arrow keys do in a mini-game. */
  { N_ ("Move"), "Left Right Up Down" },
  { N_ ("Steer the hook or the cart"), "0x19 0x26 0x27 0x28" },
  { N_ ("Turn the tile that shows the key, such as"), "0x18 0x19 0x1a" },
  { N_ ("Catch, or turn a tile"), "space Return" },
  { N_ ("Pause"), "p Escape" },
  { N_ ("Play together") },
  { N_ ("Join with a key of your own, such as"), "q m Left" },
  { N_ ("Start"), "Return" },
  { N_ ("Packs and battles") },
  { N_ ("Tear the pack, or show the next card"), "space Return" },
  { N_ ("Leave a reveal"), "Escape" },
  { N_ ("Collection") },
  { N_ ("Search cards"), "<Control>f" },
  { N_ ("Previous or next card"), "Page_Up Page_Down" },
  { N_ ("Tilt the card"), "Left Right Up Down" },
  { N_ ("Turn the card over"), "space" },
  { N_ ("Binder") },
  { N_ ("Fill a pocket, or move its card"), "Return" },
  { N_ ("Empty a pocket"), "Delete" },
  { N_ ("Turn the page"), "Page_Up Page_Down" },
  { N_ ("Set editor") },
  { N_ ("Save set"), "<Control>s" },
  { N_ ("Paste cards"), "<Control>v" },
  { N_ ("Move the picture in its frame"), "Left Right Up Down" },
  { N_ ("Zoom in or out"), "plus minus" },
  { N_ ("Kitchen") },
  { N_ ("Next topping, rice, preparation, sauce or garnish"), "1 2 3 4 5" },
  { N_ ("Taste"), "t" },
  { N_ ("Omakase") },
  { N_ ("Choose a card or a special by its number"), "1 2 3" },
  { N_ ("Move its dish along the counter"), "<Shift>Left <Shift>Right" },
  { N_ ("Take the last dish back"), "BackSpace" },
  { N_ ("Swap cards"), "Delete" },
  { N_ ("Serve"), "Return" },
  { N_ ("Sushi bar") },
  { N_ ("Hurry the chef"), "space" },
  { N_ ("Hurry the order of one seat"), "1 2 3 4 5" },
  { N_ ("Islands") },
  { N_ ("Move the cursor, or turn the island"), "Left Right Up Down" },
  { N_ ("Turn while building, or slide the view"), "<Shift>Left <Shift>Right" },
  { N_ ("Build at the cursor"), "space Return" },
  { N_ ("Copy, cut or paste a selection"), "<Control>c <Control>x <Control>v" },
  { N_ ("Delete a selection"), "Delete" },
  { N_ ("Walk"), "0x19 0x26 0x27 0x28" },
  { N_ ("Stop walking, or drop a shape or a selection"), "Escape" },
  { N_ ("Zoom in or out"), "plus minus" },
  { N_ ("Undo"), "<Control>z" },
  { N_ ("Redo"), "<Control><Shift>z <Control>y" },
  { N_ ("Room lounge") },
  { N_ ("Add the guests on the list"), "<Control>Return" },
  { N_ ("General") },
  { N_ ("New set"), "<Control>n", "win.new-set" },
  { N_ ("Import a list or a set"), "<Control>o", "win.import-set" },
  { N_ ("Paste a list, on the Sets page"), "<Control>v", "win.paste-set" },
  { N_ ("Players"), "<Control>p", "win.players" },
  { N_ ("Mute"), "<Control>m", "app.muted" },
  { N_ ("Full screen"), "F11", "win.fullscreen" },
  { N_ ("How to Play"), "F1", "win.how-to-play" },
  { N_ ("Preferences"), "<Control>comma", "app.preferences" },
  { N_ ("Keyboard Shortcuts"), "<Control>question", "app.shortcuts" },
  { N_ ("Quit"), "<Control>q <Control>w", "app.quit" },
};

/* These leave the page and the dialog as they are. */
static gboolean
works_in_dialogs (const char *action)
{
  return g_strcmp0 (action, "win.fullscreen") == 0 || g_strcmp0 (action, "app.muted") == 0;
}

/* A dialog keeps its keys from the window, so it needs shortcuts of its own. */
static void
equip_dialog (AdwApplicationWindow *window)
{
  AdwDialog *dialog = adw_application_window_get_visible_dialog (window);
  GtkEventController *keys;

  if (dialog == NULL || g_object_get_data (G_OBJECT (dialog), DIALOG_KEYS) != NULL)
    return;

  keys = gtk_shortcut_controller_new ();
  for (guint i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    if (works_in_dialogs (shortcuts[i].action))
      gtk_shortcut_controller_add_shortcut (
          GTK_SHORTCUT_CONTROLLER (keys),
          gtk_shortcut_new (gtk_shortcut_trigger_parse_string (shortcuts[i].keys),
                            gtk_named_action_new (shortcuts[i].action)));

  g_object_set_data (G_OBJECT (dialog), DIALOG_KEYS, keys);
  gtk_widget_add_controller (GTK_WIDGET (dialog), keys);
}

static void
on_window_added (GtkApplication *application, GtkWindow *window)
{
  if (ADW_IS_APPLICATION_WINDOW (window))
    g_signal_connect (window, "notify::visible-dialog", G_CALLBACK (equip_dialog), NULL);
}

void
pp_shortcuts_install (GtkApplication *application)
{
  for (guint i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    if (shortcuts[i].action != NULL)
      {
        g_auto (GStrv) keys = g_strsplit (shortcuts[i].keys, " ", -1);

        gtk_application_set_accels_for_action (application, shortcuts[i].action,
                                               (const char *const *) keys);
      }

  g_signal_connect (application, "window-added", G_CALLBACK (on_window_added), NULL);
}

static GtkWidget *
create_row (const char *title, const char *accelerators)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, NULL);
  g_auto (GStrv) keys = g_strsplit (accelerators, " ", -1);

  for (guint i = 0; keys[i] != NULL; i++)
    {
      g_autofree char *name = pp_accelerator_dup_name (keys[i]);

      adw_action_row_add_suffix (ADW_ACTION_ROW (row),
                                 g_object_new (GTK_TYPE_LABEL, "label", name, "valign",
                                               GTK_ALIGN_CENTER, "css-classes",
                                               (const char *[]){ "chip", NULL }, NULL));
    }

  return row;
}

AdwDialog *
pp_shortcuts_create_dialog (void)
{
  AdwPreferencesDialog *dialog =
      g_object_new (ADW_TYPE_PREFERENCES_DIALOG, "title", _ ("Keyboard Shortcuts"), NULL);
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());
  AdwPreferencesGroup *section = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    if (shortcuts[i].keys != NULL)
      adw_preferences_group_add (section, create_row (_ (shortcuts[i].title), shortcuts[i].keys));
    else
      {
        section = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ (shortcuts[i].title), NULL);
        adw_preferences_page_add (page, section);
      }

  adw_preferences_dialog_add (dialog, page);

  return ADW_DIALOG (dialog);
}
