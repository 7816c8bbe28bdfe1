/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/cards/pp-set-draft.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/pp-error.h"
#include "core/pp-name.h"
#include "core/pp-number.h"
#include "core/pp-random.h"

#define ID_PREFIX "card-"
#define ID_LETTERS 12

static void
row_free (gpointer data)
{
  PpCardRow *row = data;

  g_free (row->id);
  g_free (row->name);
  g_free (row->text);
  g_free (row->source_rarity);
  for (guint i = 0; i < PP_MAX_FIELDS; i++)
    g_free (row->fields[i]);
  for (guint i = 0; i < PP_N_PARTS; i++)
    g_free (row->quiz[i]);
  g_clear_pointer (&row->picture, pp_picture_unref);
  g_free (row);
}

PpSetDraft *
pp_set_draft_new (const char *id, const char *name)
{
  PpSetDraft *self = g_new0 (PpSetDraft, 1);

  self->id = g_strdup (id);
  self->name = g_strdup (name);
  self->rules = &pp_own_set_rules;
  self->rows = g_ptr_array_new_with_free_func (row_free);

  return self;
}

void
pp_set_draft_free (PpSetDraft *self)
{
  g_free (self->id);
  g_free (self->name);
  pp_set_design_clear (&self->design);
  g_ptr_array_unref (self->rows);
  g_free (self);
}

PpCardRow *
pp_set_draft_add (PpSetDraft *self, const char *id, const char *name, PpRarity rarity)
{
  PpCardRow *row = g_new0 (PpCardRow, 1);

  row->id = g_strdup (id);
  row->name = g_strdup (name);
  row->rarity = rarity;
  g_ptr_array_add (self->rows, row);

  return row;
}

PpCardRow *
pp_set_draft_add_copy (PpSetDraft *self, const PpCardRow *row)
{
  PpCardRow *copy = pp_set_draft_add (self, row->id, row->name, row->rarity);

  copy->retired = row->retired;
  copy->text = g_strdup (row->text);
  copy->source_rarity = g_strdup (row->source_rarity);
  pp_picture_set (&copy->picture, row->picture);
  copy->is_whole_card = row->is_whole_card;
  copy->copies = row->copies;
  for (guint i = 0; i < PP_MAX_FIELDS; i++)
    copy->fields[i] = g_strdup (row->fields[i]);
  for (guint i = 0; i < PP_N_PARTS; i++)
    copy->quiz[i] = g_strdup (row->quiz[i]);

  return copy;
}

gboolean
pp_card_row_has_quiz (const PpCardRow *row)
{
  for (guint i = 0; i < PP_N_PARTS; i++)
    if (row->quiz[i] != NULL)
      return TRUE;

  return FALSE;
}

gboolean
pp_set_draft_has_quiz (const PpSetDraft *self)
{
  for (guint i = 0; i < self->rows->len; i++)
    if (pp_card_row_has_quiz (self->rows->pdata[i]))
      return TRUE;

  return FALSE;
}

gboolean
pp_card_row_looks_alike (const PpCardRow *a, const PpCardRow *b)
{
  for (guint i = 0; i < PP_N_PARTS; i++)
    if (g_strcmp0 (a->quiz[i], b->quiz[i]) != 0)
      return FALSE;
  for (guint i = 0; i < PP_MAX_FIELDS; i++)
    if (g_strcmp0 (a->fields[i], b->fields[i]) != 0)
      return FALSE;

  return g_str_equal (a->name, b->name) && a->rarity == b->rarity &&
         g_strcmp0 (a->text, b->text) == 0 && pp_picture_equal (a->picture, b->picture) &&
         a->is_whole_card == b->is_whole_card && MAX (a->copies, 1) == MAX (b->copies, 1);
}

PpSetDraft *
pp_set_draft_copy_empty (const PpSetDraft *self)
{
  PpSetDraft *copy = pp_set_draft_new (self->id, self->name);

  copy->kind = self->kind;
  copy->rules = self->rules;
  copy->every_tier = self->every_tier;
  copy->unrated = self->unrated;
  pp_set_design_assign (&copy->design, &self->design);

  return copy;
}

PpSetDraft *
pp_set_draft_copy (const PpSetDraft *self)
{
  PpSetDraft *copy = pp_set_draft_copy_empty (self);

  for (guint i = 0; i < self->rows->len; i++)
    pp_set_draft_add_copy (copy, self->rows->pdata[i]);

  return copy;
}

