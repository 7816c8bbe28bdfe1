/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/party/pp-party-rooms.h"

#include <glib/gi18n.h>

#include "core/pp-error.h"

PpRoom *
pp_party_find_room (PpParty *self, const char *code, GError **error)
{
  g_autofree char *wanted = g_strstrip (g_ascii_strup (code, -1));

  for (guint i = 0; i < self->rooms->len; i++)
    if (g_str_equal (((PpRoom *) self->rooms->pdata[i])->code, wanted))
      return self->rooms->pdata[i];

  /* Translators: %s is a room code. */
  g_set_error (error, PP_ERROR, PP_ERROR_NOT_FOUND, _ ("No room on this device has the code “%s”"),
               wanted);

  return NULL;
}

PpRoom *
pp_party_get_room_of (PpParty *self, const PpPlayer *player)
{
  return player->room_code != NULL ? pp_party_find_room (self, player->room_code, NULL) : NULL;
}

PpRoom *
pp_party_get_active_room (PpParty *self)
{
  return pp_party_get_room_of (self, pp_party_get_active_player (self));
}

GPtrArray *
pp_party_list_present (PpParty *self, const PpRoom *room)
{
  GPtrArray *present = g_ptr_array_new ();

  for (guint i = 0; i < room->seats->len; i++)
    {
      PpPlayer *player = pp_party_find_player (self, g_array_index (room->seats, PpSeat, i).player);

      if (player != NULL && g_strcmp0 (player->room_code, room->code) == 0)
        g_ptr_array_add (present, player);
    }

  return present;
}

GPtrArray *
pp_party_list_playing (PpParty *self, const PpRoom *room)
{
  GPtrArray *playing = pp_party_list_present (self, room);

  for (guint left = playing->len; left > 0; left--)
    if (pp_room_find_seat (room, ((PpPlayer *) playing->pdata[left - 1])->id)->skipped)
      g_ptr_array_remove_index (playing, left - 1);

  return playing;
}

void
pp_party_settle_hosts (PpParty *self)
{
  for (guint i = 0; i < self->rooms->len; i++)
    {
      PpRoom *room = self->rooms->pdata[i];
      g_autoptr (GPtrArray) present = pp_party_list_present (self, room);
      PpPlayer *host = pp_party_find_player (self, room->host);

      if (present->len > 0 && !g_ptr_array_find (present, host, NULL))
        room->host = ((PpPlayer *) present->pdata[0])->id;
      else if (host == NULL)
        room->host = g_array_index (room->seats, PpSeat, 0).player;
    }
}
