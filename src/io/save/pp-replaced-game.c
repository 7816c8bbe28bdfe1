/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/save/pp-replaced-game.h"

#include <glib/gstdio.h>
#include <string.h>

#include "io/pp-file.h"
#include "io/save/pp-save.h"

#define PENDING_PREFIX PP_BEFORE_IMPORT_NAME ".until-"

char *
pp_replaced_game_build_path (const char *folder)
{
  return g_build_filename (folder, PP_BEFORE_IMPORT_NAME, NULL);
}

char *
pp_replaced_game_build_pending_path (const char *folder, PpParty *successor, GError **error)
{
  g_autoptr (PpSave) save = pp_save_encode (successor, error);
  g_autofree char *hash = NULL;

  if (save == NULL)
    return NULL;

  hash = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, save->json);

  return g_strconcat (folder, G_DIR_SEPARATOR_S PENDING_PREFIX, hash, NULL);
}

static void
settle_file (const char *folder, const char *name, PpParty *saved)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autofree char *awaited = pp_replaced_game_build_pending_path (folder, saved, NULL);
  g_autofree char *kept = pp_replaced_game_build_path (folder);

  if (awaited != NULL && pp_file_is_same (path, awaited))
    pp_file_move (path, kept, NULL);
  else
    g_unlink (path);
}

void
pp_replaced_game_settle (const char *folder, PpParty *saved)
{
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  const char *name;

  while (listing != NULL && (name = g_dir_read_name (listing)) != NULL)
    if (g_str_has_prefix (name, PENDING_PREFIX))
      settle_file (folder, name, saved);
}
