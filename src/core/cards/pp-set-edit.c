/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/cards/pp-set-edit.h"

#include <glib/gi18n.h>

#include "core/cards/pp-card-field.h"
#include "core/cards/pp-set-sample.h"
#include "core/cards/pp-set-text.h"
#include "core/pp-name.h"

/* A new row gets its lasting id when the set is saved. No stored id has a control character. */
#define NEW_ID_PREFIX "\t"

struct _PpSetEdit
{
  PpSetDraft *draft; /* its rows are borrowed from all */
  PpSetDraft *all;   /* every row that there has been */
  GHashTable *by_id;
  GHashTable *erased_ids;
  guint64 last_serial;
  char *promised_id; /* nullable */

  PpSetDraft *unchanged;
  PpSetDraft *anchor;
};

static gboolean
is_empty (const char *text)
{
  return text == NULL || *text == '\0';
}

static gboolean
is_blank (const PpCardRow *row)
{
  for (guint i = 0; i < PP_MAX_FIELDS; i++)
    if (row->fields[i] != NULL)
      return FALSE;

  return is_empty (row->name) && is_empty (row->text) && row->picture == NULL &&
         !pp_card_row_has_quiz (row);
}

static PpCardRow *
keep_copy (PpSetEdit *self, const PpCardRow *row, const char *id)
{
  PpCardRow *copy = pp_set_draft_add_copy (self->all, row);

  g_free (copy->id);
  copy->id = id != NULL ? g_strdup (id)
                        : g_strdup_printf (NEW_ID_PREFIX "%" G_GUINT64_FORMAT, ++self->last_serial);
  g_hash_table_insert (self->by_id, copy->id, copy);

  return copy;
}

PpSetEdit *
pp_set_edit_new (PpSetDraft *draft, PpCardSet *saved)
{
  PpSetEdit *self = g_new0 (PpSetEdit, 1);
  g_autoptr (GPtrArray) given = NULL;

  self->draft = draft;
  self->all = pp_set_draft_new (NULL, "");
  self->by_id = g_hash_table_new (g_str_hash, g_str_equal);
  self->erased_ids = g_hash_table_new (g_str_hash, g_str_equal);
  self->unchanged = saved != NULL ? pp_card_set_to_draft (saved) : pp_set_draft_new (NULL, "");

  given = g_steal_pointer (&draft->rows);
  draft->rows = g_ptr_array_new ();
  for (guint i = 0; i < given->len; i++)
    {
      PpCardRow *row = given->pdata[i];
      PpCardRow *copy = keep_copy (self, row, row->id);

      if (!copy->retired)
        g_ptr_array_add (draft->rows, copy);
    }

  pp_set_draft_drop_retired (self->unchanged);
  pp_set_edit_anchor_text (self);

  return self;
}

void
pp_set_edit_free (PpSetEdit *self)
{
  g_hash_table_unref (self->by_id);
  g_hash_table_unref (self->erased_ids);
  pp_set_draft_free (self->draft);
  pp_set_draft_free (self->all);
  pp_set_draft_free (self->unchanged);
  pp_set_draft_free (self->anchor);
  g_free (self->promised_id);
  g_free (self);
}

PpSetDraft *
pp_set_edit_get_draft (PpSetEdit *self)
{
  return self->draft;
}

PpCardRow *
pp_set_edit_find (PpSetEdit *self, const char *id)
{
  return g_hash_table_lookup (self->by_id, id);
}

void
pp_set_edit_put_back (PpSetEdit *self, PpCardRow *row, guint place)
{
  row->retired = FALSE;
  g_hash_table_remove (self->erased_ids, row->id);
  g_ptr_array_insert (self->draft->rows, (int) MIN (place, self->draft->rows->len), row);
}

PpCardRow *
pp_set_edit_append (PpSetEdit *self, const PpCardRow *row)
{
  PpCardRow *copy = keep_copy (self, row, NULL);

  pp_set_edit_put_back (self, copy, G_MAXUINT);

  return copy;
}

