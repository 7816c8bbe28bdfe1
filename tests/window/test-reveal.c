/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "steps.h"
#include "ui/collection/pp-card-dialog.h"
#include "ui/common/drawing/pp-job.h"
#include "ui/common/motion/pp-motion.h"
#include "ui/common/session/pp-shell.h"
#include "ui/packs/theatre/pp-pack-fan.h"
#include "ui/packs/theatre/pp-pull-tile.h"
#include "ui/shell/pp-preview.h"

#define BOOSTER "Open Crypto Creatures booster for 5 coins"

static PpStage *
get_stage (void)
{
  return pp_theatre_get_stage (pp_window_get_theatre (pp_shell_get_window ()));
}

static const PpReveal *
get_reveal (void)
{
  return pp_stage_get_reveal (get_stage ());
}

static GtkWidget *
get_focus (void)
{
  return gtk_window_get_focus (GTK_WINDOW (driver_window ()));
}

/* With the clock stopped, only the player moves the reveal on. */
static void
buy_booster (void)
{
  pp_motion_set_speed (0);
  driver_keys ("ctrl+2");
  driver_click (BOOSTER);
  driver_expect ("Tear the pack open");
  driver_wait_frame ();
}

static void
test_pointer (void)
{
  buy_booster ();
  driver_click ("Odds");
  driver_expect ("Common, Slots 1–4: *");
  driver_keys ("Escape");
  driver_expect ("Tear the pack open");
  driver_wait_frame ();

  driver_xdotool ("mousemove 500 200 mousedown 1 mousemove 560 200 mouseup 1");
  driver_wait_frame ();
  g_assert_cmpint (get_reveal ()->step, ==, PP_REVEAL_SEALED);
  driver_xdotool ("mousemove 800 200 mousedown 1 mousemove 700 200 mousemove 400 200");
  driver_wait_until (get_reveal ()->step == PP_REVEAL_TEAR);
  driver_xdotool ("mouseup 1 click --repeat 2 --delay 10 1");
  driver_wait_until (get_reveal ()->step == PP_REVEAL_SHOW);
  g_assert_cmpuint (get_reveal ()->card, ==, 0);
  driver_expect ("NEW");

  pp_motion_set_speed (10);
  step_wait_for_summary ();
  driver_expect ("? new card*");
  driver_expect ("Legendary+ within *");
  driver_click_widget (driver_expect_type (PP_TYPE_PULL_TILE));
  driver_expect_type (PP_TYPE_CARD_DIALOG);
  driver_keys ("Escape");
  driver_click ("View collection");
  driver_expect_page ("collection");
}

static void
test_fan_and_pace (void)
{
  buy_booster ();
  driver_keys ("Left Left Left");
  g_assert_cmpint (pp_stage_get_pick (get_stage ()), ==, -PP_FAN_REACH);
  driver_xdotool ("mousemove 1050 300 click 1");
  driver_wait_until (get_reveal ()->step == PP_REVEAL_TEAR);
  g_assert_cmpint (pp_stage_get_pick (get_stage ()), ==, PP_FAN_REACH);

  driver_xdotool ("mousedown 1");
  driver_wait_until (get_reveal ()->is_held);
  pp_stage_advance (get_stage (), 60);
  g_assert_cmpuint (get_reveal ()->card, ==, 0);
  g_assert_cmpint (get_reveal ()->step, ==, PP_REVEAL_SHOW);

  driver_xdotool ("mousemove 950 300 mousemove 850 300 mouseup 1");
  driver_wait_until (get_reveal ()->card == 1);
  pp_stage_advance (get_stage (), 60);
  driver_expect ("Swipe or tap to go on");
  g_assert_cmpuint (get_reveal ()->card, ==, 1);
}

static void
test_vista_by_touch (void)
{
  PpRandom random = pp_random_from_seed (1);

  driver_set_motion (TRUE);
  driver_resize (360, 640);
  pp_motion_set_speed (0);
  step_reveal (pp_opening_new_preview (PP_RARITY_MYTHIC, &random));
  for (pp_stage_skip (get_stage ()); get_reveal ()->vista < 1;)
    pp_stage_advance (get_stage (), 0.1);
  driver_expect ("Drag to look around");

  driver_wait_frame ();
  driver_wait_frame ();
  driver_finger_down (0, GTK_WIDGET (get_stage ()), 60, 300);
  g_assert_true (get_reveal ()->is_held);
  driver_finger_slide (0, 200, 0);
  pp_stage_advance (get_stage (), 60);
  driver_finger_slide (0, 20, 0);
  driver_finger_up (0);
  pp_stage_advance (get_stage (), 1);
  g_assert_cmpint (get_reveal ()->step, ==, PP_REVEAL_SHOW);

  driver_tap_at (GTK_WIDGET (get_stage ()), 180, 300);
  driver_expect ("3 new cards");
}

