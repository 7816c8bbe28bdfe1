/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/party/pp-party-sets.h"
#include "file-chooser.h"
#include "studio-fixture.h"
#include "ui/common/session/pp-shell.h"
#include "ui/studio/editor/pp-card-line.h"
#include "ui/studio/editor/pp-set-editor.h"

#define PETS "Cat|common\nDog|common\nEel|common\nFox|common\nGnu|common\nHen|common\n"

static PpCardSet *
active_set (void)
{
  return pp_party_get_active_set (pp_current_party ());
}

static const PpCard *
card_at (guint index)
{
  return pp_card_set_get_card (active_set (), index);
}

static void
choose (const char *menu, const char *item)
{
  driver_click (menu);
  driver_click (item);
}

static void
test_views (void)
{
  g_autofree char *id = NULL;

  step_make_set ("Pets", PETS);
  id = g_strdup (card_at (0)->id);
  pp_window_show_page (pp_shell_get_window (), "sets");
  choose ("More for Pets", "Edit");
  driver_click ("Line of text");
  driver_type ("Purrs");
  choose ("Rarity of Cat: *", "Epic");
  driver_click ("Add card");
  driver_type ("Ibis");
  driver_keys ("Return");
  driver_expect ("8 cards");

  driver_click ("Text");
  driver_click ("Cards");
  driver_keys ("ctrl+Home Delete");
  driver_type ("B");
  driver_expect ("7 cards");
  /* As the window manager does; shortcuts of the window do not reach past a dialog. */
  gtk_window_close (GTK_WINDOW (driver_window ()));
  driver_click ("Keep editing");
  driver_expect_gone ("Keep editing");
  driver_keys ("Escape");
  driver_click ("Save");
  driver_expect ("Saved Pets");

  g_assert_cmpuint (pp_card_set_count (active_set ()), ==, 7);
  g_assert_cmpstr (card_at (0)->id, ==, id);
  g_assert_cmpstr (card_at (0)->name, ==, "Bat");
  g_assert_cmpstr (card_at (0)->text, ==, "Purrs");
  g_assert_cmpint (card_at (0)->rarity, ==, PP_RARITY_EPIC);
}

static gboolean
is_picture_on_screen (void)
{
  g_autofree char *path = g_build_filename (driver_save_folder (), "screen.png", NULL);
  g_autoptr (GdkPixbuf) screen = NULL;
  int green = 0;

  driver_screenshot (path);
  screen = gdk_pixbuf_new_from_file (path, NULL);
  for (int y = 0; y < gdk_pixbuf_get_height (screen); y++)
    for (int x = 0; x < gdk_pixbuf_get_width (screen); x++)
      {
        const guint8 *pixel = gdk_pixbuf_read_pixels (screen) +
                              (gsize) y * gdk_pixbuf_get_rowstride (screen) +
                              (gsize) x * gdk_pixbuf_get_n_channels (screen);

        green += pixel[1] > 200 && pixel[0] < 50 && pixel[2] < 50;
      }

  return green > 3000;
}

static void
test_class (void)
{
  g_autofree char *cells = studio_dup_class ();

  driver_keys ("ctrl+n");
  driver_click ("Set name");
  driver_type ("Class 4");
  driver_click ("Cards");
  studio_paste (cells);
  driver_click ("Add cards");
  driver_expect_type (PP_TYPE_CARD_LINE);
  driver_expect ("30 cards");
  g_assert_false (is_picture_on_screen ());

  studio_add_pictures (0x00ff00);
  driver_expect ("30 cards got their pictures*");
  driver_click ("Save set");
  driver_expect ("Saved Class 4");
  for (guint i = 0; i < 30; i++)
    g_assert_nonnull (card_at (i)->picture);

  driver_restart ();
  step_open_pack ();
  driver_wait_until (is_picture_on_screen ());
}

