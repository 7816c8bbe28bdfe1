/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "core/party/pp-party-sets.h"
#include "core/pp-name.h"
#include "io/pp-design-json.h"
#include "io/save/pp-save-sections.h"
#include "io/pictures/pp-picture-clean.h"
#include "core/pp-error.h"

/* A set never changes, so it keeps its file, and is serialised once at most. */
#define BLOB_KEY "pp-save-blob"

static void
write_picture (PpJsonWriter *json, PpPicture *picture, gpointer unused)
{
  pp_json_put_string (json, "picture", picture->hash);
}

static void
write_row (PpJsonWriter *json, const PpSetDesign *design, const PpCardRow *row)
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
    write_picture (json, row->picture, NULL);
  pp_design_write_row (json, design, row);
  if (row->retired)
    pp_json_put_boolean (json, "retired", TRUE);
  pp_json_end_object (json);
}

static PpRarity
read_rarity (const PpJson *object, const char *key)
{
  const char *word = pp_json_string (object, key, PP_SAVE_MAX_ID);

  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    if (g_str_equal (word, pp_rarity_get_id (tier)))
      return tier;

  /* Translators: %s is an identifier found in a file. */
  pp_json_fail (object, key, _ ("“%s” is not a rarity"), word);

  return PP_RARITY_COMMON;
}

/* Where a set's pictures come from. Several rows may have the same one. */
typedef struct
{
  PpSaveReader *reader; /* %NULL to leave them out */
  GHashTable *by_hash;  /* with %NULL for one that is lost */
} Pictures;

/* Version 1 stored a shared set's pictures with their metadata, and a backup may hold anything. */
static PpPicture *
clean_picture (PpSaveReader *reader, PpBlob *blob, GError **error)
{
  GError *fault = NULL;
  g_autoptr (GBytes) bytes = pp_content_load (blob->content, &fault);
  g_autoptr (GBytes) clean = bytes != NULL ? pp_picture_clean (bytes, &fault) : NULL;

  if (clean != NULL && clean != bytes)
    {
      reader->alters_pictures = reader->source->has_changed = TRUE;
      return pp_spool_keep (&reader->cleaned, clean, error);
    }
  if (bytes == NULL || (fault != NULL && !pp_error_is_damage (fault)))
    {
      g_propagate_error (error, fault);
      return NULL;
    }

  /* One that cannot be decoded stays as it is, since nothing that was stored is dropped. */
  g_clear_error (&fault);
  if (reader->source->folder != NULL)
    pp_blob_settle (blob, reader->source->folder);

  return pp_picture_ref (blob->content);
}

static PpPicture *
fetch_picture (PpSaveReader *reader, const PpJson *object)
{
  const char *hash = pp_save_read_hash (object, "picture");
  g_autoptr (PpBlob) blob = NULL;

  if (hash == NULL)
    return NULL;
  if (reader->defers)
    return reader->source->defer (reader->source, PP_BLOB_PICTURE, hash);

  blob = pp_save_fetch_blob (reader, PP_BLOB_PICTURE, hash, object->error);

  return blob != NULL ? clean_picture (reader, blob, object->error) : NULL;
}

static void
read_picture (const PpJson *object, PpPicture **picture, Pictures *pictures)
{
  const char *hash = pp_json_string_or (object, "picture", PP_BLOB_HASH_LENGTH, NULL);
  PpSaveReader *reader = pictures->reader;

  if (hash == NULL || reader == NULL)
    return;
  if (g_hash_table_contains (pictures->by_hash, hash))
    {
      pp_picture_set (picture, g_hash_table_lookup (pictures->by_hash, hash));
      return;
    }

  *picture = fetch_picture (reader, object);
  reader->alters_pictures |= *picture == NULL;
  g_hash_table_insert (pictures->by_hash, (char *) hash, *picture);
}

static PpCardRow *
read_row (const PpJson *object, PpSetDraft *draft, Pictures *pictures)
{
  const char *id = pp_json_string (object, "id", PP_SAVE_MAX_ID);
  const char *name = pp_json_string (object, "name", PP_MAX_NAME);
  PpCardRow *row = pp_set_draft_add (draft, id, name, read_rarity (object, "rarity"));

  row->retired = pp_json_boolean_or (object, "retired", FALSE);
  row->text = g_strdup (pp_json_string_or (object, "text", PP_MAX_CARD_TEXT, NULL));
  row->source_rarity = g_strdup (pp_json_string_or (object, "source_rarity", PP_MAX_NAME, NULL));
  read_picture (object, &row->picture, pictures);
  pp_design_read_row (object, &draft->design, row);

  return row;
}

