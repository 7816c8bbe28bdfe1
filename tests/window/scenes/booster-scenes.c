/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "scenes.h"

#include "../../core/layouts.h"
#include "steps.h"
#include "ui/common/checkout/pp-checkout.h"
#include "ui/common/checkout/pp-odds-dialog.h"
#include "ui/common/motion/pp-motion.h"
#include "ui/party/battle/pp-battle-stage.h"
#include "ui/studio/sets/pp-set-commands.h"

#define FRAME (1 / 120.0)

static void
capture_sized (const char *what, guint n_cards)
{
  g_autofree char *name = g_strdup_printf ("booster-%u-%s", n_cards, what);

  capture (name);
}

static void
scene_page (void)
{
  pp_set_command_edit (add_metals (pp_current_party (), 0));
  driver_click ("Customise");
  driver_click ("Booster");
  capture ("booster-page-usual");
  driver_click ("7 + 2 + 1");
  capture ("booster-page");
  driver_click ("Slots 8–9: Remove this group");
  driver_wait_frame ();
  driver_click ("Slot 8: Change the odds");
  driver_scroll_to (driver_expect ("Slot 8: Prism"));
  capture ("booster-page-by-hand");
}

static void
scene_odds (void)
{
  PpCardSet *set = add_metals (pp_current_party (), 15);

  gtk_widget_activate_action (driver_window (), "win.show", "s", "shop");
  driver_scroll_to (driver_expect ("15 cards: *"));
  capture ("booster-shop");
  adw_dialog_present (pp_odds_dialog_new (pp_pack_booster (), set), driver_window ());
  capture ("booster-odds");
}

static guint
get_size (void)
{
  return g_ascii_strtoull (strrchr (g_test_get_path (), '/') + 1, NULL, 10);
}

static void
scene_reveal (void)
{
  guint n_cards = get_size ();
  PpCardSet *set = add_metals (pp_current_party (), n_cards);
  PpStage *stage = pp_theatre_get_stage (pp_window_get_theatre (pp_shell_get_window ()));
  PpOpening *opening = pp_opening_new (set, pp_pack_booster (), 1);
  PpRandom random = pp_random_from_seed (1);
  const PpReveal *reveal = pp_stage_get_reveal (stage);

  pp_opening_fill (opening, pp_player_ensure_album (pp_current_player (), set), &random);
  pp_motion_set_speed (0);
  step_reveal (opening);
  driver_wait_until (pp_stage_is_ready (stage));
  pp_stage_skip (stage);
  while (reveal->card < n_cards * 9 / 10 || reveal->step != PP_REVEAL_SHOW)
    pp_stage_advance (stage, FRAME);
  capture_sized ("reveal", n_cards);
  pp_stage_finish (stage);
  pp_stage_advance (stage, 1);
  capture_sized ("summary", n_cards);
}

static void
scene_battle (void)
{
  PpBattleStage *stage;

  add_metals (pp_current_party (), get_size ());
  gtk_widget_activate_action (driver_window (), "win.new-battle", NULL);
  pp_motion_set_speed (0);
  driver_click ("Start battle");
  stage = PP_BATTLE_STAGE (driver_expect_type (PP_TYPE_BATTLE_STAGE));
  while (pp_battle_stage_get_show (stage)->step != PP_BATTLE_DONE)
    pp_battle_stage_advance (stage, FRAME);
  capture_sized ("battle", get_size ());
}

static void
scene_crowd (void)
{
  PpParty *party = pp_current_party ();
  PpRoom *room = play_create_room (party, pp_current_player (),
                                   &pp_store_get_chance (pp_current_store ())->random);

  for (guint i = 1; i < PP_BATTLE_MAX_SIDES; i++)
    play_join_room (party, play_add_player (party, (char[]){ (char) ('A' + i), '\0' }, NULL), room);
  scene_battle ();
}

static void
scene_bulk (void)
{
  pp_checkout_packs (pp_pack_booster (), add_metals (pp_current_party (), get_size ()), 2);
  step_finish_reveal ();
  capture_sized ("bulk", get_size ());
}

void
booster_scenes_add (void)
{
  static const guint sizes[] = { 1, 2, 10, 15, 20 };

  driver_add ("/booster/page", scene_page);
  driver_add ("/booster/odds", scene_odds);
  driver_add ("/booster/crowd/19", scene_crowd);
  driver_add ("/booster/bulk/20", scene_bulk);
  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_autofree char *reveal = g_strdup_printf ("/booster/reveal/%u", sizes[i]);
      g_autofree char *battle = g_strdup_printf ("/booster/battle/%u", sizes[i]);

      driver_add (reveal, scene_reveal);
      driver_add (battle, scene_battle);
    }
}
