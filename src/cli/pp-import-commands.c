/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "cli/pp-cli.h"
#include "core/cards/pp-field-order.h"
#include "core/cards/pp-set-update.h"
#include "core/economy/pp-booster-words.h"
#include "core/party/pp-party-sets.h"
#include "core/pp-error.h"
#include "io/lists/formats/pp-formats.h"
#include "io/pp-design-json.h"
#include "io/share/pp-field-heading.h"
#include "io/lists/pp-list-draft.h"
#include "io/lists/pp-list-extras.h"
#include "io/lists/pp-list-notices.h"
#include "io/lists/pp-list.h"
#include "io/pp-locale.h"
#include "io/share/pp-packset.h"

/* What is printed beside the cards. */
typedef struct
{
  GStrvBuilder *notices;
  GPtrArray *sheets;
  GHashTable *headings; /* as the list has them, by the names of the fields that were asked for */
  gboolean is_shared;   /* read from a .packset */
} Remarks;

static Remarks
remarks_new (void)
{
  return (Remarks){ g_strv_builder_new (), g_ptr_array_new_with_free_func (g_free),
                    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free), FALSE };
}

static void
remarks_clear (Remarks *self)
{
  g_strv_builder_unref (self->notices);
  g_ptr_array_unref (self->sheets);
  g_hash_table_unref (self->headings);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Remarks, remarks_clear)

static gboolean
choose_extras (const PpCall *call, PpList *list, GError **error)
{
  if (call->copies != NULL)
    {
      pp_list_set_copies (list, pp_list_find_column (list, call->copies, error));
      if (list->extras.copies == PP_NO_COLUMN)
        return FALSE;
    }

  return call->fields == NULL || pp_list_add_fields (list, call->fields, error);
}

static PpSetDraft *
parse_list (const PpCall *call, GBytes *bytes, Remarks *remarks, GError **error)
{
  g_autoptr (PpList) list =
      pp_list_read (bytes, (PpListSource){ call->operands[0], call->encoding, call->sheet }, error);
  g_auto (GStrv) sentences = NULL;
  PpSetDraft *draft;
  guint n_unasked;

  if (list == NULL)
    return NULL;

  if (call->header || call->no_header)
    pp_list_set_has_header (list, call->header);
  list->every_tier |= call->every_tier;
  n_unasked = list->extras.n_fields;
  if (!choose_extras (call, list, error))
    return NULL;

  for (guint i = 0; i < list->sheets->len; i++)
    g_ptr_array_add (remarks->sheets, g_strdup (list->sheets->pdata[i]));
  sentences = pp_list_dup_notices (list);
  g_strv_builder_addv (remarks->notices, (const char **) sentences);
  if (pp_list_names_pictures (list))
    g_strv_builder_add (remarks->notices,
                        _ ("The pictures that the list names can be added in the game."));

  draft = pp_list_to_draft (list, NULL, error);
  for (guint i = n_unasked; draft != NULL && i < draft->design.n_fields; i++)
    g_hash_table_insert (remarks->headings, g_strdup (draft->design.fields[i].name),
                         pp_list_dup_column_title (list, list->extras.fields[i]));

  return draft;
}

/* The JSON is the same in any language, so only a refusal is worded in the user's. */
static PpSetDraft *
read_list (const PpCall *call, GFile *file, Remarks *remarks, GError **error)
{
  g_autoptr (GBytes) bytes = pp_formats_load_file (file, error);
  PpLocalePause *english;
  PpSetDraft *draft;

  if (bytes == NULL)
    return NULL;

  english = pp_locale_pause ();
  draft = parse_list (call, bytes, remarks, NULL);
  pp_locale_resume (english);

  return draft != NULL ? draft : parse_list (call, bytes, remarks, error);
}

static PpSetDraft *
read_set (const PpCall *call, Remarks *remarks, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (call->operands[0]);
  PpSetDraft *draft;

  remarks->is_shared = pp_packset_sniff (file);
  draft = remarks->is_shared ? pp_packset_read (file, NULL, error)
                             : read_list (call, file, remarks, error);
  if (remarks->is_shared && (call->fields != NULL || call->copies != NULL))
    g_strv_builder_add (remarks->notices, "A .packset brings its own fields and copies.");
  if (draft != NULL)
    draft->every_tier |= call->every_tier;

  return draft;
}

