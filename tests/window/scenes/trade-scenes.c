/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "scenes.h"

#include "../../play.h"
#include "core/party/pp-party-players.h"
#include "core/party/pp-party-rooms.h"
#include "core/party/pp-party-sets.h"
#include "driver.h"
#include "ui/common/motion/pp-motion.h"

static void
seat_collector (PpRoom *room, const char *name, guint stride)
{
  PpPlayer *player = play_add_player (pp_current_party (), name, NULL);
  PpCardSet *set = pp_party_get_active_set (pp_current_party ());

  for (guint i = 0; i < pp_card_set_get_size (set); i += stride)
    pp_album_add (pp_player_ensure_album (player, set),
                  pp_card_in_finish (pp_card_set_get_card (set, i), i % 4), 1 + i / stride % 3);
  play_join_room (pp_current_party (), player, room);
}

static void
scene_trade (void)
{
  PpRandom random = pp_random_from_seed (1);
  PpRoom *room;

  gtk_widget_activate_action (driver_window (), "win.trade", NULL);
  capture ("trade-alone");
  room = play_create_room (pp_current_party (), pp_current_player (), &random);
  seat_collector (room, "Maximiliana", 3);
  seat_collector (room, "Bo", 2);
  capture ("trade-empty");
  driver_click ("Add cards from Player");
  capture ("trade-no-cards");
  driver_click ("Done");
  driver_click ("Choose someone in place of Player");
  driver_keys ("Down Return");
  driver_click ("Choose someone in place of Player");
  driver_keys ("Return");
  driver_click ("Add cards from Maximiliana");
  driver_click ("Offer all spares");
  capture ("trade-picker");
  driver_click ("Done");
  driver_click ("Add cards from Bo");

  driver_click ("Offer all spares");
  driver_click ("Done");
  driver_click ("Confirm for Bo");
  capture ("trade-table");
  pp_motion_set_speed (0);
  driver_set_motion (TRUE);
  driver_click ("Confirm for Maximiliana");
  driver_expect ("Traded!");
  pp_motion_set_speed (1);
  driver_pause (750);
  pp_motion_set_speed (0);
  capture ("trade-flight");
  pp_motion_set_speed (1);
  driver_set_motion (FALSE);
  capture ("trade-swap");
}

void
trade_scenes_add (void)
{
  driver_add ("/trade", scene_trade);
}