static void
test_erase (void)
{
  g_autofree char *id = NULL;

  driver_keys ("ctrl+n");
  driver_type ("Twins");
  driver_click ("Cards");
  driver_type ("Ann\nBo\n");
  driver_click_widget (driver_expect_type (GTK_TYPE_SWITCH));
  driver_expect ("12 cards");
  driver_click ("Save set");
  driver_expect ("Saved Twins");
  id = g_strdup (pp_card_set_get_id (active_set ()));
  step_open_pack ();
  driver_keys ("Escape");

  pp_window_show_page (pp_shell_get_window (), "sets");
  choose ("More for Twins", "Edit");
  driver_click ("Remove Ann");
  driver_expect ("6 cards");
  driver_click ("Undo");
  driver_expect ("12 cards");
  driver_click ("Remove Ann");
  driver_click ("Erase everywhere");
  driver_click ("Add card");
  driver_type ("Cy");
  driver_click ("Save set");
  driver_expect ("Saved Twins");
  g_assert_cmpuint (pp_card_set_get_size (active_set ()), ==, 12);

  step_open_pack ();
  driver_keys ("Escape");
  pp_window_show_page (pp_shell_get_window (), "sets");
  choose ("More for Twins", "Delete…");
  driver_click ("Delete");
  driver_expect ("* still owned");
  driver_click ("Undo");
  driver_expect ("Undone");
  choose ("More for Twins", "Delete…");
  driver_click ("Delete");
  driver_expect ("Deleted Twins");
  driver_click ("Erase the removed cards of Twins");
  driver_click ("Erase everywhere");
  driver_expect ("Erased Twins everywhere");
  g_assert_null (pp_party_find_set (pp_current_party (), id));
}

static void
test_blank (void)
{
  g_autofree char *path = g_build_filename (driver_save_folder (), "Pets.txt", NULL);

  pp_window_show_page (pp_shell_get_window (), "sets");
  driver_expect ("No sets of your own yet");
  driver_keys ("ctrl+n");
  driver_expect ("0 cards · A set needs at least 5");
  driver_click ("Try an example");
  driver_expect ("6 cards");
  g_assert_null (driver_find ("Try an example"));
  driver_keys ("ctrl+s");
  driver_expect ("Saved My family");
  g_assert_cmpstr (card_at (0)->name, ==, "Grandma");
  g_assert_cmpint (card_at (0)->rarity, ==, PP_RARITY_MYTHIC);
  driver_expect_gone ("No sets of your own yet");

  g_assert_true (g_file_set_contents (path, PETS, -1, NULL));
  driver_keys ("ctrl+n");
  driver_click ("Import a list…");
  file_chooser_choose ("Import a List or a Set", path);
  driver_click ("Add cards");
  driver_expect_type (PP_TYPE_CARD_LINE);
  driver_click ("Save set");
  driver_expect ("Saved Pets");
  g_assert_cmpstr (card_at (5)->name, ==, "Hen");
}

static void
test_from_pictures (void)
{
  driver_keys ("ctrl+n");
  driver_type ("Class 4");
  studio_add_pictures (0x00ff00);
  driver_expect ("30 cards");
  driver_click ("Save set");
  driver_expect ("Saved Class 4");
  g_assert_cmpstr (card_at (0)->name, ==, "Amir Badger");
  for (guint i = 0; i < 30; i++)
    g_assert_nonnull (card_at (i)->picture);
}

