/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "steps.h"
#include "ui/bar/pp-bar-stage.h"
#include "ui/common/motion/pp-sight.h"

static GTimeSpan offset;

static void
skip (GTimeSpan time)
{
  offset += time;
  pp_store_set_clock_offset (pp_current_store (), offset);
  pp_session_advance_bar ();
}

static void
assert_no_debut_while_minimised (void)
{
  const char *window = "search --name ^Pack.Party$";
  gint64 seen;

  /* With no window manager, this is what minimising is. */
  driver_xdotool ("%s windowunmap", window);
  driver_wait_until (!pp_widget_is_in_sight (GTK_WIDGET (driver_window ())));

  seen = pp_current_player ()->dishes_seen;
  for (guint second = 0; second < 30; second++)
    skip (G_TIME_SPAN_SECOND);
  g_assert_cmpint (pp_current_player ()->dishes_seen, ==, seen);

  driver_xdotool ("%s windowmap", window);
  driver_wait_until (pp_widget_is_in_sight (GTK_WIDGET (driver_window ())));
  driver_set_focused (TRUE);
}

static void
test_pull_to_counter (void)
{
  PpBarKeeper *keeper = pp_current_bar ();

  offset = 0;
  driver_resize (360, 640);
  driver_expect ("70 tickets a minute");
  driver_click ("Open your free sushi pack");
  step_finish_reveal ();
  driver_click ("See it at the bar");
  driver_expect_page ("sushi-bar");
  driver_expect ("Each Neta card adds its dish: 5 of 28 *");
  assert_no_debut_while_minimised ();

  for (guint second = 0; second < 60 && (PpMenu) pp_current_player ()->dishes_seen !=
                                            (pp_bar_keeper_get_bar (keeper)->menu & ~PP_MENU_HOUSE);
       second++)
    skip (G_TIME_SPAN_SECOND);
  g_assert_cmpint (pp_current_player ()->dishes_seen, ==,
                   pp_bar_keeper_get_bar (keeper)->menu & ~PP_MENU_HOUSE);
  driver_expect ("New on the menu: *");

  skip (2 * G_TIME_SPAN_MINUTE);
  driver_click ("Dismiss");
  driver_click ("Open Neta booster for 600 tickets");
  step_finish_reveal ();
  g_assert_cmpint (pp_player_count_cards (pp_current_player ()).total, ==, 10);
}

static int
wait_for_order (const PpBar *bar)
{
  while (bar->chef.seat == PP_BAR_NO_SEAT || bar->chef.ticks > 2 || bar->hurried != 0)
    skip (G_TIME_SPAN_SECOND / PP_BAR_TICKS_PER_SECOND);

  return bar->chef.seat;
}

/* Takes back the time since the last frame, so that the bar moves on only by skip(). */
static void
hold_clock (GdkFrameClock *clock, gint64 *last_frame)
{
  gint64 now = g_get_real_time ();

  offset -= now - *last_frame;
  *last_frame = now;
  pp_store_set_clock_offset (pp_current_store (), offset);
}

/* An order is made in a second or two, and a timer may still move the bar between slow frames. */
static void
test_hurry (void)
{
  const PpBar *bar = pp_bar_keeper_get_bar (pp_current_bar ());
  GtkWidget *stage;
  gint64 last_frame;
  gulong hold;

  offset = 0;
  driver_keys ("ctrl+6");
  stage = driver_expect_type (PP_TYPE_BAR_STAGE);
  driver_wait_frame ();
  last_frame = g_get_real_time ();
  hold = g_signal_connect (gtk_widget_get_frame_clock (stage), "before-paint",
                           G_CALLBACK (hold_clock), &last_frame);

  for (guint by_key = 0; by_key < 2; by_key++)
    for (guint tries = 0;; tries++)
      {
        int seat = wait_for_order (bar);
        graphene_point_t at = pp_bar_stage_locate_seat (PP_BAR_STAGE (stage), seat);

        g_assert_cmpuint (tries, <, 20);
        if (by_key)
          driver_xdotool ("key %d", seat + 1);
        else
          driver_click_at (stage, at.x, at.y);
        if (bar->hurried == 1U << seat)
          break;
      }

  g_signal_handler_disconnect (gtk_widget_get_frame_clock (stage), hold);
}

static void
test_away (void)
{
  /* As if it had been closed yesterday. */
  pp_store_set_clock_offset (pp_current_store (), -G_TIME_SPAN_DAY);
  pp_session_advance_bar ();
  driver_restart ();

  driver_expect ("While you were away");
  driver_expect ("Player’s sushi bar took 4,??? tickets. *");
  driver_expect ("4,??? tickets");
  g_assert_cmpfloat_with_epsilon ((double) pp_current_player ()->tickets, 4700, 150);

  driver_restart ();
  g_assert_null (driver_find ("While you were away"));
  g_assert_cmpfloat_with_epsilon ((double) pp_current_player ()->tickets, 4700, 150);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/bar/pull-to-counter", test_pull_to_counter);
  driver_add ("/bar/hurry", test_hurry);
  driver_add ("/bar/away", test_away);

  return driver_run ();
}
