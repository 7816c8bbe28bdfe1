/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

/* The whole game by keys alone. */

#include "../play.h"
#include "core/party/pp-party-players.h"
#include "core/party/pp-party-rooms.h"
#include "core/party/pp-party-sets.h"
#include "game-players.h"
#include "steps.h"
#include "ui/bar/pp-bar-stage.h"
#include "ui/common/motion/pp-motion.h"
#include "ui/common/session/pp-shell.h"
#include "ui/common/widgets/pp-card-view.h"

#define MAX_TAB_STOPS 60

static GtkWidget *
get_focus (void)
{
  return gtk_window_get_focus (GTK_WINDOW (driver_window ()));
}

/* The topmost dialog, or else the theatre, or else the page on top. */
static GtkWidget *
get_front (void)
{
  AdwDialog *dialog =
      adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (driver_window ()));
  GtkWidget *pages = driver_find_type (ADW_TYPE_NAVIGATION_VIEW);

  if (dialog != NULL)
    return GTK_WIDGET (dialog);
  if (pages == NULL)
    return driver_find_type (PP_TYPE_THEATRE);

  return GTK_WIDGET (adw_navigation_view_get_visible_page (ADW_NAVIGATION_VIEW (pages)));
}

static gboolean
is_scrolled_into_view (GtkWidget *widget)
{
  GtkWidget *scroller = gtk_widget_get_ancestor (widget, GTK_TYPE_SCROLLED_WINDOW);
  GtkWidget *frame = scroller != NULL ? scroller : driver_window ();
  graphene_rect_t bounds;

  return gtk_widget_compute_bounds (widget, frame, &bounds) &&
         gtk_widget_contains (frame, bounds.origin.x + bounds.size.width / 2,
                              bounds.origin.y + bounds.size.height / 2);
}

static gboolean
is_focus_in_front (void)
{
  GtkWidget *focus = get_focus ();

  return focus != NULL && get_front () != NULL && gtk_widget_get_mapped (focus) &&
         gtk_widget_is_ancestor (focus, get_front ()) && gtk_widget_has_visible_focus (focus) &&
         is_scrolled_into_view (focus);
}

static gboolean
is_focus_on (const char *pattern)
{
  GtkWidget *focus = get_focus ();

  if (GTK_IS_TEXT (focus))
    focus = gtk_widget_get_ancestor (gtk_widget_get_parent (focus), GTK_TYPE_EDITABLE);

  return focus != NULL && !GTK_IS_SCROLLED_WINDOW (focus) &&
         driver_find_in (focus, pattern) != NULL;
}

static void
expect_focus (void)
{
  driver_wait_frame ();
  driver_wait_until (is_focus_in_front ());
}

static void
expect_focus_on (const char *pattern)
{
  g_test_message ("Focus on %s", pattern);
  driver_wait_until (is_focus_on (pattern));
  expect_focus ();
  g_assert_true (is_focus_on (pattern));
}

/* Presses @keys, which bring up @pattern. */
static void
press (const char *keys, const char *pattern)
{
  g_test_message ("Press %s", keys);
  driver_keys (keys);
  driver_expect (pattern);
  expect_focus ();
}

static void
move_to (const char *key, const char *pattern)
{
  g_test_message ("%s to %s", key, pattern);
  for (guint stops = 0; !GTK_IS_BUTTON (get_focus ()) || !is_focus_on (pattern); stops++)
    {
      g_assert_cmpuint (stops, <, MAX_TAB_STOPS);
      driver_keys (key);
    }
  driver_wait_frame ();
  driver_wait_until (is_scrolled_into_view (get_focus ()));
}

static void
choose (const char *control, const char *result)
{
  move_to ("Tab", control);
  press ("Return", result);
}

static void
watch_reveal (void)
{
  expect_focus_on ("Tear the pack open");
  pp_motion_set_speed (0);
  press ("space", "Next card");
  move_to ("Tab", "Reveal all");
  pp_motion_set_speed (4);
  driver_keys ("Return");
  step_wait_for_summary ();
  expect_focus ();
}

static void
play_a_game (void)
{
  gint64 coins = pp_current_player ()->coins;
  gint64 won;

  press ("ctrl+1", "Play Signal Hack");
  move_to ("Tab", "Play Signal Hack");
  pp_motion_set_speed (0);
  press ("Return", "Quit");
  won = game_play_by_keyboard ();
  pp_motion_set_speed (4);
  expect_focus_on ("Play Signal Hack");
  g_assert_cmpint (won, >, 0);
  g_assert_cmpint (pp_current_player ()->coins, ==, coins + won);
}

