/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/save/pp-save-sections.h"

#include <glib/gi18n.h>

#include "core/pp-error.h"

void
pp_save_write_counters (PpJsonWriter *json, const PpSaveCounter *table, gconstpointer record)
{
  for (const PpSaveCounter *row = table; row->key != NULL; row++)
    pp_json_put_int (json, row->key, G_STRUCT_MEMBER (gint64, record, row->offset));
}

void
pp_save_read_counters (const PpJson *object, const PpSaveCounter *table, gpointer record)
{
  for (const PpSaveCounter *row = table; row->key != NULL; row++)
    {
      gint64 *counter = G_STRUCT_MEMBER_P (record, row->offset);

      *counter = pp_json_int_or (object, row->key, 0, G_MAXINT64, *counter);
    }
}

void
pp_save_keep_file (PpSaveWriter *writer, PpBlobKind kind, PpContent *content)
{
  g_ptr_array_add (writer->files[kind], pp_content_ref (content));
}

void
pp_save_write_blob (PpSaveWriter *writer, const char *key, PpBlob *blob)
{
  pp_json_put_string (writer->json, key, blob->content->hash);
  pp_save_keep_file (writer, blob->kind, blob->content);
}

const char *
pp_save_read_hash (const PpJson *object, const char *key)
{
  const char *hash = pp_json_string (object, key, PP_BLOB_HASH_LENGTH);

  if (!pp_blob_starts_with_hash (hash))
    pp_json_fail (object, key, _ ("A SHA-256 hash is needed"));

  return pp_json_ok (object) ? hash : NULL;
}

PpBlob *
pp_save_fetch_blob (PpSaveReader *reader, PpBlobKind kind, const char *hash, GError **error)
{
  PpBlobSource *source = reader->source;
  PpBlob *blob = source->fetch != NULL ? source->fetch (source, kind, hash, error)
                                       : pp_blob_salvage (source->folder, kind, hash, error);

  if (source->is_lenient && pp_error_is_damage (*error))
    {
      g_clear_error (error);
      source->n_lost[kind]++;
    }

  return blob;
}

PpBlob *
pp_save_read_blob (PpSaveReader *reader, const PpJson *object, const char *key, PpBlobKind kind)
{
  const char *hash = pp_save_read_hash (object, key);

  return hash != NULL ? pp_save_fetch_blob (reader, kind, hash, object->error) : NULL;
}

void
pp_save_begin_items (PpSaveWriter *writer, const char *key, guint length)
{
  pp_json_begin_list (writer->json, key);

  if (length > PP_SAVE_MAX_ITEMS && *writer->error == NULL)
    {
      g_set_error (writer->error, PP_ERROR, PP_ERROR_LIMIT,
                   _ ("The list is longer than the limit of %u"), PP_SAVE_MAX_ITEMS);
      g_prefix_error (writer->error, "%s: ", key);
    }
}

void
pp_save_write_result (PpJsonWriter *json, const char *key, PpResult result)
{
  if (result.game_id == NULL)
    return;

  pp_json_begin_object (json, key);
  pp_json_put_string (json, "game", result.game_id);
  pp_json_put_int (json, "coins", result.coins);
  pp_json_end_object (json);
}

PpResult
pp_save_read_result (const PpJson *object, const char *key)
{
  PpJson place = pp_json_member (object, key);
  PpResult result = { 0 };

  if (place.node != NULL)
    {
      result.game_id = g_intern_string (pp_json_string (&place, "game", PP_SAVE_MAX_ID));
      result.coins = pp_json_int (&place, "coins", 0, G_MAXINT64);
    }

  return result;
}

PpPlayerId
pp_save_read_player_id (PpSaveReader *reader, const PpJson *object, const char *key)
{
  PpPlayerId id = pp_json_int (object, key, 1, G_MAXINT);

  if (pp_party_find_player (reader->party, id) == NULL)
    /* Translators: %u is an identifier found in a file. */
    pp_json_fail (object, key, _ ("There is no player with the id %u"), id);

  return id;
}
