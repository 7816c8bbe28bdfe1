/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/party/pp-room-undo.h"

#include <glib/gi18n.h>

#include "core/party/pp-party-rooms.h"
#include "core/party/pp-tournament.h"
#include "core/pp-error.h"

struct _PpRoomUndo
{
  char *code;
  PpParty *before;
  PpParty *after;
};

PpRoomUndo *
pp_room_undo_begin (PpParty *party, const PpRoom *room)
{
  PpRoomUndo *self = g_new0 (PpRoomUndo, 1);

  self->code = g_strdup (room->code);
  self->before = pp_party_copy (party);

  return self;
}

void
pp_room_undo_end (PpRoomUndo *self, PpParty *party)
{
  self->after = pp_party_copy (party);
}

void
pp_room_undo_free (PpRoomUndo *self)
{
  g_free (self->code);
  g_object_unref (self->before);
  g_clear_object (&self->after);
  g_free (self);
}

static gboolean
is_at_same_turn (const PpTournament *a, const PpTournament *b)
{
  if (a == NULL || b == NULL)
    return a == b;
  if (a->seed != b->seed || a->phase != b->phase || a->round != b->round)
    return FALSE;

  for (guint i = 0; i < a->n_entrants; i++)
    if (a->entrants[i].scores[a->round] != b->entrants[i].scores[a->round])
      return FALSE;

  return TRUE;
}

static const char *
locate_player (PpParty *party, PpPlayerId id)
{
  return pp_party_find_player (party, id)->room_code;
}

static gboolean
has_moved_on (const PpRoomUndo *self, PpParty *party)
{
  const PpRoom *now = pp_party_find_room (party, self->code, NULL);
  const PpRoom *then = pp_party_find_room (self->after, self->code, NULL);

  if (now == NULL || now->seats->len != then->seats->len ||
      !is_at_same_turn (now->tournament, then->tournament))
    return TRUE;

  for (guint i = 0; i < now->seats->len; i++)
    {
      PpPlayerId id = g_array_index (now->seats, PpSeat, i).player;

      if (id != g_array_index (then->seats, PpSeat, i).player ||
          g_strcmp0 (locate_player (party, id), locate_player (self->after, id)) != 0)
        return TRUE;
    }

  return FALSE;
}

gboolean
pp_room_undo_apply (const PpRoomUndo *self, PpParty *party, GError **error)
{
  PpRoom *room = pp_party_find_room (party, self->code, NULL);
  const PpRoom *earlier = pp_party_find_room (self->before, self->code, NULL);

  if (has_moved_on (self, party))
    {
      g_set_error (error, PP_ERROR, PP_ERROR_NOT_ALLOWED,
                   _ ("That cannot be undone, because the room has changed since"));
      return FALSE;
    }

  room->host = earlier->host;
  g_free (room->tournament);
  room->tournament = g_memdup2 (earlier->tournament, sizeof *earlier->tournament);
  for (guint i = 0; i < room->seats->len; i++)
    {
      PpPlayerId id = g_array_index (room->seats, PpSeat, i).player;

      g_set_str (&pp_party_find_player (party, id)->room_code, locate_player (self->before, id));
    }

  if (party->active_player == self->after->active_player &&
      pp_room_find_seat (room, self->before->active_player) != NULL)
    party->active_player = self->before->active_player;

  pp_party_emit_changed (party);

  return TRUE;
}