static void
open_a_pack (void)
{
  press ("ctrl+2", "Featured this week");
  choose ("Open Starter Pack for 1 coin", "Tear the pack open");
  watch_reveal ();
  driver_keys ("Escape");
  expect_focus_on ("Open Starter Pack for 1 coin");
  g_assert_cmpint (pp_current_player ()->packs_opened, ==, 1);
}

static void
look_at_a_card (void)
{
  g_autoptr (GPtrArray) cards = pp_player_list_cards (pp_current_player ());
  g_autofree char *card = g_strconcat (((PpCard *) cards->pdata[0])->name, "*", NULL);

  press ("ctrl+3", card);
  driver_keys ("ctrl+f");
  driver_type (((PpCard *) cards->pdata[0])->name);
  driver_keys ("Return");
  expect_focus_on (card);
  driver_keys ("Return");
  driver_wait_until (ADW_IS_DIALOG (get_front ()) && PP_IS_CARD_VIEW (get_focus ()));
  expect_focus ();
  driver_keys ("Escape");
  driver_wait_until (!ADW_IS_DIALOG (get_front ()));
  expect_focus_on (card);
}

static void
make_a_set (void)
{
  press ("ctrl+4", "New set");
  choose ("New set", "Set name");
  driver_wait_until (GTK_IS_TEXT (get_focus ()));
  driver_type ("Pets");
  for (guint stops = 0; !GTK_IS_TEXT_VIEW (get_focus ()); stops++)
    {
      g_assert_cmpuint (stops, <, MAX_TAB_STOPS);
      driver_keys ("Tab");
    }
  driver_type ("Cat\nDog\nEel\nFox\nGnu");
  choose ("Save set", "Saved Pets");
  g_assert_cmpstr (pp_card_set_get_name (pp_party_get_active_set (pp_current_party ())), ==,
                   "Pets");
}

static void
visit_the_bar (void)
{
  gint64 cards = pp_player_count_cards (pp_current_player ()).total;

  press ("ctrl+6", "Odds");
  g_assert_true (PP_IS_BAR_STAGE (get_focus ()));
  choose ("Open Neta booster*", "Tear the pack open");
  watch_reveal ();
  press ("Escape", "Each Neta card adds its dish*");
  g_assert_cmpint (pp_player_count_cards (pp_current_player ()).total, ==, cards + 5);
}

static void
open_an_island (void)
{
  press ("ctrl+7", "No islands yet");
  choose ("Open · free", "Tear the pack open");
  watch_reveal ();
  driver_keys ("Escape");
  expect_focus_on ("Open · free");
  g_assert_cmpuint (pp_current_player ()->islands->len, ==, 1);
}

static void
fill_a_room (void)
{
  press ("ctrl+5", "Create room");
  expect_focus_on ("Create room");
  press ("Return", "Player name");
  driver_type ("Ann");
  press ("Return", "Is this you?");
  choose ("Yes, that’s me", "* opened room *");
  expect_focus_on ("Add guests");
  press ("Return", "Names of the guests");
  driver_type ("Ben, Cat");
  press ("ctrl+Return", "3 players, *");
  expect_focus_on ("New tournament");
}

static void
take_a_turn (void)
{
  gint64 since = g_get_monotonic_time ();
  PpPlayerId first;
  gint64 coins;
  gint64 score;

  press ("Return", "Start tournament");
  expect_focus_on ("Start tournament");
  choose ("Only in turns", "Start tournament");
  choose ("Start tournament", "Pass to *");
  expect_focus_on ("I’m ready");

  /* The screen is deaf for a moment, so that the last player's keys do not start the turn. */
  while (driver_find_type (PP_TYPE_ROUND_VIEW) == NULL)
    {
      driver_keep_waiting (since, "the round", G_STRLOC);
      driver_keys ("Return");
    }
  pp_motion_set_speed (0);
  expect_focus ();
  first = pp_current_player ()->id;
  coins = pp_current_player ()->coins;
  score = game_play_until_scored ();
  press ("p", "Resume");
  move_to ("Tab", "Quit*");
  press ("Return", "Keep Playing");
  move_to ("Tab", "End Turn");
  driver_keys ("Return");
  pp_motion_set_speed (20);
  driver_expect ("Pass to *");
  expect_focus_on ("I’m ready");
  g_assert_cmpint (score, >, 0);
  g_assert_cmpint (pp_party_find_player (pp_current_party (), first)->coins, ==, coins + score);
}

