/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/cards/pp-built-in-sets.h"
#include "core/party/pp-party-rooms.h"
#include "io/save/pp-save-sections.h"

static const PpSaveCounter seat_counters[] = {
  { "score", offsetof (PpSeat, score) },
  { "coins_earned", offsetof (PpSeat, coins_earned) },
  { "rounds", offsetof (PpSeat, rounds) },
  { NULL },
};

static void
write_seat (PpJsonWriter *json, const PpSeat *seat)
{
  pp_json_begin_object (json, NULL);
  pp_json_put_int (json, "player", seat->player);
  pp_save_write_counters (json, seat_counters, seat);
  if (seat->team > 0)
    pp_json_put_int (json, "team", seat->team);
  if (seat->skipped)
    pp_json_put_boolean (json, "skipped", TRUE);
  pp_json_end_object (json);
}

static void
read_seat (PpSaveReader *reader, const PpJson *object, PpRoom *room)
{
  PpPlayerId player = pp_save_read_player_id (reader, object, "player");

  if (pp_room_find_seat (room, player) != NULL)
    pp_json_fail (object, "player", _ ("It is listed twice"));

  pp_save_read_counters (object, seat_counters, pp_room_ensure_seat (room, player));
  pp_room_find_seat (room, player)->skipped = pp_json_boolean_or (object, "skipped", FALSE);
  pp_room_find_seat (room, player)->team = pp_json_int_or (object, "team", 0, PP_MAX_SEATS, 0);
}

static void
write_room (PpJsonWriter *json, const PpRoom *room)
{
  pp_json_begin_object (json, NULL);
  pp_json_put_string (json, "code", room->code);
  pp_json_put_int (json, "host", room->host);
  pp_json_put_string (json, "set", room->set_id);

  pp_json_begin_list (json, "seats");
  for (guint i = 0; i < room->seats->len; i++)
    write_seat (json, &g_array_index (room->seats, PpSeat, i));
  pp_json_end_list (json);

  pp_save_write_result (json, "latest", room->latest);
  if (room->latest.game_id != NULL)
    pp_json_put_int (json, "latest_player", room->latest_player);
  pp_save_write_tournament (json, room);
  pp_save_write_champions (json, &room->champions);
  pp_json_end_object (json);
}

static const char *
read_code (PpSaveReader *reader, const PpJson *object)
{
  const char *code = pp_json_string (object, "code", PP_ROOM_CODE_LENGTH);

  if (strspn (code, G_CSET_A_2_Z G_CSET_DIGITS) != PP_ROOM_CODE_LENGTH)
    pp_json_fail (object, "code", _ ("Four capital letters or digits are needed"));
  else if (pp_party_find_room (reader->party, code, NULL) != NULL)
    pp_json_fail (object, "code", _ ("It is listed twice"));

  return code;
}

static PpPlayerId
read_seated (const PpJson *object, const char *key, const PpRoom *room)
{
  PpPlayerId player = pp_json_int (object, key, 1, G_MAXINT);

  if (pp_room_find_seat (room, player) == NULL)
    pp_json_fail (object, key, _ ("The player has no seat in that room"));

  return player;
}

static PpRoom *
read_room (PpSaveReader *reader, const PpJson *object)
{
  const char *code = read_code (reader, object);
  PpRoom *room =
      pp_room_new (code, 0, pp_json_string_or (object, "set", PP_SAVE_MAX_ID, PP_DEFAULT_SET_ID));
  PpJson seats = pp_json_member (object, "seats");

  for (guint i = 0; i < pp_json_length (&seats, PP_SAVE_MAX_ITEMS); i++)
    {
      PpJson seat = pp_json_item (&seats, i);

      read_seat (reader, &seat, room);
    }

  room->host = read_seated (object, "host", room);
  room->latest = pp_save_read_result (object, "latest");
  if (room->latest.game_id != NULL)
    room->latest_player = read_seated (object, "latest_player", room);
  pp_save_read_tournament (reader, object, room);
  pp_save_read_champions (reader, object, &room->champions);

  return room;
}

static void
check_players_have_seats (PpParty *party, const PpJson *root)
{
  PpJson players = pp_json_member (root, "players");

  for (guint i = 0; i < party->players->len && pp_json_ok (root); i++)
    {
      PpPlayer *player = party->players->pdata[i];
      PpRoom *room = pp_party_get_room_of (party, player);
      PpJson item = pp_json_item (&players, i);

      if (player->room_code == NULL)
        continue;

      if (room == NULL || !g_str_equal (room->code, player->room_code))
        /* Translators: %s is a room code. */
        pp_json_fail (&item, "room", _ ("There is no room with the code “%s”"), player->room_code);
      else
        read_seated (&item, "id", room);
    }
}

void
pp_save_write_rooms (PpSaveWriter *writer)
{
  GPtrArray *rooms = writer->party->rooms;

  pp_save_begin_items (writer, "rooms", rooms->len);
  for (guint i = 0; i < rooms->len; i++)
    write_room (writer->json, rooms->pdata[i]);
  pp_json_end_list (writer->json);
}

void
pp_save_read_rooms (PpSaveReader *reader, const PpJson *root)
{
  PpJson rooms = pp_json_member (root, "rooms");

  for (guint i = 0; i < pp_json_length (&rooms, PP_SAVE_MAX_ITEMS); i++)
    {
      PpJson item = pp_json_item (&rooms, i);

      g_ptr_array_add (reader->party->rooms, read_room (reader, &item));
    }

  check_players_have_seats (reader->party, root);
}
