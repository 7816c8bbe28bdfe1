/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/save/pp-vault.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#include "core/pp-error.h"
#include "io/pp-file.h"
#include "io/save/pp-save-folder.h"

struct PpVault
{
  /* The backup has its own blobs, so that no one damaged file can take both. */
  PpSaveFolder *save;
  PpSaveFolder *backup;
  gboolean claimed;
  int lock_fd;
};

PpVault *
pp_vault_new (const char *folder)
{
  PpVault *self = g_new0 (PpVault, 1);
  g_autofree char *backup = g_build_filename (folder, PP_BACKUP_FOLDER, NULL);

  self->save = pp_save_folder_new (folder);
  self->backup = pp_save_folder_new (backup);
  self->lock_fd = -1;

  return self;
}

void
pp_vault_free (PpVault *self)
{
  pp_save_folder_free (self->save);
  pp_save_folder_free (self->backup);
  g_clear_fd (&self->lock_fd, NULL);
  g_free (self);
}

/* The folder may have been removed or swapped since it was locked. */
static gboolean
holds_lock (PpVault *self)
{
  struct stat locked, there;

  return self->lock_fd >= 0 && fstat (self->lock_fd, &locked) == 0 &&
         stat (pp_save_folder_get_path (self->save), &there) == 0 &&
         locked.st_dev == there.st_dev && locked.st_ino == there.st_ino;
}

static int
lock_folder (const char *folder, GError **error)
{
  g_autofd int fd = -1;

  if (!pp_file_make_folder (folder, error))
    return -1;

  fd = g_open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);
  if (fd < 0)
    pp_file_fail_to_write (folder, error);
  /* Any other failure is a file system with no locks, which is no reason not to play. */
  else if (flock (fd, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    {
      g_set_error (
          error, PP_ERROR, PP_ERROR_BUSY,
          _ ("Pack Party is already running and using this save. Close it and try again."));
      return -1;
    }

  return g_steal_fd (&fd);
}

gboolean
pp_vault_claim (PpVault *self, GError **error)
{
  g_autoptr (GError) cause = NULL;

  self->lock_fd = lock_folder (pp_save_folder_get_path (self->save), &cause);
  self->claimed = !g_error_matches (cause, PP_ERROR, PP_ERROR_BUSY);
  if (!self->claimed)
    g_propagate_error (error, g_steal_pointer (&cause));

  return self->claimed;
}

static gboolean
renew_lock (PpVault *self, GError **error)
{
  const char *folder = pp_save_folder_get_path (self->save);
  g_autofree char *save_path = NULL;
  g_autofd int fd = -1;

  if (holds_lock (self))
    return TRUE;

  fd = lock_folder (folder, error);
  if (fd < 0)
    return FALSE;

  save_path = g_build_filename (folder, PP_SAVE_NAME, NULL);
  if (g_file_test (save_path, G_FILE_TEST_EXISTS))
    {
      g_set_error (
          error, PP_ERROR, PP_ERROR_BUSY,
          _ ("Another save has taken the place of this one. Start Pack Party again to play it."));
      return FALSE;
    }

  g_clear_fd (&self->lock_fd, NULL);
  self->lock_fd = g_steal_fd (&fd);

  return TRUE;
}

static gboolean
is_missing (const GError *error)
{
  return g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
}

/* Returns: (transfer full): a sentence on what became of the damaged save of @folder */
static char *
set_aside (PpVault *self, PpSaveFolder *folder)
{
  g_autofree char *path = self->claimed ? pp_save_folder_condemn (folder) : NULL;
  g_autofree char *name = NULL;

  if (path == NULL || !pp_save_folder_set_aside (folder, NULL))
    return g_strdup (_ ("The damaged file has been left where it is."));

  name = g_filename_display_name (path);

  /* Translators: %s is a file name. */
  return g_strdup_printf (_ ("The damaged file was kept as “%s”."), name);
}

static char *
explain_recovery (PpVault *self, const GError *save_fault, const GError *backup_fault)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) sentences = NULL;

  if (is_missing (save_fault) && is_missing (backup_fault))
    return NULL;

  if (is_missing (save_fault))
    g_strv_builder_add (builder, _ ("The save was missing."));
  else
    {
      g_strv_builder_take (builder,
                           /* Translators: %s says what is wrong with the file. */
                           g_strdup_printf (_ ("The save was damaged (%s)."), save_fault->message));
      g_strv_builder_take (builder, set_aside (self, self->save));
    }

  if (pp_save_error_is_damage (backup_fault))
    {
      g_strv_builder_take (
          /* Translators: %s says what is wrong with the file. */
          builder, g_strdup_printf (_ ("The backup was damaged (%s)."), backup_fault->message));
      g_strv_builder_take (builder, set_aside (self, self->backup));
    }

  g_strv_builder_add (builder, backup_fault == NULL
                                   ? _ ("Your game was loaded from the backup.")
                                   : _ ("With no backup to load, this is a new game."));
  sentences = g_strv_builder_end (builder);

  return g_strjoinv (" ", sentences);
}

/* A file that is newer, or that the disk will not give up, may be the best there is. */
static gboolean
stops_loading (GError **fault, GError **error)
{
  if (*fault == NULL || is_missing (*fault) || pp_save_error_is_damage (*fault))
    return FALSE;

  g_propagate_error (error, g_steal_pointer (fault));

  return TRUE;
}

PpVaultContents
pp_vault_load (PpVault *self, GError **error)
{
  g_autoptr (GError) save_fault = NULL;
  g_autoptr (GError) backup_fault = NULL;
  PpParty *party = pp_save_folder_read (self->save, &save_fault);

  if (party != NULL || stops_loading (&save_fault, error))
    return (PpVaultContents){ party, PP_VAULT_SAVE };

  party = pp_save_folder_read (self->backup, &backup_fault);
  if (party == NULL && stops_loading (&backup_fault, error))
    return (PpVaultContents){ NULL };

  return (PpVaultContents){
    .party = party != NULL ? party : pp_party_new (),
    .source = party != NULL ? PP_VAULT_BACKUP : PP_VAULT_NEW,
    .notice = explain_recovery (self, save_fault, backup_fault),
  };
}

PpVaultOutcome
pp_vault_write (PpVault *self, PpParty *party, GError **error)
{
  g_autoptr (PpSave) save = pp_save_encode (party, error);

  /* The backup comes second, so that it never holds a purchase that is then undone. */
  if (save == NULL || !renew_lock (self, error) || !pp_save_folder_write (self->save, save, error))
    return PP_VAULT_FAILED;

  return pp_save_folder_write (self->backup, save, error) ? PP_VAULT_SAVED
                                                          : PP_VAULT_SAVED_WITHOUT_BACKUP;
}
