/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/save/pp-history.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "core/party/pp-party-sets.h"
#include "core/pp-error.h"
#include "io/pp-file.h"
#include "io/save/pp-history-files.h"
#include "io/worlds/pp-draft-folder.h"

/* A crash could leave a second one, with more to its name. */
#define OLD_ZIPS "before-import.zip*"

static char *
build_history_path (const char *folder)
{
  return g_build_filename (folder, PP_HISTORY_FOLDER, NULL);
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  return (*(guint *) a < *(guint *) b) - (*(guint *) a > *(guint *) b);
}

static GArray *
list_ids (const char *history)
{
  g_autoptr (GPtrArray) paths = pp_file_list (history, "*.json");
  GArray *ids = g_array_new (TRUE, FALSE, sizeof (guint));

  for (guint i = 0; i < paths->len; i++)
    {
      g_autofree char *name = g_path_get_basename (paths->pdata[i]);
      guint id = (guint) MIN (g_ascii_strtoull (name, NULL, 10), G_MAXINT);

      if (id > 0)
        g_array_append_val (ids, id);
    }
  g_array_sort (ids, compare_newest_first);

  return ids;
}

static guint
find_next_id (const char *history)
{
  g_autoptr (GArray) ids = list_ids (history);

  return g_array_index (ids, guint, 0) + 1;
}

/* Those that cannot be read are left out. */
static GPtrArray *
read_points (const char *history)
{
  g_autoptr (GArray) ids = list_ids (history);
  GPtrArray *points = g_ptr_array_new_with_free_func ((GDestroyNotify) pp_restore_point_free);

  for (guint i = 0; i < ids->len; i++)
    {
      PpRestorePoint *point = pp_restore_point_read (history, g_array_index (ids, guint, i), NULL);

      if (point != NULL)
        g_ptr_array_add (points, point);
    }

  return points;
}

static PpRestorePoint *
create_point_for_zip (const char *path, guint id, PpParty *party)
{
  GStatBuf info = { 0 };
  PpRestorePoint *point;

  g_stat (path, &info);
  point = pp_restore_point_new (id, info.st_mtime * G_USEC_PER_SEC, &(PpLoss){ PP_LOSS_RESTORE });
  pp_restore_point_describe (point, party);

  return point;
}

static PpGameCopy *
read_old_zip (const char *folder, char **path)
{
  g_autoptr (GPtrArray) zips = pp_file_list (folder, OLD_ZIPS);

  for (guint i = 0; i < zips->len; i++)
    {
      PpGameCopy *game = pp_game_file_read (zips->pdata[i], NULL, NULL);

      if (game != NULL)
        {
          g_set_str (path, zips->pdata[i]);
          return game;
        }
    }

  return NULL;
}

GPtrArray *
pp_history_list (const char *folder)
{
  g_autofree char *history = build_history_path (folder);
  g_autofree char *zip = NULL;
  g_autoptr (PpGameCopy) old = read_old_zip (folder, &zip);
  GPtrArray *points = read_points (history);

  if (old != NULL)
    g_ptr_array_insert (points, 0, create_point_for_zip (zip, find_next_id (history), old->party));

  return points;
}

static PpGameCopy *
read_game (const char *folder, const PpRestorePoint *point, GError **error)
{
  g_autoptr (PpGameCopy) game = pp_game_copy_new ();
  g_autoptr (GBytes) json = pp_history_files_read (folder, PP_BLOB_SAVE, point->save, error);
  PpBlobSource source = { .folder = folder, .is_lenient = TRUE };
  GHashTableIter drafts;
  gpointer id, hash;

  game->party = json != NULL ? pp_save_decode (json, &source, error) : NULL;
  game->n_lost = pp_blob_source_count_lost (&source);

  g_hash_table_iter_init (&drafts, point->drafts);
  while (g_hash_table_iter_next (&drafts, &id, &hash))
    {
      GBytes *bytes = pp_history_files_read (folder, PP_BLOB_DRAFT, hash, NULL);

      if (bytes != NULL)
        g_hash_table_insert (game->drafts, g_strdup (id), bytes);
      game->n_lost += bytes == NULL;
    }

  return game->party != NULL ? g_steal_pointer (&game) : NULL;
}

PpGameCopy *
pp_history_read (const char *folder, guint id, GError **error)
{
  g_autofree char *history = build_history_path (folder);
  g_autoptr (PpRestorePoint) point = pp_restore_point_read (history, id, NULL);
  g_autofree char *zip = NULL;
  PpGameCopy *old = id == find_next_id (history) ? read_old_zip (folder, &zip) : NULL;

  if (point == NULL && old == NULL)
    /* Translators: %u is the number of a restore point. */
    g_set_error (error, PP_ERROR, PP_ERROR_NOT_FOUND, _ ("There is no restore point %u"), id);

  return point != NULL && old == NULL ? read_game (folder, point, error) : old;
}

/* The point's own file comes last, so a crash leaves all of it or only blobs that nothing names. */
static gboolean
write_game (const char *folder, PpRestorePoint *point, PpParty *party, GError **error)
{
  g_autofree char *history = build_history_path (folder);

  pp_restore_point_describe (point, party);
  g_free (point->save);
  point->save = pp_history_files_add_party (folder, party, error);

  return point->save != NULL && pp_restore_point_write (point, history, error);
}

