/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "scenes.h"

#include "core/games/shared/pp-race.h"
#include "race-players.h"
#include "ui/common/motion/pp-motion.h"

static PpRoundView *
show_race (const char *id, guint tick)
{
  g_autofree char *page = g_strconcat ("try-", id, NULL);
  PpRoundView *view;

  pp_window_show_page (pp_shell_get_window (), page);
  view = race_begin ();
  race_skip_to (view, tick);
  pp_motion_set_speed (0.01);
  capture_at (id, 360, 640);
  capture_at (id, 1280, 720);

  return view;
}

static void
scene_boards (void)
{
  show_race ("signal-race", 420);
  pp_shell_show_page ("games");
  show_race ("fishing-race", PP_FINALE_TICK + 200);
  capture_at ("fishing-race", 1920, 1080);
  pp_shell_show_page ("games");
  show_race ("memory-race", 400);
  pp_shell_show_page ("games");
  show_race ("cart-race", 1500);
}

static void
scene_phases (void)
{
  PpRoundView *view;

  pp_window_show_page (pp_shell_get_window (), "try-memory-race");
  view = PP_ROUND_VIEW (driver_expect_type (PP_TYPE_ROUND_VIEW));
  pp_motion_set_speed (0.1);
  capture ("race-practice");
  driver_click ("Start");
  capture ("race-countdown");
  pp_motion_set_speed (5);
  driver_wait_until (pp_round_view_get_phase (view) == PP_ROUND_PHASE_PLAYING);
  race_skip_to (view, 3000);
  pp_round_view_end (view);
  capture ("race-result");
}

void
race_scenes_add (void)
{
  driver_add ("/race/boards", scene_boards);
  driver_add ("/race/phases", scene_phases);
}
