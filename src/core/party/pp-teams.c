/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/party/pp-teams.h"

#include "core/party/pp-party-rooms.h"

#define USUAL_SIZE 4

static PpSeat *
get_seat (const PpRoom *room, GPtrArray *players, guint index)
{
  return pp_room_find_seat (room, ((PpPlayer *) players->pdata[index])->id);
}

guint
pp_teams_get_last (PpParty *party, const PpRoom *room)
{
  g_autoptr (GPtrArray) present = pp_party_list_present (party, room);
  gint64 last = 0;

  for (guint i = 0; i < present->len; i++)
    last = MAX (last, get_seat (room, present, i)->team);

  return (guint) last;
}

guint
pp_teams_suggest_count (PpParty *party, const PpRoom *room)
{
  g_autoptr (GPtrArray) playing = pp_party_list_playing (party, room);

  return CLAMP ((playing->len + USUAL_SIZE - 1) / USUAL_SIZE, PP_MIN_TEAMS, PP_MAX_SEATS);
}

GPtrArray *
pp_teams_list_dealt (PpParty *party, const PpRoom *room)
{
  GPtrArray *present = pp_party_list_present (party, room);

  for (guint left = present->len; left > 0; left--)
    if (get_seat (room, present, left - 1)->player == room->host &&
        get_seat (room, present, left - 1)->skipped)
      g_ptr_array_remove_index (present, left - 1);

  return present;
}

void
pp_teams_deal (PpParty *party, PpRoom *room, guint n_teams, PpRandom *random)
{
  g_autoptr (GPtrArray) present = pp_teams_list_dealt (party, room);
  guint dealt = 0;

  for (guint i = 0; i < room->seats->len; i++)
    g_array_index (room->seats, PpSeat, i).team = 0;
  for (guint left = present->len; random != NULL && left > 1; left--)
    g_ptr_array_add (present, g_ptr_array_steal_index (present, pp_random_below (random, left)));

  for (gboolean skipped = FALSE; n_teams > 0 && skipped <= TRUE; skipped++)
    for (guint i = 0; i < present->len; i++)
      if (get_seat (room, present, i)->skipped == skipped)
        get_seat (room, present, i)->team = 1 + dealt++ % n_teams;
}

guint
pp_teams_find_smallest (PpParty *party, const PpRoom *room)
{
  g_autoptr (GPtrArray) present = pp_party_list_present (party, room);
  guint sizes[PP_MAX_SEATS + 1] = { 0 };
  guint smallest = 0;

  for (guint i = 0; i < present->len; i++)
    sizes[get_seat (room, present, i)->team]++;
  for (guint team = 1; team <= PP_MAX_SEATS; team++)
    if (sizes[team] > 0 && (smallest == 0 || sizes[team] < sizes[smallest]))
      smallest = team;

  return smallest;
}
