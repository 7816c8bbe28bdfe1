/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/party/pp-erasure.h"

#include "core/party/pp-editions.h"
#include "core/party/pp-party-sets.h"
#include "core/pp-name.h"

/* Returns: (nullable): the row of @set that is @row, by its id and, if that is a common one, name
 */
static const PpCardRow *
find_same (PpCardSet *set, const PpCardRow *row)
{
  g_autofree char *origin = pp_card_row_dup_origin (row);
  const PpCard *card = pp_card_set_find (set, origin);

  if (card == NULL)
    card = pp_card_set_find (set, row->id);

  return card != NULL && (pp_card_id_is_unique (origin) || pp_name_equal (card->name, row->name))
             ? card->row
             : NULL;
}

/* A set's id follows from its name, so a stranger's set may have it too. */
static gboolean
is_edition (const PpErasure *self, PpCardSet *set)
{
  if (!g_str_equal (pp_card_set_get_id (set), pp_card_set_get_id (self->set)))
    return FALSE;

  for (guint i = 0; i < pp_card_set_get_size (set); i++)
    if (find_same (self->set, pp_card_set_get_card (set, i)->row) != NULL)
      return TRUE;

  return FALSE;
}

static gboolean
has_id (const PpErasure *self, const PpCardRow *row)
{
  g_autofree char *origin = pp_card_row_dup_origin (row);

  return self->takes_set || g_hash_table_contains (self->ids, origin);
}

static void
learn_set (PpErasure *self, PpCardSet *set)
{
  for (guint i = 0; i < pp_card_set_get_size (set); i++)
    {
      const PpCard *card = pp_card_set_get_card (set, i);

      if (!has_id (self, card->row))
        continue;

      g_hash_table_insert (self->names, pp_name_fold (card->name), g_strdup (card->name));
      if (card->picture != NULL)
        g_hash_table_add (self->pictures, g_strdup (card->picture->hash));
    }
}

PpErasure *
pp_erasure_new (PpCardSet *set, GHashTable *row_ids)
{
  PpErasure *self = g_new (PpErasure, 1);

  *self = (PpErasure){
    .set = g_object_ref (set),
    .takes_set = row_ids == NULL,
    .ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
    .names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free),
    .pictures = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
  };
  for (guint i = 0; row_ids != NULL && i < pp_card_set_get_size (set); i++)
    {
      const PpCardRow *row = pp_card_set_get_card (set, i)->row;
      g_autofree char *origin = pp_card_row_dup_origin (row);

      if (g_hash_table_contains (row_ids, row->id) || g_hash_table_contains (row_ids, origin))
        g_hash_table_add (self->ids, g_steal_pointer (&origin));
    }
  learn_set (self, set);

  return self;
}

void
pp_erasure_free (PpErasure *self)
{
  g_object_unref (self->set);
  g_hash_table_unref (self->ids);
  g_hash_table_unref (self->names);
  g_hash_table_unref (self->pictures);
  g_free (self);
}

void
pp_erasure_learn (PpErasure *self, PpParty *earlier)
{
  PpCardSet *set = pp_party_find_set (earlier, pp_card_set_get_id (self->set));

  if (set != NULL && is_edition (self, set))
    learn_set (self, set);
}

static gboolean
covers (const PpErasure *self, const PpCardRow *row)
{
  g_autofree char *name = pp_name_fold (row->name);

  return g_hash_table_contains (self->names, name) ||
         (row->picture != NULL && g_hash_table_contains (self->pictures, row->picture->hash));
}

static gboolean
apply_to_set (const PpErasure *self, PpParty *earlier, PpCardSet *set, PpParty *present)
{
  PpCardSet *living = pp_party_find_set (present, pp_card_set_get_id (set));
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < pp_card_set_get_size (set); i++)
    {
      const PpCardRow *row = pp_card_set_get_card (set, i)->row;

      if (covers (self, row) && (living == NULL || find_same (living, row) == NULL))
        g_hash_table_add (ids, row->id);
    }

  if (g_hash_table_size (ids) > 0)
    pp_party_erase_rows (earlier, set, ids);

  return g_hash_table_size (ids) > 0;
}

gboolean
pp_erasure_apply (const PpErasure *self, PpParty *earlier, PpParty *present)
{
  g_autoptr (PpParty) unchanged = pp_party_copy (earlier);
  gboolean has_lost = FALSE;

  for (guint i = 0; i < unchanged->sets->len; i++)
    {
      PpCardSet *set = unchanged->sets->pdata[i];

      if (pp_card_set_is_own (set) && g_ptr_array_find (earlier->sets, set, NULL))
        has_lost |= apply_to_set (self, earlier, set, present);
    }

  return has_lost;
}
