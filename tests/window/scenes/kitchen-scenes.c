/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "../../play.h"
#include "core/party/pp-holdings.h"
#include "scenes.h"
#include "steps.h"
#include "ui/common/motion/pp-motion.h"

static void
scene_kitchen (void)
{
  PpRandom random = pp_random_from_seed (3);
  PpAlbum *album = pp_player_ensure_album (pp_current_player (), pp_neta_get_set ());

  driver_set_motion (TRUE);
  pp_window_show_page (pp_shell_get_window (), "kitchen");
  capture ("kitchen-new");
  driver_keys ("4 4 5 t");
  driver_expect ("A classic!*");
  driver_pause (400);
  pp_motion_set_speed (0);
  capture ("kitchen-classic");
  driver_click ("Open pack");
  driver_expect ("Skip");
  capture ("pantry-pack-tied");
  pp_motion_set_speed (1);
  driver_expect ("Start cooking");
  capture ("pantry-pack");
  driver_click ("Start cooking");
  driver_expect_gone ("Start cooking");

  pp_current_player ()->tickets = 1000000;
  pp_current_player ()->kitchen.pantry = PP_PANTRY_WHOLE & ~PP_WITH (SANSHO);
  pp_opening_unref (play_buy_packs (pp_current_party (), pp_pack_booster (), pp_neta_get_set (), 30,
                                    &random, NULL));
  for (guint i = 0; i < 200; i++)
    {
      PpRecipe recipe = pp_recipe_plain (i % PP_N_NETA);

      for (guint card = 0; card < 6; card++)
        pp_recipe_use (&recipe, pp_random_below (&random, PP_SANSHO));
      if (pp_player_can_cook (pp_current_player (), &recipe))
        pp_kitchen_note (&pp_current_player ()->kitchen, &recipe);
    }
  gtk_widget_activate_action (driver_window (), "win.cook", "u", 9);
  driver_keys ("3 t");
  driver_pause (1800);
  capture ("kitchen-late");
  capture_at ("kitchen-late", 800, 600);
  driver_resize (360, 640);
  driver_click ("Topping");
  capture ("kitchen-toppings");
  driver_click ("Recipes");
  driver_expect ("Classics");
  capture ("recipe-book");
  driver_click ("Classics");
  capture ("recipe-classics");
  driver_keys ("Escape");
  pp_window_show_page (pp_shell_get_window (), "sushi-bar");
  driver_pause (600);
  capture ("bar-cooked");

  for (guint i = 0; i < PP_N_NETA; i++)
    pp_album_add (album, pp_card_set_get_card (album->set, i),
                  i % 2 == 0 ? pp_topping_get_copies_for_next (i, 3) - 1 - album->owned[i] : 1);
  step_reveal (play_buy_packs (pp_current_party (), pp_pack_booster (), pp_neta_get_set (), 1,
                               &random, NULL));
  pp_stage_finish (pp_theatre_get_stage (pp_window_get_theatre (pp_shell_get_window ())));
  driver_expect ("Lv*");
  driver_pause (600);
  capture ("summary-levels");
}

void
kitchen_scenes_add (void)
{
  driver_add ("/kitchen", scene_kitchen);
}
