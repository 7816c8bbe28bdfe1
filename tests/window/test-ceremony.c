/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ceremony-fixture.h"
#include "core/party/pp-party-sets.h"
#include "steps.h"
#include "ui/common/motion/pp-motion.h"
#include "ui/games/pp-round-view.h"

static void
test_setup (void)
{
  PpRoom *room = ceremony_seat (3);

  gtk_widget_activate_action (driver_window (), "win.new-tournament", NULL);
  driver_click ("Ben");
  driver_expect ("2 players · About * minutes · Each plays *% of the time");
  driver_keys ("Escape");
  driver_expect_gone ("Start tournament");

  gtk_widget_activate_action (driver_window (), "win.new-tournament", NULL);
  driver_expect ("3 players · About *");
  driver_click ("Ben");
  driver_click ("Chidi");
  driver_expect ("A tournament takes 2 to 40 players*");
  driver_click ("Chidi");
  driver_click ("Only in turns");
  driver_click (pp_games_get (0)->title);
  driver_click ("Start tournament");
  driver_expect ("Pass to Ann");

  g_assert_cmpuint (room->tournament->n_entrants, ==, 2);
  g_assert_cmpuint (room->tournament->plan.n_rounds, ==, pp_games_count ());
  g_assert_true (room->tournament->plan.events[0]->game == pp_games_get (1));
}

static void
test_class (void)
{
  PpRoom *room = ceremony_seat (10);

  gtk_widget_activate_action (driver_window (), "win.new-tournament", NULL);
  driver_expect ("Up to 8 can play at once, so these 10 need teams");
  driver_click ("Make 3 teams");
  driver_click ("Start tournament");
  driver_expect ("Everyone, gather round!");
  g_assert_cmpuint (room->tournament->n_entrants, ==, 3);

  pp_window_show_page (pp_shell_get_window (), "rooms");
  driver_click ("Teams");
  driver_click ("Make 2 teams");
  driver_expect ("These teams are in a tournament.*");
  driver_click ("Move Ann");
  driver_keys ("Return");
  driver_expect ("● Blue Moons · 4");
}

static void
test_unavailable (void)
{
  g_autoptr (GError) error = NULL;

  step_make_set ("Tiny", "One | common\nOne | common\nOne | common\nTwo | common\nTwo | common");
  ceremony_seat (2);
  g_assert_false (pp_event_can_play (pp_events_find ("card-quiz"),
                                     pp_party_get_active_set (pp_current_party ()), &error));

  gtk_widget_activate_action (driver_window (), "win.new-tournament", NULL);
  driver_click ("Only in turns");
  driver_expect (error->message);
  driver_click ("Start tournament");
  driver_expect ("Pass to Ann");
}

static gboolean
is_ready_focused (void)
{
  GtkWidget *focus = gtk_root_get_focus (GTK_ROOT (driver_window ()));

  return GTK_IS_BUTTON (focus) &&
         g_strcmp0 (gtk_button_get_label (GTK_BUTTON (focus)), "I’m ready") == 0;
}

static void
test_held_key (void)
{
  ceremony_show (ceremony_start (ceremony_seat (3)), PP_TOURNAMENT_PLAYING, 0);
  driver_click ("I’m ready");
  driver_expect_type (PP_TYPE_ROUND_VIEW);
  driver_xdotool ("keydown space");
  pp_motion_set_speed (40);
  driver_expect ("Pass to Ben");
  pp_motion_set_speed (1);
  driver_wait_until (is_ready_focused ());

  /* Long enough for the key to repeat many times. */
  driver_pause (1500);
  driver_xdotool ("keyup space");
  g_assert_nonnull (driver_find ("Pass to Ben"));

  driver_keys ("space");
  driver_expect_gone ("Pass to Ben");
}

/* Taps go on from when @text appears until long after any fixed delay would be over. */
static void
tap_through (const char *text, const char *tap)
{
  pp_motion_set_speed (40);
  driver_expect (text);
  pp_motion_set_speed (1);

  driver_xdotool ("%s", tap);
  g_assert_nonnull (driver_find (text));
}

static void
test_leftover_taps (void)
{
  GtkWidget *ready;

  ceremony_show (ceremony_start (ceremony_seat (2)), PP_TOURNAMENT_PLAYING, 0);
  driver_click ("I’m ready");
  tap_through ("Pass to Ben", "key --delay 100 --repeat 12 space Return");
  driver_keys ("space");
  tap_through ("Next round", "key --delay 100 --repeat 12 space Return");

  driver_click ("Next round");
  ready = driver_expect ("I’m ready");
  driver_wait_frame ();
  for (guint i = 0; i < 20; i++)
    {
      driver_tap_at (ready, 5, 5);
      driver_pause (100);
    }
  g_assert_nonnull (driver_find ("Pass to Ben"));
}

static void
test_ties (void)
{
  PpTournament *tournament = ceremony_start (ceremony_seat (3));

  tournament->entrants[0].scores[0] = 20;
  tournament->entrants[1].scores[0] = 90;
  ceremony_show (tournament, PP_TOURNAMENT_PLAYING, 0);
  driver_expect ("Score to beat: 90 coins, by Ben");

  tournament->entrants[2].scores[0] = 90;
  ceremony_show (tournament, PP_TOURNAMENT_STANDINGS, 0);
  driver_expect ("Shared place 1: Ben, 3 points");
  driver_expect ("Shared place 1: Chidi, 3 points");
  driver_expect ("Place 3: Ann, 1 point");
  driver_expect ("Round 1: Signal Hack\nWon by Ben\nWon by Chidi");
  driver_expect ("Round 2: Treasure Fishing");

  ceremony_show (tournament, PP_TOURNAMENT_PODIUM, 0);
  driver_expect ("Ben and Chidi share the win!");
}

static gboolean
is_above (GtkWidget *upper, GtkWidget *lower)
{
  graphene_rect_t bounds;

  return gtk_widget_compute_bounds (upper, lower, &bounds) && bounds.origin.y < 0;
}

static void
test_slide (void)
{
  PpTournament *tournament = ceremony_start (ceremony_seat (2));
  GtkWidget *winner, *loser;

  tournament->entrants[0].scores[0] = 20;
  tournament->entrants[1].scores[0] = 90;
  driver_set_motion (TRUE);
  pp_motion_set_speed (0);
  ceremony_show (tournament, PP_TOURNAMENT_STANDINGS, 0);
  winner = driver_expect ("Place 1: Ben*");
  loser = driver_expect ("Place 2: Ann*");
  driver_wait_until (is_above (loser, winner));

  pp_motion_set_speed (10);
  driver_wait_until (is_above (driver_expect ("Place 1: Ben*"), driver_expect ("Place 2: Ann*")));
  pp_motion_set_speed (1);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/ceremony/setup", test_setup);
  driver_add ("/ceremony/class", test_class);
  driver_add ("/ceremony/unavailable", test_unavailable);
  driver_add ("/ceremony/held-key", test_held_key);
  driver_add ("/ceremony/leftover-taps", test_leftover_taps);
  driver_add ("/ceremony/ties", test_ties);
  driver_add ("/ceremony/slide", test_slide);

  return driver_run ();
}
