/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/save/pp-store.h"

#include <glib/gi18n.h>

#include "io/save/pp-vault.h"

#define WRITE_DELAY_MS 100

typedef struct
{
  PpOutcome *outcome;
  PpStepDone done;
  gpointer data;
} Request;

struct _PpStore
{
  PpAutosaver parent_instance;

  PpParty *party;
  char *folder;
  PpStoreAccess access;
  char *notice;
  gboolean is_blank;
  gboolean is_changed; /* since the last write began */
  PpChance chance;
  GTimeSpan clock_offset;

  gboolean is_unchecked;
  PpAudit *audit;       /* nullable */
  PpFindings *findings; /* nullable: they wait for a write */

  GQueue requests;     /* the first is under way if it has happened */
  gboolean is_telling; /* and whoever hears may ask for more */

  /* The worker's, while there is one. */
  PpVault *vault; /* %NULL if this store never writes */
  PpParty *snapshot;
  PpOutcome *awaited; /* nullable: the step that waits for this write */
  PpVaultOutcome result;
};

G_DEFINE_FINAL_TYPE (PpStore, pp_store, PP_TYPE_AUTOSAVER)

static guint stepped_signal;
static guint mended_signal;

static PpOutcome *
get_first (PpStore *self)
{
  return self->requests.head != NULL ? ((Request *) self->requests.head->data)->outcome : NULL;
}

static void
request_free (gpointer request)
{
  pp_outcome_unref (((Request *) request)->outcome);
  g_free (request);
}

static void
conclude_first (PpStore *self)
{
  Request *request = g_queue_pop_head (&self->requests);
  PpOutcome *outcome = request->outcome;
  gboolean is_quiet = outcome->step->kind->saving == PP_SAVE_LATER;

  self->is_telling = TRUE;
  if (request->done != NULL)
    request->done (request->data, outcome);
  if (is_quiet ? outcome->news->len > 0 : outcome->happened || outcome->was_undone)
    g_signal_emit (self, stepped_signal, g_quark_from_static_string (is_quiet ? "takings" : "play"),
                   outcome);
  self->is_telling = FALSE;

  request_free (request);
}

/* Returns: whether it now waits for a write */
static gboolean
apply (PpStore *self, PpOutcome *outcome)
{
  PpSaving saving = outcome->step->kind->saving;

  if (saving == PP_SAVE_FIRST && self->access != PP_STORE_READ_WRITE)
    return pp_run_refuse (&outcome->error, _ ("The save is open for reading only"));
  if (!pp_outcome_run (outcome, self->party, &self->chance, pp_store_get_time (self)) ||
      saving == PP_SAVE_LATER)
    return FALSE;

  /* A game in which nothing has happened is not worth a restore point. */
  if (self->is_blank && outcome->upkeep.loss.kind == PP_LOSS_RESTORE)
    outcome->upkeep.loss.kind = PP_LOSS_NONE;
  self->is_blank = FALSE;
  self->is_changed = TRUE;
  pp_autosaver_schedule (self);

  return saving != PP_SAVE_SOON && self->vault != NULL;
}

static void
run_requests (PpStore *self)
{
  while (!self->is_telling && get_first (self) != NULL)
    if (get_first (self)->happened || apply (self, get_first (self)))
      {
        pp_autosaver_start (self);
        return;
      }
    else
      conclude_first (self);
}

static gboolean
has_unwritten (PpAutosaver *saver)
{
  return PP_STORE (saver)->vault != NULL && PP_STORE (saver)->is_changed;
}

static void
prepare (PpAutosaver *saver)
{
  PpStore *self = PP_STORE (saver);
  PpOutcome *first = get_first (self);

  self->snapshot = pp_party_copy (self->party);
  self->awaited = first != NULL && first->happened ? first : NULL;
  self->is_changed = FALSE;
  if (self->findings != NULL)
    pp_vault_take_findings (self->vault, g_steal_pointer (&self->findings));
}

static void
write_all (PpAutosaver *saver, GError **error)
{
  PpStore *self = PP_STORE (saver);
  PpUpkeep *upkeep = self->awaited != NULL ? &self->awaited->upkeep : NULL;

  if (upkeep != NULL && upkeep->loss.kind == PP_LOSS_NONE && upkeep->erasure == NULL &&
      upkeep->drafts == NULL)
    upkeep = NULL;
  self->result = pp_vault_write (self->vault, self->snapshot, upkeep, error);
}

static void
settle (PpAutosaver *saver)
{
  PpStore *self = PP_STORE (saver);
  PpOutcome *outcome = self->awaited;
  PpVaultMending mending = pp_vault_take_mending (self->vault);
  g_autofree char *notice = mending.notice;
  g_autoptr (GHashTable) lost = mending.lost;

  g_clear_object (&self->snapshot);
  self->is_changed |= self->result == PP_VAULT_FAILED;
  if (outcome != NULL && self->result == PP_VAULT_FAILED &&
      outcome->step->kind->saving == PP_SAVE_FIRST)
    {
      pp_party_assign (self->party, outcome->upkeep.before);
      g_array_set_size (outcome->news, 0);
      outcome->happened = FALSE;
      outcome->was_undone = TRUE;
      outcome->error = g_error_copy (pp_autosaver_get_failure (self));
    }

  if (outcome != NULL)
    conclude_first (self);
  if (lost != NULL)
    pp_store_run (self, PP_STEP (drop_lost, .lost = lost), NULL, NULL);
  run_requests (self);
  if (notice != NULL)
    g_signal_emit (self, mended_signal, 0, notice);
}

