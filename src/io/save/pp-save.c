/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/save/pp-save.h"

#include <glib/gi18n.h>

#include "core/pp-error.h"
#include "io/save/pp-save-sections.h"

#define SPREAD 5

/* Each may refer to those above it. */
static const struct
{
  void (*write) (PpSaveWriter *writer);
  void (*read) (PpSaveReader *reader, const PpJson *root);
} sections[] = {
  { pp_save_write_sets, pp_save_read_sets },
  { pp_save_write_players, pp_save_read_players },
  { pp_save_write_rooms, pp_save_read_rooms },
};

PpSave *
pp_save_encode (PpParty *party, GError **error)
{
  g_autoptr (PpSave) self = g_new0 (PpSave, 1);
  g_auto (PpJsonWriter) json = pp_json_writer_start (SPREAD);
  GError *fault = NULL;
  PpSaveWriter writer = { .party = party, .json = &json, .files = self->files, .error = &fault };

  for (PpBlobKind kind = 0; kind < PP_N_BLOB_KINDS; kind++)
    self->files[kind] = g_ptr_array_new_with_free_func ((GDestroyNotify) pp_content_unref);

  pp_json_begin_object (&json, NULL);
  pp_json_put_int (&json, "version", PP_SAVE_VERSION);
  for (guint i = 0; i < G_N_ELEMENTS (sections) && fault == NULL; i++)
    sections[i].write (&writer);
  pp_json_end_object (&json);
  self->json = pp_json_writer_finish (&json);

  if (fault == NULL && pp_json_check_text (self->json, PP_SAVE_MAX_SIZE, &fault))
    return g_steal_pointer (&self);

  g_propagate_prefixed_error (error, fault, "%s: ", PP_SAVE_NAME);

  return NULL;
}

void
pp_save_free (PpSave *self)
{
  g_bytes_unref (self->json);
  for (PpBlobKind kind = 0; kind < PP_N_BLOB_KINDS; kind++)
    g_ptr_array_unref (self->files[kind]);
  g_free (self);
}

GHashTable *
pp_save_list_blobs (const PpSave *self)
{
  GHashTable *blobs =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) pp_blob_unref);

  for (PpBlobKind kind = 0; kind < PP_N_BLOB_KINDS; kind++)
    for (guint i = 0; i < self->files[kind]->len; i++)
      {
        PpBlob *blob = pp_blob_new_for_content (kind, self->files[kind]->pdata[i]);

        g_hash_table_replace (blobs, blob->path, blob);
      }

  return blobs;
}

void
pp_save_find_hashes (GBytes *text, GHashTable *hashes)
{
  gsize size;
  const char *data = g_bytes_get_data (text, &size);
  gsize run = 0;

  for (gsize at = 0; at < size; at++)
    {
      run = g_ascii_isxdigit (data[at]) ? run + 1 : 0;
      if (run == PP_BLOB_HASH_LENGTH)
        g_hash_table_add (hashes, g_strndup (data + at + 1 - run, run));
    }
}

static gint64
read_version (const PpJson *root)
{
  gint64 version = pp_json_int (root, "version", 1, G_MAXINT64);

  if (version > PP_SAVE_VERSION)
    g_set_error (root->error, PP_ERROR, PP_ERROR_NEWER_FORMAT,
                 _ ("This save is from a newer version of Pack Party, and has been left as it is. "
                    "Update Pack Party to play it."));

  return version;
}

PpParty *
pp_save_decode (GBytes *json, PpBlobSource *source, GError **error)
{
  static const PpJsonBound bounds[] = { { "sets", PP_SAVE_MAX_ITEMS },
                                        { "lost_sets", PP_SAVE_MAX_ITEMS },
                                        { "players", PP_SAVE_MAX_ITEMS },
                                        { "rooms", PP_SAVE_MAX_ITEMS },
                                        { NULL } };
  g_autoptr (JsonNode) document = pp_json_parse_bounded (json, PP_SAVE_MAX_SIZE, bounds, error);
  g_autoptr (PpParty) party = pp_party_new ();
  GError *fault = NULL;
  PpJson root = pp_json_root (document, &fault);
  PpSaveReader reader = { party, source };

  if (document == NULL)
    return NULL;

  /* The pictures of version 1 may have metadata, which only reading them finds. */
  reader.defers = read_version (&root) > 1 && source->defer != NULL;
  for (guint i = 0; i < G_N_ELEMENTS (sections) && fault == NULL; i++)
    sections[i].read (&reader, &root);
  pp_spool_clear (&reader.cleaned);

  if (fault == NULL)
    return g_steal_pointer (&party);

  g_propagate_error (error, fault);

  return NULL;
}
