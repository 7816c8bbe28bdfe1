/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/save/pp-store.h"

#include <glib/gi18n.h>

#include "core/pp-error.h"
#include "io/save/pp-vault.h"

#define AUTOSAVE_MS 100
#define FIRST_RETRY_MS 1000
#define LAST_RETRY_MS 30000

typedef struct
{
  PpVault *vault;
  PpParty *snapshot;
  PpUpkeep *upkeep; /* nullable */
  guint64 revision;
  GThread *thread;
  GSource *done; /* the worker attaches it */
  PpVaultOutcome outcome;
  GError *error;
} Write;

typedef struct
{
  PpParty *checkpoint;
  PpParty *result;
  PpUpkeep *upkeep; /* nullable */
  guint64 revision;
  GTask *task;    /* %NULL for a caller that blocks */
  GError **error; /* that caller's */
} Commit;

struct _PpStore
{
  GObject parent_instance;

  PpParty *party;
  char *folder;
  PpStoreAccess access;
  char *notice;
  gboolean is_blank;

  PpVault *vault;   /* %NULL if this store never writes; the worker's while there is a write */
  guint64 revision; /* counts the party's changes */
  guint64 saved_revision;
  Write *write;
  GQueue commits; /* of Commit, oldest first */
  PpUpkeep *next_upkeep;
  guint last_point;
  GError *failure;
  guint timer;
  guint retry_ms;
};

G_DEFINE_FINAL_TYPE (PpStore, pp_store, G_TYPE_OBJECT)

enum
{
  PROP_FAILURE = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void schedule (PpStore *self);

static gboolean
needs_write (PpStore *self)
{
  return self->vault != NULL && (self->saved_revision < self->revision || self->failure != NULL);
}

static void
complete_commit (Commit *commit, const GError *error)
{
  if (commit->task == NULL && error != NULL)
    g_propagate_error (commit->error, g_error_copy (error));
  else if (error != NULL)
    g_task_return_error (commit->task, g_error_copy (error));
  else if (commit->task != NULL)
    g_task_return_boolean (commit->task, TRUE);

  g_clear_object (&commit->task);
  g_object_unref (commit->checkpoint);
  g_object_unref (commit->result);
  g_clear_pointer (&commit->upkeep, pp_upkeep_free);
  g_free (commit);
}

/* Completes the commits that depended on @revision being written, which failed if @error is set. */
static void
settle_commits (PpStore *self, guint64 revision, const GError *error)
{
  Commit *oldest = g_queue_peek_head (&self->commits);
  GQueue settled = G_QUEUE_INIT;

  if (oldest == NULL || oldest->revision > revision)
    return;

  /* Handlers and callbacks may commit again, so the queue is put right before any of them runs. */
  while (self->commits.head != NULL &&
         (error != NULL || ((Commit *) self->commits.head->data)->revision <= revision))
    g_queue_push_tail (&settled, g_queue_pop_head (&self->commits));

  if (error != NULL)
    pp_party_restore (self->party, oldest->checkpoint);

  while (!g_queue_is_empty (&settled))
    complete_commit (g_queue_pop_head (&settled), error);
}

static void
write_free (Write *write)
{
  g_source_destroy (write->done);
  g_source_unref (write->done);
  g_object_unref (write->snapshot);
  g_clear_pointer (&write->upkeep, pp_upkeep_free);
  g_clear_error (&write->error);
  g_free (write);
}

/* Waits for the worker, if it is still at work. */
static void
finish_write (PpStore *self)
{
  Write *write = g_steal_pointer (&self->write);
  g_autoptr (GError) before = g_steal_pointer (&self->failure);
  gboolean is_news;

  g_thread_join (write->thread);

  if (write->outcome != PP_VAULT_FAILED)
    self->saved_revision = write->revision;
  if (write->outcome != PP_VAULT_FAILED && write->upkeep != NULL)
    self->last_point = write->upkeep->erasure == NULL ? write->upkeep->point : 0;
  self->failure = write->error != NULL ? g_error_copy (write->error) : NULL;
  self->retry_ms =
      write->error != NULL ? CLAMP (self->retry_ms * 2, FIRST_RETRY_MS, LAST_RETRY_MS) : 0;
  is_news = g_strcmp0 (before != NULL ? before->message : NULL, pp_store_get_failure (self)) != 0;

  settle_commits (self, write->revision,
                  self->saved_revision < write->revision ? write->error : NULL);
  if (is_news)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_FAILURE]);

  write_free (write);
}

static gboolean
on_write_done (gpointer data)
{
  /* The last reference may be that of a commit. */
  g_autoptr (PpStore) self = g_object_ref (data);

  finish_write (self);
  schedule (self);

  return G_SOURCE_REMOVE;
}

