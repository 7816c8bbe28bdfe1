/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "core/party/pp-lost-albums.h"
#include "core/party/pp-party-players.h"
#include "core/party/pp-party-sets.h"
#include "core/pp-name.h"
#include "io/save/pp-save-sections.h"

#define MAX_BESTS 100

static const PpSaveCounter player_counters[] = {
  { "coins", offsetof (PpPlayer, coins) },
  { "tickets", offsetof (PpPlayer, tickets) },
  { "packs_opened", offsetof (PpPlayer, packs_opened) },
  { "dishes_seen", offsetof (PpPlayer, dishes_seen) },
  { NULL },
};

static const PpSaveCounter album_counters[] = {
  { "pearls", offsetof (PpAlbum, pearls) },
  { "boosters", offsetof (PpAlbum, boosters) },
  { "since_epic", offsetof (PpAlbum, since_epic) },
  { "since_legendary", offsetof (PpAlbum, since_legendary) },
  { "sealed", offsetof (PpAlbum, sealed) },
  { "handed", offsetof (PpAlbum, handed) },
  { "honour", offsetof (PpAlbum, honour) },
  { "since_wish", offsetof (PpAlbum, since_wish) },
  { NULL },
};

static void
write_album (PpJsonWriter *json, const PpAlbum *album)
{
  pp_json_begin_object (json, NULL);
  pp_json_put_string (json, "set", pp_card_set_get_id (album->set));
  pp_save_write_counters (json, album_counters, album);

  pp_json_begin_object (json, "owned");
  for (guint i = 0; i < pp_card_set_get_size (album->set); i++)
    if (album->owned[i] > 0)
      pp_json_put_int (json, pp_card_set_get_card (album->set, i)->id, album->owned[i]);
  pp_json_end_object (json);
  pp_save_write_finishes (json, album);
  pp_json_end_object (json);
}

static void
write_albums (PpJsonWriter *json, const char *key, GPtrArray *albums)
{
  pp_json_begin_list (json, key);
  for (guint i = 0; i < albums->len; i++)
    write_album (json, albums->pdata[i]);
  pp_json_end_list (json);
}

static void
read_owned (const PpJson *object, PpAlbum *album)
{
  PpJson owned = pp_json_member (object, "owned");
  g_autoptr (GList) ids = pp_json_keys (&owned);

  for (GList *id = ids; id != NULL && pp_json_ok (object); id = id->next)
    {
      const PpCard *card = pp_card_set_find (album->set, id->data);

      if (card != NULL)
        pp_album_add (album, card, pp_json_int (&owned, id->data, 0, G_MAXINT64));
      else
        pp_json_fail (&owned, id->data, _ ("The set has no such card"));
    }
}

static void
read_lost_album (const PpJson *object, PpPlayer *player)
{
  PpJson owned = pp_json_member (object, "owned");
  g_autoptr (GList) ids = pp_json_keys (&owned);
  PpAlbum *album = pp_lost_albums_add (player, pp_json_string (object, "set", PP_SAVE_MAX_ID), ids);

  pp_save_read_counters (object, album_counters, album);
  read_owned (object, album);
  pp_save_read_finishes (object, album);
}

static void
read_album (PpSaveReader *reader, const PpJson *object, PpPlayer *player)
{
  const char *id = pp_json_string (object, "set", PP_SAVE_MAX_ID);
  PpCardSet *set = pp_party_find_set (reader->party, id);
  PpAlbum *album;

  if (set == NULL && reader->source->n_lost[PP_BLOB_SET] > 0)
    {
      read_lost_album (object, player);
      return;
    }

  if (set == NULL)
    /* Translators: %s is an identifier found in a file. */
    pp_json_fail (object, "set", _ ("There is no set with the id “%s”"), id);
  else if (pp_player_find_album (player, set) != NULL)
    pp_json_fail (object, "set", _ ("It is listed twice"));
  if (!pp_json_ok (object))
    return;

  album = pp_player_ensure_album (player, set);
  pp_save_read_counters (object, album_counters, album);
  read_owned (object, album);
  pp_save_read_finishes (object, album);
}

static void
write_bests (PpJsonWriter *json, const PpPlayer *player)
{
  pp_json_begin_object (json, "bests");
  for (guint i = 0; i < player->bests->len; i++)
    {
      const PpResult *best = &g_array_index (player->bests, PpResult, i);

      pp_json_put_int (json, best->game_id, best->coins);
    }
  pp_json_end_object (json);
}

static void
read_bests (const PpJson *object, PpPlayer *player)
{
  PpJson bests = pp_json_member (object, "bests");
  g_autoptr (GList) games = pp_json_keys (&bests);

  if (g_list_length (games) > MAX_BESTS)
    pp_json_fail (&bests, NULL, _ ("The list is longer than the limit of %u"), MAX_BESTS);

  for (GList *game = games; game != NULL && pp_json_ok (object); game = game->next)
    {
      PpResult best = { g_intern_string (game->data),
                        pp_json_int (&bests, game->data, 0, G_MAXINT64) };

      g_array_append_val (player->bests, best);
    }
}

