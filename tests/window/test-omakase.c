/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "../play.h"
#include "night-fixture.h"
#include "steps.h"
#include "ui/bar/omakase/pp-night-stage.h"
#include "ui/common/motion/pp-motion.h"

static PpNight *
get_night (void)
{
  return &pp_current_player ()->career.night;
}

/* Each move must arrive as it was meant. */
static void
play_until (guint n_pleased, gboolean by_keys)
{
  while (pp_night_is_in_play (get_night ()) && get_night ()->n_pleased < n_pleased)
    {
      guint n_moves = get_night ()->n_moves;
      PpNightMove meant = fixture_make_move (by_keys);
      const PpNightMove *made = &get_night ()->moves[n_moves];

      driver_wait_until (get_night ()->n_moves > n_moves);
      g_assert_cmpint (made->kind, ==, meant.kind);
      g_assert_cmpmem (made->picks.places, made->picks.count, meant.picks.places,
                       meant.picks.count);
    }
}

static void
test_first_night (void)
{
  gint64 packs;

  pp_motion_set_speed (40);
  pp_shell_show_page ("omakase");
  driver_click ("Open*free*");
  step_finish_reveal ();
  driver_keys ("Escape");
  driver_click ("Open for the night");
  driver_expect ("Choose up to five cards*");

  /* Its cards came by chance, so the rest is a night that is known to be won. */
  fixture_begin_night (0, 1);
  packs = pp_current_player ()->progress.prize_packs;
  play_until (2, TRUE);
  driver_restart ();
  pp_shell_show_page ("omakase");
  driver_expect ("Guest 3 of 6");
  play_until (PP_N_DINERS, TRUE);
  driver_expect ("The critic is won over!");
  g_assert_cmpint (pp_current_player ()->progress.prize_packs, ==, packs + 1);

  fixture_wait_for_break ();
  driver_keys ("Return");
  driver_expect ("Open for the night");
  driver_wait_until (gtk_widget_is_focus (driver_find_part (NULL, "begin")));
  driver_click ("Play the shared night");
  driver_expect ("Guest 1 of 6");
  g_assert_cmpuint (get_night ()->plan.seed, ==,
                    pp_night_seed_of_day (pp_store_get_day (pp_current_store ())));
}

static void
test_phone (void)
{
  pp_motion_set_speed (40);
  driver_resize (360, 640);
  fixture_begin_night (1, 4);
  play_until (2, FALSE);
  g_assert_cmpuint (get_night ()->n_specials, ==, 1);
}

/* The table starts by changing its layout, which must not cost it the keys. */
static void
test_resumed_in_small_window (void)
{
  driver_resize (800, 600);
  fixture_begin_night (1, 4);
  driver_restart ();
  driver_keys ("ctrl+9");
  driver_expect ("Guest 1 of 6");
  driver_wait_frame ();
  driver_keys ("2");
  driver_wait_until (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (fixture_find_tile (1))));
}

static void
test_long_hand (void)
{
  GtkAdjustment *scroll;

  driver_resize (360, 640);
  fixture_hold_special (fixture_begin_night (1, 4), "Long counter");
  fixture_play_night (2);
  driver_keys ("0");
  driver_wait_until (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (fixture_find_tile (9))));
  scroll = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (
      gtk_widget_get_ancestor (fixture_find_tile (9), GTK_TYPE_SCROLLED_WINDOW)));
  driver_wait_until (gtk_adjustment_get_upper (scroll) == gtk_adjustment_get_page_size (scroll));
}

static guint
get_dish (PpNightStage *stage, guint index)
{
  return pp_night_stage_edit (stage)->dishes[index].recipe.topping;
}

