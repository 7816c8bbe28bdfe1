/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "scenes.h"

#include "../../play.h"
#include "core/party/pp-party-players.h"
#include "core/party/pp-party-rooms.h"
#include "core/party/pp-party-sets.h"
#include "driver.h"
#include "ui/common/motion/pp-motion.h"
#include "ui/party/battle/pp-battle-stage.h"

#define FRAME (1 / 120.0)

typedef struct
{
  const char *name;
  guint slot;
  PpBattleStep step;
  double progress;
} Moment;

static const Moment moments[] = {
  { "1-tear", 0, PP_BATTLE_TEAR, 0.45 },    { "2-tally", 3, PP_BATTLE_TALLY, 0.5 },
  { "3-charge", 4, PP_BATTLE_CHARGE, 0.9 }, { "4-score", 4, PP_BATTLE_SCORE, 0.3 },
  { "5-winner", 4, PP_BATTLE_DONE, 0.02 },
};

static void
fill_room (guint n_players)
{
  static const char *const names[] = {
    "Ada",   "Grandma Josephine", "Kenji", "Olu", "Mei",   "Tomás",
    "Priya", "<b>Bo</b>",         "Noor",  "Zed", "Ingrid"
  };
  PpParty *party = pp_current_party ();
  PpRoom *room = play_create_room (party, pp_current_player (),
                                   &pp_store_get_chance (pp_current_store ())->random);

  for (guint i = 0; i + 1 < n_players; i++)
    play_join_room (party, play_add_player (party, names[i], NULL), room);
}

static gboolean
is_before (const PpBattleShow *show, Moment moment)
{
  if (show->slot != moment.slot)
    return show->slot < moment.slot;

  return show->step != moment.step ? show->step < moment.step
                                   : pp_battle_show_get_progress (show) < moment.progress;
}

static void
capture_moment (guint n_players, const char *moment)
{
  g_autofree char *name = g_strdup_printf ("battle-%u-%s", n_players, moment);

  capture (name);
}

/* The game's clock stands still, and is moved by hand from one moment to the next. */
static void
scene_battle (void)
{
  guint n_players = g_ascii_strtoull (strrchr (g_test_get_path (), '/') + 1, NULL, 10);
  PpBattleStage *stage;

  fill_room (n_players);
  gtk_widget_activate_action (driver_window (), "win.new-battle", NULL);
  capture_moment (n_players, "0-setup");

  driver_set_motion (TRUE);
  pp_motion_set_speed (0);
  driver_click ("Start battle");
  stage = PP_BATTLE_STAGE (driver_expect_type (PP_TYPE_BATTLE_STAGE));
  for (guint i = 0; i < G_N_ELEMENTS (moments); i++)
    {
      while (is_before (pp_battle_stage_get_show (stage), moments[i]))
        pp_battle_stage_advance (stage, FRAME);
      capture_moment (n_players, moments[i].name);
    }
}

/* A booster of fixed tiers always ties on points. */
static void
scene_tie_break (void)
{
  g_autoptr (PpSetDraft) draft =
      pp_card_set_to_template (pp_party_get_active_set (pp_current_party ()));
  PpBattleStage *stage;

  g_set_str (&draft->name, "Fixed");
  draft->design.booster[0] = (PpSlotGroup){ 5, { 1 } };
  play_save_set (pp_current_party (), draft, NULL);
  pp_shell_show_page ("battle");
  pp_motion_set_speed (0);
  driver_click ("Start battle");
  stage = PP_BATTLE_STAGE (driver_expect_type (PP_TYPE_BATTLE_STAGE));
  pp_battle_stage_skip (stage);
  pp_battle_stage_advance (stage, 5);
  capture ("battle-tie-break");
}

void
battle_scenes_add (void)
{
  driver_add ("/battle/1", scene_battle);
  driver_add ("/battle/3", scene_battle);
  driver_add ("/battle/12", scene_battle);
  driver_add ("/battle/tie-break", scene_tie_break);
}
