/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "scenes.h"

#include "core/games/shared/pp-memory-race.h"
#include "core/games/shared/pp-shared-games.h"
#include "core/party/pp-party-sets.h"
#include "quiz-fixture.h"
#include "race-players.h"
#include "ui/common/motion/pp-motion.h"
#include "ui/games/pp-game-art.h"

static PpRoundView *
show_race (const char *id, guint tick)
{
  g_autofree char *page = g_strconcat ("try-", id, NULL);
  PpRoundView *view;

  pp_window_show_page (pp_shell_get_window (), page);
  view = race_begin ();
  race_skip_to (view, tick);
  pp_motion_set_speed (0.01);
  capture_far (id);

  return view;
}

static void
scene_boards (void)
{
  show_race ("signal-race", 420);
  pp_shell_show_page ("games");
  show_race ("fishing-race", PP_FINALE_TICK + 200);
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
  capture_far ("race-practice");
  driver_click ("Start");
  capture_far ("race-countdown");
  pp_motion_set_speed (5);
  driver_wait_until (pp_round_view_get_phase (view) == PP_ROUND_PHASE_PLAYING);
  race_skip_to (view, 3000);
  pp_round_view_end (view);
  capture_far ("race-result");
}

static void
scene_pair (void)
{
  AdwNavigationView *pages = ADW_NAVIGATION_VIEW (driver_expect_type (ADW_TYPE_NAVIGATION_VIEW));
  PpRoundSetup setup = { .seed = 4 };
  PpLineup lineup = { 0 };

  quiz_fixture_add_class ();
  setup.set = pp_party_get_active_set (pp_current_party ());
  pp_lineup_add (&lineup, (PpContestant){ pp_current_player ()->id });
  pp_lineup_add (&lineup, (PpContestant){ .team = 2 });
  driver_set_motion (TRUE);
  for (guint i = 0; i < 4; i++)
    {
      const PpGameRules *game = pp_shared_games_get (i);
      g_autofree char *name = g_strconcat (game->id, "-pair", NULL);

      race_show (game, &setup, &lineup);
      pp_motion_set_speed (1);
      driver_pause (500);
      race_skip_to (race_begin (), game == &pp_memory_race_rules ? 20 : 900);
      pp_motion_set_speed (0.3);
      driver_pause (900);
      capture_at (name, 1280, 720);
      adw_navigation_view_pop (pages);
    }
}

static void
scene_banners (void)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "spacing", 12, "homogeneous", TRUE, "valign",
                                 GTK_ALIGN_CENTER, "height-request", 130, NULL);

  for (guint i = 0; i < 4; i++)
    gtk_box_append (GTK_BOX (box), pp_game_art_new (pp_shared_games_get (i)));
  pp_shell_push (adw_navigation_page_new (box, "Banners"));
  capture_at ("race-banners", 1280, 720);
}

void
race_scenes_add (void)
{
  driver_add ("/race/boards", scene_boards);
  driver_add ("/race/banners", scene_banners);
  driver_add ("/race/pair", scene_pair);
  driver_add ("/race/phases", scene_phases);
}
