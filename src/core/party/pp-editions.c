/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/party/pp-editions.h"

#include <glib/gi18n.h>

#include "core/cards/pp-earned-set.h"
#include "core/cards/pp-field-order.h"
#include "core/party/pp-lost-albums.h"
#include "core/party/pp-party-sets.h"
#include "core/pp-error.h"
#include "core/pp-name.h"

static gboolean
check_is_custom (PpCardSet *set, GError **error)
{
  if (pp_card_set_is_own (set))
    return TRUE;

  /* Translators: %s is the name of a set. */
  g_set_error (error, PP_ERROR, PP_ERROR_NOT_ALLOWED, _ ("“%s” is built in and cannot be changed"),
               pp_card_set_get_name (set));

  return FALSE;
}

gboolean
pp_party_check_set_name (PpParty *self, const char *id, const char *name, GError **error)
{
  g_autofree char *clean = pp_name_clean (name, PP_MAX_NAME, error);
  PpCardSet *namesake = pp_party_find_set_by_name (self, name, NULL);

  if (namesake != NULL && namesake != pp_party_find_set (self, id))
    {
      /* Translators: %s is the name of a set. */
      g_set_error (error, PP_ERROR, PP_ERROR_NAME_TAKEN, _ ("There is already a set called “%s”"),
                   pp_card_set_get_name (namesake));
      return FALSE;
    }

  return clean != NULL;
}

static gboolean
check_draft (PpParty *self, const PpSetDraft *draft, GError **error)
{
  PpCardSet *old = pp_party_find_set (self, draft->id);

  return (old == NULL || check_is_custom (old, error)) &&
         pp_party_check_set_name (self, draft->id, draft->name, error) &&
         pp_set_draft_check_size (draft, error);
}

static gboolean
is_owned (PpParty *self, const PpCard *card)
{
  for (guint i = 0; i < self->players->len; i++)
    if (pp_player_count_owned (self->players->pdata[i], card) > 0)
      return TRUE;

  return FALSE;
}

static gboolean
is_erased (const PpCardRow *row, GHashTable *erased_ids)
{
  g_autofree char *origin = pp_card_row_dup_origin (row);

  return erased_ids != NULL && (g_hash_table_contains (erased_ids, row->id) ||
                                g_hash_table_contains (erased_ids, origin));
}

/* Its own id, unless a card of another tier has that in @edition. */
static char *
dup_retired_id (const PpCard *card, PpCardSet *edition)
{
  return pp_card_set_find (edition, card->id) == NULL
             ? g_strdup (card->id)
             : g_strconcat (card->id, "~", pp_rarity_get_id (card->rarity), NULL);
}

/* Returns: (transfer full): @draft, and after it the owned cards of @old that it leaves out */
static PpCardSet *
create_edition (PpParty *self, const PpSetDraft *draft, PpCardSet *old, GHashTable *erased_ids)
{
  g_autoptr (PpCardSet) bare = pp_card_set_new (draft);
  g_autoptr (PpSetDraft) whole = pp_card_set_to_draft (bare);
  PpFieldOrder order = pp_field_order_between (old, bare);

  for (guint i = 0; i < pp_card_set_get_size (old); i++)
    {
      const PpCard *card = pp_card_set_get_card (old, i);

      if (is_owned (self, card) && pp_card_set_find_heir (bare, card) == NULL &&
          !is_erased (card->row, erased_ids))
        {
          PpCardRow *row = pp_set_draft_add_copy (whole, card->row);

          g_free (row->id);
          row->id = dup_retired_id (card, bare);
          row->rarity = card->rarity;
          row->retired = TRUE;
          pp_field_order_apply_to_row (&order, row);
        }
    }

  return pp_card_set_new (whole);
}

static PpCardSet *
replace_set (PpParty *self, PpCardSet *old, const PpSetDraft *draft, GHashTable *erased_ids)
{
  PpCardSet *set = create_edition (self, draft, old, erased_ids);
  guint index;

  for (guint i = 0; i < self->players->len; i++)
    {
      PpPlayer *player = self->players->pdata[i];
      PpAlbum *album = pp_player_find_album (player, old);

      if (g_ptr_array_find (player->albums, album, &index))
        {
          player->albums->pdata[index] = pp_album_copy_for (album, set);
          pp_album_free (album);
        }
    }

  g_ptr_array_find (self->sets, old, &index);
  self->sets->pdata[index] = set;
  g_object_unref (old);

  return set;
}

static char *
roll_set_id (PpRandom *random)
{
  return g_strdup_printf ("set-%08x", (guint32) pp_random_next (random));
}

/* A lost set that comes back has its old id, which no other may take meanwhile. */
static char *
create_set_id (PpParty *self, const PpSetDraft *draft, const char *wished_id)
{
  PpRandom random = pp_random_from_text (draft->name);
  g_autofree char *id = roll_set_id (&random);
  const char *lost_id = pp_lost_albums_recognise (self, draft, id);

  if (lost_id != NULL && pp_party_find_set (self, lost_id) == NULL)
    return g_strdup (lost_id);

  if (wished_id != NULL)
    g_set_str (&id, wished_id);
  while (pp_party_find_set (self, id) != NULL || pp_lost_albums_know_set (self, id))
    {
      g_free (id);
      id = roll_set_id (&random);
    }

  return g_steal_pointer (&id);
}

