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
#include "io/save/pp-history.h"
#include "io/save/pp-leftovers.h"
#include "io/save/pp-save-folder.h"
#include "io/worlds/pp-draft-folder.h"

struct PpVault
{
  /* The backup has its own blobs, so that no one damaged file can take both. */
  PpSaveFolder *save;
  PpSaveFolder *backup;
  gboolean claimed;
  int lock_fd;
  gboolean is_check_due;
  PpVaultMending mending;
};

PpVault *
pp_vault_new (const char *folder)
{
  PpVault *self = g_new0 (PpVault, 1);

  self->save = pp_save_folder_new (folder, NULL);
  self->backup = pp_save_folder_new (folder, PP_BACKUP_FOLDER);
  self->lock_fd = -1;

  return self;
}

void
pp_vault_free (PpVault *self)
{
  pp_save_folder_free (self->save);
  pp_save_folder_free (self->backup);
  g_clear_fd (&self->lock_fd, NULL);
  g_free (self->mending.notice);
  g_clear_pointer (&self->mending.lost, g_hash_table_unref);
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

/* What came of reading one copy of the game. One that was mended has both a party and a fault. */
typedef struct
{
  PpParty *party;
  GError *fault;
  PpBlobSource source;
} Reading;

static void
reading_clear (Reading *reading)
{
  g_clear_object (&reading->party);
  g_clear_error (&reading->fault);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Reading, reading_clear)

static Reading
read_copy (PpSaveFolder *folder, gboolean reads_all)
{
  Reading reading = { 0 };

  reading.party = pp_save_folder_read (folder, reads_all, &reading.source, &reading.fault);
  if (pp_error_is_damage (reading.fault))
    reading.party = pp_save_folder_read_mending (folder, &reading.source);

  return reading;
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

/* The start of a hash is enough to find its file by, and two whole ones would fill a dialog. */
static char *
shorten_hashes (const char *text)
{
  g_autoptr (GRegex) hash = g_regex_new ("(?<=/)([0-9a-f]{8})[0-9a-f]{56}", 0, 0, NULL);

  return g_regex_replace (hash, text, -1, 0, "\\1…", 0, NULL);
}

static const char *
explain_outcome (const Reading *save, const Reading *backup)
{
  if (save->party != NULL)
    return pp_blob_source_count_lost (&save->source) == 0
               ? _ ("It was mended from the backup, and nothing is lost.")
               : _ ("The rest of your game is whole.");

  return backup->party != NULL ? _ ("Your game was loaded from the backup.")
                               : _ ("With no backup to load, this is a new game.");
}

static char *
explain_recovery (PpVault *self, const Reading *save, const Reading *backup)
{
  const GError *save_fault = save->fault;
  const GError *backup_fault = backup->fault;
  const PpBlobSource *source = save->party != NULL ? &save->source : &backup->source;
  guint n_sets = source->n_lost[PP_BLOB_SET];
  guint n_lost = source->n_lost[PP_BLOB_PICTURE] + source->n_lost[PP_BLOB_ISLAND];
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) sentences = NULL;
  g_autofree char *text = NULL;

  if (save_fault == NULL || (is_missing (save_fault) && is_missing (backup_fault)))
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

  if (backup_fault != NULL && !is_missing (backup_fault))
    {
      g_strv_builder_take (
          /* Translators: %s says what is wrong with the file. */
          builder, g_strdup_printf (_ ("The backup was damaged (%s)."), backup_fault->message));
      g_strv_builder_take (builder, set_aside (self, self->backup));
    }

  if (n_sets > 0)
    g_strv_builder_take (
        builder,
        /* Translators: %u is a number of sets. */
        g_strdup_printf (ngettext ("%u set is lost. What players own of it is kept, and comes back "
                                   "if you import the set again.",
                                   "%u sets are lost. What players own of them is kept, and comes "
                                   "back if you import the sets again.",
                                   n_sets),
                         n_sets));
  if (source->n_lost[PP_BLOB_ATLAS] > 0)
    g_strv_builder_add (builder, _ ("A list of islands was made again from their files. Those may "
                                    "have other dates, and have left the binder."));
  if (n_lost > 0)
    g_strv_builder_take (builder,
                         /* Translators: %u is a number of files. */
                         g_strdup_printf (ngettext ("%u picture or island is lost.",
                                                    "%u pictures or islands are lost.", n_lost),
                                          n_lost));

  g_strv_builder_add (builder, explain_outcome (save, backup));
  sentences = g_strv_builder_end (builder);
  text = g_strjoinv (" ", sentences);

  return shorten_hashes (text);
}

/* A file that is newer, or that the disk will not give up, may be the best there is. */
static gboolean
stops_loading (GError **fault, GError **error)
{
  if (*fault == NULL || is_missing (*fault) || pp_error_is_damage (*fault))
    return FALSE;

  g_propagate_error (error, g_steal_pointer (fault));

  return TRUE;
}

PpVaultContents
pp_vault_load (PpVault *self, gboolean reads_all, GError **error)
{
  const char *folder = pp_save_folder_get_path (self->save);
  /* The restore point that an old zip becomes shares the save's files, so those must be sound. */
  g_auto (Reading) save = read_copy (self->save, reads_all || pp_history_has_zips (folder));
  g_auto (Reading) backup = { 0 };
  PpVaultContents contents = { NULL };
  PpParty *party;

  if (save.party == NULL && stops_loading (&save.fault, error))
    return contents;
  if (save.party == NULL)
    backup = read_copy (self->backup, TRUE);
  if (stops_loading (&backup.fault, error))
    return contents;

  party = save.party != NULL ? save.party : backup.party;
  contents.party = party != NULL ? g_object_ref (party) : pp_party_new ();
  contents.notice = explain_recovery (self, &save, &backup);
  if (party != NULL)
    contents.source =
        save.fault == NULL && !save.source.has_changed ? PP_VAULT_SAVE : PP_VAULT_RECOVERED;
  contents.is_unchecked = save.party != NULL && pp_save_folder_is_large (self->save);
  if (contents.is_unchecked)
    {
      pp_save_folder_trust (self->save);
      pp_save_folder_trust (self->backup);
    }
  if (self->claimed)
    pp_history_adopt_zips (folder);

  return contents;
}

void
pp_vault_take_findings (PpVault *self, PpFindings *findings)
{
  pp_save_folder_take_sound (self->save, findings->in_save);
  pp_save_folder_take_sound (self->backup, findings->in_backup);
  pp_findings_free (findings);
  self->is_check_due = TRUE;
}

PpVaultMending
pp_vault_take_mending (PpVault *self)
{
  return (PpVaultMending){ g_steal_pointer (&self->mending.notice),
                           g_steal_pointer (&self->mending.lost) };
}

/* Sets aside the files of @party that are damaged. The write that follows puts sound copies in
 * their place. Returns: whether all could be read */
static gboolean
check_files (PpVault *self, PpParty *party, GError **error)
{
  g_autoptr (PpSave) save = pp_save_encode (party, error);
  g_autoptr (GHashTable) lost =
      g_hash_table_new_full (NULL, NULL, (GDestroyNotify) pp_content_unref, NULL);
  g_auto (Reading) reading = { g_object_ref (party) };
  gboolean is_read =
      save != NULL && pp_save_folder_check (self->save, save, lost, &reading.fault, error);

  if (reading.fault == NULL)
    return is_read;

  /* The notice counts pictures and islands together. */
  reading.source.n_lost[PP_BLOB_PICTURE] = g_hash_table_size (lost);
  g_free (self->mending.notice);
  self->mending.notice = explain_recovery (self, &reading, &(Reading){ NULL });
  if (g_hash_table_size (lost) > 0 && self->mending.lost == NULL)
    self->mending.lost = g_steal_pointer (&lost);

  return is_read;
}

/* A restore point shares the save's files, and may soon hold the only copy of some. */
static gboolean
check_before_writing (PpVault *self, PpParty *party, PpUpkeep *upkeep, GError **error)
{
  gboolean was_due = self->is_check_due;

  self->is_check_due = FALSE;
  if (upkeep != NULL)
    {
      pp_save_folder_doubt (self->save);
      pp_save_folder_doubt (self->backup);
      return check_files (self, upkeep->before, error);
    }

  /* One that the disk will not give up is for the write to replace, or to complain of. */
  if (was_due)
    check_files (self, party, NULL);

  return TRUE;
}

static gboolean
leave_point (const char *folder, PpUpkeep *upkeep, GError **error)
{
  if (upkeep->loss.kind == PP_LOSS_NONE)
    return TRUE;

  upkeep->point = pp_history_add (folder, upkeep->before, &upkeep->loss, upkeep->at, error);

  return upkeep->point != 0;
}

static gboolean
erase_elsewhere (const char *folder, PpErasure *erasure, PpParty *party, GError **error)
{
  return erasure == NULL || (pp_history_erase (folder, erasure, party, error) &&
                             pp_leftovers_erase (folder, erasure, error));
}

/* The save comes last. A crash before it leaves a spare point, or an erasure to be asked for again,
 * but never a loss with no point, nor a name that is kept where nobody can see it. */
static gboolean
write_with_upkeep (PpVault *self, PpParty *party, PpSave *save, PpUpkeep *upkeep, GError **error)
{
  const char *folder = pp_save_folder_get_path (self->save);
  g_autoptr (GPtrArray) added_drafts = NULL;

  if (pp_save_folder_set_aside (self->save, error) &&
      pp_save_folder_set_aside (self->backup, error) && leave_point (folder, upkeep, error) &&
      erase_elsewhere (folder, upkeep->erasure, party, error) &&
      (upkeep->drafts == NULL ||
       (added_drafts = pp_draft_folder_merge (folder, upkeep->drafts, error)) != NULL) &&
      pp_save_folder_write (self->save, save, error))
    {
      pp_history_prune (folder, upkeep->at);
      return TRUE;
    }

  if (added_drafts != NULL)
    pp_draft_folder_unmerge (added_drafts);
  if (upkeep->point != 0)
    pp_history_withdraw (folder, upkeep->point);

  return FALSE;
}

PpVaultOutcome
pp_vault_write (PpVault *self, PpParty *party, PpUpkeep *upkeep, GError **error)
{
  g_autoptr (PpSave) save = pp_save_encode (party, error);

  if (save == NULL || !renew_lock (self, error) ||
      !check_before_writing (self, party, upkeep, error) ||
      !(upkeep != NULL ? write_with_upkeep (self, party, save, upkeep, error)
                       : pp_save_folder_write (self->save, save, error)))
    return PP_VAULT_FAILED;

  /* The backup comes second, so that it never holds a purchase that is then undone. */
  return pp_save_folder_write (self->backup, save, error) ? PP_VAULT_SAVED
                                                          : PP_VAULT_SAVED_WITHOUT_BACKUP;
}