guint
pp_set_edit_remove (PpSetEdit *self, PpCardRow *row)
{
  guint place = 0;

  if (g_ptr_array_find (self->draft->rows, row, &place))
    g_ptr_array_remove_index (self->draft->rows, place);
  row->retired = TRUE;

  return place;
}

void
pp_set_edit_move_field (PpSetEdit *self, guint from, int to)
{
  PpFieldOrder order = pp_field_order_move (self->draft->design.n_fields, from, to);

  pp_field_order_apply_to_design (&order, &self->draft->design);
  for (guint i = 0; i < self->all->rows->len; i++)
    pp_field_order_apply_to_row (&order, self->all->rows->pdata[i]);
}

gboolean
pp_set_edit_has_copies (PpSetEdit *self)
{
  for (guint i = 0; i < self->draft->rows->len; i++)
    if (((PpCardRow *) self->draft->rows->pdata[i])->copies > 0)
      return TRUE;

  return FALSE;
}

void
pp_set_edit_set_has_copies (PpSetEdit *self, gboolean has_copies)
{
  for (guint i = 0; i < self->all->rows->len; i++)
    {
      PpCardRow *row = self->all->rows->pdata[i];

      row->copies = has_copies ? MAX (row->copies, 1) : 0;
    }
}

void
pp_set_edit_drop_blank_rows (PpSetEdit *self)
{
  for (guint left = self->draft->rows->len; left > 0; left--)
    if (is_blank (self->draft->rows->pdata[left - 1]))
      pp_set_edit_remove (self, self->draft->rows->pdata[left - 1]);
}

void
pp_set_edit_erase (PpSetEdit *self, PpCardRow *row)
{
  g_return_if_fail (row->retired);

  g_hash_table_add (self->erased_ids, row->id);
}

GHashTable *
pp_set_edit_get_erased_ids (PpSetEdit *self)
{
  return self->erased_ids;
}

void
pp_set_edit_anchor_text (PpSetEdit *self)
{
  g_clear_pointer (&self->anchor, pp_set_draft_free);
  self->anchor = pp_set_draft_copy (self->draft);

  for (guint i = 0; i < self->all->rows->len; i++)
    {
      PpCardRow *row = self->all->rows->pdata[i];

      if (row->retired && !g_hash_table_contains (self->erased_ids, row->id))
        pp_set_draft_add_copy (self->anchor, row);
    }
}

/* Lines are matched with the anchor first, so what was typed on the way makes no difference. The
 * rest reuse the rows that were made for them at the last reading. */
static void
identify (PpSetEdit *self, PpSetDraft *lines)
{
  g_autoptr (GHashTable) anchored = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (PpSetDraft) recent = pp_set_draft_new (NULL, "");

  for (guint i = 0; i < self->anchor->rows->len; i++)
    g_hash_table_add (anchored, ((PpCardRow *) self->anchor->rows->pdata[i])->id);

  for (guint i = 0; i < self->draft->rows->len; i++)
    {
      PpCardRow *row = self->draft->rows->pdata[i];

      if (!g_hash_table_contains (anchored, row->id))
        pp_set_draft_add (recent, row->id, row->name, row->rarity);
    }

  pp_set_draft_adopt_ids (lines, self->anchor, PP_MATCH_RENAMES);
  pp_set_draft_adopt_ids (lines, recent, PP_MATCH_PLACES);
}

gboolean
pp_set_edit_read_text (PpSetEdit *self, const char *text, GArray *guessed_lines, GError **error)
{
  g_autoptr (PpSetDraft) lines = pp_set_draft_copy_empty (self->draft);

  if (!pp_set_text_parse (lines, text, guessed_lines, error))
    return FALSE;

  identify (self, lines);
  while (self->draft->rows->len > 0)
    ((PpCardRow *) g_ptr_array_steal_index (self->draft->rows, self->draft->rows->len - 1))
        ->retired = TRUE;

  for (guint i = 0; i < lines->rows->len; i++)
    {
      PpCardRow *line = lines->rows->pdata[i];
      PpCardRow *row =
          line->id != NULL ? pp_set_edit_find (self, line->id) : keep_copy (self, line, NULL);

      g_set_str (&row->name, line->name);
      row->rarity = line->rarity;
      pp_set_edit_put_back (self, row, i);
    }

  return TRUE;
}

