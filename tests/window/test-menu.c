/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gstdio.h>

#include "../play.h"
#include "book-fixture.h"
#include "core/party/pp-census.h"
#include "core/party/pp-party-players.h"
#include "core/steps/pp-steps.h"
#include "file-chooser.h"
#include "io/save/pp-save-archive.h"
#include "ui/common/session/pp-shell.h"

static void
activate (const char *action)
{
  g_assert_true (gtk_widget_activate_action (driver_window (), action, NULL));
}

static gint64
count_cards (void)
{
  return pp_census_take (pp_current_party ()).cards;
}

static void
choose_backup (const char *path)
{
  activate ("win.restore");
  driver_click ("Choose a backup file…");
  file_chooser_choose ("Restore a Backup", path);
}

static void
test_restore_and_undo (void)
{
  /* The name leaves no room for that of a temporary file beside it. */
  g_autofree char *name = g_strnfill (255, 'a');
  g_autofree char *path = g_build_filename (driver_save_folder (), name, NULL);

  activate ("win.back-up");
  file_chooser_choose ("Back Up Your Game", path);
  driver_expect ("Backed up to *");
  fixture_add_crowd (8, 7);
  driver_keys ("ctrl+3");
  driver_expect ("7 cards*");

  choose_backup (path);
  driver_expect ("7");
  g_assert_cmpint (count_cards (), ==, 7);
  driver_click ("*Restore");
  driver_expect ("Backup restored");
  driver_expect_page ("home");
  g_assert_cmpint (count_cards (), ==, 0);

  driver_click ("Undo");
  driver_expect ("Undone");
  g_assert_cmpint (count_cards (), ==, 7);
  g_assert_cmpint (pp_census_take (pp_current_party ()).custom_sets, ==, 1);
}

static void
delete_player (const char *name)
{
  g_autofree char *button = g_strconcat ("Delete ", name, NULL);

  driver_click (button);
  driver_click ("Delete");
  driver_expect ("Player deleted");
}

static void
test_history (void)
{
  fixture_add_crowd (8, 7);
  play_add_player (pp_current_party (), "<Bo>", NULL);
  activate ("win.players");
  delete_player ("<Bo>");
  driver_click ("Undo");
  driver_expect ("Delete <Bo>");

  /* Undo would take the newcomer away, so it is no longer offered. */
  delete_player ("Player");
  play_add_player (pp_current_party (), "Cy", NULL);
  driver_expect_gone ("Undo");
  driver_keys ("Escape");
  driver_expect_gone ("Delete Cy");
  g_assert_cmpint (count_cards (), ==, 0);

  driver_restart ();
  activate ("win.restore");
  driver_expect ("*Player*<Bo>* · 7 cards · 1 set");
  driver_click ("Before deleting “*Player*”");
  driver_expect ("Then");
  driver_click ("*Restore");
  driver_expect ("Your earlier game is back");
  driver_expect_gone ("Restore points");
  g_assert_cmpint (count_cards (), ==, 7);
}

static void
test_only_the_world (void)
{
  PpDrafts *drafts = pp_current_drafts ();
  g_autoptr (PpWorld) world = pp_world_new (8, NULL);

  world->name = g_strdup ("Cove");
  g_free (pp_drafts_create (drafts, world));
  pp_window_show_page (pp_shell_get_window (), "build");
  driver_click ("More for Cove");
  driver_click ("Delete");
  driver_expect ("No worlds yet*");
  fixture_add_crowd (8, 7);

  activate ("win.restore");
  driver_click ("Before deleting “*Cove*”");
  driver_click ("Bring back only the world");
  driver_expect ("More for Cove");
  g_assert_cmpint (count_cards (), ==, 7);
}

static void
assert_refused (const char *contents, const char *reason)
{
  g_autofree char *path = g_build_filename (driver_save_folder (), "bad.zip", NULL);

  g_assert_true (g_file_set_contents (path, contents, -1, NULL));
  choose_backup (path);
  driver_expect (reason);
  driver_keys ("Escape");
  driver_expect_gone (reason);
  g_assert_cmpint (count_cards (), ==, 7);
}

static void
test_refusals (void)
{
  fixture_add_crowd (8, 7);
  assert_refused ("PK\3\4cut", "“bad.zip” cannot be restored: *");
  assert_refused ("{\"version\": 999}", "*from a newer version*");

  activate ("win.restore");
  driver_click ("Choose a backup file…");
  driver_expect_gone ("Restore points");
  pp_window_show_page (pp_shell_get_window (), "memory-mix");
  file_chooser_choose ("Restore a Backup", driver_save_folder ());
  driver_expect ("A backup cannot be restored during a round*");
}

/* Winnings and a world that cannot be written outlive a failed purchase, and can be backed up. */
static void
test_disk_fails (void)
{
  g_autofree char *aside = g_strconcat (driver_save_folder (), ".aside", NULL);
  g_autofree char *rescue = g_strconcat (driver_save_folder (), ".zip", NULL);
  g_autoptr (PpWorld) world = pp_world_new (8, NULL);
  g_autoptr (PpGameCopy) rescued = NULL;

  pp_current_player ()->coins = 100;
  g_assert_true (pp_session_flush (NULL));
  g_assert_no_errno (g_rename (driver_save_folder (), aside));
  g_assert_true (g_file_set_contents (driver_save_folder (), "in the way", -1, NULL));
  play_score_round (pp_current_party (), pp_current_player ()->id, "coin-drop", 50);
  g_free (pp_drafts_create (pp_current_drafts (), world));
  driver_expect ("*Could not write *");

  driver_keys ("ctrl+2");
  driver_click ("Open Starter Pack for 1 coin");
  driver_expect ("Nothing was bought, *");

  driver_keys ("ctrl+q");
  driver_click ("*Back Up Elsewhere…");
  file_chooser_choose ("Back Up Your Game", rescue);
  driver_expect ("Backed up to *");
  rescued = pp_game_file_read (rescue, NULL, NULL);
  g_assert_cmpint (pp_party_get_active_player (rescued->party)->coins, ==, 150);
  g_assert_cmpuint (g_hash_table_size (rescued->drafts), ==, 1);

  g_assert_no_errno (g_remove (rescue));
  g_assert_no_errno (g_remove (driver_save_folder ()));
  g_assert_no_errno (g_rename (aside, driver_save_folder ()));
  driver_restart ();
  g_assert_cmpint (pp_current_player ()->coins, ==, 150);
  g_assert_cmpint (count_cards (), ==, 0);
}

static void
test_how_to_play (void)
{
  driver_keys ("F1");
  driver_expect ("Pearls buy the card you want");
  driver_expect ("*within 10 boosters.");
  driver_click ("Go to the shop");
  driver_expect_page ("shop");
  driver_expect_gone ("Go to the shop");
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/menu/restore-and-undo", test_restore_and_undo);
  driver_add ("/menu/history", test_history);
  driver_add ("/menu/only-the-world", test_only_the_world);
  driver_add ("/menu/refusals", test_refusals);
  driver_add ("/menu/disk-fails", test_disk_fails);
  driver_add ("/menu/how-to-play", test_how_to_play);

  return driver_run ();
}
