/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/cards/pp-set-update.h"

#include "core/cards/pp-field-order.h"
#include "core/pp-name.h"

/* A typo is in no more letters than this, and leaves more than this alone. */
#define LONGEST_TYPO 2

static GHashTable *
index_rows (const PpSetDraft *draft)
{
  GHashTable *rows = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < draft->rows->len; i++)
    {
      PpCardRow *row = draft->rows->pdata[i];

      if (row->id != NULL)
        g_hash_table_insert (rows, row->id, row);
    }

  return rows;
}

static gboolean
states_tiers (const PpSetDraft *draft)
{
  return !draft->unrated && !draft->every_tier;
}

/* Returns: (transfer full): the rows of @set, and one for each that has left it, as it was there */
static PpSetDraft *
list_rows (PpCardSet *set)
{
  g_autoptr (PpSetDraft) whole = pp_card_set_to_draft (set);
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);
  PpSetDraft *draft = pp_set_draft_copy_empty (whole);

  /* Retired rows come last. */
  for (guint i = 0; i < whole->rows->len; i++)
    {
      g_autofree char *origin = pp_card_row_dup_origin (whole->rows->pdata[i]);
      PpCardRow *row;

      if (g_hash_table_contains (ids, origin))
        continue;

      row = pp_set_draft_add_copy (draft, whole->rows->pdata[i]);
      g_set_str (&row->id, origin);
      g_hash_table_add (ids, row->id);
    }

  return draft;
}

/* Cards in the set are matched before retired ones, which come back if they are listed again. */
static void
adopt_by_name (PpSetDraft *incoming, const PpSetDraft *old)
{
  g_autoptr (PpSetDraft) current = pp_set_draft_copy (old);

  pp_set_draft_drop_retired (current);
  /* Without tiers to tell namesakes apart, only their order may. */
  for (guint i = 0; !states_tiers (incoming) && i < current->rows->len; i++)
    ((PpCardRow *) current->rows->pdata[i])->rarity = PP_RARITY_COMMON;

  pp_set_draft_adopt_ids (incoming, current, PP_MATCH_NAMES);
  if (current->rows->len < old->rows->len)
    pp_set_draft_adopt_ids (incoming, old, PP_MATCH_NAMES);
}

/* Whether the list numbers its cards as the set does: most ids that both have bear one name. */
static gboolean
shares_numbering (const PpSetDraft *incoming, GHashTable *old_rows)
{
  int agreement = 0;

  for (guint i = 0; i < incoming->rows->len; i++)
    {
      const PpCardRow *row = incoming->rows->pdata[i];
      const PpCardRow *old = row->id != NULL ? g_hash_table_lookup (old_rows, row->id) : NULL;

      if (old != NULL)
        agreement += pp_name_equal (row->name, old->name) ? 1 : -1;
    }

  return agreement > 0;
}

/* Whether @row is @old under a new name, given that it has its id. */
static gboolean
is_renamed (const PpCardRow *row, const PpCardRow *old, gboolean is_numbered_alike)
{
  if (row->picture != NULL && old->picture != NULL)
    return g_str_equal (row->picture->hash, old->picture->hash);

  return is_numbered_alike || pp_name_equal (old->id, old->name);
}

/* An id such as `card-1` is in many sets, so it counts only after names, and with more to go by. */
static void
match_rows (PpSetDraft *incoming, const PpSetDraft *old, GHashTable *old_rows)
{
  g_autoptr (GPtrArray) given_ids = g_ptr_array_new_full (incoming->rows->len, g_free);
  g_autoptr (GHashTable) matched = NULL;
  gboolean is_numbered_alike = shares_numbering (incoming, old_rows);

  for (guint i = 0; i < incoming->rows->len; i++)
    {
      PpCardRow *row = incoming->rows->pdata[i];
      const PpCardRow *same = row->id != NULL ? g_hash_table_lookup (old_rows, row->id) : NULL;
      gboolean is_sure =
          same != NULL && (pp_card_id_is_unique (row->id) || pp_name_equal (row->name, same->name));

      g_ptr_array_add (given_ids, is_sure ? NULL : g_steal_pointer (&row->id));
    }

  adopt_by_name (incoming, old);

  matched = index_rows (incoming);
  for (guint i = 0; i < incoming->rows->len; i++)
    {
      PpCardRow *row = incoming->rows->pdata[i];
      const char *id = given_ids->pdata[i];
      const PpCardRow *same = id != NULL ? g_hash_table_lookup (old_rows, id) : NULL;

      if (row->id == NULL && id != NULL && !g_hash_table_contains (matched, id) &&
          (same == NULL || is_renamed (row, same, is_numbered_alike)))
        row->id = g_strdup (id);
    }
}

