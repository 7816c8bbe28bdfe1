/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gstdio.h>

#include "../play.h"
#include "core/party/pp-party-players.h"
#include "core/party/pp-party-rooms.h"
#include "core/party/pp-party-sets.h"
#include "steps.h"
#include "ui/common/words/pp-toast.h"
#include "ui/common/motion/pp-motion.h"
#include "ui/common/motion/pp-ticker.h"
#include "ui/common/session/pp-shell.h"
#include "ui/games/pp-round-view.h"
#include "ui/menu/help/pp-lesson.h"
#include "ui/menu/places/pp-places.h"

#define STARTING_COINS 1000000000

static void
test_week_turns_on_screen (void)
{
  g_autoptr (GDateTime) now = pp_session_get_now ();
  g_autoptr (GDateTime) monday = g_date_time_new_from_unix_local (pp_week_at (now).ends_at);
  PpWeeklyShop next =
      pp_weekly_shop_get (pp_week_at (monday), pp_party_get_active_set (pp_current_party ()));
  g_autofree char *week =
      g_strdup_printf ("Week %d · resets in 6d *", g_date_time_get_week_of_year (monday));
  g_autofree char *offer = g_strdup_printf ("Buy %s for *", next.cards[1].card->name);

  driver_keys ("ctrl+2");
  driver_expect ("Featured this week");
  pp_store_set_clock_offset (pp_current_store (),
                             g_date_time_difference (monday, now) + 2 * G_TIME_SPAN_HOUR);
  driver_expect (week);
  driver_click (offer);
  driver_expect_type (PP_TYPE_STAGE);

  g_assert_cmpint (pp_current_player ()->coins, ==, STARTING_COINS - next.cards[1].price);
  g_assert_cmpint (pp_player_count_owned (pp_current_player (), next.cards[1].card), ==, 1);
}

static void
test_closing_during_flourish (void)
{
  PpRoundView *view;

  driver_click ("Signal Hack");
  view = PP_ROUND_VIEW (driver_expect_type (PP_TYPE_ROUND_VIEW));
  driver_keys ("space");
  driver_wait_until (pp_round_view_get_phase (view) == PP_ROUND_PHASE_PLAYING);
  pp_motion_set_speed (0);
  driver_keys ("1 2 3 4");
  driver_wait_until (pp_round_view_get_phase (view) == PP_ROUND_PHASE_FLOURISH);

  driver_restart ();
  g_assert_cmpstr (pp_current_player ()->latest.game_id, ==, "signal-hack");
}

static void
test_focus_starts_on_page (void)
{
  driver_wait_until (gtk_widget_get_ancestor (gtk_window_get_focus (GTK_WINDOW (driver_window ())),
                                              ADW_TYPE_NAVIGATION_PAGE) != NULL);
  driver_click ("No room");
  driver_expect_page ("rooms");
  driver_keys ("Return");
  driver_expect ("Player name");
}

static void
assert_toast_spares (const char *page, const char *pattern)
{
  GtkWidget *pill;
  graphene_rect_t toast;
  graphene_rect_t spared;

  pp_shell_show_page (page);
  driver_reach (pattern);
  pp_toast (NULL, "A toast that is as wide as a phone’s screen");
  pill = driver_expect ("A toast *");
  while (!g_str_equal (gtk_widget_get_css_name (pill), "toast"))
    pill = gtk_widget_get_parent (pill);
  driver_wait_frame ();
  toast = step_locate (pill);
  spared = step_locate (driver_expect (pattern));
  g_assert_false (graphene_rect_intersection (&toast, &spared, NULL));
}

static void
test_toasts_keep_clear (void)
{
  assert_toast_spares ("together", "Start");
  assert_toast_spares ("kitchen", "Taste");
  driver_resize (360, 640);
  assert_toast_spares ("shop", "Active set");
  assert_toast_spares ("battle", "Start battle");
  assert_toast_spares ("games", "Every round pays *");

  /* A phone's screen holds every game. */
  g_assert_cmpfloat (step_locate (driver_expect ("Pack Battle")).origin.y, <, 620);
}

static void
test_no_funds (void)
{
  pp_current_player ()->coins = 0;
  driver_keys ("ctrl+2");
  driver_click ("Open Pro Pack for 1 coin");
  driver_expect ("Not enough coins: that costs 1 and you have 0");
  g_assert_cmpint (pp_current_player ()->packs_opened, ==, 0);
}

