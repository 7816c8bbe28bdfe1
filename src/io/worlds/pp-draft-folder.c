/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/worlds/pp-draft-folder.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

#include "io/pp-file.h"
#include "io/pp-zip.h"
#include "io/worlds/pp-world-file.h"

#define MAX_PLAIN_ID 100

char *
pp_draft_folder_build_path (const char *save_folder, const char *id)
{
  g_autofree char *name = g_strconcat (id, PP_DRAFT_ENDING, NULL);

  return g_build_filename (save_folder, PP_DRAFTS_FOLDER, name, NULL);
}

char *
pp_draft_folder_dup_id (const char *name)
{
  if (*name == '.' || strchr (name, '/') != NULL || !g_str_has_suffix (name, PP_DRAFT_ENDING))
    return NULL;

  return g_strndup (name, strlen (name) - strlen (PP_DRAFT_ENDING));
}

GPtrArray *
pp_draft_folder_list (const char *save_folder, GError **error)
{
  g_autofree char *folder = g_build_filename (save_folder, PP_DRAFTS_FOLDER, NULL);
  g_autoptr (GPtrArray) ids = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GDir) dir = NULL;

  if (!g_file_test (folder, G_FILE_TEST_IS_DIR))
    return g_steal_pointer (&ids);

  dir = g_dir_open (folder, 0, error);
  if (dir == NULL)
    return NULL;

  for (const char *name = g_dir_read_name (dir); name != NULL; name = g_dir_read_name (dir))
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      g_autofree char *id = pp_draft_folder_dup_id (name);

      if (id != NULL && g_file_test (path, G_FILE_TEST_IS_REGULAR))
        g_ptr_array_add (ids, g_steal_pointer (&id));
    }

  return g_steal_pointer (&ids);
}

static char *
build_backup_path (const char *save_folder, const char *id)
{
  g_autofree char *backup = g_build_filename (save_folder, PP_BACKUP_FOLDER, NULL);

  return pp_draft_folder_build_path (backup, id);
}

static gboolean
write_file (const char *path, GBytes *bytes, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);

  return pp_file_make_folder (folder, error) && pp_file_replace (path, bytes, error);
}

gboolean
pp_draft_folder_write (const char *save_folder, const char *id, GBytes *bytes, GError **error)
{
  g_autofree char *path = pp_draft_folder_build_path (save_folder, id);

  return write_file (path, bytes, error);
}

void
pp_draft_folder_back_up (const char *save_folder, const char *id, GBytes *bytes)
{
  g_autofree char *path = build_backup_path (save_folder, id);

  write_file (path, bytes, NULL);
}

static char *
build_aside_path (const char *path)
{
  char *aside = g_strconcat (path, ".damaged", NULL);

  for (guint n = 2; g_file_test (aside, G_FILE_TEST_EXISTS); n++)
    {
      g_free (aside);
      aside = g_strdup_printf ("%s.%u.damaged", path, n);
    }

  return aside;
}

gboolean
pp_draft_folder_remove (const char *save_folder,
                        const char *id,
                        gboolean is_damaged,
                        GError **error)
{
  g_autofree char *path = pp_draft_folder_build_path (save_folder, id);
  g_autofree char *backup = build_backup_path (save_folder, id);
  g_autofree char *aside = build_aside_path (path);

  if ((is_damaged ? g_rename (path, aside) : g_unlink (path)) != 0 && errno != ENOENT &&
      errno != ENOTDIR)
    return pp_file_fail_to_write (path, error);

  g_unlink (backup);

  return TRUE;
}

PpWorld *
pp_draft_folder_recover (const char *save_folder, const char *id)
{
  g_autofree char *path = pp_draft_folder_build_path (save_folder, id);
  g_autofree char *backup = build_backup_path (save_folder, id);
  g_autofree char *aside = build_aside_path (path);
  g_autoptr (GBytes) bytes = pp_file_read (backup, PP_DRAFT_MAX_SIZE, NULL);
  g_autoptr (PpWorld) world = bytes != NULL ? pp_world_file_parse_draft (bytes, NULL) : NULL;

  /* Moving needs no room on the disk. */
  if (world == NULL || !pp_file_move (path, aside, NULL))
    return NULL;
  pp_file_move (backup, path, NULL);

  return g_steal_pointer (&world);
}

static GBytes *
read_draft (const char *save_folder, const char *id, GError **error)
{
  g_autofree char *path = pp_draft_folder_build_path (save_folder, id);

  return pp_file_read (path, PP_DRAFT_MAX_SIZE, error);
}

GHashTable *
pp_draft_folder_read_all (const char *save_folder, GError **error)
{
  g_autoptr (GPtrArray) ids =
      save_folder != NULL ? pp_draft_folder_list (save_folder, error) : g_ptr_array_new ();
  g_autoptr (GHashTable) drafts = pp_zip_entries_new ();

  if (ids == NULL)
    return NULL;

  for (guint i = 0; i < ids->len; i++)
    {
      GBytes *bytes = read_draft (save_folder, ids->pdata[i], error);

      if (bytes == NULL)
        return NULL;
      g_hash_table_insert (drafts, g_strdup (ids->pdata[i]), bytes);
    }

  return g_steal_pointer (&drafts);
}

/* An id out of a zip becomes a file's name only if it is this plain. */
static gboolean
is_plain (const char *id)
{
  gsize length = strspn (id, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-_");

  return length > 0 && length <= MAX_PLAIN_ID && id[length] == '\0';
}

/* Its own id, then one from its bytes, so that a second import finds it there, then any. */
static char *
propose_id (const char *id, GBytes *bytes, guint attempt)
{
  if (attempt == 0)
    return g_strdup (id);

  return attempt == 1 ? g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes)
                      : g_uuid_string_random ();
}

static gboolean
merge_one (const char *save_folder, const char *id, GBytes *bytes, GPtrArray *paths, GError **error)
{
  for (guint attempt = is_plain (id) ? 0 : 1;; attempt++)
    {
      g_autofree char *proposed = propose_id (id, bytes, attempt);
      g_autofree char *path = pp_draft_folder_build_path (save_folder, proposed);
      g_autoptr (GBytes) there = read_draft (save_folder, proposed, NULL);
      GStatBuf info;

      if (there != NULL && g_bytes_equal (there, bytes))
        return TRUE;

      if (g_lstat (path, &info) != 0)
        {
          g_ptr_array_add (paths, g_steal_pointer (&path));
          return pp_draft_folder_write (save_folder, proposed, bytes, error);
        }
    }
}

GPtrArray *
pp_draft_folder_merge (const char *save_folder, GHashTable *drafts, GError **error)
{
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);
  GHashTableIter iter;
  gpointer id, bytes;

  g_hash_table_iter_init (&iter, drafts);
  while (g_hash_table_iter_next (&iter, &id, &bytes))
    if (!merge_one (save_folder, id, bytes, paths, error))
      {
        pp_draft_folder_unmerge (paths);
        return NULL;
      }

  return g_steal_pointer (&paths);
}

void
pp_draft_folder_unmerge (GPtrArray *paths)
{
  for (guint i = 0; i < paths->len; i++)
    g_unlink (paths->pdata[i]);
}