static void
pp_store_finalize (GObject *object)
{
  PpStore *self = PP_STORE (object);

  if (self->audit != NULL)
    pp_findings_free (pp_audit_stop (self->audit));
  g_clear_pointer (&self->findings, pp_findings_free);
  g_queue_clear_full (&self->requests, request_free);
  g_clear_pointer (&self->vault, pp_vault_free);
  g_clear_object (&self->snapshot);
  g_clear_object (&self->party);
  g_free (self->folder);
  g_free (self->notice);

  G_OBJECT_CLASS (pp_store_parent_class)->finalize (object);
}

static void
pp_store_class_init (PpStoreClass *klass)
{
  PpAutosaverClass *saver_class = PP_AUTOSAVER_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pp_store_finalize;
  saver_class->delay_ms = WRITE_DELAY_MS;
  saver_class->has_unwritten = has_unwritten;
  saver_class->prepare = prepare;
  saver_class->write = write_all;
  saver_class->settle = settle;
  stepped_signal = g_signal_new ("stepped", PP_TYPE_STORE, G_SIGNAL_RUN_LAST | G_SIGNAL_DETAILED, 0,
                                 NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  mended_signal = g_signal_new ("mended", PP_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_STRING);
}

static PpRandom
seed_afresh (void)
{
  return pp_random_from_seed ((guint64) g_random_int () << 32 | g_random_int ());
}

static void
pp_store_init (PpStore *self)
{
  self->access = PP_STORE_READ_WRITE;
  self->chance = (PpChance){ PP_SEEDED_NOT, seed_afresh (), seed_afresh () };
}

static void
take_contents (PpStore *self, PpVaultContents contents)
{
  self->party = contents.party;
  self->notice = contents.notice;
  self->is_blank = contents.source == PP_VAULT_NEW;
  self->is_changed = contents.source != PP_VAULT_SAVE;
  self->is_unchecked = contents.is_unchecked;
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

  contents = pp_vault_load (self->vault, access == PP_STORE_READ_ALL, error);
  if (contents.party == NULL)
    return NULL;

  take_contents (self, contents);
  if (access != PP_STORE_READ_WRITE)
    g_clear_pointer (&self->vault, pp_vault_free);

  /* A recovered game is down to one copy, so its second does not wait. */
  if (contents.source == PP_VAULT_RECOVERED)
    pp_autosaver_flush (self, NULL);
  pp_autosaver_schedule (self);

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

static void
end_audit (gpointer data)
{
  PpStore *self = data;

  self->findings = pp_audit_stop (g_steal_pointer (&self->audit));
  self->is_changed |= !self->findings->has_found_all;
  pp_autosaver_schedule (self);
}

void
pp_store_begin_audit (PpStore *self)
{
  if (self->is_unchecked && self->vault != NULL)
    self->audit = pp_audit_start (self->folder, self->party, end_audit, self);
  self->is_unchecked = FALSE;
}

gboolean
pp_store_is_auditing (PpStore *self)
{
  return self->audit != NULL;
}

PpChance *
pp_store_get_chance (PpStore *self)
{
  return &self->chance;
}

gint64
pp_store_get_time (PpStore *self)
{
  return g_get_real_time () + self->clock_offset;
}

gint64
pp_store_get_day (PpStore *self)
{
  g_autoptr (GDateTime) now = g_date_time_new_from_unix_local_usec (pp_store_get_time (self));

  return pp_day_of (now);
}

void
pp_store_begin_day (PpStore *self)
{
  gint64 day = pp_store_get_day (self);

  if (pp_party_get_active_player (self->party)->progress.day < day)
    pp_store_run (self, PP_STEP (begin_day, .day = day), NULL, NULL);
}

void
pp_store_set_clock_offset (PpStore *self, GTimeSpan offset)
{
  self->clock_offset = offset;
}

void
pp_store_run (PpStore *self, const PpStep *step, PpStepDone done, gpointer data)
{
  Request request = { pp_outcome_new (step), done, data };

  g_queue_push_tail (&self->requests, g_memdup2 (&request, sizeof request));
  run_requests (self);
}

static void
keep_outcome (gpointer place, PpOutcome *outcome)
{
  *(PpOutcome **) place = pp_outcome_ref (outcome);
}

PpOutcome *
pp_store_run_sync (PpStore *self, const PpStep *step, GError **error)
{
  g_autoptr (PpOutcome) outcome = NULL;

  g_return_val_if_fail (!self->is_telling, NULL);

  pp_store_run (self, step, keep_outcome, &outcome);
  if (outcome == NULL)
    pp_autosaver_wait (self);
  g_assert (outcome != NULL);
  if (outcome->error != NULL)
    g_propagate_error (error, g_steal_pointer (&outcome->error));

  return outcome->happened ? g_steal_pointer (&outcome) : NULL;
}

gboolean
pp_store_is_running (PpStore *self, const PpStepKind *kind)
{
  for (GList *link = self->requests.head; link != NULL; link = link->next)
    if (kind == NULL || ((Request *) link->data)->outcome->step->kind == kind)
      return TRUE;

  return kind == NULL && self->is_telling;
}
