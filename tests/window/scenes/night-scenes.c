/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "scenes.h"

#include "../../play.h"
#include "core/party/pp-party-sets.h"
#include "night-fixture.h"
#include "ui/common/motion/pp-motion.h"

static void
buy (PpCardSet *set, guint count, PpRandom *random)
{
  pp_opening_unref (
      play_buy_packs (pp_current_party (), pp_pack_booster (), set, count, random, NULL));
}

static void
scene_first_night (void)
{
  PpRandom random = pp_random_from_seed (3);

  pp_shell_show_page ("omakase");
  capture ("omakase-empty");
  buy (pp_neta_get_set (), 1, &random);
  for (guint i = 0; i < 3; i++)
    g_object_unref (play_buy_island (pp_current_party (), &random, 0, NULL));
  capture ("omakase-lobby");
  driver_click ("Open for the night");
  driver_expect ("Guest 1 of 6");
  capture ("omakase-first");
}

static void
scene_night (void)
{
  PpRandom random = pp_random_from_seed (3);

  buy (pp_party_get_active_set (pp_current_party ()), 6, &random);
  fixture_begin_night (1, 4);
  fixture_play_night (3);
  driver_keys ("1 3 5 6 8");
  capture ("omakase");
  capture_at ("omakase", 1920, 1080);
  driver_resize (360, 640);
  driver_click ("Why?");
  capture_at ("omakase-why", 360, 640);
  driver_keys ("Escape");
  driver_resize (1280, 720);
  driver_keys ("1 3 5 6 8");

  driver_keys ("Delete 2 4");
  capture ("omakase-swap");
  driver_keys ("Escape");

  driver_set_motion (TRUE);
  pp_motion_set_speed (1);
  while (fixture_make_move (FALSE).kind != PP_MOVE_SERVE)
    driver_pause (100);
  driver_pause (2600);
  pp_motion_set_speed (0);
  capture ("omakase-tally");
  pp_motion_set_speed (10);
  driver_expect ("Pick a house special");
  capture ("omakase-specials");
  fixture_play_night (PP_N_DINERS);
  capture ("omakase-end");
  pp_motion_set_speed (1);
}

static void
scene_long_hand (void)
{
  fixture_hold_special (fixture_begin_night (1, 4), "Long counter");
  fixture_play_night (2);
  driver_keys ("1 3 5 8 0");
  capture ("omakase-long");
  capture_at ("omakase-long", 900, 600);
  capture_at ("omakase-long", 1100, 700);
}

void
night_scenes_add (void)
{
  driver_add ("/omakase/first", scene_first_night);
  driver_add ("/omakase/night", scene_night);
  driver_add ("/omakase/long", scene_long_hand);
}