static gpointer
run_write (gpointer data)
{
  Write *write = data;

  write->outcome = pp_vault_write (write->vault, write->snapshot, write->upkeep, &write->error);
  g_source_attach (write->done, NULL);

  return NULL;
}

static void
start_write (PpStore *self)
{
  Commit *commit = g_queue_peek_head (&self->commits);
  Write *write;

  if (self->write != NULL || !needs_write (self))
    return;

  g_clear_handle_id (&self->timer, g_source_remove);

  self->write = write = g_new0 (Write, 1);
  write->vault = self->vault;
  write->snapshot = commit != NULL ? g_object_ref (commit->result) : pp_party_copy (self->party);
  write->upkeep = commit != NULL ? g_steal_pointer (&commit->upkeep) : NULL;
  write->revision = commit != NULL ? commit->revision : self->revision;
  write->done = g_idle_source_new ();
  /* Above redrawing, which can keep a slow machine busy without a break. */
  g_source_set_priority (write->done, G_PRIORITY_DEFAULT);
  g_source_set_callback (write->done, on_write_done, self, NULL);
  write->thread = g_thread_new ("pp-store", run_write, write);
}

static void
on_timer (gpointer data)
{
  PpStore *self = data;

  self->timer = 0;
  start_write (self);
}

static void
schedule (PpStore *self)
{
  if (!g_queue_is_empty (&self->commits))
    start_write (self);
  else if (self->write == NULL && self->timer == 0 && needs_write (self))
    self->timer = g_timeout_add_once (MAX (AUTOSAVE_MS, self->retry_ms), on_timer, self);
}

static void
on_changed (PpStore *self)
{
  self->revision++;
  self->is_blank = FALSE;
  schedule (self);
}

static void
write_now (PpStore *self)
{
  while (self->write != NULL)
    finish_write (self);

  do
    {
      start_write (self);
      while (self->write != NULL)
        finish_write (self);
    }
  while (!g_queue_is_empty (&self->commits));

  schedule (self);
}

static void
pp_store_finalize (GObject *object)
{
  PpStore *self = PP_STORE (object);

  if (self->write != NULL)
    {
      g_thread_join (self->write->thread);
      write_free (self->write);
    }

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->vault, pp_vault_free);
  g_clear_pointer (&self->next_upkeep, pp_upkeep_free);
  g_clear_object (&self->party);
  g_clear_error (&self->failure);
  g_free (self->folder);
  g_free (self->notice);

  G_OBJECT_CLASS (pp_store_parent_class)->finalize (object);
}

static void
pp_store_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_FAILURE)
    g_value_set_string (value, pp_store_get_failure (PP_STORE (object)));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