static gboolean
check_size (const PpSetDraft *draft, GError **error)
{
  g_autoptr (GError) fault = NULL;

  if (pp_set_draft_check_size (draft, &fault))
    return TRUE;

  if (fault->code == PP_ERROR_INVALID)
    g_set_error (error, PP_ERROR, PP_ERROR_INVALID,
                 /* Translators: this follows the complaint that a set has too few cards. */
                 _ ("%s. With --every-tier, each name makes six."), fault->message);
  else
    g_propagate_error (error, g_steal_pointer (&fault));

  return FALSE;
}

static void
put_card (PpJsonWriter *json, const PpCardRow *row, PpRarity tier, GStrv headings)
{
  g_autofree char *id = row->id != NULL ? pp_card_row_dup_card_id (row, tier) : NULL;

  pp_json_begin_object (json, NULL);
  pp_json_put_string (json, "name", row->name);
  pp_json_put_string (json, "rarity", pp_rarity_get_id (tier));
  pp_json_put_string (json, "source_rarity", row->source_rarity != NULL ? row->source_rarity : "");
  if (id != NULL)
    pp_json_put_string (json, "id", id);
  if (row->text != NULL)
    pp_json_put_string (json, "text", row->text);
  if (row->copies > 1)
    pp_json_put_int (json, "copies", row->copies);
  pp_design_write_quiz (json, row);

  pp_json_begin_object (json, "fields");
  for (guint i = 0; headings[i] != NULL; i++)
    if (row->fields[i] != NULL)
      pp_json_put_string (json, headings[i], row->fields[i]);
  pp_json_end_object (json);
  pp_json_end_object (json);
}

static GStrv
list_headings (const PpSetDraft *draft, GHashTable *listed)
{
  GStrv headings = g_new0 (char *, draft->design.n_fields + 1);

  for (guint i = 0; i < draft->design.n_fields; i++)
    {
      const char *heading = g_hash_table_lookup (listed, draft->design.fields[i].name);

      /* Two columns may have one heading, and two members may not. */
      headings[i] = heading != NULL && !g_strv_contains ((const char **) headings, heading)
                        ? g_strdup (heading)
                        : pp_field_heading_dup_plain (draft, i);
    }

  return headings;
}

static void
put_tiers (PpJsonWriter *json, const PpOwnTier *tiers)
{
  pp_json_begin_object (json, "tier_names");
  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    if (tiers[tier].name != NULL)
      pp_json_put_string (json, pp_rarity_get_id (tier), tiers[tier].name);
  pp_json_end_object (json);
}

static void
put_names (PpJsonWriter *json, const char *key, char **names, guint n_names)
{
  pp_json_begin_list (json, key);
  for (guint i = 0; i < n_names; i++)
    pp_json_put_string (json, NULL, names[i]);
  pp_json_end_list (json);
}

static void
put_update (PpJsonWriter *json, const PpSetUpdate *update)
{
  pp_json_begin_object (json, "update");
  put_names (json, "added", (char **) update->added->pdata, update->added->len);
  put_names (json, "changed", (char **) update->changed->pdata, update->changed->len);
  put_names (json, "removed", (char **) update->removed->pdata, update->removed->len);
  pp_json_put_int (json, "unchanged", update->n_unchanged);
  pp_json_end_object (json);
}

static GStrv
dup_notices (const PpSetDraft *draft, Remarks *remarks)
{
  PpLocalePause *english = pp_locale_pause ();
  g_auto (GStrv) of_booster = pp_booster_dup_notices (draft);

  pp_locale_resume (english);
  g_strv_builder_addv (remarks->notices, (const char **) of_booster);

  return g_strv_builder_end (remarks->notices);
}

