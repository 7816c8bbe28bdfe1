/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/share/pp-packset.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "core/pp-error.h"
#include "core/pp-name.h"

#include "io/pp-design-json.h"
#include "io/pp-zip.h"
#include "io/save/pp-blob.h"
#include "io/pp-file.h"
#include "image/pp-image-file.h"
#include "io/pictures/pp-picture-clean.h"
#include "io/pp-spool.h"

#define INDEX_NAME "set.json"
#define PICTURE_FOLDER "pictures/"
/* As a stored set, with room for longer names of pictures. */
#define MAX_INDEX_SIZE ((gsize) 130 << 20)
#define MAX_ENTRIES (PP_MAX_CARDS + 100)

/* Pictures are compressed already, so a zip that swells more than this holds something else. */
#define MAX_SWELL 4
#define SWELL_MARGIN (64 << 20)

typedef struct
{
  GHashTable *entries;
  GHashTable *pictures; /* those that have been checked, by entry; the rows own them */
  GHashTable *ids;
  GCancellable *cancellable;
  PpSpool *cleaned;
} Reader;

gboolean
pp_packset_sniff (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);
  g_autofree char *folded = pp_name_fold (name != NULL ? name : "");
  gboolean has_ending = g_str_has_suffix (folded, ".packset");
  /* Opening a pipe and closing it again would end its writer. */
  gboolean is_regular =
      g_file_is_native (file) && g_file_query_file_type (file, 0, NULL) == G_FILE_TYPE_REGULAR;
  g_autofd int fd = is_regular ? pp_file_open (file, NULL) : -1;

  if (fd < 0 || lseek (fd, 0, SEEK_END) == 0)
    return has_ending;

  return pp_zip_file_has_signature (fd) &&
         (has_ending || pp_zip_file_contains (fd, INDEX_NAME, MAX_ENTRIES));
}

static gsize
want_index (const char *name)
{
  return g_str_equal (name, INDEX_NAME) ? MAX_INDEX_SIZE : 0;
}

static gsize
want_pictures (const char *name)
{
  return g_str_has_prefix (name, PICTURE_FOLDER) ? pp_blob_kind_get_max_size (PP_BLOB_PICTURE) : 0;
}

static JsonNode *
parse_index (int zip, GError **error)
{
  static const PpJsonBound bounds[] = { { "cards", PP_MAX_CARDS }, { NULL } };
  PpZipLimits limits = { MAX_ENTRIES, MAX_INDEX_SIZE, want_index };
  g_autoptr (GHashTable) entries = NULL;
  g_autoptr (GBytes) text = NULL;
  JsonNode *document;

  if (!pp_zip_file_has_signature (zip))
    {
      g_set_error (error, PP_ERROR, PP_ERROR_INVALID, _ ("It is not a Pack Party set"));
      return NULL;
    }

  entries = pp_zip_unpack_file (zip, &limits, error);
  if (entries == NULL)
    return NULL;
  if (!g_hash_table_contains (entries, INDEX_NAME))
    {
      g_set_error (error, PP_ERROR, PP_ERROR_INVALID,
                   /* Translators: %s is a file name. */
                   _ ("It is not a Pack Party set: it has no %s"), INDEX_NAME);
      return NULL;
    }

  text = pp_content_load (g_hash_table_lookup (entries, INDEX_NAME), error);
  document = text != NULL ? pp_json_parse_bounded (text, MAX_INDEX_SIZE, bounds, error) : NULL;
  if (document == NULL)
    g_prefix_error (error, "%s: ", INDEX_NAME);

  return document;
}

static char *
read_needed_line (const PpJson *object, const char *key, guint max_length)
{
  char *line = pp_json_dup_line (object, key, max_length);

  if (line == NULL)
    pp_json_fail (object, key, _ ("Text is needed"));

  return line != NULL ? line : g_strdup ("");
}

static PpPicture *
admit (Reader *reader, PpContent *entry, GError **error)
{
  g_autoptr (GBytes) bytes = pp_content_load (entry, error);
  g_autoptr (GBytes) clean = bytes != NULL ? pp_picture_admit (bytes, error) : NULL;

  if (clean == NULL)
    return NULL;

  return clean == bytes ? pp_picture_ref (entry) : pp_spool_keep (reader->cleaned, clean, error);
}

