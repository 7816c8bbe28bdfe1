/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gstdio.h>

#include "../play.h"
#include "book-fixture.h"
#include "core/party/pp-party-players.h"
#include "core/party/pp-party-rooms.h"
#include "core/party/pp-party-sets.h"

static gint64
count_owned (const char *player, guint index)
{
  PpCardSet *set = pp_party_find_set_by_name (pp_current_party (), "Crowd", NULL);

  return pp_player_count_owned (pp_party_find_player_by_name (pp_current_party (), player),
                                pp_card_set_get_card (set, index));
}

/* Ann owns one of each card and twelve of the last; Bob owns two of the first. */
static void
open_trade (guint size)
{
  PpParty *party = pp_current_party ();
  PpRandom random = pp_random_from_seed (1);
  PpCardSet *set = fixture_add_crowd (size, size);
  PpPlayer *ann = pp_current_player ();
  PpPlayer *bob = play_add_player (party, "Bob", NULL);

  play_rename_player (party, ann, "Ann", NULL);
  pp_album_add (pp_player_ensure_album (ann, set), pp_card_set_get_card (set, size - 1), 11);
  pp_album_add (pp_player_ensure_album (bob, set), pp_card_set_get_card (set, 0), 2);
  play_join_room (party, bob, play_create_room (party, ann, &random));
  gtk_widget_activate_action (driver_window (), "win.trade", NULL);
  driver_expect ("Sushi and islands are not traded.");
}

static void
test_swap (void)
{
  open_trade (10000);
  g_assert_false (gtk_widget_is_sensitive (driver_expect ("Confirm for Ann")));

  driver_click ("Add cards from Ann");
  driver_wait_until (GTK_IS_TEXT (gtk_root_get_focus (GTK_ROOT (driver_window ()))));
  driver_type ("zoe 9999");
  driver_expect ("11 spares");
  driver_expect ("New for Bob");
  driver_keys ("Return Return Return");
  driver_expect ("On the table: 2 cards");
  driver_keys ("Tab 7 Tab");
  driver_expect ("On the table: 7 cards");
  driver_click ("Done");
  driver_click ("Confirm for Ann");
  driver_expect ("Waiting for Bob to confirm");

  driver_click ("Add cards from Bob");
  driver_click ("Offer all spares");
  driver_click ("Done");
  driver_click ("Confirm for Bob");
  driver_expect ("Waiting for Ann to confirm");
  g_assert_cmpint (count_owned ("Bob", 9999), ==, 0);

  driver_click ("Confirm for Ann");
  driver_expect ("Bob got 7 cards\n1 new!");
  driver_click ("Done");
  driver_expect_gone ("Traded!");
  driver_restart ();
  g_assert_cmpint (count_owned ("Ann", 9999), ==, 5);
  g_assert_cmpint (count_owned ("Bob", 9999), ==, 7);
  g_assert_cmpint (count_owned ("Ann", 0), ==, 2);
  g_assert_cmpint (count_owned ("Bob", 0), ==, 1);
}

/* A search takes effect a moment after its last letter. The number counts when the focus leaves,
 * which is only after its tile has left the window. */
static void
test_number_typed_into_vanishing_tile (void)
{
  GtkWidget *search;

  open_trade (5);
  driver_click ("Add cards from Ann");
  search = driver_expect_type (GTK_TYPE_SEARCH_ENTRY);
  driver_wait_until (GTK_IS_TEXT (gtk_root_get_focus (GTK_ROOT (driver_window ()))));
  driver_type ("zoe 4");
  driver_expect_gone ("Offer Zoë 1");
  driver_keys ("Return Tab 7");
  driver_wait_frame ();

  gtk_editable_set_text (GTK_EDITABLE (search), "nobody");
  driver_expect ("No cards match");
  driver_expect ("On the table: 7 cards");
}

static void
test_gift_after_failed_write (void)
{
  g_autofree char *aside = g_strconcat (driver_save_folder (), ".aside", NULL);

  open_trade (5);
  driver_expect ("Has 4 cards that Bob lacks");
  driver_expect ("Nothing new for Ann");
  driver_click ("Add cards from Ann");
  driver_click ("Spares");
  driver_click ("Search cards");
  driver_type ("nobody");
  driver_click ("Show all cards");
  driver_click ("Offer Zoë 1");
  driver_click ("Offer Zoë 2");
  driver_click ("Done");
  driver_click ("Take back Zoë 2");
  driver_expect ("Gives 1 card, 1 last copy");

  g_assert_true (pp_session_flush (NULL));
  g_assert_no_errno (g_rename (driver_save_folder (), aside));
  g_assert_true (g_file_set_contents (driver_save_folder (), "in the way", -1, NULL));
  driver_click ("Confirm for Ann");
  driver_click ("Confirm for Bob");
  driver_expect ("Nothing was traded, *");
  g_assert_cmpint (count_owned ("Ann", 1), ==, 1);
  g_assert_cmpint (count_owned ("Bob", 1), ==, 0);

  g_assert_no_errno (g_remove (driver_save_folder ()));
  g_assert_no_errno (g_rename (aside, driver_save_folder ()));
  driver_click ("Dismiss");
  driver_expect_gone ("Nothing was traded, *");
  driver_click ("Confirm for Ann");
  driver_click ("Confirm for Bob");
  driver_expect ("Ann gave a gift");
  g_assert_cmpint (count_owned ("Bob", 1), ==, 1);
  driver_click ("Trade again");
  driver_expect ("Add cards to either side");
}

/* Each empty state leads on: to a guest, and then to that guest's first pack. */
static void
test_from_nothing (void)
{
  PpRandom random = pp_random_from_seed (1);

  play_create_room (pp_current_party (), pp_current_player (), &random);
  gtk_widget_activate_action (driver_window (), "win.trade", NULL);
  driver_click ("Add guests");
  driver_expect ("Guest list");
  driver_type ("Bob");
  driver_keys ("ctrl+Return");
  driver_click ("Add cards from Bob");
  driver_click ("Open a pack");
  driver_expect_page ("shop");
  g_assert_cmpstr (pp_current_player ()->name, ==, "Bob");
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);

  driver_add ("/trade/swap", test_swap);
  driver_add ("/trade/from-nothing", test_from_nothing);
  driver_add ("/trade/number-typed-into-vanishing-tile", test_number_typed_into_vanishing_tile);
  driver_add ("/trade/gift-after-failed-write", test_gift_after_failed_write);

  return driver_run ();
}