static void
test_players (void)
{
  driver_click ("Players");
  driver_click ("New player’s name");
  driver_type ("PLAYER");
  driver_keys ("Return");
  step_expect_field_error ("New player’s name", "There is already a player called “Player”");
  driver_keys ("ctrl+a");
  driver_type ("Salt & Pepper <3");
  driver_keys ("Return");
  /* Until the player is saved, those words are still in the field. */
  driver_expect ("Delete Salt & Pepper <3");
  driver_click ("Salt & Pepper <3");
  driver_expect ("👤 Salt & Pepper <3");

  driver_keys ("ctrl+p");
  driver_click ("Rename Player");
  driver_expect ("Player name");
  driver_type ("salt & pepper <3");
  step_expect_field_error ("Player name", "There is already a player called *");
  driver_keys ("Return ctrl+a");
  driver_type ("寿司");
  driver_expect_gone ("There is already *");
  driver_keys ("Return");
  driver_click ("Delete Salt & Pepper <3");
  driver_expect ("Their 0 cards, 0 islands, 1,000,000,000 coins, * tickets, *");
  driver_click ("Delete");
  driver_wait_until (pp_current_party ()->players->len == 1);
  g_assert_cmpstr (pp_current_player ()->name, ==, "寿司");
  /* The dialog follows once the deletion is written. */
  driver_wait_until (!gtk_widget_is_sensitive (driver_expect ("Delete 寿司")));
}

static void
test_joining (void)
{
  g_autofree char *code = NULL;
  GtkWidget *form;

  driver_resize (360, 640);
  step_create_room ("Zoë");
  code = g_ascii_strdown (pp_current_player ()->room_code, -1);
  driver_click ("Leave");
  driver_expect ("No room");

  driver_click ("Join room");
  driver_expect ("Host: Zoë · 1 player");
  driver_click ("Join room");
  step_expect_field_error ("Player name", "A name is needed");
  driver_type ("ZOË");
  driver_click ("Room code");
  driver_type ("0000");
  driver_keys ("Return");
  step_expect_field_error ("Room code", "No room on this device has the code “0000”");
  driver_keys ("ctrl+a");
  driver_type (code);
  form = GTK_WIDGET (
      adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (driver_window ())));
  driver_keys ("Return");
  driver_expect ("Continue as Zoë?");

  /* As a slow paste would, behind the question. */
  gtk_editable_set_text (GTK_EDITABLE (driver_find_part (form, "name")), "Nobody");
  gtk_editable_set_text (GTK_EDITABLE (driver_find_part (form, "code")), "0000");
  driver_click ("Continue");
  driver_expect ("Zoë joined room *");
  g_assert_cmpuint (pp_current_party ()->players->len, ==, 1);
}

static void
test_failed_write (void)
{
  g_autofree char *aside = g_strconcat (driver_save_folder (), ".aside", NULL);

  step_open_pack ();
  g_assert_true (pp_autosaver_flush (pp_current_store (), NULL));
  g_assert_no_errno (g_rename (driver_save_folder (), aside));
  g_assert_true (g_file_set_contents (driver_save_folder (), "in the way", -1, NULL));

  driver_click ("Open another*");
  driver_expect ("Nothing was bought, *");
  g_assert_cmpint (pp_current_player ()->coins, ==, STARTING_COINS - 1);
  g_assert_cmpint (pp_player_count_cards (pp_current_player ()).total, ==, 1);

  driver_keys ("ctrl+4");
  driver_click ("Use this set");
  driver_wait_until (adw_banner_get_revealed (ADW_BANNER (driver_expect_type (ADW_TYPE_BANNER))));
  driver_keys ("ctrl+q");
  driver_click ("Stay");

  g_assert_no_errno (g_remove (driver_save_folder ()));
  g_assert_no_errno (g_rename (aside, driver_save_folder ()));
  driver_wait_until (!adw_banner_get_revealed (ADW_BANNER (driver_expect_type (ADW_TYPE_BANNER))));
  driver_restart ();
  driver_expect ("Deep Sea Duel");
}