static gboolean
print_set (const PpSetDraft *draft, Remarks *remarks, const PpSetUpdate *update, GError **error)
{
  g_auto (PpJsonWriter) json = pp_json_writer_start (2);
  g_auto (GStrv) headings = list_headings (draft, remarks->headings);
  g_auto (GStrv) sentences = dup_notices (draft, remarks);

  pp_json_begin_object (&json, NULL);
  pp_json_put_string (&json, "name", draft->name);
  pp_json_put_boolean (&json, "every_tier", draft->every_tier);
  put_tiers (&json, draft->design.tiers);

  pp_json_begin_list (&json, "cards");
  for (guint i = 0; i < draft->rows->len; i++)
    {
      const PpCardRow *row = draft->rows->pdata[i];

      for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
        if (draft->every_tier || tier == row->rarity)
          put_card (&json, row, tier, headings);
    }
  pp_json_end_list (&json);

  put_names (&json, "sheets", (char **) remarks->sheets->pdata, remarks->sheets->len);
  put_names (&json, "notices", sentences, g_strv_length (sentences));
  if (update != NULL)
    put_update (&json, update);
  pp_json_end_object (&json);

  return pp_cli_print_json (&json, error);
}

gboolean
pp_command_check_set (const PpCall *call, GError **error)
{
  g_auto (Remarks) remarks = remarks_new ();
  g_autoptr (PpSetDraft) draft = read_set (call, &remarks, error);

  return draft != NULL && check_size (draft, error) && print_set (draft, &remarks, NULL, error);
}

static gboolean
check_is_custom (PpCardSet *set, GError **error)
{
  if (pp_card_set_get_kind (set) == PP_SET_CUSTOM)
    return TRUE;

  g_set_error (error, PP_ERROR, PP_ERROR_NOT_ALLOWED,
               /* Translators: %s is the name of a set. */
               _ ("“%s” is built in and cannot be changed. Choose another name with --name."),
               pp_card_set_get_name (set));

  return FALSE;
}

static gboolean
save_set (PpStore *store, PpSetDraft *draft, Remarks *remarks, PpSetUpdate *update, GError **error)
{
  g_autoptr (PpOutcome) outcome =
      check_size (draft, error)
          ? pp_store_run_sync (store, PP_STEP (save_set, .draft = draft, .is_on = TRUE), error)
          : NULL;

  if (outcome == NULL)
    return FALSE;

  pp_cli_warn_of_failure (store);

  return print_set (outcome->step->draft, remarks, update, error);
}

static gboolean
check_room (const PpSetUpdate *update, GError **error)
{
  g_autofree char *cause = pp_fields_describe_left_out (update->left_out);

  if (cause != NULL)
    g_set_error_literal (error, PP_ERROR, PP_ERROR_LIMIT, cause);

  return cause == NULL;
}

gboolean
pp_command_import_set (const PpCall *call, GError **error)
{
  g_auto (Remarks) remarks = remarks_new ();
  g_autoptr (PpSetDraft) draft = read_set (call, &remarks, error);
  g_autoptr (PpStore) store = draft != NULL ? pp_cli_open_store (PP_STORE_READ_WRITE, error) : NULL;
  g_auto (PpSetUpdate) update = { 0 };
  PpCardSet *existing;

  if (store == NULL)
    return FALSE;

  if (call->name != NULL)
    g_set_str (&draft->name, call->name);
  if (call->earned)
    draft->rules = &pp_earned_set_rules;
  existing = pp_party_find_set_by_name (pp_store_get_party (store), draft->name, NULL);
  if (existing == NULL)
    return save_set (store, draft, &remarks, NULL, error);
  if (!check_is_custom (existing, error))
    return FALSE;

  update = remarks.is_shared ? pp_set_update_plan_shared (draft, existing)
                             : pp_set_update_plan (draft, existing);
  if (!check_size (draft, error) || !check_room (&update, error))
    return FALSE;
  if (update.n_in_common == 0 && !call->replace)
    {
      g_set_error (error, PP_ERROR, PP_ERROR_NAME_TAKEN,
                   /* Translators: %s is the name of a set. */
                   _ ("You already have “%s”, and this list has no card in common with it. Keep "
                      "both with --name, or use --replace."),
                   pp_card_set_get_name (existing));
      return FALSE;
    }

  return save_set (store, draft, &remarks, &update, error);
}