static gboolean
rows_equal (const PpCardRow *a, const PpCardRow *b)
{
  return g_str_equal (a->id, b->id) && pp_card_row_looks_alike (a, b);
}

gboolean
pp_set_edit_is_changed (PpSetEdit *self)
{
  const PpSetDraft *now = self->draft;
  const PpSetDraft *then = self->unchanged;
  guint matched = 0;

  for (guint i = 0; i < now->rows->len; i++)
    if (!is_blank (now->rows->pdata[i]) &&
        (matched == then->rows->len ||
         !rows_equal (now->rows->pdata[i], then->rows->pdata[matched++])))
      return TRUE;

  return matched != then->rows->len || g_strcmp0 (now->name, then->name) != 0 ||
         now->every_tier != then->every_tier || !pp_set_design_equal (&now->design, &then->design);
}

void
pp_set_edit_mark_unchanged (PpSetEdit *self)
{
  pp_set_draft_free (self->unchanged);
  self->unchanged = pp_set_draft_copy (self->draft);
}

const char *
pp_set_edit_get_promised_id (PpSetEdit *self)
{
  return self->promised_id;
}

void
pp_set_edit_promise_id (PpSetEdit *self, const char *id)
{
  g_set_str (&self->promised_id, id);
}

PpCardSet *
pp_set_edit_make_sample_in_tier (PpSetEdit *self, const PpCardRow *row, PpRarity tier)
{
  PpCardRow named = row != NULL ? *row : (PpCardRow){ 0 };

  if (is_empty (named.name))
    named.name = _ ("Your card");

  return pp_set_sample_new (self->draft,
                            self->draft->id != NULL ? self->draft->id : self->promised_id,
                            &(PpSampleCard){ &named, tier }, 1);
}

PpCardSet *
pp_set_edit_make_sample (PpSetEdit *self, const PpCardRow *row)
{
  PpRarity own = row != NULL ? row->rarity : PP_RARITY_RARE;

  return pp_set_edit_make_sample_in_tier (self, row,
                                          self->draft->every_tier ? PP_RARITY_MYTHIC : own);
}

static gboolean
clean_row (PpCardRow *row, const PpSetDesign *design, GError **error)
{
  g_autofree char *name = pp_name_clean (row->name, PP_MAX_NAME, error);
  g_autofree char *text =
      row->text != NULL ? pp_name_clean (row->text, PP_MAX_CARD_TEXT, NULL) : NULL;

  g_set_str (&row->name, name);
  g_set_str (&row->text, text);
  if (g_str_has_prefix (row->id, NEW_ID_PREFIX))
    g_clear_pointer (&row->id, g_free);

  for (guint i = 0; name != NULL && i < design->n_fields; i++)
    if (!pp_card_field_check (&design->fields[i], row->fields[i], error))
      return FALSE;

  return name != NULL;
}

PpSetDraft *
pp_set_edit_finish (PpSetEdit *self, GError **error)
{
  g_autoptr (PpSetDraft) draft = pp_set_draft_new (self->draft->id, self->draft->name);

  draft->every_tier = self->draft->every_tier;
  pp_set_design_assign (&draft->design, &self->draft->design);
  for (guint i = 0; i < self->draft->rows->len; i++)
    {
      PpCardRow *row = self->draft->rows->pdata[i];

      if (!is_blank (row) && !clean_row (pp_set_draft_add_copy (draft, row), &draft->design, error))
        {
          /* Translators: the cause follows. */
          g_prefix_error (error, _ ("Row %u: "), i + 1);
          return NULL;
        }
    }

  return g_steal_pointer (&draft);
}