static void
test_damaged_and_newer_saves (void)
{
  g_autofree char *path = g_build_filename (driver_save_folder (), "save.json", NULL);
  g_autofree char *left = NULL;

  step_open_pack ();
  driver_stop ();
  g_assert_true (g_file_set_contents (path, "{\"version\": 1, \"pla", -1, NULL));
  driver_start ();
  driver_expect ("*save.json.damaged-*");
  g_assert_cmpint (pp_current_player ()->packs_opened, ==, 1);

  driver_stop ();
  g_assert_true (g_file_set_contents (path, "{\"version\": 999}", -1, NULL));
  driver_start ();
  driver_expect ("*newer*");
  driver_stop ();
  g_assert_true (g_file_get_contents (path, &left, NULL, NULL));
  g_assert_cmpstr (left, ==, "{\"version\": 999}");
}

static void
test_menu (void)
{
  const char *const items[][2] = {
    { "Preferences", "Reduce motion" },
    { "Keyboard Shortcuts", "Getting around" },
    { "About Pack Party", PP_VERSION },
  };

  for (guint i = 0; i < G_N_ELEMENTS (items); i++)
    {
      driver_click ("Main Menu");
      driver_click (items[i][0]);
      driver_expect (items[i][1]);
      driver_keys ("Escape");
      driver_expect_gone (items[i][1]);
      driver_expect_page ("home");
    }
}

static AdwDialog *
get_top_dialog (void)
{
  return adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (driver_window ()));
}

static gboolean
is_in_window (GtkWidget *widget)
{
  graphene_rect_t bounds;
  graphene_rect_t window;

  return gtk_widget_compute_bounds (widget, driver_window (), &bounds) &&
         gtk_widget_compute_bounds (driver_window (), driver_window (), &window) &&
         graphene_rect_contains_rect (&window, &bounds);
}

/* Each is reached from the one before: by pointer, finger and keys in turn, or with `-m thorough`
 * by all three. test-pads has the gamepad. */
static void
test_two_presses (void)
{
  static const char *const parts[][3] = {
    { "games", "Mini-games", "ctrl+1" },    { "together", "Play together", "ctrl+t" },
    { "shop", "Shop", "ctrl+2" },           { "collection", "Collection", "ctrl+3" },
    { "binder", "Binder", "ctrl+b" },       { "goals", "Goals", "ctrl+8" },
    { "sets", "Sets", "ctrl+4" },           { "rooms", "Room lounge", "ctrl+5" },
    { "sushi-bar", "Sushi bar", "ctrl+6" }, { "kitchen", "Kitchen", "ctrl+k" },
    { "omakase", "Omakase", "ctrl+9" },     { "islands", "Tinyverse", "ctrl+7" },
    { "build", "My Worlds", "ctrl+0" },     { "home", "Home", "alt+Home" },
  };
  const guint n_parts = G_N_ELEMENTS (parts);

  G_STATIC_ASSERT (G_N_ELEMENTS (parts) == PP_N_PLACES);
  driver_resize (360, 640);
  for (guint i = 0; i < n_parts * (g_test_thorough () ? 3 : 1); i++)
    {
      const char *const *part = parts[i % n_parts];
      gboolean by_keys = i % 3 == 2;

      driver_set_touching (i % 3 == 1);
      if (by_keys)
        driver_keys ("ctrl+g");
      else
        driver_click ("Go to");

      /* Scrolling would be a third press. */
      driver_wait_until (get_top_dialog () != NULL &&
                         is_in_window (driver_expect ("How to Play")) &&
                         gtk_widget_is_ancestor (gtk_root_get_focus (GTK_ROOT (driver_window ())),
                                                 GTK_WIDGET (get_top_dialog ())));
      if (by_keys)
        driver_keys (part[2]);
      else
        driver_click (part[1]);
      driver_expect_page (part[0]);
      g_assert_true (!pp_agenda_invites_to (part[0]) || pp_lesson_find_words (part[0]) != NULL);
    }
}

static void
test_covered_pages_are_idle (void)
{
  g_assert_cmpuint (pp_ticker_count_live (), >, 0);
  driver_keys ("ctrl+2 ctrl+1");
  driver_expect_page ("games");
  driver_wait_until (pp_ticker_count_live () == 0);
}

