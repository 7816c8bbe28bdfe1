/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "../play.h"
#include "book-fixture.h"
#include "core/party/pp-holdings.h"
#include "core/party/pp-party-sets.h"
#include "honour-fixture.h"
#include "steps.h"
#include "ui/common/motion/pp-motion.h"
#include "ui/packs/honour/pp-honour-view.h"

static void
test_after_reveal (void)
{
  PpCardSet *set = fixture_add_crowd (5, 0);

  fixture_lack_one (pp_current_player (), set, PP_HONOUR_COMPLETE);
  fixture_show_book (set);
  driver_click ("Zoë 0*");
  pp_motion_set_speed (0);
  driver_click ("Buy for * pearls");
  driver_expect ("Next card");
  driver_keys ("space");
  driver_expect ("NEW");
  g_assert_null (driver_find_type (PP_TYPE_HONOUR_VIEW));

  pp_motion_set_speed (10);
  step_wait_for_summary ();
  driver_expect ("5 of 5 found");
  driver_click ("Claim your prize");
  driver_expect ("* found every card of Crowd.");
  driver_expect ("Prize: 1 collector booster");
  driver_click ("Open now");
  step_finish_reveal ();
  driver_expect ("? of 25 finishes");
  driver_expect ("Open another*");
}

static void
test_mastery_by_keys (void)
{
  PpCardSet *set = pp_party_get_active_set (pp_current_party ());

  driver_set_motion (TRUE);
  driver_resize (360, 640);
  pp_motion_set_speed (0);
  pp_opening_unref (fixture_earn (set, PP_HONOUR_MASTERED));
  driver_expect ("Skip");

  /* The presses after the first were meant for Skip too. */
  driver_keys ("space");
  driver_expect ("Set mastered!");
  driver_xdotool ("key space space");
  driver_wait_frame ();
  driver_expect ("Prize: 3 collector boosters");

  driver_keys ("Return");
  driver_expect ("Tear the pack open");
  pp_motion_set_speed (10);
  step_finish_reveal ();
  driver_expect ("No new finishes");
  driver_expect ("Open another · ? sealed");
}

static void
test_another_player (void)
{
  PpCardSet *set = pp_party_get_active_set (pp_current_party ());
  PpPlayer *mia = play_add_player (pp_current_party (), "<b>Mia", NULL);
  const PpCard *lacking = fixture_lack_one (mia, set, PP_HONOUR_COMPLETE);

  driver_keys ("ctrl+comma");
  driver_expect_type (ADW_TYPE_PREFERENCES_DIALOG);
  pp_store_run (pp_current_store (), PP_STEP (craft, .player = mia->id, .card = lacking), NULL,
                NULL);
  driver_wait_until (!pp_store_is_running (pp_current_store (), NULL));
  driver_wait_frame ();
  g_assert_nonnull (driver_find_type (ADW_TYPE_PREFERENCES_DIALOG));
  g_assert_false (pp_shell_is_in_play ());

  driver_keys ("Escape");
  driver_set_touching (TRUE);
  driver_click ("Open as <b>Mia");
  driver_expect ("Tear the pack open");
  g_assert_cmpstr (pp_current_player ()->name, ==, "<b>Mia");
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);

  driver_add ("/honour/after-reveal", test_after_reveal);
  driver_add ("/honour/mastery-by-keys", test_mastery_by_keys);
  driver_add ("/honour/another-player", test_another_player);

  return driver_run ();
}