/* What a list does not mention, and so stays as the set has it. */
typedef struct
{
  gboolean tier;
  gboolean text;
  gboolean copies;
  gboolean quiz;
  gboolean fields[PP_MAX_FIELDS];
} Kept;

static Kept
find_kept (const PpSetDraft *incoming)
{
  Kept kept = { .tier = !states_tiers (incoming),
                .text = TRUE,
                .copies = TRUE,
                .quiz = !pp_set_draft_has_quiz (incoming) };

  for (guint i = 0; i < incoming->rows->len; i++)
    {
      const PpCardRow *row = incoming->rows->pdata[i];

      kept.text &= row->text == NULL;
      kept.copies &= row->copies == 0;
    }

  return kept;
}

static void
keep_design (PpSetUpdate *self, PpSetDraft *incoming, const PpSetDraft *old, Kept *kept)
{
  PpFieldOrder order = pp_set_draft_join_design (incoming, &old->design, self->left_out);

  for (guint i = 0; i < PP_MAX_FIELDS; i++)
    kept->fields[i] = order.sources[i] == PP_NO_FIELD;
}

static gboolean
differ_by_typo (const char *a, const char *b)
{
  glong n_a, n_b, head = 0, tail = 0;
  g_autofree gunichar *one = g_utf8_to_ucs4_fast (a, -1, &n_a);
  g_autofree gunichar *other = g_utf8_to_ucs4_fast (b, -1, &n_b);

  while (head < MIN (n_a, n_b) && one[head] == other[head])
    head++;
  while (head + tail < MIN (n_a, n_b) && one[n_a - 1 - tail] == other[n_b - 1 - tail])
    tail++;

  /* Room 101 is not Room 102 misspelt. */
  if (g_unichar_isdigit (one[head]) && g_unichar_isdigit (other[head]))
    return FALSE;

  return head + tail > LONGEST_TYPO && MAX (n_a, n_b) - head - tail <= LONGEST_TYPO;
}

/* Returns: (transfer full): its text and those values that list and set both give, or "" */
static char *
dup_facts (const PpCardRow *row, const PpSetDraft *old, const Kept *kept)
{
  GString *facts = g_string_new (kept->text ? NULL : row->text);

  for (guint i = 0; i < old->design.n_fields; i++)
    if (!kept->fields[i] && row->fields[i] != NULL)
      g_string_append_printf (facts, "\n%u %s", i, row->fields[i]);

  return g_string_free_and_steal (facts);
}

/* A like name alone is not enough: Maria may have left the class as Mario came. */
static void
match_typos (PpSetDraft *incoming, const PpSetDraft *old, const Kept *kept)
{
  g_autoptr (GHashTable) matched = index_rows (incoming);
  g_autoptr (GHashTable) by_facts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  if (g_hash_table_size (matched) == incoming->rows->len)
    return;

  for (guint i = 0; i < old->rows->len; i++)
    {
      PpCardRow *row = old->rows->pdata[i];
      char *facts = dup_facts (row, old, kept);
      gboolean is_free = *facts != '\0' && !g_hash_table_contains (by_facts, facts) &&
                         !g_hash_table_contains (matched, row->id);

      g_hash_table_insert (by_facts, facts, is_free ? row : NULL);
    }

  for (guint i = 0; i < incoming->rows->len; i++)
    {
      PpCardRow *row = incoming->rows->pdata[i];
      g_autofree char *facts = row->id == NULL ? dup_facts (row, old, kept) : NULL;
      const PpCardRow *same = facts != NULL ? g_hash_table_lookup (by_facts, facts) : NULL;

      if (same != NULL && differ_by_typo (row->name, same->name))
        {
          row->id = g_strdup (same->id);
          g_hash_table_remove (by_facts, facts);
        }
    }
}

