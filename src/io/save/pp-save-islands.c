/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "core/islands/pp-island.h"
#include "core/party/pp-holdings.h"
#include "io/save/pp-save-sections.h"
#include "io/worlds/pp-world-file.h"

/*
 * An island keeps its file, so its bytes outlast any change to the generator or the writer. The
 * save has a summary of it, so that the file need not be read. Each full run of islands is listed
 * in an atlas, which is written once, so that save.json stays small. An atlas is lines and not
 * JSON, since parsing 10,000 islands as JSON takes longer than all the rest of a command.
 */
#define ATLAS_SIZE 250
#define ATLAS_KEY "pp-save-atlas"
#define MAX_SUMMARY 1000 /* characters */
#define MAX_POINTS 1000000
#define MAX_DIGITS 19

/* Kept by the last of its islands. A list only loses islands or gains them at its end, so the same
 * first and last mean the same run. */
typedef struct
{
  gconstpointer first;
  PpBlob *blob;
} Atlas;

static void
atlas_free (gpointer atlas)
{
  pp_blob_unref (((Atlas *) atlas)->blob);
  g_free (atlas);
}

/* An export and a save can get here at once, on two threads. The first stays. */
static void
keep_atlas (PpIsland **run, PpBlob *blob)
{
  Atlas *atlas = g_new (Atlas, 1);

  *atlas = (Atlas){ run[0], pp_blob_ref (blob) };
  if (!g_object_replace_data (G_OBJECT (run[ATLAS_SIZE - 1]), ATLAS_KEY, NULL, atlas, atlas_free,
                              NULL))
    atlas_free (atlas);
}

/* Likewise. */
static PpContent *
ensure_file (PpIsland *island)
{
  if (g_atomic_pointer_get (&island->file) == NULL)
    {
      g_autoptr (PpWorld) world = pp_island_load_world (island, NULL);
      g_autoptr (GBytes) bytes = pp_world_file_write (world);
      PpContent *file = pp_content_new (bytes);

      if (!g_atomic_pointer_compare_and_exchange (&island->file, NULL, file))
        pp_content_unref (file);
    }

  return island->file;
}

static char *
summarise (const PpIsland *island)
{
  GString *text = g_string_new (NULL);

  for (PpResource resource = 0; resource < PP_N_RESOURCES; resource++)
    g_string_append_printf (text, "%u ", island->yield.rows[resource].count);
  g_string_append_printf (text, "%u %u ", island->yield.n_buildings, island->yield.buildings);
  g_string_append_uri_escaped (text, island->name, " ", TRUE);

  return g_string_free_and_steal (text);
}

static PpBlob *
dup_atlas (PpIsland **run)
{
  const Atlas *kept = g_object_get_data (G_OBJECT (run[ATLAS_SIZE - 1]), ATLAS_KEY);
  g_autoptr (GBytes) bytes = NULL;
  GString *text;
  PpBlob *blob;

  if (kept != NULL && kept->first == run[0])
    return pp_blob_ref (kept->blob);

  text = g_string_new (NULL);
  for (guint i = 0; i < ATLAS_SIZE; i++)
    {
      g_autofree char *summary = summarise (run[i]);

      g_string_append_printf (text, "%s %" G_GINT64_FORMAT " %s\n", ensure_file (run[i])->hash,
                              run[i]->opened_at, summary);
    }
  bytes = g_string_free_to_bytes (text);
  blob = pp_blob_new (PP_BLOB_ATLAS, bytes);
  keep_atlas (run, blob);

  return blob;
}

void
pp_save_write_islands (PpSaveWriter *writer, const PpPlayer *player)
{
  PpIsland **islands = (PpIsland **) player->islands->pdata;
  guint n_in_atlases = player->islands->len / ATLAS_SIZE * ATLAS_SIZE;

  G_STATIC_ASSERT (PP_MAX_ISLANDS <= PP_SAVE_MAX_ITEMS);

  for (guint i = 0; i < player->islands->len; i++)
    pp_save_keep_file (writer, PP_BLOB_ISLAND, ensure_file (islands[i]));

  pp_json_begin_list (writer->json, "atlases");
  for (guint i = 0; i < n_in_atlases; i += ATLAS_SIZE)
    {
      g_autoptr (PpBlob) atlas = dup_atlas (islands + i);

      pp_save_write_blob (writer, NULL, atlas);
    }
  pp_json_end_list (writer->json);

  pp_save_begin_items (writer, "islands", player->islands->len);
  for (guint i = n_in_atlases; i < player->islands->len; i++)
    {
      g_autofree char *summary = summarise (islands[i]);

      pp_json_begin_object (writer->json, NULL);
      pp_json_put_string (writer->json, "world", islands[i]->file->hash);
      pp_json_put_int (writer->json, "opened_at", islands[i]->opened_at);
      pp_json_put_string (writer->json, "summary", summary);
      pp_json_end_object (writer->json);
    }
  pp_json_end_list (writer->json);
}

/* Reads digits and the space after them. *@text becomes %NULL unless they are there and in range.
 */
static guint64
take_number (const char **text, guint64 max)
{
  const char *at = *text;
  guint64 number = 0;

  if (at == NULL)
    return 0;

  for (; *at >= '0' && *at <= '9' && at - *text < MAX_DIGITS; at++)
    number = number * 10 + (*at - '0');
  *text = at > *text && *at == ' ' && number <= max ? at + 1 : NULL;

  return number;
}

