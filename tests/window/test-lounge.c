/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/party/pp-party-players.h"
#include "core/party/pp-party-rooms.h"
#include "steps.h"
#include "ui/common/motion/pp-motion.h"
#include "core/party/pp-party-guests.h"
#include "../play.h"
#include "ui/games/shared/pp-lobby.h"

static void
choose (const char *options, const char *item)
{
  driver_click (options);
  driver_click (item);
}

static void
expect_menu_of_class (void)
{
  GtkWidget *menu = gtk_widget_get_ancestor (driver_expect ("Pupil 2"), GTK_TYPE_POPOVER);

  g_assert_cmpfloat (step_locate (driver_find_in (menu, "Pupil 9")).origin.y, <,
                     step_locate (driver_find_in (menu, "Pupil 10")).origin.y);
  g_assert_cmpint (gtk_widget_get_height (menu), <, gtk_widget_get_height (driver_window ()));
}

static void
test_guests (void)
{
  g_autoptr (GString) class = g_string_new (NULL);

  step_create_room ("Ada");
  driver_click ("Add guests");
  driver_expect ("Names of the guests");
  driver_type ("1. <b>Ben\r\n2. 千代、ADA; A name that goes on for over forty letters");
  driver_expect ("Already in the room");
  driver_expect ("3 of 40 seats taken");
  driver_click ("Add 2 guests");
  driver_expect_gone ("New player");
  driver_expect ("A name can be 40 characters long at most");
  /* Escape might dismiss the toast instead. */
  driver_click ("Close");

  choose ("Options for <b>Ben", "Rename…");
  driver_expect ("Rename Player");
  driver_type ("Ben");
  driver_keys ("Return");
  choose ("Options for Ben", "Skip for now");
  driver_expect ("2 players, *");
  choose ("Options for 千代", "Remove from room");
  driver_click ("Undo");
  choose ("Options for 千代", "Remove from room");
  driver_expect_gone ("Options for 千代");

  driver_restart ();
  driver_keys ("ctrl+5");
  driver_expect ("· skipped");
  g_assert_null (pp_party_find_player_by_name (pp_current_party (), "千代")->room_code);
  choose ("Options for Ben", "Bring back in");
  driver_expect ("New tournament");

  for (guint seated = 2; seated < PP_MAX_GUESTS; seated++)
    g_string_append_printf (class, "Pupil %u,", seated);
  g_array_unref (play_add_guests (pp_current_party (),
                                  pp_party_get_active_room (pp_current_party ()), class->str));
  driver_click ("Add player");
  driver_expect ("Player name");
  driver_type ("M");
  driver_keys ("Return");
  step_expect_field_error ("Player name", "The room is full: it seats 40 players");
  step_expect_whole (driver_find_part (NULL, "submit"));
  driver_click ("Close");
  driver_expect_gone ("Player name");

  driver_click ("Trade");
  driver_click ("Choose someone in place of Ada");
  expect_menu_of_class ();
  driver_keys ("Escape");
  driver_expect_gone ("Pupil 2");
  driver_click ("Close");
  driver_expect_gone ("Choose someone in place of Ada");
  driver_keys ("ctrl+p");
  step_expect_whole (driver_expect ("New player’s name"));
}

static void
test_six_friends (void)
{
  const PpLineup *lineup;

  step_create_room ("Ada");
  step_add_guests ("Ben, Cy, Di, Ed, Flo");
  driver_click ("Full screen");
  driver_click ("New tournament");
  driver_expect ("Who plays");
  step_expect_whole (driver_find_part (NULL, "players"));
  driver_click ("Close");
  driver_expect_gone ("Who plays");
  driver_keys ("F11");

  /* Each is called by name, and doing as the heading says changes no name. */
  driver_click ("Play together");
  lineup = pp_lobby_get_lineup (PP_LOBBY (driver_expect_type (PP_TYPE_LOBBY)));
  pp_motion_set_speed (0);
  driver_keys ("1 2 3 4");
  driver_expect ("Ed, press the button that you want");
  driver_keys ("4 4 4 5 6");
  driver_expect ("Now everyone tap together");
  driver_keys ("1 2 3 4 5 6");
  driver_expect ("Every button gets through!");
  g_assert_cmpstr (lineup->seats[0].name, ==, "Ada");
  g_assert_cmpstr (lineup->seats[3].name, ==, "Di");
  driver_keys ("Return");
  driver_expect ("Choose a game");

  /* Whoever leaves the room gives up their seat, and whoever comes late is called. */
  pp_motion_set_speed (1);
  pp_shell_show_page ("rooms");
  choose ("Options for Cy", "Remove from room");
  step_add_guests ("Gus");
  driver_click ("Play together");
  driver_expect ("Gus, press the button that you want");
  g_assert_null (driver_find ("Change the seat of Cy"));
}

static void
count_press (guint *n_presses)
{
  ++*n_presses;
}

static void
test_leftover_taps (void)
{
  static guint n_presses;
  GtkRoot *window = GTK_ROOT (driver_window ());

  step_create_room ("Ada");
  driver_click ("*Coin Drop");
  driver_click ("Tap or press a key to start");
  pp_motion_set_speed (40);
  driver_expect_page ("rooms");
  pp_motion_set_speed (1);
  driver_wait_until (GTK_IS_BUTTON (gtk_root_get_focus (window)));
  g_signal_connect_swapped (gtk_root_get_focus (window), "clicked", G_CALLBACK (count_press),
                            &n_presses);

  driver_xdotool ("key --delay 100 --repeat 20 space");
  g_assert_cmpuint (n_presses, ==, 0);
  driver_keys ("space");
  driver_wait_until (n_presses == 1);
}

static void
test_full_screen (void)
{
  GtkWidget *title;
  int usual;

  driver_keys ("ctrl+5");
  driver_expect_page ("rooms");
  title = driver_find_in (driver_expect_type (g_type_from_name ("PpGlass")), "Room lounge");
  usual = gtk_widget_get_height (title);

  driver_keys ("F11");
  driver_wait_until (gtk_widget_get_height (title) > usual);
  driver_resize (1920, 1080);
  driver_wait_until (gtk_widget_get_height (title) > 1.6 * usual);

  driver_keys ("ctrl+p");
  driver_expect ("Rename Player");
  driver_keys ("Escape");
  driver_expect_gone ("Rename Player");
  g_assert_true (gtk_widget_has_css_class (driver_window (), "large"));

  /* A large window has large type too, and the same on every page. */
  driver_keys ("Escape");
  driver_wait_until (gtk_widget_get_height (title) < 1.6 * usual);
  driver_expect_page ("rooms");
  g_assert_cmpfloat (adw_length_unit_to_px (ADW_LENGTH_UNIT_SP, 1, NULL), ==, 1.5);
  pp_shell_show_page ("home");
  g_assert_cmpfloat (adw_length_unit_to_px (ADW_LENGTH_UNIT_SP, 1, NULL), ==, 1.5);
  pp_shell_show_page ("rooms");
  driver_resize (1280, 720);
  driver_wait_until (gtk_widget_get_height (title) == usual);
  driver_keys ("Escape");
  driver_expect_page ("home");
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/lounge/guests", test_guests);
  driver_add ("/lounge/six-friends", test_six_friends);
  driver_add ("/lounge/leftover-taps", test_leftover_taps);
  driver_add ("/lounge/full-screen", test_full_screen);

  return driver_run ();
}