static void
write_player (PpSaveWriter *writer, const PpPlayer *player)
{
  PpJsonWriter *json = writer->json;

  pp_json_begin_object (json, NULL);
  pp_json_put_int (json, "id", player->id);
  pp_json_put_string (json, "name", pp_party_get_portable_name (writer->party, player));
  pp_save_write_counters (json, player_counters, player);
  pp_json_put_string (json, "set", player->set_id);
  pp_json_put_string (json, "room", player->room_code);
  if (player->face_set != NULL)
    {
      pp_json_put_string (json, "face_set", player->face_set);
      pp_json_put_string (json, "face_row", player->face_row);
    }
  pp_save_write_result (json, "latest", player->latest);
  write_bests (json, player);
  pp_save_write_progress (json, &player->progress);

  write_albums (json, "albums", player->albums);
  if (player->lost_albums->len > 0)
    write_albums (json, "lost_albums", player->lost_albums);

  pp_save_write_islands (writer, player);
  pp_save_write_kitchen (json, &player->kitchen);
  pp_save_write_binder (json, player);
  pp_save_write_career (json, &player->career);

  pp_json_end_object (json);
}

/* Version 1 took a name of invisible letters, and its save must still open. */
static char *
read_name (const PpJson *object, PpPlayerId id)
{
  const char *stored = pp_json_string (object, "name", PP_MAX_PLAYER_NAME);
  char *name = pp_name_clean (stored, PP_MAX_PLAYER_NAME, NULL);

  return name != NULL || g_str_is_ascii (stored) ? name
                                                 : g_strdup_printf ("%s %u", _ ("Player"), id);
}

static PpPlayer *
read_player (PpSaveReader *reader, const PpJson *object)
{
  PpPlayerId id = pp_json_int (object, "id", 1, G_MAXINT);
  g_autofree char *name = read_name (object, id);
  PpPlayer *player = pp_player_new (id, name);
  PpJson albums = pp_json_member (object, "albums");
  PpJson lost_albums = pp_json_member (object, "lost_albums");

  if (name == NULL)
    pp_json_fail (object, "name", _ ("A name is needed"));
  if (pp_party_find_player (reader->party, id) != NULL)
    pp_json_fail (object, "id", _ ("It is listed twice"));

  pp_save_read_counters (object, player_counters, player);
  /* It may be a set that was deleted, so it need not exist. */
  g_set_str (&player->set_id, pp_json_string_or (object, "set", PP_SAVE_MAX_ID, player->set_id));
  g_set_str (&player->room_code, pp_json_string_or (object, "room", PP_ROOM_CODE_LENGTH, NULL));
  player->face_set = g_strdup (pp_json_string_or (object, "face_set", PP_SAVE_MAX_ID, NULL));
  if (player->face_set != NULL)
    player->face_row = g_strdup (pp_json_string_or (object, "face_row", PP_MAX_CARD_ID, NULL));
  player->latest = pp_save_read_result (object, "latest");
  read_bests (object, player);
  pp_save_read_progress (object, &player->progress);
  pp_save_read_islands (reader, object, player);

  for (guint i = 0; i < pp_json_length (&albums, PP_SAVE_MAX_ITEMS); i++)
    {
      PpJson album = pp_json_item (&albums, i);

      read_album (reader, &album, player);
    }
  for (guint i = 0; i < pp_json_length (&lost_albums, PP_SAVE_MAX_ITEMS); i++)
    {
      PpJson album = pp_json_item (&lost_albums, i);

      read_lost_album (&album, player);
    }
  pp_save_read_kitchen (object, &player->kitchen);
  pp_save_read_binder (object, player);
  pp_save_read_career (object, &player->career);

  return player;
}

void
pp_save_write_players (PpSaveWriter *writer)
{
  PpParty *party = writer->party;

  pp_json_put_int (writer->json, "active_player", party->active_player);
  pp_json_put_int (writer->json, "last_player_id", party->last_player_id);
  pp_json_put_int (writer->json, "bar_settled_at", party->bar_settled_at);

  pp_save_begin_items (writer, "players", party->players->len);
  for (guint i = 0; i < party->players->len; i++)
    write_player (writer, party->players->pdata[i]);
  pp_json_end_list (writer->json);
}

void
pp_save_read_players (PpSaveReader *reader, const PpJson *root)
{
  PpParty *party = reader->party;
  PpJson players = pp_json_member (root, "players");
  PpPlayerId highest = 0;

  party->bar_settled_at = pp_json_int_or (root, "bar_settled_at", 0, G_MAXINT64, 0);

  g_ptr_array_set_size (party->players, 0);
  for (guint i = 0; i < pp_json_length (&players, PP_SAVE_MAX_ITEMS); i++)
    {
      PpJson item = pp_json_item (&players, i);
      PpPlayer *player = read_player (reader, &item);

      highest = MAX (highest, player->id);
      g_ptr_array_add (party->players, player);
    }

  if (party->players->len == 0)
    pp_json_fail (&players, NULL, _ ("At least one player is needed"));

  if (pp_json_ok (root))
    pp_party_translate_unnamed_player (party);
  for (guint i = 0; reader->source->has_changed && i < party->sets->len; i++)
    pp_lost_albums_return (party, party->sets->pdata[i]);

  party->active_player = pp_save_read_player_id (reader, root, "active_player");

  party->last_player_id = pp_json_int_or (root, "last_player_id", highest, G_MAXINT, highest);
}