static gboolean
add_drafts (const char *folder, PpRestorePoint *point, GError **error)
{
  g_autoptr (GPtrArray) ids = pp_draft_folder_list (folder, error);

  for (guint i = 0; ids != NULL && i < ids->len; i++)
    {
      g_autofree char *path = pp_draft_folder_build_path (folder, ids->pdata[i]);
      g_autoptr (GBytes) bytes =
          pp_file_read (path, pp_blob_kind_get_max_size (PP_BLOB_DRAFT), NULL);
      g_autoptr (PpBlob) blob = bytes != NULL ? pp_blob_new (PP_BLOB_DRAFT, bytes) : NULL;

      /* One that cannot be read is never replaced or removed either. */
      if (blob == NULL)
        continue;
      if (!pp_history_files_add (folder, blob, error))
        return FALSE;

      g_hash_table_insert (point->drafts, g_strdup (ids->pdata[i]), g_strdup (blob->content->hash));
    }

  return ids != NULL;
}

guint
pp_history_add (const char *folder, PpParty *party, const PpLoss *loss, gint64 now, GError **error)
{
  g_autofree char *history = build_history_path (folder);
  g_autoptr (PpRestorePoint) point = NULL;

  pp_history_adopt_zips (folder);
  point = pp_restore_point_new (find_next_id (history), now, loss);
  if (add_drafts (folder, point, error) && write_game (folder, point, party, error))
    return point->id;

  pp_history_files_collect (folder, NULL);
  return 0;
}

static gboolean
remove_point (const char *history, guint id, GError **error)
{
  g_autofree char *path = pp_restore_point_build_path (history, id);

  return pp_file_remove (path, error);
}

void
pp_history_withdraw (const char *folder, guint id)
{
  g_autofree char *history = build_history_path (folder);

  remove_point (history, id, NULL);
  pp_history_files_collect (folder, NULL);
}

void
pp_history_prune (const char *folder, gint64 now)
{
  g_autofree char *history = build_history_path (folder);
  g_autoptr (GPtrArray) points = read_points (history);
  gboolean has_removed = FALSE;

  for (guint i = PP_HISTORY_POINTS; i < points->len; i++)
    {
      const PpRestorePoint *point = points->pdata[i];

      if (now - point->at >= PP_HISTORY_DAYS * G_TIME_SPAN_DAY)
        has_removed |= remove_point (history, point->id, NULL);
    }
  if (has_removed)
    pp_history_files_collect (folder, NULL);
}

void
pp_history_adopt_zips (const char *folder)
{
  g_autofree char *history = build_history_path (folder);

  for (;;)
    {
      g_autofree char *zip = NULL;
      g_autoptr (PpGameCopy) old = read_old_zip (folder, &zip);
      g_autoptr (PpRestorePoint) point = NULL;

      if (old == NULL || zip == NULL)
        return;

      point = create_point_for_zip (zip, find_next_id (history), old->party);
      if (!write_game (folder, point, old->party, NULL) || !pp_file_remove (zip, NULL))
        return;
    }
}

gboolean
pp_history_has_zips (const char *folder)
{
  g_autoptr (GPtrArray) zips = pp_file_list (folder, OLD_ZIPS);

  return zips->len > 0;
}

static gboolean
erase_in_point (const char *folder,
                PpRestorePoint *point,
                const PpErasure *erasure,
                PpParty *present,
                GError **error)
{
  g_autofree char *history = build_history_path (folder);
  g_autoptr (GError) fault = NULL;
  g_autoptr (PpGameCopy) game = read_game (folder, point, &fault);

  /* What cannot be looked into can be neither restored nor trusted. */
  if (pp_error_is_damage (fault))
    return remove_point (history, point->id, error);
  if (game == NULL)
    {
      g_propagate_error (error, g_steal_pointer (&fault));
      return FALSE;
    }

  /* Writing it again drops its damaged files too. */
  if (!pp_erasure_apply (erasure, game->party, present) && game->n_lost == 0)
    return TRUE;

  if (point->loss.kind != PP_LOSS_DELETE_DRAFT && point->loss.subject_id != NULL &&
      pp_party_find_set (game->party, point->loss.subject_id) == NULL)
    pp_loss_clear (&point->loss);

  return write_game (folder, point, game->party, error);
}

static gboolean
remove_unreadable (const char *folder, const char *history, GError **error)
{
  g_autoptr (GPtrArray) zips = pp_file_list (folder, OLD_ZIPS);
  g_autoptr (GArray) ids = list_ids (history);

  for (guint i = 0; i < zips->len; i++)
    if (!pp_file_remove (zips->pdata[i], error))
      return FALSE;

  for (guint i = 0; i < ids->len; i++)
    {
      guint id = g_array_index (ids, guint, i);
      g_autoptr (GError) fault = NULL;
      G_GNUC_UNUSED g_autoptr (PpRestorePoint) point = pp_restore_point_read (history, id, &fault);

      if (pp_error_is_damage (fault) && !remove_point (history, id, error))
        return FALSE;
    }

  return TRUE;
}

gboolean
pp_history_erase (const char *folder, PpErasure *erasure, PpParty *present, GError **error)
{
  g_autofree char *history = build_history_path (folder);
  g_autofree char *zip = NULL;
  g_autoptr (PpGameCopy) unadopted = NULL;
  g_autoptr (GPtrArray) points = NULL;

  /* A sound zip that is still there found no room, and is not for this step to throw away. */
  pp_history_adopt_zips (folder);
  unadopted = read_old_zip (folder, &zip);
  if (unadopted != NULL)
    return pp_file_fail_to_write (history, error);

  points = read_points (history);
  for (guint i = 0; i < points->len; i++)
    {
      g_autoptr (PpGameCopy) game = read_game (folder, points->pdata[i], NULL);

      if (game != NULL)
        pp_erasure_learn (erasure, game->party);
    }
  for (guint i = 0; i < points->len; i++)
    if (!erase_in_point (folder, points->pdata[i], erasure, present, error))
      return FALSE;

  return remove_unreadable (folder, history, error) && pp_history_files_collect (folder, error);
}
