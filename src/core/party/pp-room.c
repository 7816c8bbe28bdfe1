/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/party/pp-room.h"

#include "core/pp-number.h"

PpRoom *
pp_room_new (const char *code, PpPlayerId host, const char *set_id)
{
  PpRoom *self = g_new0 (PpRoom, 1);

  self->code = g_strdup (code);
  self->host = host;
  self->set_id = g_strdup (set_id);
  self->seats = g_array_new (FALSE, FALSE, sizeof (PpSeat));

  return self;
}

PpRoom *
pp_room_copy (const PpRoom *self)
{
  PpRoom *copy = g_memdup2 (self, sizeof *self);

  copy->code = g_strdup (self->code);
  copy->set_id = g_strdup (self->set_id);
  copy->seats = g_array_copy (self->seats);
  copy->tournament = g_memdup2 (self->tournament, sizeof *self->tournament);

  return copy;
}

void
pp_room_free (PpRoom *self)
{
  g_free (self->code);
  g_free (self->set_id);
  g_array_unref (self->seats);
  g_free (self->tournament);
  g_free (self);
}

char *
pp_room_roll_code (PpRandom *random)
{
  static const char letters[] = "ACDEFGHJKMNPRTUWXY3479";
  char *code = g_new0 (char, PP_ROOM_CODE_LENGTH + 1);

  for (guint i = 0; i < PP_ROOM_CODE_LENGTH; i++)
    code[i] = letters[pp_random_below (random, sizeof letters - 1)];

  return code;
}

PpSeat *
pp_room_find_seat (const PpRoom *self, PpPlayerId player)
{
  for (guint i = 0; i < self->seats->len; i++)
    if (g_array_index (self->seats, PpSeat, i).player == player)
      return &g_array_index (self->seats, PpSeat, i);

  return NULL;
}

PpSeat *
pp_room_ensure_seat (PpRoom *self, PpPlayerId player)
{
  PpSeat seat = { .player = player };

  if (pp_room_find_seat (self, player) == NULL)
    g_array_append_val (self->seats, seat);

  return pp_room_find_seat (self, player);
}

void
pp_room_forget_player (PpRoom *self, PpPlayerId player)
{
  PpSeat *seat = pp_room_find_seat (self, player);
  PpChampions kept = { 0 };

  for (guint i = 0; i < self->champions.count; i++)
    if (self->champions.latest[i].who.player != player)
      kept.latest[kept.count++] = self->champions.latest[i];
  self->champions = kept;

  if (seat != NULL)
    g_array_remove_index (self->seats, seat - &g_array_index (self->seats, PpSeat, 0));

  if (self->latest_player == player)
    {
      self->latest = (PpResult){ 0 };
      self->latest_player = 0;
    }
}

void
pp_room_record_result (PpRoom *self, PpPlayerId player, PpResult result)
{
  PpSeat *seat = pp_room_ensure_seat (self, player);

  seat->score = pp_number_add (seat->score, result.coins);
  seat->coins_earned = pp_number_add (seat->coins_earned, result.coins);
  seat->rounds = pp_number_add (seat->rounds, 1);
  self->latest = result;
  self->latest_player = player;
}

void
pp_room_add_champion (PpRoom *self, PpChampion champion)
{
  PpChampions *champions = &self->champions;

  champions->count = MIN (champions->count + 1, PP_MAX_CHAMPIONS);
  for (guint i = champions->count - 1; i > 0; i--)
    champions->latest[i] = champions->latest[i - 1];
  champions->latest[0] = champion;
}

gboolean
pp_room_has_crowned (const PpRoom *self)
{
  return self->tournament != NULL && self->tournament->phase == PP_TOURNAMENT_PODIUM &&
         self->champions.count > 0 && self->champions.latest[0].seed == self->tournament->seed;
}