static void
inherit (PpCardRow *row, const PpCardRow *old, const Kept *kept)
{
  gboolean has_own_word = row->source_rarity != NULL &&
                          !g_str_equal (row->source_rarity, pp_rarity_get_id (row->rarity));

  if (kept->tier)
    row->rarity = old->rarity;
  if (row->rarity == old->rarity && !has_own_word)
    g_set_str (&row->source_rarity, old->source_rarity);
  if (kept->text)
    g_set_str (&row->text, old->text);
  if (kept->copies)
    row->copies = old->copies;
  for (guint i = 0; kept->quiz && i < PP_N_PARTS; i++)
    g_set_str (&row->quiz[i], old->quiz[i]);
  for (guint i = 0; i < PP_MAX_FIELDS; i++)
    if (kept->fields[i])
      g_set_str (&row->fields[i], old->fields[i]);
  if (row->picture == NULL)
    {
      pp_picture_set (&row->picture, old->picture);
      row->is_whole_card = old->is_whole_card;
    }
}

/* Takes the rows that it finds a match for out of @old_rows. */
static void
compare_rows (PpSetUpdate *self,
              PpSetDraft *incoming,
              const PpSetDraft *old,
              GHashTable *old_rows,
              const Kept *kept)
{
  for (guint i = 0; i < incoming->rows->len; i++)
    {
      PpCardRow *row = incoming->rows->pdata[i];
      PpCardRow *old_row = row->id != NULL ? g_hash_table_lookup (old_rows, row->id) : NULL;

      if (old_row != NULL)
        {
          inherit (row, old_row, kept);
          g_hash_table_remove (old_rows, row->id);
          self->n_in_common++;
        }

      if (old_row == NULL || old_row->retired)
        g_ptr_array_add (self->added, g_strdup (row->name));
      else if (incoming->every_tier != old->every_tier || !pp_card_row_looks_alike (row, old_row))
        g_ptr_array_add (self->changed, g_strdup (row->name));
      else
        self->n_unchanged++;
    }
}

static PpSetUpdate
plan (PpSetDraft *incoming, PpCardSet *existing, gboolean brings_design)
{
  g_autoptr (PpSetDraft) old = list_rows (existing);
  g_autoptr (GHashTable) old_rows = index_rows (old);
  PpSetUpdate update = {
    .added = g_ptr_array_new_with_free_func (g_free),
    .changed = g_ptr_array_new_with_free_func (g_free),
    .removed = g_ptr_array_new_with_free_func (g_free),
    .left_out = g_ptr_array_new_with_free_func (g_free),
  };
  Kept kept;

  g_set_str (&incoming->id, old->id);
  g_set_str (&incoming->name, old->name);
  incoming->every_tier |= incoming->unrated && old->every_tier;
  pp_set_draft_drop_retired (incoming);

  kept = find_kept (incoming);
  if (brings_design)
    kept.copies = FALSE;
  else
    keep_design (&update, incoming, old, &kept);

  match_rows (incoming, old, old_rows);
  match_typos (incoming, old, &kept);
  compare_rows (&update, incoming, old, old_rows, &kept);

  for (guint i = 0; i < old->rows->len; i++)
    {
      PpCardRow *row = old->rows->pdata[i];

      if (!row->retired && g_hash_table_contains (old_rows, row->id))
        g_ptr_array_add (update.removed, g_strdup (row->name));
    }

  return update;
}

PpSetUpdate
pp_set_update_plan (PpSetDraft *incoming, PpCardSet *existing)
{
  return plan (incoming, existing, FALSE);
}

PpSetUpdate
pp_set_update_plan_shared (PpSetDraft *incoming, PpCardSet *existing)
{
  return plan (incoming, existing, !pp_set_draft_is_plain (incoming));
}

void
pp_set_update_clear (PpSetUpdate *self)
{
  g_clear_pointer (&self->left_out, g_ptr_array_unref);
  g_clear_pointer (&self->added, g_ptr_array_unref);
  g_clear_pointer (&self->changed, g_ptr_array_unref);
  g_clear_pointer (&self->removed, g_ptr_array_unref);
}