static GBytes *
write_draft (const PpSetDraft *draft)
{
  g_auto (PpJsonWriter) json = pp_json_writer_start (2);

  pp_json_begin_object (&json, NULL);
  pp_json_put_string (&json, "id", draft->id);
  pp_json_put_string (&json, "name", draft->name);
  if (draft->kind == PP_SET_DELETED)
    pp_json_put_boolean (&json, "deleted", TRUE);
  if (draft->every_tier)
    pp_json_put_boolean (&json, "every_tier", TRUE);
  if (draft->rules == &pp_earned_set_rules)
    pp_json_put_boolean (&json, "earned", TRUE);
  pp_design_write (&json, &draft->design, write_picture, NULL);

  pp_json_begin_list (&json, "cards");
  for (guint i = 0; i < draft->rows->len; i++)
    write_row (&json, &draft->design, draft->rows->pdata[i]);
  pp_json_end_list (&json);
  pp_json_end_object (&json);

  return pp_json_writer_finish (&json);
}

static PpSetDraft *
read_draft (const PpJson *root, PpSaveReader *reader)
{
  const char *id = pp_json_string (root, "id", PP_SAVE_MAX_ID);
  PpSetDraft *draft = pp_set_draft_new (id, pp_json_string (root, "name", PP_MAX_NAME));
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) by_hash = g_hash_table_new (g_str_hash, g_str_equal);
  Pictures pictures = { reader, by_hash };
  PpJson cards = pp_json_member (root, "cards");

  draft->every_tier = pp_json_boolean_or (root, "every_tier", FALSE);
  if (pp_json_boolean_or (root, "earned", FALSE))
    draft->rules = &pp_earned_set_rules;

  draft->kind = pp_json_boolean_or (root, "deleted", FALSE) ? PP_SET_DELETED : PP_SET_CUSTOM;

  pp_design_read (root, &draft->design);
  for (guint i = 0; i < PP_N_COVERS; i++)
    {
      PpJson cover = pp_json_member (root, pp_cover_keys[i]);

      if (cover.node != NULL)
        read_picture (&cover, &draft->design.covers[i].picture, &pictures);
    }

  for (guint i = 0; i < pp_json_length (&cards, PP_JSON_MAX_VALUES); i++)
    {
      PpJson card = pp_json_item (&cards, i);
      PpCardRow *row = read_row (&card, draft, &pictures);

      if (!g_hash_table_add (ids, row->id))
        pp_json_fail (&card, "id", _ ("It is listed twice"));
    }

  pp_design_finish_reading (root, draft);
  if (pp_json_ok (root) && draft->kind != PP_SET_DELETED)
    pp_set_draft_check_size (draft, root->error);

  return draft;
}

/* Retired cards do not count toward the limit, and each of them says that it is. */
static guint
count_room_for_cards (GBytes *file)
{
  static const char key[] = "\"retired\"";
  gsize size;
  const char *text = g_bytes_get_data (file, &size);
  guint room = PP_MAX_CARDS;

  for (gsize i = 0; i + strlen (key) <= size; i++)
    room += text[i] == '"' && memcmp (text + i, key, strlen (key)) == 0;

  return room;
}

static PpSetDraft *
parse_draft (PpBlob *blob, PpSaveReader *reader, GError **error)
{
  GError *fault = NULL;
  g_autoptr (GBytes) bytes = pp_content_load (blob->content, &fault);
  const PpJsonBound bounds[] = { { "cards", bytes != NULL ? count_room_for_cards (bytes) : 0 },
                                 { NULL } };
  g_autoptr (JsonNode) document =
      bytes != NULL
          ? pp_json_parse_bounded (bytes, pp_blob_kind_get_max_size (PP_BLOB_SET), bounds, &fault)
          : NULL;
  PpJson root = pp_json_root (document, &fault);
  g_autoptr (PpSetDraft) draft = read_draft (&root, reader);

  if (fault == NULL)
    return g_steal_pointer (&draft);

  g_propagate_prefixed_error (error, fault, "%s: ", blob->path);
  return NULL;
}

/* An export and a save can get here at once, on two threads. The first stays. */
static void
keep_blob (PpCardSet *set, PpBlob *blob)
{
  if (!g_object_replace_data (G_OBJECT (set), BLOB_KEY, NULL, pp_blob_ref (blob),
                              (GDestroyNotify) pp_blob_unref, NULL))
    pp_blob_unref (blob);
}

static PpBlob *
ensure_blob (PpCardSet *set, GError **error)
{
  if (g_object_get_data (G_OBJECT (set), BLOB_KEY) == NULL)
    {
      g_autoptr (PpSetDraft) draft = pp_card_set_to_draft (set);
      g_autoptr (GBytes) bytes = write_draft (draft);
      g_autoptr (PpBlob) blob = pp_blob_new (PP_BLOB_SET, bytes);
      /* One set that cannot be read back would take the save and its backup with it. */
      g_autoptr (PpSetDraft) proof = parse_draft (blob, NULL, error);

      if (proof != NULL)
        keep_blob (set, blob);
    }

  return g_object_get_data (G_OBJECT (set), BLOB_KEY);
}