gboolean
pp_set_draft_is_plain (const PpSetDraft *self)
{
  for (guint i = 0; i < self->rows->len; i++)
    {
      const PpCardRow *row = self->rows->pdata[i];

      if (row->copies > 1 || (row->is_whole_card && row->picture != NULL) ||
          pp_card_row_has_quiz (row))
        return FALSE;
    }

  return pp_set_design_equal (&self->design, &(PpSetDesign){ 0 });
}

PpFieldKind
pp_set_draft_guess_field_kind (const PpSetDraft *self, guint index)
{
  PpFieldKind kind = PP_FIELD_TEXT;
  double number;

  for (guint i = 0; i < self->rows->len; i++)
    {
      const char *value = ((const PpCardRow *) self->rows->pdata[i])->fields[index];

      if (value != NULL && !pp_card_field_parse_number (value, &number))
        return PP_FIELD_TEXT;
      if (value != NULL)
        kind = PP_FIELD_HIGH_BEST;
    }

  return kind;
}

void
pp_set_draft_drop_retired (PpSetDraft *self)
{
  guint kept = 0;

  for (guint i = 0; i < self->rows->len; i++)
    {
      PpCardRow *row = self->rows->pdata[i];

      if (row->retired)
        continue;

      self->rows->pdata[i] = self->rows->pdata[kept];
      self->rows->pdata[kept++] = row;
    }

  g_ptr_array_set_size (self->rows, (int) kept);
}

guint
pp_set_draft_count_cards (const PpSetDraft *self)
{
  guint n_rows = 0;

  for (guint i = 0; i < self->rows->len; i++)
    n_rows += !((PpCardRow *) self->rows->pdata[i])->retired;

  return self->every_tier ? n_rows * PP_N_RARITIES : n_rows;
}

/* The card of the row's own tier has the row's id, so it stays owned when the switch is turned. */
char *
pp_card_row_dup_card_id (const PpCardRow *row, PpRarity tier)
{
  return tier == row->rarity ? g_strdup (row->id)
                             : g_strconcat (row->id, "~", pp_rarity_get_id (tier), NULL);
}

char *
pp_card_row_dup_origin (const PpCardRow *row)
{
  g_autofree char *suffix = g_strconcat ("~", pp_rarity_get_id (row->rarity), NULL);
  gboolean has_suffix = row->retired && g_str_has_suffix (row->id, suffix);

  return g_strndup (row->id, strlen (row->id) - (has_suffix ? strlen (suffix) : 0));
}

gboolean
pp_set_draft_check_size (const PpSetDraft *self, GError **error)
{
  guint n_cards = pp_set_draft_count_cards (self);

  if (n_cards < PP_MIN_CARDS)
    {
      g_set_error (error, PP_ERROR, PP_ERROR_INVALID,
                   /* Translators: %u is how many cards the set has. */
                   _ ("A set needs five cards or more, and this has %u"), n_cards);
      return FALSE;
    }

  if (n_cards > PP_MAX_CARDS)
    {
      g_autofree char *limit = pp_number_format (PP_MAX_CARDS);

      /* Translators: %s is the limit, a large number. */
      g_set_error (error, PP_ERROR, PP_ERROR_LIMIT, _ ("A set can have %s cards at most"), limit);
      return FALSE;
    }

  return TRUE;
}

static void
collect_ids (const PpSetDraft *draft, GHashTable *ids)
{
  for (guint i = 0; i < draft->rows->len; i++)
    {
      PpCardRow *row = draft->rows->pdata[i];

      if (row->id != NULL)
        g_hash_table_add (ids, row->id);
    }
}

static char *
match_key (const PpCardRow *row, gboolean with_rarity)
{
  g_autofree char *name = pp_name_fold (row->name);

  return g_strconcat (with_rarity ? pp_rarity_get_id (row->rarity) : "", "|", name, NULL);
}

static void
adopt (PpCardRow *row, const PpCardRow *old_row, GHashTable *taken)
{
  row->id = g_strdup (old_row->id);
  g_hash_table_add (taken, row->id);
}

