/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "../play.h"
#include "audit.h"
#include "core/economy/pp-opening.h"
#include "core/games/shared/pp-race.h"
#include "core/party/pp-party-sets.h"
#include "core/pp-number.h"
#include "game-players.h"
#include "race-players.h"
#include "steps.h"
#include "touch.h"
#include "tour.h"
#include "ui/common/motion/pp-motion.h"
#include "ui/common/session/pp-shell.h"
#include "ui/common/words/pp-announce.h"

static GPtrArray *spoken;

static void
on_announced (const char *domain, GLogLevelFlags level, const char *message, gpointer unused)
{
  g_test_message ("Said: %s", message);
  g_ptr_array_add (spoken, g_strdup (message));
}

static gboolean
was_said (const char *words)
{
  for (guint i = 0; i < spoken->len; i++)
    if (strstr (spoken->pdata[i], words) != NULL)
      return TRUE;

  return FALSE;
}

static void
audit_screen (const char *name)
{
  AdwDialog *dialog =
      adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (driver_window ()));
  g_auto (GStrv) faults = audit_tree (dialog != NULL ? GTK_WIDGET (dialog) : driver_window ());

  for (guint i = 0; faults[i] != NULL; i++)
    {
      g_test_message ("Fault on %s: %s", name, faults[i]);
      g_test_fail ();
    }
}

/* What is said about each screen that tells of a result. */
static void
expect_news (const char *name)
{
  static const char *const news[][2] = {
    { "card-quiz", "Question 1" }, { "trade-done", "Ben got" }, { "battle-won", " coins" },
    { "pass", "Pass to Ann" },     { "podium", "Maximiliane" }, { "podium", "Place 2: Chidi" },
    { "omakase", "Guest 4 of 6" }, { "omakase-end", "in all" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (news); i++)
    if (g_str_equal (name, news[i][0]) && !was_said (news[i][1]))
      g_test_fail_printf ("Nobody said “%s” on %s", news[i][1], name);

  g_ptr_array_set_size (spoken, 0);
}

static void
look (const char *name)
{
  audit_screen (name);
  touch_check_screen (name);
  expect_news (name);
}

static void
test_every_screen (void)
{
  tour_visit_all (look);
}

static void
assert_fault (GtkWidget *widget, const char *pattern)
{
  GtkBox *header = GTK_BOX (driver_find_part (driver_window (), "header"));
  g_auto (GStrv) faults = NULL;

  gtk_box_append (header, widget);
  faults = audit_tree (driver_window ());
  gtk_box_remove (header, widget);

  g_assert_cmpuint (g_strv_length (faults), ==, 1);
  g_assert_true (g_pattern_match_simple (pattern, faults[0]));
}

static void
test_audit_finds_faults (void)
{
  GtkWidget *clickable = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_widget_add_controller (clickable, GTK_EVENT_CONTROLLER (gtk_gesture_click_new ()));
  assert_fault (clickable, "no role: GtkBox *");
  assert_fault (g_object_new (GTK_TYPE_BOX, "focusable", TRUE, NULL), "no role: GtkBox *");
  assert_fault (gtk_button_new_from_icon_name ("list-add-symbolic"), "no name: GtkButton *");
  assert_fault (gtk_button_new_with_label ("→"), "no name: GtkButton *");
  assert_fault (gtk_entry_new (), "no name: GtkEntry *");
  assert_fault (gtk_image_new (), "no name: GtkImage *");
  assert_fault (g_object_new (ADW_TYPE_BIN, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                              "child", gtk_button_new_with_label ("Go"), NULL),
                "left out of the tree: GtkButton *");
}

static void
test_reward_is_announced (void)
{
  gint64 before = pp_current_player ()->coins;
  g_autofree char *coins = NULL;

  pp_window_show_page (pp_shell_get_window (), "memory-mix");
  g_ptr_array_set_size (spoken, 0);
  game_play_by_keyboard ();
  driver_expect_page ("games");

  g_assert_cmpint (pp_current_player ()->coins, >, before);
  coins = pp_number_format (pp_current_player ()->coins - before);
  g_assert_true (was_said ("You did it!"));
  g_assert_nonnull (strstr (spoken->pdata[spoken->len - 1], coins));
}

static void
test_finale_is_announced (void)
{
  PpRoundView *view;

  g_ptr_array_set_size (spoken, 0);
  pp_shell_show_page ("try-signal-race");
  view = race_begin ();
  race_skip_to (view, PP_FINALE_TICK - 1);
  driver_wait_frame ();
  g_assert_false (was_said ("DOUBLE COINS!"));

  pp_motion_set_speed (1);
  driver_wait_until (was_said ("DOUBLE COINS!"));
}

static void
test_pulls_are_announced (void)
{
  PpCardSet *set = pp_party_get_active_set (pp_current_party ());
  PpRandom random = pp_random_from_seed (4);
  PpOpening *opening =
      play_buy_packs (pp_current_party (), pp_pack_booster (), set, 1, &random, NULL);
  PpStage *stage = pp_theatre_get_stage (pp_window_get_theatre (pp_shell_get_window ()));

  g_ptr_array_set_size (spoken, 0);
  step_reveal (opening);
  driver_wait_frame ();
  g_assert_false (was_said (opening->pulls[0].card->name));

  while (pp_stage_get_reveal (stage)->step != PP_REVEAL_DONE)
    driver_keys ("space");

  for (guint i = 0; i < opening->cards_per_pack; i++)
    {
      const PpCard *card = opening->pulls[i].card;

      g_assert_true (was_said (card->name));
      g_assert_true (was_said (pp_card_set_get_tier_label (set, card->rarity)));
    }
  g_assert_true (was_said ("5 cards"));
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  spoken = g_ptr_array_new_with_free_func (g_free);
  g_log_set_handler (PP_ANNOUNCE_LOG_DOMAIN, G_LOG_LEVEL_DEBUG, on_announced, NULL);

  driver_add ("/screen-reader/audit-finds-faults", test_audit_finds_faults);
  driver_add ("/screen-reader/reward", test_reward_is_announced);
  driver_add ("/screen-reader/finale", test_finale_is_announced);
  driver_add ("/screen-reader/pulls", test_pulls_are_announced);
  driver_add ("/screen-reader/every-screen", test_every_screen);

  return driver_run ();
}
