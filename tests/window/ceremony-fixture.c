/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ceremony-fixture.h"

#include "core/cards/pp-built-in-sets.h"
#include "core/party/pp-party-players.h"
#include "core/party/pp-party-rooms.h"

PpRoom *
ceremony_seat (guint n_players)
{
  static const char *const names[] = {
    "Ann",        "Ben",   "Chidi",          "Maximiliane Wolfeschlegelsteinhausen Jr.",
    "山田さくら", "Zoë",   "<b>Bo</b> & Co", "Grandma Rosa",
    "김민준",     "Priya", "Olek",           "Tiago"
  };
  PpParty *party = pp_current_party ();
  PpPlayer *host = pp_current_player ();
  PpRandom random = pp_random_from_seed (1);
  PpRoom *room;

  pp_party_rename_player (party, host, names[0], NULL);
  room = pp_party_create_room (party, host, &random);
  for (guint i = 1; i < n_players; i++)
    pp_party_join_room (party, pp_party_add_player (party, names[i], NULL), room);
  pp_party_switch_player (party, host);

  return room;
}

PpTournament *
ceremony_start (PpRoom *room)
{
  PpTournamentPlan plan = { .n_events = pp_events_count (),
                            .n_rounds = pp_events_count (),
                            .set_id = PP_DEFAULT_SET_ID };
  PpRandom random = pp_random_from_seed (1);

  for (guint i = 0; i < plan.n_events; i++)
    plan.events[i] = pp_events_get (i);
  g_assert_true (pp_tournament_start (pp_current_party (), room, &plan, &random, NULL));

  return room->tournament;
}

void
ceremony_show (PpTournament *tournament, PpTournamentPhase phase, guint round)
{
  tournament->phase = phase;
  tournament->round = round;
  pp_party_emit_changed (pp_current_party ());
  pp_window_show_page (pp_window_get_default (), "tournament");
}
