/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ceremony-fixture.h"
#include "core/games/shared/pp-shared-games.h"
#include "core/party/pp-tournament.h"
#include "driver-pads.h"
#include "ui/common/motion/pp-motion.h"
#include "ui/games/pp-round-view.h"
#include "ui/games/shared/pp-lobby.h"

#define N_SEATS 6
#define FAST 400

static SDL_JoystickID pads[2];

static void
press_all (void)
{
  driver_keys ("a f j Up");
  for (guint i = 0; i < G_N_ELEMENTS (pads); i++)
    driver_pad_press (pads[i], SDL_GAMEPAD_BUTTON_SOUTH);
}

/* Tab ends the wait for calm, which is a second on each screen. */
static void
hurry_to (const char *button)
{
  driver_expect (button);
  driver_wait_frame ();
  driver_xdotool ("key Tab");
  driver_click (button);
}

/* Returns: a bit for each seat whose press has reached the rules */
static guint
list_heard (PpRoundView *view)
{
  guint n_inputs;
  const PpInput *inputs = pp_round_get_inputs (pp_round_view_get_round (view), &n_inputs);
  guint seats = 0;

  for (guint i = 0; i < n_inputs; i++)
    if (inputs[i].kind == PP_INPUT_PRESS)
      seats |= 1U << inputs[i].x;

  return seats;
}

static void
replug (PpRoundView *view)
{
  driver_pad_detach (pads[1]);
  pads[1] = driver_pad_attach ("Second pad");
  if (pp_round_view_get_phase (view) == PP_ROUND_PHASE_PAUSED)
    driver_click ("Resume");
}

static void
play_round (const PpTournament *tournament, gboolean with_replug)
{
  g_autoptr (PpRoundView) view =
      g_object_ref (PP_ROUND_VIEW (driver_expect_type (PP_TYPE_ROUND_VIEW)));

  g_assert_cmpint (pp_round_view_get_phase (view), ==, PP_ROUND_PHASE_PRACTICE);
  driver_click ("Start");
  pp_motion_set_speed (20);
  driver_wait_until (pp_round_view_get_phase (view) == PP_ROUND_PHASE_PLAYING);
  pp_motion_set_speed (0);
  if (with_replug)
    replug (view);

  press_all ();
  driver_wait_until (list_heard (view) == (1U << N_SEATS) - 1);
  pp_motion_set_speed (FAST);
  driver_wait_until (driver_find_type (PP_TYPE_ROUND_VIEW) == NULL);

  for (guint seat = 0; seat < N_SEATS; seat++)
    g_assert_cmpint (tournament->entrants[seat].scores[tournament->round], ==,
                     pp_round_get_seat_score (pp_round_view_get_round (view), seat));
}

static void
assert_paid (const PpRoom *room, gint64 purse)
{
  g_autoptr (GArray) standings = pp_tournament_list_standings (pp_current_party (), room);

  g_assert_cmpuint (g_array_index (standings, PpStanding, 0).place, ==, 1);
  for (guint i = 0; i < N_SEATS; i++)
    {
      const PpStanding *row = &g_array_index (standings, PpStanding, i);
      PpPlayer *player = pp_party_find_player (pp_current_party (), row->who.player);
      const PpAlbum *album =
          pp_player_find_album (player, pp_tournament_get_prize_set (pp_current_party (), room));
      gint64 won = 0;

      for (guint round = 0; round < room->tournament->plan.n_rounds; round++)
        won += pp_tournament_find_entrant (room->tournament, row->who)->scores[round];
      g_assert_cmpint (player->coins, ==, purse + won);
      g_assert_cmpint (album != NULL ? album->handed : 0, ==, row->place == 1);
    }
}

/* Whoever plays with an arrow taps on, and the host's Enter must still go on. */
static void
expect_focus_kept (void)
{
  GtkWidget *next = gtk_widget_get_ancestor (driver_expect ("Next round"), GTK_TYPE_BUTTON);

  driver_wait_until (gtk_widget_is_focus (next));
  driver_keys ("Up");
  g_assert_true (gtk_widget_is_focus (next));
}

static void
test_six_at_once (void)
{
  PpRoom *room = ceremony_seat (N_SEATS);
  gint64 purse = pp_current_player ()->coins;

  driver_resize (640, 480);
  pads[0] = driver_pad_attach ("First pad");
  pads[1] = driver_pad_attach ("Second pad");
  gtk_widget_activate_action (driver_window (), "win.new-tournament", NULL);
  driver_click ("Start tournament");

  for (guint round = 0; round < pp_shared_games_count (); round++)
    {
      hurry_to ("I’m ready");
      if (round == 0)
        {
          driver_expect_type (PP_TYPE_LOBBY);
          press_all ();
          driver_click ("Start");
        }
      pp_motion_set_speed (0);
      play_round (room->tournament, round == 1);
      for (guint seat = 0; seat < N_SEATS; seat++)
        g_assert_cmpint (room->latest.coins, >=, room->tournament->entrants[seat].scores[round]);
      if (round == 0)
        expect_focus_kept ();
      if (round + 1 < pp_shared_games_count ())
        hurry_to ("Next round");
    }

  driver_expect ("This round");
  hurry_to ("To the podium");
  driver_expect ("Prize*");
  assert_paid (room, purse);

  driver_restart ();
  assert_paid (pp_current_party ()->rooms->pdata[0], purse);
  pp_window_show_page (pp_shell_get_window (), "rooms");
  driver_expect ("1 win");
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/evening/six-at-once", test_six_at_once);

  return driver_run ();
}
