/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/islands/pp-island.h"
#include "core/party/pp-holdings.h"
#include "io/save/pp-save-sections.h"
#include "io/worlds/pp-world-file.h"

/* An island keeps its file, so its bytes outlast any change to the generator or the writer. */
#define BLOB_KEY "pp-save-blob"

/* An export and a save can get here at once, on two threads. The first stays. */
static void
keep_blob (PpIsland *island, PpBlob *blob)
{
  if (!g_object_replace_qdata (G_OBJECT (island), g_quark_from_static_string (BLOB_KEY), NULL,
                               pp_blob_ref (blob), (GDestroyNotify) pp_blob_unref, NULL))
    pp_blob_unref (blob);
}

static PpBlob *
ensure_blob (PpIsland *island)
{
  if (g_object_get_data (G_OBJECT (island), BLOB_KEY) == NULL)
    {
      g_autoptr (GBytes) bytes = pp_world_file_write (island->world);
      g_autoptr (PpBlob) blob = pp_blob_new (PP_BLOB_ISLAND, bytes);

      keep_blob (island, blob);
    }

  return g_object_get_data (G_OBJECT (island), BLOB_KEY);
}

void
pp_save_write_islands (PpSaveWriter *writer, const PpPlayer *player)
{
  G_STATIC_ASSERT (PP_MAX_ISLANDS <= PP_SAVE_MAX_ITEMS);

  pp_save_begin_items (writer, "islands", player->islands->len);
  for (guint i = 0; i < player->islands->len; i++)
    {
      PpIsland *island = player->islands->pdata[i];

      pp_json_begin_object (writer->json, NULL);
      pp_save_write_blob (writer, "world", ensure_blob (island));
      pp_json_put_int (writer->json, "opened_at", island->opened_at);
      pp_json_end_object (writer->json);
    }
  pp_json_end_list (writer->json);
}

static void
read_island (PpSaveReader *reader, const PpJson *item, PpPlayer *player)
{
  gint64 opened_at = pp_json_int_or (item, "opened_at", 0, G_MAXINT64, 0);
  g_autoptr (PpBlob) blob = pp_save_read_blob (reader, item, "world", PP_BLOB_ISLAND);
  g_autoptr (GBytes) bytes = blob != NULL ? pp_content_load (blob->content, item->error) : NULL;
  PpWorld *world;
  PpIsland *island;

  if (bytes == NULL)
    return;

  world = pp_world_file_parse (bytes, item->error);
  if (world == NULL)
    {
      g_prefix_error (item->error, "%s: ", blob->path);
      return;
    }

  island = pp_island_new (world, opened_at);
  keep_blob (island, blob);
  g_ptr_array_add (player->islands, island);
}

void
pp_save_read_islands (PpSaveReader *reader, const PpJson *object, PpPlayer *player)
{
  PpJson islands = pp_json_member (object, "islands");

  for (guint i = 0; i < pp_json_length (&islands, PP_SAVE_MAX_ITEMS); i++)
    {
      PpJson item = pp_json_item (&islands, i);

      read_island (reader, &item, player);
    }
}
