/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "scenes.h"

#include "core/games/shared/pp-stat-duel.h"
#include "core/party/pp-party-rooms.h"
#include "core/party/pp-party-sets.h"
#include "driver.h"
#include "duel-fixture.h"
#include "race-players.h"
#include "ui/common/motion/pp-motion.h"
#include "ui/games/pp-round-view.h"

/* The clock stands still, and the round is moved by hand. */
static void
capture_trick (const char *prefix)
{
  PpRoundView *view = PP_ROUND_VIEW (driver_expect_type (PP_TYPE_ROUND_VIEW));
  PpRound *round = (PpRound *) pp_round_view_get_round (view);
  const PpStatDuel *game = pp_round_get_state (round);

  for (PpDuelPhase phase = PP_DUEL_CALLING; phase <= PP_DUEL_AWARDED; phase += 2)
    {
      g_autofree char *name =
          g_strdup_printf ("%s-%s", prefix, phase == PP_DUEL_CALLING ? "call" : "trick");

      while (game->phase != phase || game->ticks < 90)
        pp_round_tick (round);
      capture_far (name);
    }
}

static void
scene_solo (void)
{
  pp_shell_show_page ("games");
  capture_at ("duel-tile", 1920, 1080);
  pp_motion_set_speed (0);
  pp_shell_show_page ("house-duel");
  driver_expect_type (PP_TYPE_ROUND_VIEW);
  driver_keys ("space");
  capture_trick ("duel-solo");
}

static void
scene_eight (void)
{
  PpRoundSetup setup = { 4, pp_party_get_active_set (pp_current_party ()) };
  g_autoptr (GArray) contestants = NULL;
  PpLineup lineup = { 0 };

  duel_fixture_add_class (PP_MAX_SEATS);
  contestants = pp_party_list_contestants (pp_current_party (),
                                           pp_party_get_active_room (pp_current_party ()), FALSE);
  for (guint i = 0; i < contestants->len; i++)
    pp_lineup_add (&lineup, g_array_index (contestants, PpContestant, i));
  pp_motion_set_speed (0);
  race_show (&pp_stat_duel_rules, &setup, &lineup);
  capture_trick ("duel-eight");
}

static void
scene_hand_out (void)
{
  duel_fixture_add_class (40);
  pp_shell_show_page ("shop");
  capture ("earned-shop");
  pp_shell_show_page ("rooms");
  driver_resize (1920, 1080);
  gtk_widget_activate_action (driver_window (), "win.hand-out", NULL);
  driver_click ("Everyone +1");
  driver_expect ("Undo");
  capture_far ("hand-out");
  adw_dialog_force_close (adw_application_window_get_visible_dialog (pp_shell_get_window ()));
  pp_shell_show_page ("home");
  capture ("earned-home");
  pp_shell_show_page ("battle");
  capture ("earned-battle");
}

void
duel_scenes_add (void)
{
  driver_add ("/duel/solo", scene_solo);
  driver_add ("/duel/eight", scene_eight);
  driver_add ("/duel/hand-out", scene_hand_out);
}
