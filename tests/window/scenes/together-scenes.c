/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "scenes.h"

#include "driver-pads.h"
#include "../../play.h"
#include "ui/common/motion/pp-motion.h"
#include "ui/games/shared/pp-lobby.h"

static void
scene_free_play (void)
{
  static const char *const names[] = { "Ana", "Bo", "Maximiliane Oberhauser", "Dev", "Emi" };
  SDL_JoystickID pad = driver_pad_attach ("Pad");

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    play_add_player (pp_current_party (), names[i], NULL);
  pp_window_show_page (pp_shell_get_window (), "together");
  driver_expect ("Press a button to join");
  driver_keys ("q space Left");
  driver_pad_press (pad, SDL_GAMEPAD_BUTTON_SOUTH);
  driver_click ("Play by touch");
  pp_motion_set_speed (20);
  driver_expect_gone ("Not you? Tap again");
  pp_motion_set_speed (0);
  driver_keys ("m q");
  capture_far ("together-lobby");
  driver_keys ("Return");
  driver_expect ("Choose a game");
  capture_far ("together-choice");
}

static void
scene_teams (void)
{
  g_autoptr (GArray) teams = g_array_new (FALSE, FALSE, sizeof (PpContestant));
  AdwNavigationPage *page;

  for (PpContestant team = { .team = 1 }; team.team <= 4; team.team++)
    g_array_append_val (teams, team);
  page = adw_navigation_page_new (pp_lobby_new (teams), "Lobby");
  gtk_widget_add_css_class (GTK_WIDGET (page), "for-room");
  pp_shell_push (page);
  driver_expect ("Red Peaks, *");
  driver_keys ("a");
  capture_far ("together-teams");
}

void
together_scenes_add (void)
{
  driver_add ("/together/free-play", scene_free_play);
  driver_add ("/together/teams", scene_teams);
}