/* The name is only ever a key among the zip's own entries. */
static void
read_picture (Reader *reader, const PpJson *object, PpPicture **picture)
{
  const char *name = pp_json_string_or (object, "picture", PP_MAX_NAME, NULL);
  g_autoptr (GError) error = NULL;
  PpContent *entry;

  if (name == NULL || !pp_json_ok (object) ||
      g_cancellable_set_error_if_cancelled (reader->cancellable, object->error))
    return;

  entry = g_hash_table_lookup (reader->entries, name);
  if (entry == NULL)
    /* Translators: %s is a file name. */
    pp_json_fail (object, "picture", _ ("“%s” is not among the pictures in the file"), name);
  else if (g_hash_table_contains (reader->pictures, name))
    pp_picture_set (picture, g_hash_table_lookup (reader->pictures, name));
  else if ((*picture = admit (reader, entry, &error)) != NULL)
    g_hash_table_insert (reader->pictures, (char *) name, *picture);
  else if (pp_error_is_damage (error))
    pp_json_fail (object, "picture", "%s", error->message);
  else
    g_propagate_error (object->error, g_steal_pointer (&error));
}

static void
read_row (Reader *reader, const PpJson *object, PpSetDraft *draft)
{
  PpCardRow *row = pp_set_draft_add (draft, NULL, NULL, PP_RARITY_COMMON);
  const char *rarity;

  row->id = read_needed_line (object, "id", PP_MAX_CARD_ID);
  row->name = read_needed_line (object, "name", PP_MAX_NAME);
  row->text = pp_json_dup_line (object, "text", PP_MAX_CARD_TEXT);
  row->source_rarity = pp_json_dup_line (object, "source_rarity", PP_MAX_NAME);

  pp_design_read_row (object, &draft->design, row);

  rarity = pp_json_string (object, "rarity", PP_MAX_NAME);
  if (!pp_rarity_parse (rarity, &row->rarity))
    pp_json_fail (object, "rarity", _ ("“%s” is not a rarity"), rarity);
  if (!g_hash_table_add (reader->ids, row->id))
    pp_json_fail (object, "id", _ ("It is listed twice"));
}

static PpSetDraft *
read_draft (Reader *reader, const PpJson *root)
{
  PpSetDraft *draft = pp_set_draft_new (NULL, NULL);
  PpJson cards;

  if (pp_json_int (root, "version", 1, G_MAXINT64) > PP_PACKSET_VERSION)
    {
      g_set_error (root->error, PP_ERROR, PP_ERROR_NEWER_FORMAT,
                   _ ("This set was made by a newer Pack Party. Update the game to open it."));
      return draft;
    }

  draft->name = read_needed_line (root, "name", PP_MAX_NAME);
  draft->every_tier = pp_json_boolean_or (root, "every_tier", FALSE);
  pp_design_read (root, &draft->design);
  cards = pp_json_member (root, "cards");
  for (guint i = 0; i < pp_json_length (&cards, PP_MAX_CARDS); i++)
    {
      PpJson card = pp_json_item (&cards, i);

      read_row (reader, &card, draft);
    }
  pp_design_finish_reading (root, draft);
  if (pp_json_ok (root))
    pp_set_draft_check_size (draft, root->error);

  return draft;
}

static void
read_pictures (Reader *reader, int zip, const PpJson *root, PpSetDraft *draft)
{
  guint64 room = lseek (zip, 0, SEEK_END) * MAX_SWELL + SWELL_MARGIN;
  PpZipLimits limits = { MAX_ENTRIES, room, want_pictures };
  g_autoptr (GHashTable) entries = pp_zip_unpack_file (zip, &limits, root->error);
  PpJson cards = pp_json_member (root, "cards");

  reader->entries = entries;
  for (guint i = 0; i < pp_json_length (&cards, PP_MAX_CARDS); i++)
    {
      PpJson card = pp_json_item (&cards, i);

      read_picture (reader, &card, &((PpCardRow *) draft->rows->pdata[i])->picture);
    }
  for (guint i = 0; i < PP_N_COVERS; i++)
    {
      PpJson cover = pp_json_member (root, pp_cover_keys[i]);

      if (cover.node != NULL)
        read_picture (reader, &cover, &draft->design.covers[i].picture);
    }
  reader->entries = NULL;
}

