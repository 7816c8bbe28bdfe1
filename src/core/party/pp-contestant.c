/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/party/pp-contestant.h"

#include <glib/gi18n.h>

#include "core/party/pp-party-rooms.h"

static const PpSeatStyle styles[PP_MAX_SEATS] = {
  { 0xff6b6b, "▲", N_ ("Red Peaks") },   { 0x5cb8ff, "●", N_ ("Blue Moons") },
  { 0xffd93d, "★", N_ ("Gold Stars") },  { 0x5fe08a, "♣", N_ ("Green Clovers") },
  { 0xc79bff, "◆", N_ ("Violet Gems") }, { 0xff9f45, "■", N_ ("Orange Blocks") },
  { 0xff9ad5, "♥", N_ ("Pink Hearts") }, { 0xf2f4ff, "✚", N_ ("White Crosses") },
};

const PpSeatStyle *
pp_seat_style_get (guint index)
{
  return &styles[index];
}

gboolean
pp_contestant_equal (PpContestant a, PpContestant b)
{
  return a.player == b.player && a.team == b.team;
}

const char *
pp_contestant_get_name (PpContestant self, PpParty *party)
{
  const PpPlayer *player = pp_party_find_player (party, self.player);

  if (self.team > 0)
    return _ (styles[self.team - 1].team_name);
  if (self.player == 0)
    return _ ("The house");

  return player != NULL ? player->name : NULL;
}

GPtrArray *
pp_contestant_list_members (PpContestant self, PpParty *party, const PpRoom *room)
{
  g_autoptr (GPtrArray) playing =
      self.team > 0 && room != NULL ? pp_party_list_playing (party, room) : NULL;
  PpPlayer *player = pp_party_find_player (party, self.player);
  GPtrArray *members = g_ptr_array_new ();

  if (player != NULL)
    g_ptr_array_add (members, player);
  for (guint i = 0; playing != NULL && i < playing->len; i++)
    if (pp_room_find_seat (room, ((PpPlayer *) playing->pdata[i])->id)->team == self.team)
      g_ptr_array_add (members, playing->pdata[i]);

  return members;
}

GArray *
pp_party_list_contestants (PpParty *party, const PpRoom *room, gboolean as_teams)
{
  g_autoptr (GPtrArray) playing = pp_party_list_playing (party, room);
  GArray *contestants = g_array_new (FALSE, FALSE, sizeof (PpContestant));
  guint teams = 0;

  for (guint i = 0; i < playing->len; i++)
    {
      PpContestant alone = { ((PpPlayer *) playing->pdata[i])->id };

      teams |= 1U << pp_room_find_seat (room, alone.player)->team;
      if (!as_teams)
        g_array_append_val (contestants, alone);
    }
  for (PpContestant team = { .team = 1 }; as_teams && team.team <= PP_MAX_SEATS; team.team++)
    if (teams & 1U << team.team)
      g_array_append_val (contestants, team);

  return contestants;
}