static void
test_arranging (void)
{
  const guint *hand = fixture_begin_night (1, 4)->hand.cards;
  PpNightStage *stage = PP_NIGHT_STAGE (driver_expect_type (PP_TYPE_NIGHT_STAGE));
  graphene_point_t first, third;
  guint kept;

  driver_keys ("1 2 3");
  driver_expect ("This course");
  first = pp_night_stage_locate_dish (stage, 0);
  third = pp_night_stage_locate_dish (stage, 2);
  driver_move_to (GTK_WIDGET (stage), first.x, first.y);
  driver_xdotool ("mousedown 1");
  driver_move_to (GTK_WIDGET (stage), third.x, third.y);
  driver_xdotool ("mouseup 1");
  driver_wait_until (get_dish (stage, 2) == hand[0]);

  driver_keys ("shift+Left");
  driver_wait_until (get_dish (stage, 0) == hand[2]);
  driver_click_at (GTK_WIDGET (stage), first.x, first.y);
  driver_wait_until (get_dish (stage, 0) == hand[1]);

  /* A swap takes only its own card out of the course. */
  kept = hand[0];
  driver_keys ("Delete 2 8 Return");
  driver_expect ("Swap (1)");
  g_assert_cmpuint (pp_night_stage_edit (stage)->n_dishes, ==, 1);
  g_assert_cmpuint (get_dish (stage, 0), ==, kept);
  driver_keys ("BackSpace");
  driver_expect ("How a course scores");
}

static void
test_mistakes (void)
{
  pp_motion_set_speed (40);
  fixture_begin_night (1, 4);
  driver_keys ("Return");
  driver_expect ("Choose the cards to serve first.");
  driver_keys ("Delete 1 2 3 4");
  driver_expect ("That is all that you can swap now.");
  driver_keys ("Escape 1 2 3 4 5 6");
  driver_expect ("The course is full*");
  g_assert_false (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (fixture_find_tile (5))));

  driver_keys ("2 3 4 5 Return");
  driver_expect ("This course falls short");
  driver_keys ("Return");
  driver_expect_gone ("This course falls short");
  g_assert_cmpuint (get_night ()->n_moves, ==, 0);

  driver_click ("Serve");
  driver_click ("Serve anyway");
  driver_expect ("The night is over");
  g_assert_null (driver_find ("End the night"));
  fixture_wait_for_break ();
  driver_click ("Another night");
  driver_expect ("Supplier");
}

static void
test_late_skip (void)
{
  pp_motion_set_speed (0);
  fixture_begin_night (1, 4);
  while (fixture_make_move (TRUE).kind != PP_MOVE_SERVE)
    driver_pause (100);
  driver_expect ("Skip");

  /* With time stopped, only skipping ends the tally, and every press after that is a late one. */
  driver_keys ("Return");
  driver_pause (100);
  driver_keys ("Return");
  driver_expect ("Pick a house special");
  driver_keys ("1");
  driver_pause (100);
  g_assert_cmpuint (get_night ()->n_specials, ==, 0);

  pp_motion_set_speed (40);
  fixture_wait_for_break ();
  driver_keys ("1");
  driver_wait_until (get_night ()->n_specials == 1);
}

static void
test_specials_explained (void)
{
  PpNight *night = fixture_begin_night (1, 4);

  fixture_hold_special (night, "Silver tongue");
  night->diners[0].loves = 0;
  night->diners[0].dislikes = PP_IS_ANY;
  play_touch (pp_current_party ());
  driver_expect_gone ("*Dislikes*");
  driver_expect_gone ("*Worth * here*");
  driver_keys ("1");
  driver_expect ("*Silver tongue*Worth * here*");
}

/* With -m thorough: whole nights, by each means at each size. */
static void
test_five_nights (void)
{
  pp_motion_set_speed (20);
  for (guint i = 0; i < 5; i++)
    {
      driver_resize (i < 3 ? 360 : 1280, i < 3 ? 640 : 720);
      fixture_begin_night (1, 10 + i);
      play_until (PP_CRITIC, i % 2);
      fixture_play_night (PP_N_DINERS);
      driver_click ("Another night");
      driver_expect ("Supplier");
    }
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/omakase/first-night", test_first_night);
  driver_add ("/omakase/phone", test_phone);
  driver_add ("/omakase/resumed-in-small-window", test_resumed_in_small_window);
  driver_add ("/omakase/long-hand", test_long_hand);
  driver_add ("/omakase/arranging", test_arranging);
  driver_add ("/omakase/mistakes", test_mistakes);
  driver_add ("/omakase/late-skip", test_late_skip);
  driver_add ("/omakase/specials-explained", test_specials_explained);
  if (g_test_thorough ())
    driver_add ("/omakase/five-nights", test_five_nights);

  return driver_run ();
}
