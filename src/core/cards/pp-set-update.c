/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/cards/pp-set-update.h"

static GHashTable *
index_rows (const PpSetDraft *draft)
{
  GHashTable *rows = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < draft->rows->len; i++)
    {
      PpCardRow *row = draft->rows->pdata[i];

      g_hash_table_insert (rows, row->id, row);
    }

  return rows;
}

static gboolean
states_tiers (const PpSetDraft *draft)
{
  return !draft->unrated && !draft->every_tier;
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

/* An id that the set does not know must not keep a row from being matched by its name. */
static void
match_rows (PpSetDraft *incoming, const PpSetDraft *old, GHashTable *old_rows)
{
  g_autoptr (GPtrArray) new_ids = g_ptr_array_new_full (incoming->rows->len, g_free);

  for (guint i = 0; i < incoming->rows->len; i++)
    {
      PpCardRow *row = incoming->rows->pdata[i];
      gboolean is_new = row->id != NULL && !g_hash_table_contains (old_rows, row->id);

      g_ptr_array_add (new_ids, is_new ? g_steal_pointer (&row->id) : NULL);
    }

  adopt_by_name (incoming, old);

  for (guint i = 0; i < incoming->rows->len; i++)
    {
      PpCardRow *row = incoming->rows->pdata[i];

      if (row->id == NULL)
        row->id = g_steal_pointer (&new_ids->pdata[i]);
    }
}

static gboolean
has_text (const PpSetDraft *draft)
{
  for (guint i = 0; i < draft->rows->len; i++)
    if (((PpCardRow *) draft->rows->pdata[i])->text != NULL)
      return TRUE;

  return FALSE;
}

static void
inherit (PpCardRow *row, const PpCardRow *old, gboolean keeps_tier, gboolean keeps_text)
{
  gboolean has_own_word = row->source_rarity != NULL &&
                          !g_str_equal (row->source_rarity, pp_rarity_get_id (row->rarity));

  if (keeps_tier)
    row->rarity = old->rarity;
  if (row->rarity == old->rarity && !has_own_word)
    g_set_str (&row->source_rarity, old->source_rarity);
  if (keeps_text)
    g_set_str (&row->text, old->text);
  if (row->picture == NULL)
    pp_picture_set (&row->picture, old->picture);
}

static const char *
get_picture_hash (const PpCardRow *row)
{
  return row->picture != NULL ? row->picture->hash : NULL;
}

static gboolean
looks_alike (const PpCardRow *row, const PpCardRow *old)
{
  return g_str_equal (row->name, old->name) && row->rarity == old->rarity &&
         g_strcmp0 (row->text, old->text) == 0 &&
         g_strcmp0 (get_picture_hash (row), get_picture_hash (old)) == 0;
}

/* Takes the rows that it finds a match for out of @old_rows. */
static void
compare_rows (PpSetUpdate *self, PpSetDraft *incoming, const PpSetDraft *old, GHashTable *old_rows)
{
  gboolean keeps_text = !has_text (incoming);

  for (guint i = 0; i < incoming->rows->len; i++)
    {
      PpCardRow *row = incoming->rows->pdata[i];
      PpCardRow *old_row = row->id != NULL ? g_hash_table_lookup (old_rows, row->id) : NULL;

      if (old_row != NULL)
        {
          inherit (row, old_row, !states_tiers (incoming), keeps_text);
          g_hash_table_remove (old_rows, row->id);
        }

      if (old_row == NULL || old_row->retired)
        g_ptr_array_add (self->added, g_strdup (row->name));
      else if (incoming->every_tier != old->every_tier || !looks_alike (row, old_row))
        g_ptr_array_add (self->changed, g_strdup (row->name));
      else
        self->n_unchanged++;
    }
}

PpSetUpdate
pp_set_update_plan (PpSetDraft *incoming, PpCardSet *existing)
{
  g_autoptr (PpSetDraft) old = pp_card_set_to_draft (existing);
  g_autoptr (GHashTable) old_rows = index_rows (old);
  PpSetUpdate update = {
    .added = g_ptr_array_new_with_free_func (g_free),
    .changed = g_ptr_array_new_with_free_func (g_free),
    .removed = g_ptr_array_new_with_free_func (g_free),
  };

  g_set_str (&incoming->id, old->id);
  g_set_str (&incoming->name, old->name);
  incoming->every_tier |= incoming->unrated && old->every_tier;
  pp_set_draft_drop_retired (incoming);

  match_rows (incoming, old, old_rows);
  compare_rows (&update, incoming, old, old_rows);

  for (guint i = 0; i < old->rows->len; i++)
    {
      PpCardRow *row = old->rows->pdata[i];

      if (!row->retired && g_hash_table_contains (old_rows, row->id))
        g_ptr_array_add (update.removed, g_strdup (row->name));
    }

  return update;
}

void
pp_set_update_clear (PpSetUpdate *self)
{
  g_clear_pointer (&self->added, g_ptr_array_unref);
  g_clear_pointer (&self->changed, g_ptr_array_unref);
  g_clear_pointer (&self->removed, g_ptr_array_unref);
}