/* Returns: (transfer full) (nullable): the name, if @text is a summary */
static char *
parse_summary (const char *text, PpYield *yield)
{
  g_autofree char *name = NULL;

  for (PpResource resource = 0; resource < PP_N_RESOURCES; resource++)
    {
      guint count = take_number (&text, PP_WORLD_FILE_MAX_CELLS);

      if (count > 0)
        pp_yield_add (yield, resource, count);
    }
  yield->n_buildings = take_number (&text, PP_WORLD_FILE_MAX_CELLS);
  yield->buildings = take_number (&text, MAX_POINTS);
  name = g_uri_unescape_string (text, NULL);

  return name != NULL && *name != '\0' && g_utf8_validate (name, -1, NULL) &&
                 strlen (name) <= MAX_SUMMARY
             ? g_steal_pointer (&name)
             : NULL;
}

/* What the file says counts, and the summary is made anew. */
static PpIsland *
fetch_island (PpSaveReader *reader, const char *hash, gint64 opened_at, GError **error)
{
  g_autoptr (PpBlob) blob = pp_save_fetch_blob (reader, PP_BLOB_ISLAND, hash, error);
  g_autoptr (GBytes) bytes = blob != NULL ? pp_content_load (blob->content, error) : NULL;
  g_autoptr (PpWorld) world = bytes != NULL ? pp_world_file_parse (bytes, error) : NULL;
  PpYield yield;

  if (bytes != NULL && world == NULL)
    g_prefix_error (error, "%s: ", blob->path);
  if (world == NULL)
    return NULL;

  yield = pp_yield_of (world);

  return pp_island_new_in_file (pp_island_name_world (world), &yield, opened_at,
                                pp_content_ref (blob->content), pp_world_file_parse);
}

/* A summary only saves time, so one that is missing or makes no sense is no fault. */
static void
add_island (PpSaveReader *reader,
            PpPlayer *player,
            const char *hash,
            gint64 opened_at,
            const char *summary,
            GError **error)
{
  PpBlobSource *source = reader->source;
  PpYield yield = { 0 };
  char *name = reader->defers ? parse_summary (summary, &yield) : NULL;
  PpIsland *island = name != NULL
                         ? pp_island_new_in_file (name, &yield, opened_at,
                                                  source->defer (source, PP_BLOB_ISLAND, hash),
                                                  pp_world_file_parse)
                         : fetch_island (reader, hash, opened_at, error);

  if (island != NULL)
    g_ptr_array_add (player->islands, island);
}

/* Returns: the next line, or %NULL if this is none */
static char *
read_line (PpSaveReader *reader, char *line, PpPlayer *player, GError **error)
{
  char *end = strchr (line, '\n');
  const char *rest;
  gint64 opened_at;

  if (end == NULL || !pp_blob_starts_with_hash (line) || line[PP_BLOB_HASH_LENGTH] != ' ')
    return NULL;

  *end = line[PP_BLOB_HASH_LENGTH] = '\0';
  rest = line + PP_BLOB_HASH_LENGTH + 1;
  opened_at = (gint64) take_number (&rest, G_MAXINT64);
  if (rest == NULL)
    return NULL;

  add_island (reader, player, line, opened_at, rest, error);

  return end + 1;
}

static void
replace_atlas (PpSaveReader *reader, PpPlayer *player, GError **error)
{
  GArray *strays = reader->source->strays;
  guint n_found = strays != NULL ? MIN (strays->len, ATLAS_SIZE) : 0;

  for (guint i = 0; i < n_found && *error == NULL; i++)
    {
      const PpStray *stray = &g_array_index (strays, PpStray, i);

      add_island (reader, player, stray->hash, stray->written_at, NULL, error);
    }
  if (n_found > 0)
    g_array_remove_range (strays, 0, n_found);
  reader->source->n_lost[PP_BLOB_ISLAND] += ATLAS_SIZE - n_found;
}

static void
read_atlas (PpSaveReader *reader, const PpJson *item, PpPlayer *player)
{
  g_autoptr (PpBlob) blob = pp_save_read_blob (reader, item, NULL, PP_BLOB_ATLAS);
  g_autoptr (GBytes) bytes = blob != NULL ? pp_content_load (blob->content, item->error) : NULL;
  g_autofree char *text = NULL;
  guint first = player->islands->len;
  char *line;

  if (blob == NULL && pp_json_ok (item))
    replace_atlas (reader, player, item->error);
  if (bytes == NULL)
    return;

  text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  line = text;
  for (guint i = 0; i < ATLAS_SIZE && line != NULL && pp_json_ok (item); i++)
    line = read_line (reader, line, player, item->error);

  if (line == NULL || *line != '\0')
    /* Translators: %s is a file name. */
    pp_json_fail (item, NULL, _ ("The file “%s” is damaged"), blob->path);
  else if (reader->defers && player->islands->len == first + ATLAS_SIZE)
    keep_atlas ((PpIsland **) player->islands->pdata + first, blob);
}

void
pp_save_read_islands (PpSaveReader *reader, const PpJson *object, PpPlayer *player)
{
  PpJson atlases = pp_json_member (object, "atlases");
  PpJson islands = pp_json_member (object, "islands");
  guint n_atlases = pp_json_length (&atlases, PP_SAVE_MAX_ITEMS / ATLAS_SIZE);

  for (guint i = 0; i < n_atlases && pp_json_ok (object); i++)
    {
      PpJson item = pp_json_item (&atlases, i);

      read_atlas (reader, &item, player);
    }

  for (guint i = 0; i < pp_json_length (&islands, PP_SAVE_MAX_ITEMS - n_atlases * ATLAS_SIZE); i++)
    {
      PpJson item = pp_json_item (&islands, i);
      gint64 opened_at = pp_json_int_or (&item, "opened_at", 0, G_MAXINT64, 0);
      const char *summary = pp_json_string_or (&item, "summary", MAX_SUMMARY, NULL);
      const char *hash = pp_save_read_hash (&item, "world");

      if (hash != NULL)
        add_island (reader, player, hash, opened_at, summary, item.error);
    }
}
