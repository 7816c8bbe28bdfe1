/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "scenes.h"

#include "../../play.h"
#include "core/cards/pp-neta.h"
#include "core/party/pp-party-sets.h"
#include "steps.h"

static void
go_to (const char *place)
{
  driver_click ("Go to");
  driver_expect_type (ADW_TYPE_DIALOG);
  driver_click (place);
  driver_wait_until (driver_find_type (ADW_TYPE_DIALOG) == NULL);
}

/* A newcomer does as the gold buttons say. */
static void
scene_newcomer (void)
{
  capture ("new-1-home");
  driver_click ("Open your free sushi pack");
  step_finish_reveal ();
  capture ("new-2-gift");
  driver_click ("See it at the bar");
  capture ("new-3-bar");
  driver_click ("Go to");
  capture ("new-4-map");
  driver_click ("Home");
  capture ("new-5-home");
  driver_click ("Tear one open");
  step_finish_reveal ();
  capture ("new-6-finishes");
  go_to ("Home");
  capture ("new-7-home");
  go_to ("Shop");
  capture ("new-8-shop");
  go_to ("Mini-games");
  capture ("new-9-games");
  go_to ("Home");
  driver_resize (360, 640);
  driver_scroll_to (driver_expect ("Memory Mix"));
  capture_at ("home-games", 360, 640);
  driver_resize (1280, 720);
  driver_scroll_to (driver_expect ("Memory Mix"));
  capture_at ("home-games", 1280, 720);
}

static void
play_days (guint n_days)
{
  PpParty *party = pp_current_party ();
  PpCardSet *set = pp_party_get_active_set (party);
  PpRandom random = pp_random_from_seed (20);
  gint64 today = pp_store_get_day (pp_current_store ());

  pp_current_player ()->progress.day = 0;
  for (gint64 day = today - n_days + 1; day < today; day++)
    {
      play_step (party, PP_STEP (begin_day, .day = day), &random, NULL);
      play_step (party, PP_STEP (open_sealed, .set = set, .number = 1), &random, NULL);
      play_step (
          party,
          PP_STEP (buy_packs, .pack = pp_pack_booster (), .set = pp_neta_get_set (), .number = 1),
          &random, NULL);
      play_step (party, PP_STEP (score_daily_round, .day = day, .number = 700), &random, NULL);
      if (day < today - 3)
        play_step (party, PP_STEP (collect_all), &random, NULL);
    }
  play_step (
      party,
      PP_STEP (buy_packs, .pack = pp_pack_standard (2), .set = party->sets->pdata[1], .number = 10),
      &random, NULL);
  play_step (party, PP_STEP (buy_island), &random, NULL);
  play_step (party, PP_STEP (begin_day, .day = today), &random, NULL);
}

static void
scene_collector (void)
{
  g_autoptr (GSettings) settings = g_settings_new (PP_APP_ID);

  g_settings_set_strv (settings, "visited-places",
                       (const char *[]){ "kitchen", "binder", "omakase", "build", "sets",
                                         "together", "rooms", NULL });
  play_days (20);
  pp_current_player ()->progress.daily_packs = 2;
  pp_shell_start_over ();
  capture ("day-20-home");
  go_to ("Goals");
  capture ("day-20-goals");
  driver_click ("Collect * reward*");
  capture_at ("day-20-collected", 1280, 720);
  pp_current_player ()->progress.daily_packs = pp_current_player ()->progress.prize_packs = 0;
  pp_player_ensure_album (pp_current_player (), pp_party_get_active_set (pp_current_party ()))
      ->sealed = 0;
  go_to ("Home");
  capture ("day-20-later");
}

void
home_scenes_add (void)
{
  driver_add ("/home/newcomer", scene_newcomer);
  driver_add ("/home/collector", scene_collector);
}