void
pp_party_give_ids (PpParty *self, PpSetDraft *draft, const char *wished_id)
{
  PpCardSet *old = pp_party_find_set (self, draft->id);
  g_autoptr (PpSetDraft) before = old != NULL ? pp_card_set_to_draft (old) : NULL;
  g_autofree char *name = pp_name_clean (draft->name, PP_MAX_NAME, NULL);

  if (name != NULL)
    g_set_str (&draft->name, name);

  /* Which cards are retired follows from who owns them. */
  pp_set_draft_drop_retired (draft);
  pp_set_draft_fill_ids (draft, before);
  if (draft->id == NULL)
    draft->id = create_set_id (self, draft, wished_id);
}

PpCardSet *
pp_party_put_set (PpParty *self, PpSetDraft *draft, GHashTable *erased_ids, GError **error)
{
  PpCardSet *old = pp_party_find_set (self, draft->id);
  PpCardSet *set;

  if (!check_draft (self, draft, error))
    return NULL;

  draft->kind = PP_SET_CUSTOM;
  if (old != NULL && pp_card_set_is_earned (old))
    draft->rules = &pp_earned_set_rules;
  else if (draft->rules != &pp_earned_set_rules)
    draft->rules = &pp_own_set_rules;
  draft->unrated = FALSE;
  pp_party_give_ids (self, draft, NULL);

  set = old != NULL ? replace_set (self, old, draft, erased_ids) : pp_card_set_new (draft);
  if (old == NULL)
    g_ptr_array_add (self->sets, set);
  pp_lost_albums_return (self, set);

  return set;
}

gboolean
pp_party_mark_earned (PpParty *self, PpCardSet *set, gboolean is_earned, GError **error)
{
  g_autoptr (PpSetDraft) draft = NULL;

  if (!pp_party_check_set (self, set, error) || !check_is_custom (set, error))
    return FALSE;

  draft = pp_card_set_to_draft (set);
  draft->rules = is_earned ? &pp_earned_set_rules : &pp_own_set_rules;
  pp_set_draft_drop_retired (draft);
  replace_set (self, set, draft, NULL);

  return TRUE;
}

gboolean
pp_party_remove_set (PpParty *self, PpCardSet *set, GHashTable *erased_ids, GError **error)
{
  g_autoptr (PpSetDraft) nothing =
      pp_set_draft_new (pp_card_set_get_id (set), pp_card_set_get_name (set));

  /* A caller's reference outlives an edit or a deletion, which replace the set. */
  if (!g_ptr_array_find (self->sets, set, NULL))
    {
      g_set_error (error, PP_ERROR, PP_ERROR_NOT_FOUND, _ ("There is no set called “%s”"),
                   pp_card_set_get_name (set));
      return FALSE;
    }

  if (!check_is_custom (set, error))
    return FALSE;

  nothing->kind = PP_SET_DELETED;
  nothing->rules = pp_card_set_get_rules (set);
  pp_set_design_assign (&nothing->design, pp_card_set_get_design (set));
  replace_set (self, set, nothing, erased_ids);
  pp_party_drop_unowned_sets (self);

  return TRUE;
}

void
pp_party_erase_rows (PpParty *self, PpCardSet *set, GHashTable *ids)
{
  g_autoptr (PpSetDraft) draft = pp_card_set_to_draft (set);

  for (guint i = 0; i < draft->rows->len; i++)
    ((PpCardRow *) draft->rows->pdata[i])->retired |= is_erased (draft->rows->pdata[i], ids);
  pp_set_draft_drop_retired (draft);

  if (!pp_set_draft_check_size (draft, NULL))
    {
      draft->kind = PP_SET_DELETED;
      g_ptr_array_set_size (draft->rows, 0);
    }
  replace_set (self, set, draft, ids);
  pp_party_drop_unowned_sets (self);
}

static gboolean
drop_picture (PpPicture **slot, GHashTable *pictures)
{
  gboolean is_among = g_hash_table_contains (pictures, *slot);

  if (is_among)
    pp_picture_set (slot, NULL);

  return is_among;
}

void
pp_party_drop_pictures (PpParty *self, GHashTable *pictures)
{
  for (guint set = 0; set < self->sets->len; set++)
    {
      g_autoptr (PpSetDraft) draft = pp_card_set_to_draft (self->sets->pdata[set]);
      gboolean had_any = FALSE;

      for (guint i = 0; i < draft->rows->len; i++)
        had_any |= drop_picture (&((PpCardRow *) draft->rows->pdata[i])->picture, pictures);
      for (guint i = 0; i < PP_N_COVERS; i++)
        had_any |= drop_picture (&draft->design.covers[i].picture, pictures);
      if (had_any)
        replace_set (self, self->sets->pdata[set], draft, NULL);
    }
}

static gboolean
has_owned_card (PpParty *self, PpCardSet *set)
{
  for (guint i = 0; i < pp_card_set_get_size (set); i++)
    if (is_owned (self, pp_card_set_get_card (set, i)))
      return TRUE;

  return FALSE;
}

void
pp_party_drop_unowned_sets (PpParty *self)
{
  for (guint left = self->sets->len; left > 0; left--)
    {
      PpCardSet *set = self->sets->pdata[left - 1];

      if (pp_card_set_get_kind (set) != PP_SET_DELETED || has_owned_card (self, set))
        continue;

      for (guint i = 0; i < self->players->len; i++)
        {
          PpPlayer *player = self->players->pdata[i];

          g_ptr_array_remove (player->albums, pp_player_find_album (player, set));
        }
      g_ptr_array_remove_index (self->sets, left - 1);
    }
}
