/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "steps.h"
#include "ui/common/widgets/pp-rename-dialog.h"
#include "ui/common/words/pp-toast.h"

static GtkWidget *
get_focus (void)
{
  return gtk_window_get_focus (GTK_WINDOW (driver_window ()));
}

static void
paste (const char *piece, guint times)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < times; i++)
    g_string_append (text, piece);
  gdk_clipboard_set_text (gtk_widget_get_clipboard (driver_window ()), text->str);
  driver_keys ("ctrl+v");
}

static void
expect_entry_limit (guint limit)
{
  g_autofree char *message = g_strdup_printf ("This field holds up to %u characters", limit);

  driver_wait_until (GTK_IS_TEXT (get_focus ()));
  driver_keys ("ctrl+a");
  paste ("é", 100000);
  driver_wait_until (gtk_text_get_text_length (GTK_TEXT (get_focus ())) == limit);
  driver_expect (message);
}

static int
count_in_view (void)
{
  return gtk_text_buffer_get_char_count (gtk_text_view_get_buffer (GTK_TEXT_VIEW (get_focus ())));
}

static void
test_entries (void)
{
  driver_keys ("ctrl+5");
  driver_click ("Join room");
  driver_click ("Player name");
  paste ("é", 40);
  driver_wait_until (gtk_text_get_text_length (GTK_TEXT (get_focus ())) == 40);
  g_assert_null (driver_find ("This field holds *"));
  driver_type ("x");
  driver_expect ("This field holds up to 40 characters");

  driver_click ("Room code");
  expect_entry_limit (200);
  driver_click ("Close");

  step_open_pack ();
  driver_keys ("Escape");
  driver_keys ("ctrl+3");
  driver_expect_page ("collection");
  driver_keys ("ctrl+f");
  expect_entry_limit (200);
}

static void
test_alert (void)
{
  driver_resize (360, 640);
  pp_rename_dialog_present (pp_current_player (), driver_window ());
  driver_expect ("Rename Player");
  expect_entry_limit (40);
  g_assert_nonnull (driver_find_in (driver_expect_type (ADW_TYPE_ALERT_DIALOG), "This field *"));
}

static void
test_guest_list (void)
{
  step_create_room ("Ada");
  driver_click ("Add guests");
  driver_expect ("Names of the guests");
  paste ("Bén\n", 2501);
  driver_expect ("This field holds up to 10,000 characters");
  g_assert_cmpint (count_in_view (), ==, 0);

  paste ("Bén\n", 2500);
  driver_wait_until (count_in_view () == 10000);
}

static void
test_card_text (void)
{
  driver_keys ("ctrl+n");
  driver_click ("Cards");
  driver_type ("Cat|rare");

  /* What was to be replaced stays. */
  driver_keys ("ctrl+a");
  paste ("é", 2001);
  driver_expect ("A line holds up to 2,000 characters");
  g_assert_cmpint (count_in_view (), ==, 8);

  paste ("é", 2000);
  driver_wait_until (count_in_view () == 2000);

  /* The rest of the line counts, on either side of the caret. */
  driver_keys ("Left x Return y");
  driver_wait_until (count_in_view () == 2002);
  driver_keys ("ctrl+Home x y Return");
  driver_wait_until (count_in_view () == 2004);
}

static void
test_undo_is_never_refused (void)
{
  driver_keys ("ctrl+n");
  driver_click ("Cards");
  paste ("é", 1500);
  driver_wait_until (count_in_view () == 1500);
  driver_keys ("ctrl+Home Return Left");
  paste ("é", 1500);
  driver_wait_until (count_in_view () == 3001);

  /* Joining them makes a line past the limit. */
  driver_keys ("Delete");
  driver_wait_until (count_in_view () == 3000);
  driver_keys ("ctrl+a BackSpace");
  driver_wait_until (count_in_view () == 0);
  driver_keys ("ctrl+z");
  driver_wait_until (count_in_view () == 3000);
}

static void
test_long_message (void)
{
  g_autofree char *quoted = g_strnfill (5000, '0');

  pp_toast (driver_window (), "The file “%s” is empty", quoted);
  driver_expect ("The file “0*0…0*0” is empty");
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/fields/entries", test_entries);
  driver_add ("/fields/alert", test_alert);
  driver_add ("/fields/guest-list", test_guest_list);
  driver_add ("/fields/card-text", test_card_text);
  driver_add ("/fields/undo-is-never-refused", test_undo_is_never_refused);
  driver_add ("/fields/long-message", test_long_message);

  return driver_run ();
}