PpSetDraft *
pp_packset_read (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autofd int zip = pp_file_open (file, error);
  g_autoptr (JsonNode) document = zip >= 0 ? parse_index (zip, error) : NULL;
  g_autoptr (GHashTable) pictures = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (PpSetDraft) draft = NULL;
  g_auto (PpSpool) cleaned = { 0 };
  Reader reader = { NULL, pictures, ids, cancellable, &cleaned };
  GError *fault = NULL;
  PpJson root = pp_json_root (document, &fault);

  if (document == NULL)
    return NULL;

  /* The words come first, so that a bad file is refused before any picture is unpacked. */
  draft = read_draft (&reader, &root);
  if (fault == NULL)
    read_pictures (&reader, zip, &root, draft);
  if (fault == NULL)
    return g_steal_pointer (&draft);

  g_propagate_error (error, fault);
  return NULL;
}

/* One that cannot be read fails the export when it is packed. */
static void
write_picture (PpJsonWriter *json, PpPicture *picture, gpointer pictures)
{
  g_autoptr (GBytes) bytes = NULL;
  char *name;

  if (pictures == NULL)
    return;

  bytes = pp_picture_load (picture, NULL);
  name = g_strconcat (PICTURE_FOLDER, picture->hash,
                      bytes != NULL && pp_image_file_is_png (bytes) ? ".png" : ".jpg", NULL);
  pp_json_put_string (json, "picture", name);
  g_hash_table_insert (pictures, name, pp_picture_ref (picture));
}

static void
write_row (PpJsonWriter *json,
           const PpSetDesign *design,
           const PpCardRow *row,
           GHashTable *pictures)
{
  pp_json_begin_object (json, NULL);
  pp_json_put_string (json, "id", row->id);
  pp_json_put_string (json, "name", row->name);
  pp_json_put_string (json, "rarity", pp_rarity_get_id (row->rarity));
  if (row->text != NULL)
    pp_json_put_string (json, "text", row->text);
  if (row->source_rarity != NULL)
    pp_json_put_string (json, "source_rarity", row->source_rarity);
  if (row->picture != NULL)
    write_picture (json, row->picture, pictures);
  pp_design_write_row (json, design, row);
  pp_json_end_object (json);
}

static GBytes *
write_index (const PpSetDraft *draft, GHashTable *pictures)
{
  g_auto (PpJsonWriter) json = pp_json_writer_start (2);

  pp_json_begin_object (&json, NULL);
  /* A plain set opens in the first release too. */
  pp_json_put_int (&json, "version", pp_set_draft_is_plain (draft) ? 1 : PP_PACKSET_VERSION);
  pp_json_put_string (&json, "name", draft->name);
  pp_json_put_boolean (&json, "every_tier", draft->every_tier);
  pp_design_write (&json, &draft->design, write_picture, pictures);
  pp_json_begin_list (&json, "cards");
  for (guint i = 0; i < draft->rows->len; i++)
    write_row (&json, &draft->design, draft->rows->pdata[i], pictures);
  pp_json_end_list (&json);
  pp_json_end_object (&json);

  return pp_json_writer_finish (&json);
}

gboolean
pp_packset_write (const PpSetDraft *draft,
                  gboolean with_pictures,
                  const char *path,
                  GCancellable *cancellable,
                  GError **error)
{
  g_autoptr (GHashTable) contents = pp_zip_contents_new ();
  g_autoptr (GBytes) index = write_index (draft, with_pictures ? contents : NULL);

  g_hash_table_insert (contents, g_strdup (INDEX_NAME), pp_content_new (index));

  return pp_zip_write (contents, path, cancellable, error);
}