static void
test_stray_taps (void)
{
  graphene_rect_t again;

  buy_booster ();
  pp_motion_set_speed (1);
  step_finish_reveal ();
  g_assert_true (gtk_widget_compute_bounds (driver_expect ("Open another · 5 coins"),
                                            driver_window (), &again));
  driver_click ("Open another*");
  driver_expect ("Tear the pack open");

  pp_motion_set_speed (0.2);
  driver_xdotool ("mousemove %d %d click --repeat 20 --delay 50 1", (int) again.origin.x + 8,
                  (int) again.origin.y + 8);
  driver_keys ("Return space Return");
  driver_expect ("Open another*");
  pp_motion_set_speed (1);
  step_wait_for_summary ();
  g_assert_cmpint (pp_current_player ()->packs_opened, ==, 2);
  g_assert_true (PP_IS_PULL_TILE (get_focus ()));
}

static gboolean
count_press (guint *presses)
{
  ++*presses;
  return GDK_EVENT_PROPAGATE;
}

/* Holds Enter until the display has repeated it many times. */
static void
hold_enter (void)
{
  GtkEventController *keys = gtk_event_controller_key_new ();
  guint presses = 0;

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (count_press), &presses);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (driver_window (), keys);

  driver_xdotool ("keydown Return");
  driver_wait_until (presses > 20);
  driver_xdotool ("keyup Return");
  gtk_widget_remove_controller (driver_window (), keys);
}

static void
test_held_key (void)
{
  GtkWidget *buy;

  buy_booster ();
  pp_motion_set_speed (10);
  driver_keys ("space");
  step_wait_for_summary ();
  driver_keys ("Tab");
  g_assert_true (gtk_widget_is_ancestor (driver_expect ("Open another*"), get_focus ()));
  hold_enter ();
  driver_expect ("Tear the pack open");
  g_assert_cmpint (pp_current_player ()->packs_opened, ==, 2);

  /* Leaving gives the focus back to the shop's button, under the key that is still down. */
  driver_keys ("shift+Tab shift+Tab shift+Tab");
  g_assert_true (get_focus () == driver_expect ("Back"));
  hold_enter ();
  buy = driver_expect (BOOSTER);
  g_assert_true (get_focus () == buy || gtk_widget_is_ancestor (buy, get_focus ()));
  g_assert_cmpint (pp_current_player ()->packs_opened, ==, 2);

  hold_enter ();
  driver_expect ("Tear the pack open");
  g_assert_cmpint (pp_current_player ()->packs_opened, ==, 3);
}

static void
test_leaving (void)
{
  buy_booster ();
  driver_keys ("Return Return Escape");
  driver_expect (BOOSTER);
  driver_expect_gone ("Reveal all");

  buy_booster ();
  driver_keys ("Return Return Return");
  driver_wait_until (get_reveal ()->step == PP_REVEAL_SHOW);
  driver_restart ();
  g_assert_cmpint (pp_player_count_cards (pp_current_player ()).total, ==, 10);
}

static void
wait_at_gate (gpointer gate)
{
  g_async_queue_pop (gate);
}

static void
test_entrance_waits_for_pictures (void)
{
  g_autoptr (GAsyncQueue) gate = g_async_queue_new ();
  PpJob *obstacle = pp_job_new (wait_at_gate, gate, PP_JOB_FOR_LATER);

  buy_booster ();
  pp_stage_advance (get_stage (), 1);
  driver_wait_frame ();
  g_assert_false (pp_stage_is_ready (get_stage ()));
  g_assert_cmpfloat (get_reveal ()->elapsed, ==, 0);

  g_async_queue_push (gate, gate);
  pp_job_finish (obstacle);
  driver_wait_until (pp_stage_is_ready (get_stage ()));
  pp_stage_advance (get_stage (), 1);
  g_assert_cmpfloat (get_reveal ()->elapsed, ==, 1);

  driver_resize (360, 640);
  g_assert_true (pp_stage_is_ready (get_stage ()));
}

/* The main thread draws whatever it needs sooner than the worker gets to it. */
static void
test_tear_before_pictures (void)
{
  g_autoptr (GAsyncQueue) gate = g_async_queue_new ();
  PpJob *obstacle = pp_job_new (wait_at_gate, gate, PP_JOB_FOR_LATER);

  buy_booster ();
  driver_keys ("space");
  driver_wait_until (pp_stage_is_ready (get_stage ()));
  pp_motion_set_speed (10);
  step_wait_for_summary ();
  driver_expect ("? new card*");

  g_async_queue_push (gate, gate);
  pp_job_finish (obstacle);
}

static void
test_preview (void)
{
  driver_set_motion (TRUE);
  driver_resize (360, 640);
  pp_motion_set_speed (6);
  pp_preview_start (pp_shell_get_window (), PP_RARITY_MYTHIC, PP_FINISH_PLAIN);

  driver_expect ("ULTIMATE");
  driver_expect ("3 new cards");
  driver_expect ("Tear the pack open");
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);

  driver_add ("/reveal/pointer", test_pointer);
  driver_add ("/reveal/fan-and-pace", test_fan_and_pace);
  driver_add ("/reveal/vista-by-touch", test_vista_by_touch);
  driver_add ("/reveal/stray-taps", test_stray_taps);
  driver_add ("/reveal/held-key", test_held_key);
  driver_add ("/reveal/leaving", test_leaving);
  driver_add ("/reveal/entrance-waits-for-pictures", test_entrance_waits_for_pictures);
  driver_add ("/reveal/tear-before-pictures", test_tear_before_pictures);
  driver_add ("/reveal/preview", test_preview);

  return driver_run ();
}