/* Rows of one name are paired in their order. */
static void
adopt_by_name (PpSetDraft *self, const PpSetDraft *old, GHashTable *taken, gboolean with_rarity)
{
  g_autoptr (GHashTable) waiting =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_queue_free);

  for (guint i = 0; i < old->rows->len; i++)
    {
      PpCardRow *row = old->rows->pdata[i];
      g_autofree char *key = match_key (row, with_rarity);
      GQueue *namesakes = g_hash_table_lookup (waiting, key);

      if (g_hash_table_contains (taken, row->id))
        continue;
      if (namesakes == NULL)
        {
          namesakes = g_queue_new ();
          g_hash_table_insert (waiting, g_steal_pointer (&key), namesakes);
        }
      g_queue_push_tail (namesakes, row);
    }

  for (guint i = 0; i < self->rows->len; i++)
    {
      PpCardRow *row = self->rows->pdata[i];
      g_autofree char *key = match_key (row, with_rarity);
      GQueue *namesakes = g_hash_table_lookup (waiting, key);

      if (row->id == NULL && namesakes != NULL && !g_queue_is_empty (namesakes))
        adopt (row, g_queue_pop_head (namesakes), taken);
    }
}

static void
adopt_by_place (PpSetDraft *self, const PpSetDraft *old, GHashTable *taken)
{
  g_autoptr (GHashTable) place_after = g_hash_table_new (g_str_hash, g_str_equal);
  guint place = 0;

  for (guint i = 0; i < old->rows->len; i++)
    g_hash_table_insert (place_after, ((PpCardRow *) old->rows->pdata[i])->id,
                         GUINT_TO_POINTER (i + 1));

  for (guint i = 0; i < self->rows->len; i++)
    {
      PpCardRow *row = self->rows->pdata[i];
      PpCardRow *there = place < old->rows->len ? old->rows->pdata[place] : NULL;

      if (row->id == NULL && there != NULL && !there->retired &&
          !g_hash_table_contains (taken, there->id))
        adopt (row, there, taken);
      if (row->id != NULL && g_hash_table_contains (place_after, row->id))
        place = GPOINTER_TO_UINT (g_hash_table_lookup (place_after, row->id));
    }
}

/* A list in which every name is new is another list, whatever stood in its places. */
static gboolean
is_same_list (const PpSetDraft *self, const PpSetDraft *old, GHashTable *taken)
{
  return g_hash_table_size (taken) > 0 || (self->rows->len == 1 && old->rows->len == 1);
}

void
pp_set_draft_adopt_ids (PpSetDraft *self, const PpSetDraft *old, PpMatch match)
{
  g_autoptr (GHashTable) taken = g_hash_table_new (g_str_hash, g_str_equal);

  collect_ids (self, taken);
  adopt_by_name (self, old, taken, TRUE);
  adopt_by_name (self, old, taken, FALSE);
  if (match == PP_MATCH_PLACES || (match == PP_MATCH_RENAMES && is_same_list (self, old, taken)))
    adopt_by_place (self, old, taken);
}

static PpRandom
seed_by_names (const PpSetDraft *self)
{
  g_autoptr (GString) names = g_string_new (self->name);

  for (guint i = 0; i < self->rows->len; i++)
    g_string_append (g_string_append_c (names, '\n'), ((PpCardRow *) self->rows->pdata[i])->name);

  return pp_random_from_text (names->str);
}

void
pp_set_draft_fill_ids (PpSetDraft *self, const PpSetDraft *old)
{
  g_autoptr (GHashTable) taken = g_hash_table_new (g_str_hash, g_str_equal);
  PpRandom random = seed_by_names (self);
  char id[sizeof ID_PREFIX + ID_LETTERS] = ID_PREFIX;

  collect_ids (self, taken);
  if (old != NULL)
    collect_ids (old, taken);

  for (guint i = 0; i < self->rows->len; i++)
    {
      PpCardRow *row = self->rows->pdata[i];

      while (row->id == NULL)
        {
          for (gsize at = strlen (ID_PREFIX); at < sizeof id - 1; at++)
            id[at] = (char) pp_random_between (&random, 'a', 'z');
          if (!g_hash_table_contains (taken, id))
            row->id = g_strdup (id);
        }
    }
}

gboolean
pp_card_id_is_unique (const char *id)
{
  return g_str_has_prefix (id, ID_PREFIX) &&
         strspn (id + strlen (ID_PREFIX), G_CSET_a_2_z) == ID_LETTERS;
}
