/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/save/pp-save-archive.h"

#include <glib/gi18n.h>

#include "core/pp-error.h"
#include "io/pp-file.h"
#include "io/save/pp-save.h"
#include "io/worlds/pp-draft-folder.h"

static gboolean
is_part_of_save (const char *folder, const char *path)
{
  g_autofree char *save = g_build_filename (folder, PP_SAVE_NAME, NULL);
  g_autofree char *backup = g_build_filename (folder, PP_BACKUP_FOLDER, PP_SAVE_NAME, NULL);

  return pp_file_is_same (path, save) || pp_file_is_same (path, backup);
}

gboolean
pp_save_archive_check_export (PpStore *store, const char *path, GError **error)
{
  const char *folder = pp_store_get_folder (store);

  if (folder != NULL && is_part_of_save (folder, path))
    {
      g_set_error (error, PP_ERROR, PP_ERROR_NOT_ALLOWED,
                   _ ("That file is the save itself. Export to another."));
      return FALSE;
    }

  /* Or a new game would pass for a copy of the lost one, and might be written over a real copy. */
  if (pp_store_is_blank (store) && pp_store_get_notice (store) != NULL)
    {
      g_set_error (error, PP_ERROR, PP_ERROR_NOT_FOUND,
                   _ ("The save could not be loaded, so there is no game to export"));
      return FALSE;
    }

  return TRUE;
}

gboolean
pp_save_archive_export (PpStore *store, const char *path, GError **error)
{
  g_autoptr (GHashTable) drafts = pp_draft_folder_read_all (pp_store_get_folder (store), error);

  return drafts != NULL && pp_save_archive_check_export (store, path, error) &&
         pp_game_file_write (pp_store_get_party (store), drafts, path, error);
}

gboolean
pp_save_archive_install (PpStore *store, PpGameCopy *game, const char *name, GError **error)
{
  g_autoptr (PpOutcome) outcome = pp_store_run_sync (
      store, PP_STEP (restore, .game = game->party, .worlds = game->drafts, .text = name), error);

  return outcome != NULL;
}

gboolean
pp_save_archive_import (PpStore *store, const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);
  g_autofree char *base = g_filename_display_basename (path);
  GError *fault = NULL;
  g_autoptr (PpGameCopy) game = pp_game_file_read (path, pp_store_get_folder (store), &fault);

  if (game != NULL)
    return pp_save_archive_install (store, game, base, error);

  if (fault->domain == PP_ERROR)
    /* Translators: the reason follows. */
    g_prefix_error (&fault, _ ("“%s” cannot be imported: "), name);
  g_propagate_error (error, fault);

  return FALSE;
}
