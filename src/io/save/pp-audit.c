/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/save/pp-audit.h"

#include <sys/resource.h>

#include "io/pp-file.h"
#include "io/save/pp-save.h"

#define NICEST 19

struct PpAudit
{
  char *folder;
  PpParty *party;
  GSourceOnceFunc done;
  gpointer data;

  GThread *thread;
  GSource *ended; /* the thread attaches it */
  gboolean is_stopped;
  PpFindings *findings;
};

void
pp_findings_free (PpFindings *self)
{
  g_hash_table_unref (self->in_save);
  g_hash_table_unref (self->in_backup);
  g_free (self);
}

/* Comparing the backup's copy is much quicker than hashing it too. */
static gboolean
find_in_both (PpAudit *self, PpBlobKind kind, const char *hash)
{
  g_autofree char *backup = g_build_filename (self->folder, PP_BACKUP_FOLDER, NULL);
  g_autoptr (PpBlob) blob = pp_blob_load (self->folder, kind, hash, NULL);

  if (blob == NULL)
    return FALSE;

  g_hash_table_add (self->findings->in_save, g_strdup (blob->path));
  if (!pp_blob_is_in (blob, backup))
    return FALSE;

  g_hash_table_add (self->findings->in_backup, g_strdup (blob->path));

  return TRUE;
}

static gpointer
work (gpointer data)
{
  PpAudit *self = data;
  g_autoptr (PpSave) save = NULL;
  gboolean has_found_all = TRUE;

#ifdef __linux__
  /* Here that is this thread's alone. */
  setpriority (PRIO_PROCESS, 0, NICEST);
#endif

  save = pp_save_encode (self->party, NULL);
  for (PpBlobKind kind = 0; kind < PP_N_BLOB_KINDS && save != NULL; kind++)
    for (guint i = 0; i < save->files[kind]->len; i++)
      {
        const PpContent *file = save->files[kind]->pdata[i];

        if (g_atomic_int_get (&self->is_stopped))
          return NULL;
        if (pp_blob_is_deferred (file))
          has_found_all &= find_in_both (self, kind, file->hash);
      }

  self->findings->has_found_all = has_found_all;
  g_source_attach (self->ended, NULL);

  return NULL;
}

static gboolean
tell (gpointer data)
{
  PpAudit *self = data;

  self->done (self->data);

  return G_SOURCE_REMOVE;
}

PpAudit *
pp_audit_start (const char *folder, PpParty *party, GSourceOnceFunc done, gpointer data)
{
  PpAudit *self = g_new (PpAudit, 1);

  *self = (PpAudit){ g_strdup (folder),
                     pp_party_copy (party),
                     done,
                     data,
                     .ended = g_idle_source_new (),
                     .findings = g_new0 (PpFindings, 1) };
  self->findings->in_save = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->findings->in_backup = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  /* Above redrawing, which can keep a slow machine busy without a break. */
  g_source_set_priority (self->ended, G_PRIORITY_DEFAULT);
  g_source_set_callback (self->ended, tell, self, NULL);
  self->thread = g_thread_new ("pp-audit", work, self);

  return self;
}

PpFindings *
pp_audit_stop (PpAudit *self)
{
  PpFindings *findings = self->findings;

  g_atomic_int_set (&self->is_stopped, TRUE);
  g_thread_join (self->thread);
  g_source_destroy (self->ended);
  g_source_unref (self->ended);
  g_object_unref (self->party);
  g_free (self->folder);
  g_free (self);

  return findings;
}