static void
test_minimised_window_is_idle (void)
{
  const char *window = "search --name ^Pack.Party$";

  driver_set_motion (TRUE);
  driver_keys ("ctrl+6");
  driver_expect_page ("sushi-bar");
  g_assert_cmpuint (pp_ticker_count_live (), >, 0);

  /* With no window manager, this is what minimising is. */
  driver_xdotool ("%s windowunmap", window);
  driver_wait_until (pp_ticker_count_live () == 0);
  driver_xdotool ("%s windowmap", window);
  driver_wait_until (pp_ticker_count_live () > 0);
}

static void
test_huge_numbers_fit (void)
{
  const char *const pages[] = { "shop", "games", "collection", "sets", "rooms", "home" };
  PpCardSet *set = pp_party_get_active_set (pp_current_party ());
  PpAlbum *album = pp_player_ensure_album (pp_current_player (), set);

  album->pearls = G_MAXINT64;
  for (guint i = 0; i < pp_card_set_get_size (set); i++)
    pp_album_add (album, pp_card_set_get_card (set, i), G_MAXINT64);
  pp_current_player ()->coins = pp_current_player ()->tickets = pp_current_player ()->packs_opened =
      G_MAXINT64;
  play_rename_player (pp_current_party (), pp_current_player (),
                      "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW", NULL);
  play_create_room (pp_current_party (), pp_current_player (),
                    &pp_store_get_chance (pp_current_store ())->random);
  driver_resize (360, 640);

  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    {
      int needed;

      pp_window_show_page (pp_shell_get_window (), pages[i]);
      driver_wait_frame ();
      gtk_widget_measure (driver_find_part (driver_window (), "lobby"), GTK_ORIENTATION_HORIZONTAL,
                          -1, &needed, NULL, NULL, NULL);
      g_assert_cmpint (needed, >, 0);
      g_assert_cmpint (needed, <=, 360);
    }
  driver_expect ("9,223,372,036,854,775,807");
}

static void
test_deleting_asked_twice (void)
{
  PpPlayerId id = play_add_player (pp_current_party (), "Ben", NULL)->id;
  GtkWidget *players;

  driver_keys ("ctrl+p");
  driver_expect ("Ben");
  players = GTK_WIDGET (get_top_dialog ());
  for (guint i = 0; i < 2; i++)
    g_assert_true (gtk_widget_activate_action (players, "players.delete", "u", id));

  for (guint i = 0; i < 2; i++)
    {
      AdwDialog *question = get_top_dialog ();

      driver_click ("Delete");
      driver_wait_until (get_top_dialog () != question);
    }
  g_assert_null (pp_party_find_player (pp_current_party (), id));
  g_assert_cmpuint (pp_current_party ()->players->len, ==, 1);
}

static void
test_resize_while_dialog_closes (void)
{
  AdwDialog *dialog = NULL;

  driver_set_motion (TRUE);
  driver_keys ("ctrl+p");
  driver_click ("New player’s name");
  g_set_weak_pointer (&dialog, get_top_dialog ());

  /* Both before the next frame, which no keys could be sure of. */
  adw_dialog_close (dialog);
  g_assert_false (gtk_widget_get_can_target (GTK_WIDGET (dialog)));
  driver_resize (360, 640);
  driver_wait_until (dialog == NULL);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/pages/week-turns-on-screen", test_week_turns_on_screen);
  driver_add ("/pages/closing-during-flourish", test_closing_during_flourish);
  driver_add ("/pages/focus-starts-on-page", test_focus_starts_on_page);
  driver_add ("/pages/toasts-keep-clear", test_toasts_keep_clear);
  driver_add ("/pages/no-funds", test_no_funds);
  driver_add ("/pages/players", test_players);
  driver_add ("/pages/deleting-asked-twice", test_deleting_asked_twice);
  driver_add ("/pages/resize-while-dialog-closes", test_resize_while_dialog_closes);
  driver_add ("/pages/joining", test_joining);
  driver_add ("/pages/failed-write", test_failed_write);
  driver_add ("/pages/damaged-and-newer-saves", test_damaged_and_newer_saves);
  driver_add ("/pages/menu", test_menu);
  driver_add ("/pages/two-presses", test_two_presses);
  driver_add ("/pages/covered-pages-are-idle", test_covered_pages_are_idle);
  driver_add ("/pages/minimised-is-idle", test_minimised_window_is_idle);
  driver_add ("/pages/huge-numbers-fit", test_huge_numbers_fit);

  return driver_run ();
}