static void
keep_picture (PpSaveWriter *writer, PpPicture *picture)
{
  if (picture != NULL)
    pp_save_keep_file (writer, PP_BLOB_PICTURE, picture);
}

static void
keep_pictures (PpSaveWriter *writer, PpCardSet *set)
{
  for (guint i = 0; i < pp_card_set_get_size (set); i++)
    {
      const PpCard *card = pp_card_set_get_card (set, i);

      if (card->rarity == card->row->rarity)
        keep_picture (writer, card->picture);
    }
  for (guint i = 0; i < PP_N_COVERS; i++)
    keep_picture (writer, pp_card_set_get_design (set)->covers[i].picture);
}

void
pp_save_write_sets (PpSaveWriter *writer)
{
  GPtrArray *sets = writer->party->sets;

  pp_save_begin_items (writer, "sets", sets->len);
  for (guint i = 0; i < sets->len && *writer->error == NULL; i++)
    {
      PpBlob *blob =
          pp_card_set_is_own (sets->pdata[i]) ? ensure_blob (sets->pdata[i], writer->error) : NULL;

      if (blob != NULL)
        pp_save_write_blob (writer, NULL, blob);
      keep_pictures (writer, sets->pdata[i]);
    }
  pp_json_end_list (writer->json);

  if (writer->party->lost_sets->len == 0)
    return;

  pp_save_begin_items (writer, "lost_sets", writer->party->lost_sets->len);
  for (guint i = 0; i < writer->party->lost_sets->len; i++)
    pp_json_put_string (writer->json, NULL, writer->party->lost_sets->pdata[i]);
  pp_json_end_list (writer->json);
}

static void
read_set (PpSaveReader *reader, const PpJson *item)
{
  g_autoptr (PpBlob) blob = pp_save_read_blob (reader, item, NULL, PP_BLOB_SET);
  g_autoptr (PpSetDraft) draft = blob != NULL ? parse_draft (blob, reader, item->error) : NULL;
  PpCardSet *set;

  if (blob == NULL && pp_json_ok (item))
    g_ptr_array_add (reader->party->lost_sets, g_strdup (pp_save_read_hash (item, NULL)));
  if (draft == NULL)
    return;

  if (pp_party_find_set (reader->party, draft->id) != NULL)
    pp_json_fail (item, NULL, _ ("It is listed twice"));

  set = pp_card_set_new (draft);
  if (!reader->alters_pictures)
    keep_blob (set, blob);
  g_ptr_array_add (reader->party->sets, set);
}

/* Its file may have turned up, with or without its pictures. */
static void
read_lost_set (PpSaveReader *reader, const PpJson *item)
{
  PpBlobSource anywhere = { .folder = reader->source->folder, .is_lenient = TRUE };
  PpSaveReader finder = { reader->party, &anywhere };
  const char *hash = pp_save_read_hash (item, NULL);
  g_autoptr (PpBlob) blob = hash != NULL && anywhere.folder != NULL
                                ? pp_blob_salvage (anywhere.folder, PP_BLOB_SET, hash, NULL)
                                : NULL;
  g_autoptr (PpSetDraft) draft = blob != NULL ? parse_draft (blob, &finder, NULL) : NULL;
  g_autofree char *name = NULL;

  pp_spool_clear (&finder.cleaned);
  if (hash != NULL && draft == NULL)
    g_ptr_array_add (reader->party->lost_sets, g_strdup (hash));
  /* It may have been imported again meanwhile, or another have taken its name. */
  if (draft == NULL || pp_party_find_set (reader->party, draft->id) != NULL)
    return;

  name = pp_party_suggest_set_name (reader->party, draft->name);
  g_set_str (&draft->name, name);
  g_ptr_array_add (reader->party->sets, pp_card_set_new (draft));
  reader->source->has_changed = TRUE;
}

void
pp_save_read_sets (PpSaveReader *reader, const PpJson *root)
{
  PpJson sets = pp_json_member (root, "sets");
  PpJson lost_sets = pp_json_member (root, "lost_sets");

  for (guint i = 0; i < pp_json_length (&sets, PP_SAVE_MAX_ITEMS); i++)
    {
      PpJson item = pp_json_item (&sets, i);

      read_set (reader, &item);
    }
  for (guint i = 0; i < pp_json_length (&lost_sets, PP_SAVE_MAX_ITEMS); i++)
    {
      PpJson item = pp_json_item (&lost_sets, i);

      read_lost_set (reader, &item);
    }
}