static void
test_whole_loop (void)
{
  driver_resize (360, 640);
  play_a_game ();
  open_a_pack ();
  look_at_a_card ();
  make_a_set ();
  visit_the_bar ();
  open_an_island ();
  fill_a_room ();
  take_a_turn ();
}

static void
resize_keeping_focus (int width, int height)
{
  GtkWidget *focus = get_focus ();

  driver_resize (width, height);
  for (guint i = 0; i < 4; i++)
    driver_wait_frame ();
  g_assert_true (get_focus () == focus);
  driver_wait_until (is_scrolled_into_view (focus));
}

static void
test_breakpoints (void)
{
  press ("ctrl+7", "No islands yet");
  move_to ("Tab", "My Worlds");
  resize_keeping_focus (360, 640);
  move_to ("shift+Tab", "Room lounge: No room");
  resize_keeping_focus (800, 600);

  /* The next window opens as narrow as this one closes. */
  resize_keeping_focus (360, 640);
  driver_restart ();
  driver_keys ("Tab");
  expect_focus ();

  /* Going back up shows the words above the first button too. */
  move_to ("Tab", "Visit the sushi bar");
  move_to ("shift+Tab", "Open your free sushi pack");
  driver_wait_until (is_scrolled_into_view (driver_expect ("A gift to start with")));
  resize_keeping_focus (800, 600);
}

static void
test_list_of_keys (void)
{
  driver_resize (360, 640);
  press ("ctrl+question", "Getting around");
  driver_wait_until (ADW_IS_ACTION_ROW (get_focus ()));
  /* libadwaita 1.7 tabs on a few rows by itself while a sheet settles. */
  if (adw_get_minor_version () > 7)
    expect_focus_on ("Go to");
  else
    g_test_skip ("All but the first focus was checked, which libadwaita 1.7 moves");
  driver_keys ("--repeat 30 Tab");
  expect_focus ();
  g_assert_false (is_focus_on ("Go to"));
}

static void
test_rebuilt_list (void)
{
  driver_resize (360, 640);
  play_add_player (pp_current_party (), "Ben", NULL);
  play_add_player (pp_current_party (), "Cat", NULL);
  press ("ctrl+p", "Rename Ben");
  move_to ("Tab", "Rename Ben");
  press ("Return", "Player name");
  driver_type ("Bo");
  driver_keys ("Return");
  expect_focus_on ("Rename Bo");
  g_assert_true (GTK_IS_BUTTON (get_focus ()));

  press ("Tab Return", "Delete Bo?");
  choose ("Delete", "Rename Cat");
  expect_focus_on ("Delete Cat");
}

static void
test_caret_outlasts_resize (void)
{
  pp_window_show_page (pp_shell_get_window (), "build");
  driver_click ("Generate from prompt");
  driver_expect ("Describe an Island");
  driver_type ("snow");
  driver_resize (360, 640);
  driver_wait_until (GTK_IS_TEXT (get_focus ()) && gtk_widget_get_mapped (get_focus ()));
  driver_type ("y");
  driver_wait_until (strchr (gtk_editable_get_text (GTK_EDITABLE (get_focus ())), 'y') != NULL);
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (get_focus ())), ==, "snowy");
}

static void
test_dialog_over_menu (void)
{
  GtkWidget *menu;

  driver_keys ("F10");
  menu = driver_expect_type (GTK_TYPE_POPOVER_MENU);
  driver_wait_until (gtk_widget_is_ancestor (get_focus (), menu));
  g_action_group_activate_action (G_ACTION_GROUP (g_application_get_default ()), "preferences",
                                  NULL);
  driver_expect ("Reduce motion");
  driver_wait_until (!gtk_widget_get_mapped (menu));
}

static gboolean
shows_focus (void)
{
  return gtk_window_get_focus_visible (GTK_WINDOW (driver_window ()));
}

static void
test_ring_in_dialog (void)
{
  press ("ctrl+p", "New player’s name");
  driver_wait_until (shows_focus ());
  driver_click ("New player’s name");
  driver_wait_until (!shows_focus ());
  driver_keys ("shift+Tab");
  driver_wait_until (shows_focus ());
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/keyboard/whole-loop", test_whole_loop);
  driver_add ("/keyboard/breakpoints", test_breakpoints);
  driver_add ("/keyboard/caret-outlasts-resize", test_caret_outlasts_resize);
  driver_add ("/keyboard/dialog-over-menu", test_dialog_over_menu);
  driver_add ("/keyboard/ring-in-dialog", test_ring_in_dialog);
  driver_add ("/keyboard/rebuilt-list", test_rebuilt_list);
  driver_add ("/keyboard/list-of-keys", test_list_of_keys);

  return driver_run ();
}