static void
test_drop_list (void)
{
  g_autofree char *path = g_build_filename (driver_save_folder (), "Pets.TXT", NULL);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GdkContentProvider) content =
      gdk_content_provider_new_typed (GDK_TYPE_FILE_LIST, &(GSList){ file, NULL });
  GtkWidget *editor, *handle;

  g_assert_true (g_file_set_contents (path, PETS, -1, NULL));
  driver_keys ("ctrl+n");
  editor = driver_expect_type (PP_TYPE_SET_EDITOR);
  handle = driver_expect ("0 cards*");
  gtk_widget_add_controller (handle, g_object_new (GTK_TYPE_DRAG_SOURCE, "content", content, NULL));
  driver_move_to (handle, 10, 5);
  driver_xdotool ("mousedown 1");
  for (guint x = 30; !(gtk_widget_get_state_flags (editor) & GTK_STATE_FLAG_DROP_ACTIVE); x += 10)
    {
      g_assert_cmpuint (x, <, 700);
      driver_move_to (handle, x, 5);
      driver_pause (30);
    }
  driver_xdotool ("sleep 0.2 mouseup 1");
  driver_click ("Add cards");
  driver_expect ("Remove Hen");
}

static void
test_copies (void)
{
  PpCardSet *built_in = active_set ();

  pp_window_show_page (pp_shell_get_window (), "sets");
  choose ("More for Crypto Creatures", "Edit");
  driver_expect ("Set name");
  driver_keys ("Escape");
  driver_expect_gone ("Set name");

  choose ("More for Crypto Creatures", "Duplicate");
  choose ("More for Crypto Creatures 2", "Edit");
  g_assert_true (active_set () == built_in);
  driver_expect ("Edit set");
  driver_type ("R&D");
  driver_keys ("ctrl+s");
  driver_expect ("More for R&D");
}

static void
test_closed_behind_preview (void)
{
  g_autofree char *path = g_build_filename (driver_save_folder (), "Pets.txt", NULL);
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);
  GtkWidget *editor;

  g_assert_true (g_file_set_contents (path, PETS, -1, NULL));
  driver_keys ("ctrl+n");
  editor = driver_expect_type (PP_TYPE_SET_EDITOR);
  gtk_widget_activate_action (editor, "editor.import-file", "s", uri);
  driver_expect ("Add cards");

  adw_dialog_force_close (ADW_DIALOG (editor));
  driver_click ("Save set");
  driver_wait_until (g_str_equal (pp_card_set_get_name (active_set ()), "Pets"));
  g_assert_cmpuint (pp_card_set_count (active_set ()), ==, 6);
}

static GtkWidget *
edit_pets_narrowly (void)
{
  step_make_set ("Pets", PETS);
  pp_window_show_page (pp_shell_get_window (), "sets");
  choose ("More for Pets", "Edit");

  /* At once, so that the dialog turns into a sheet while its name is first selected. */
  driver_resize (360, 640);

  return driver_find_part (driver_expect_type (PP_TYPE_SET_EDITOR), "line");
}

/* The line is disabled a moment after the last card has gone, when a quick click may have put the
 * focus in it. An entry that is not told of losing the focus blinks on, and GTK warns. */
static void
test_line_lets_go (void)
{
  GtkWidget *line = edit_pets_narrowly ();
  GtkEventController *focus = gtk_event_controller_focus_new ();

  gtk_widget_add_controller (line, focus);
  driver_click_widget (line);
  driver_wait_until (
      gtk_event_controller_focus_contains_focus (GTK_EVENT_CONTROLLER_FOCUS (focus)));

  for (guint i = 0; i < pp_card_set_count (active_set ()); i++)
    g_assert_true (gtk_widget_activate_action (line, "editor.remove", "s", card_at (i)->id));
  driver_wait_until (!gtk_widget_is_sensitive (line));
  g_assert_false (gtk_event_controller_focus_contains_focus (GTK_EVENT_CONTROLLER_FOCUS (focus)));
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/editor/views", test_views);
  driver_add ("/editor/class", test_class);
  driver_add ("/editor/erase", test_erase);
  driver_add ("/editor/blank", test_blank);
  driver_add ("/editor/from-pictures", test_from_pictures);
  driver_add ("/editor/drop-list", test_drop_list);
  driver_add ("/editor/copies", test_copies);
  driver_add ("/editor/closed-behind-preview", test_closed_behind_preview);
  driver_add ("/editor/line-lets-go", test_line_lets_go);

  return driver_run ();
}