pp_store_class_init (PpStoreClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = pp_store_finalize;
  object_class->get_property = pp_store_get_property;

  properties[PROP_FAILURE] =
      g_param_spec_string ("failure", NULL, NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
pp_store_init (PpStore *self)
{
  self->access = PP_STORE_READ_WRITE;
}

static void
take_contents (PpStore *self, PpVaultContents contents)
{
  self->party = contents.party;
  self->notice = contents.notice;
  self->is_blank = contents.source == PP_VAULT_NEW;
  self->revision = contents.source == PP_VAULT_SAVE ? 0 : 1;
  g_signal_connect_object (self->party, "changed", G_CALLBACK (on_changed), self,
                           G_CONNECT_SWAPPED);
}

PpStore *
pp_store_open (const char *folder, PpStoreAccess access, GError **error)
{
  g_autoptr (PpStore) self = g_object_new (PP_TYPE_STORE, NULL);
  PpVaultContents contents;

  self->folder = folder != NULL ? g_canonicalize_filename (folder, NULL)
                                : g_build_filename (g_get_user_data_dir (), "pack-party", NULL);
  self->access = access;
  self->vault = pp_vault_new (self->folder);
  if (access == PP_STORE_READ_WRITE && !pp_vault_claim (self->vault, error))
    return NULL;

  contents = pp_vault_load (self->vault, error);
  if (contents.party == NULL)
    return NULL;

  take_contents (self, contents);
  if (access == PP_STORE_READ_ONLY)
    g_clear_pointer (&self->vault, pp_vault_free);

  /* A recovered game is down to one copy, so its second does not wait. */
  if (contents.source == PP_VAULT_RECOVERED)
    write_now (self);
  schedule (self);

  return g_steal_pointer (&self);
}

PpStore *
pp_store_new_scratch (void)
{
  PpStore *self = g_object_new (PP_TYPE_STORE, NULL);

  take_contents (self, (PpVaultContents){ pp_party_new (), PP_VAULT_NEW });

  return self;
}

PpParty *
pp_store_get_party (PpStore *self)
{
  return self->party;
}

const char *
pp_store_get_folder (PpStore *self)
{
  return self->folder;
}

PpStoreAccess
pp_store_get_access (PpStore *self)
{
  return self->access;
}

gboolean
pp_store_is_blank (PpStore *self)
{
  return self->is_blank;
}

const char *
pp_store_get_notice (PpStore *self)
{
  return self->notice;
}

const char *
pp_store_get_failure (PpStore *self)
{
  return self->failure != NULL ? self->failure->message : NULL;
}

const GError *
pp_store_get_error (PpStore *self)
{
  return self->failure;
}

void
pp_store_retry (PpStore *self)
{
  self->retry_ms = 0;
  start_write (self);
}

static PpUpkeep *
ensure_upkeep (PpStore *self)
{
  if (self->next_upkeep == NULL)
    self->next_upkeep = g_new0 (PpUpkeep, 1);

  /* There is something to write even if the party stays as it is. */
  self->revision++;

  return self->next_upkeep;
}

void
pp_store_erase_everywhere (PpStore *self, PpErasure *erasure)
{
  ensure_upkeep (self)->erasure = erasure;
}

void
pp_store_keep_draft (PpStore *self, const char *id, const char *name)
{
  ensure_upkeep (self)->loss = pp_loss_new (PP_LOSS_DELETE_DRAFT, name, id);
}

void
pp_store_replace_game (PpStore *self, PpGameCopy *game, const char *name)
{
  PpUpkeep *upkeep = ensure_upkeep (self);

  upkeep->drafts = g_hash_table_ref (game->drafts);
  if (game->party == NULL)
    return;

  if (!self->is_blank)
    upkeep->loss = pp_loss_new (PP_LOSS_RESTORE, name, NULL);
  pp_party_restore (self->party, game->party);
}

guint
pp_store_get_last_point (PpStore *self)
{
  return self->last_point;
}

static PpUpkeep *
take_upkeep (PpStore *self, PpParty *checkpoint)
{
  PpUpkeep *upkeep = g_steal_pointer (&self->next_upkeep);

  if (upkeep == NULL)
    upkeep = g_new0 (PpUpkeep, 1);
  /* Without the set that is erased, the game from before is the game that there is. */
  if (upkeep->loss.kind == PP_LOSS_NONE && upkeep->drafts == NULL &&
      !(upkeep->erasure != NULL && upkeep->erasure->takes_set))
    upkeep->loss = pp_loss_between (checkpoint, self->party);

  upkeep->before = g_object_ref (checkpoint);
  upkeep->at = g_get_real_time ();
  if (upkeep->loss.kind == PP_LOSS_NONE && upkeep->erasure == NULL && upkeep->drafts == NULL)
    g_clear_pointer (&upkeep, pp_upkeep_free);

  return upkeep;
}

static void
begin_commit (PpStore *self, PpParty *checkpoint, GTask *task, GError **error)
{
  Commit *commit = g_new (Commit, 1);
  g_autoptr (GError) refusal = NULL;

  *commit = (Commit){ g_object_ref (checkpoint),
                      pp_party_copy (self->party),
                      take_upkeep (self, checkpoint),
                      self->revision,
                      task,
                      error };
  self->last_point = 0;
  g_queue_push_tail (&self->commits, commit);

  if (self->access == PP_STORE_READ_ONLY)
    g_set_error (&refusal, PP_ERROR, PP_ERROR_NOT_ALLOWED, _ ("The save is open for reading only"));

  if (self->vault == NULL || self->saved_revision == self->revision)
    settle_commits (self, self->revision, refusal);
  else
    start_write (self);
}

void
pp_store_commit_async (PpStore *self,
                       PpParty *checkpoint,
                       GAsyncReadyCallback callback,
                       gpointer user_data)
{
  GTask *task = g_task_new (self, NULL, callback, user_data);

  g_task_set_source_tag (task, pp_store_commit_async);
  begin_commit (self, checkpoint, task, NULL);
}

gboolean
pp_store_commit_finish (PpStore *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}

gboolean
pp_store_commit (PpStore *self, PpParty *checkpoint, GError **error)
{
  GError *fault = NULL;

  begin_commit (self, checkpoint, NULL, &fault);
  while (!g_queue_is_empty (&self->commits))
    {
      start_write (self);
      finish_write (self);
    }
  schedule (self);

  if (fault == NULL)
    return TRUE;

  g_propagate_error (error, fault);

  return FALSE;
}

gboolean
pp_store_flush (PpStore *self, GError **error)
{
  write_now (self);

  if (self->failure == NULL || self->saved_revision == self->revision)
    return TRUE;

  g_propagate_error (error, g_error_copy (self->failure));

  return FALSE;
}
