/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "io/save/pp-restore-point.h"

#include "core/party/pp-party-players.h"
#include "core/pp-name.h"
#include "io/pp-file.h"
#include "io/save/pp-save-sections.h"

#define MAX_NAMES 4
#define MAX_SIZE (16 << 20)
#define MAX_SUBJECT 4096

static const PpSaveCounter census_counters[] = {
  { "players", offsetof (PpCensus, players) },
  { "cards", offsetof (PpCensus, cards) },
  { "sets", offsetof (PpCensus, custom_sets) },
  { "islands", offsetof (PpCensus, islands) },
  { NULL },
};

PpRestorePoint *
pp_restore_point_new (guint id, gint64 at, const PpLoss *loss)
{
  PpRestorePoint *self = g_new (PpRestorePoint, 1);

  *self = (PpRestorePoint){
    .id = id,
    .at = at,
    .loss = pp_loss_new (loss->kind, loss->subject, loss->subject_id),
    .names = g_ptr_array_new_with_free_func (g_free),
    .drafts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free),
  };

  return self;
}

void
pp_restore_point_free (PpRestorePoint *self)
{
  pp_loss_clear (&self->loss);
  g_ptr_array_unref (self->names);
  g_hash_table_unref (self->drafts);
  g_free (self->save);
  g_free (self);
}

void
pp_restore_point_describe (PpRestorePoint *self, PpParty *party)
{
  self->census = pp_census_take (party);
  g_ptr_array_set_size (self->names, 0);
  for (guint i = 0; i < MIN (party->players->len, MAX_NAMES); i++)
    g_ptr_array_add (self->names,
                     g_strdup (pp_party_get_portable_name (party, party->players->pdata[i])));
}

char *
pp_restore_point_build_path (const char *history, guint id)
{
  return g_strdup_printf ("%s/%u.json", history, id);
}

static PpLossKind
parse_reason (const char *word)
{
  PpLossKind kind = PP_N_LOSS_KINDS - 1;

  while (kind != PP_LOSS_NONE && !g_str_equal (word, pp_loss_kind_get_id (kind)))
    kind--;

  return kind;
}

static PpRestorePoint *
read_point (const PpJson *root, guint id)
{
  g_auto (PpLoss) loss = pp_loss_new (parse_reason (pp_json_string (root, "reason", PP_MAX_NAME)),
                                      pp_json_string_or (root, "subject", MAX_SUBJECT, NULL),
                                      pp_json_string_or (root, "subject_id", MAX_SUBJECT, NULL));
  PpRestorePoint *self = pp_restore_point_new (id, pp_json_int (root, "at", 0, G_MAXINT64), &loss);
  PpJson names = pp_json_member (root, "names");
  PpJson drafts = pp_json_member (root, "drafts");
  g_autoptr (GList) draft_ids = pp_json_keys (&drafts);

  self->save = g_strdup (pp_save_read_hash (root, "save"));
  pp_save_read_counters (root, census_counters, &self->census);
  for (guint i = 0; i < pp_json_length (&names, MAX_NAMES); i++)
    {
      PpJson name = pp_json_item (&names, i);

      g_ptr_array_add (self->names, g_strdup (pp_json_string (&name, NULL, PP_MAX_PLAYER_NAME)));
    }
  for (GList *link = draft_ids; link != NULL; link = link->next)
    g_hash_table_insert (self->drafts, g_strdup (link->data),
                         g_strdup (pp_save_read_hash (&drafts, link->data)));

  return self;
}

PpRestorePoint *
pp_restore_point_read (const char *history, guint id, GError **error)
{
  g_autofree char *path = pp_restore_point_build_path (history, id);
  GError *fault = NULL;
  g_autoptr (GBytes) text = pp_file_read (path, MAX_SIZE, &fault);
  g_autoptr (JsonNode) document = text != NULL ? pp_json_parse (text, MAX_SIZE, &fault) : NULL;
  PpJson root = pp_json_root (document, &fault);
  g_autoptr (PpRestorePoint) self = read_point (&root, id);

  if (fault == NULL)
    return g_steal_pointer (&self);

  g_propagate_error (error, fault);
  return NULL;
}

static void
put_draft (gpointer id, gpointer hash, gpointer json)
{
  g_autofree char *name = g_filename_display_name (id);

  pp_json_put_string (json, name, hash);
}

gboolean
pp_restore_point_write (const PpRestorePoint *self, const char *history, GError **error)
{
  g_autofree char *path = pp_restore_point_build_path (history, self->id);
  g_auto (PpJsonWriter) json = pp_json_writer_start (2);
  g_autoptr (GBytes) text = NULL;

  pp_json_begin_object (&json, NULL);
  pp_json_put_int (&json, "at", self->at);
  pp_json_put_string (&json, "reason", pp_loss_kind_get_id (self->loss.kind));
  pp_json_put_string (&json, "subject", self->loss.subject);
  pp_json_put_string (&json, "subject_id", self->loss.subject_id);
  pp_save_write_counters (&json, census_counters, &self->census);
  pp_json_begin_list (&json, "names");
  for (guint i = 0; i < self->names->len; i++)
    pp_json_put_string (&json, NULL, self->names->pdata[i]);
  pp_json_end_list (&json);
  pp_json_put_string (&json, "save", self->save);
  pp_json_begin_object (&json, "drafts");
  g_hash_table_foreach (self->drafts, put_draft, &json);
  pp_json_end_object (&json);
  pp_json_end_object (&json);
  text = pp_json_writer_finish (&json);

  return pp_file_replace (path, text, error);
}
