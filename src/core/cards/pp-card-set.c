/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/cards/pp-card-set.h"

#include <glib/gi18n.h>

struct _PpCardSet
{
  GObject parent_instance;

  PpSetDraft *source; /* owns the cards' strings */
  PpCard *cards;
  PpCard *finished[PP_N_FINISHES]; /* each made when it is first asked for */
  guint size;
  GHashTable *by_id;
  GPtrArray *tiers[PP_N_RARITIES];
};

G_DEFINE_FINAL_TYPE (PpCardSet, pp_card_set, G_TYPE_OBJECT)

static void
pp_card_set_finalize (GObject *object)
{
  PpCardSet *self = PP_CARD_SET (object);

  pp_set_draft_free (self->source);
  g_free (self->cards);
  for (PpFinish finish = 0; finish < PP_N_FINISHES; finish++)
    g_free (self->finished[finish]);
  g_hash_table_unref (self->by_id);
  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    g_ptr_array_unref (self->tiers[tier]);

  G_OBJECT_CLASS (pp_card_set_parent_class)->finalize (object);
}

static void
pp_card_set_class_init (PpCardSetClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pp_card_set_finalize;
}

static void
pp_card_set_init (PpCardSet *self)
{
  self->by_id = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    self->tiers[tier] = g_ptr_array_new ();
}

static void
add_card (PpCardSet *self, const PpCardRow *row, PpRarity tier)
{
  g_autofree char *id = pp_card_row_dup_card_id (row, tier);
  PpCard *card = &self->cards[self->size];

  /* An id from a file may be just what another row makes of its own. */
  while (g_hash_table_contains (self->by_id, id))
    {
      g_autofree char *taken = id;

      id = g_strconcat (taken, "~", NULL);
    }

  *card = (PpCard){
    .set = self,
    .index = self->size++,
    .id = id,
    .name = row->name,
    .rarity = tier,
    .retired = row->retired,
    .text = row->text,
    .picture = row->picture,
    .row = row,
  };
  g_hash_table_insert (self->by_id, g_steal_pointer (&id), card);
  if (!card->retired)
    g_ptr_array_add (self->tiers[tier], card);
}

PpCardSet *
pp_card_set_new (const PpSetDraft *draft)
{
  PpCardSet *self = g_object_new (PP_TYPE_CARD_SET, NULL);

  self->source = pp_set_draft_copy (draft);
  self->cards = g_new0 (PpCard, (gsize) draft->rows->len * (draft->every_tier ? PP_N_RARITIES : 1));

  for (guint i = 0; i < draft->rows->len; i++)
    {
      PpCardRow *row = self->source->rows->pdata[i];

      for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
        if (tier == row->rarity || (draft->every_tier && !row->retired))
          add_card (self, row, tier);
    }

  return self;
}

PpSetDraft *
pp_card_set_to_draft (PpCardSet *self)
{
  return pp_set_draft_copy (self->source);
}

PpSetDraft *
pp_card_set_to_template (PpCardSet *self)
{
  PpSetDraft *draft = pp_set_draft_copy (self->source);

  g_clear_pointer (&draft->id, g_free);
  draft->kind = PP_SET_CUSTOM;
  draft->rules = &pp_own_set_rules;
  pp_set_draft_drop_retired (draft);

  return draft;
}

const char *
pp_card_set_get_id (PpCardSet *self)
{
  return self->source->id;
}

const char *
pp_card_set_get_name (PpCardSet *self)
{
  return self->source->name;
}

PpSetKind
pp_card_set_get_kind (PpCardSet *self)
{
  return self->source->kind;
}

gboolean
pp_card_set_is_own (PpCardSet *self)
{
  return self->source->kind == PP_SET_CUSTOM || self->source->kind == PP_SET_DELETED;
}

const PpSetRules *
pp_card_set_get_rules (PpCardSet *self)
{
  return self->source->rules;
}

const PpSetDesign *
pp_card_set_get_design (PpCardSet *self)
{
  return &self->source->design;
}

gboolean
pp_card_set_allows (PpCardSet *self, PpSetUse use)
{
  return (self->source->rules->uses & use) != 0;
}

const char *
pp_card_set_get_tier_label (PpCardSet *self, PpRarity tier)
{
  const char *own = self->source->rules->tier_labels[tier];

  if (self->source->design.tiers[tier].name != NULL)
    return self->source->design.tiers[tier].name;

  return own != NULL ? g_dpgettext2 (NULL, "rarity", own) : pp_rarity_get_label (tier);
}

guint32
pp_card_set_get_tier_color (PpCardSet *self, PpRarity tier)
{
  guint32 own = self->source->rules->tier_colors[tier];

  if (self->source->design.tiers[tier].color != 0)
    return self->source->design.tiers[tier].color;

  return own != 0 ? own : pp_rarity_get_color (tier);
}

guint
pp_card_set_get_size (PpCardSet *self)
{
  return self->size;
}

const PpCard *
pp_card_set_get_card (PpCardSet *self, guint index)
{
  return &self->cards[index];
}

const PpCard *
pp_card_set_find (PpCardSet *self, const char *card_id)
{
  return g_hash_table_lookup (self->by_id, card_id);
}

static gboolean
is_whole_row (const PpCard *card)
{
  return !card->retired && !card->set->source->every_tier;
}

const PpCard *
pp_card_set_find_heir (PpCardSet *self, const PpCard *card)
{
  const PpCard *heir = pp_card_set_find (self, card->id);
  g_autofree char *origin = NULL;
  g_autofree char *of_tier = NULL;

  if (heir != NULL &&
      (heir->rarity == card->rarity || (is_whole_row (card) && is_whole_row (heir))))
    return pp_card_in_finish (heir, card->finish);

  origin = pp_card_row_dup_origin (card->row);
  of_tier = g_strconcat (origin, "~", pp_rarity_get_id (card->rarity), NULL);
  heir = pp_card_set_find (self, origin);
  if (heir == NULL || heir->rarity != card->rarity)
    heir = pp_card_set_find (self, of_tier);

  return heir != NULL && heir->rarity == card->rarity ? pp_card_in_finish (heir, card->finish)
                                                      : NULL;
}

guint
pp_card_set_count (PpCardSet *self)
{
  guint count = 0;

  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    count += self->tiers[tier]->len;

  return count;
}

guint
pp_card_set_count_tier (PpCardSet *self, PpRarity tier)
{
  return self->tiers[tier]->len;
}

const PpCard *
pp_card_set_get_of_tier (PpCardSet *self, PpRarity tier, guint nth)
{
  return self->tiers[tier]->pdata[nth];
}

PpRarity
pp_card_set_fall_back (PpCardSet *self, PpRarity tier)
{
  for (int lower = (int) tier; lower >= 0; lower--)
    if (self->tiers[lower]->len > 0)
      return lower;

  while (tier < PP_RARITY_MYTHIC && self->tiers[tier]->len == 0)
    tier++;

  return tier;
}

const PpCard *
pp_card_in_finish (const PpCard *card, PpFinish finish)
{
  PpCardSet *set = card->set;

  if (card->finish == finish || card->island != NULL)
    return card;
  if (finish == PP_FINISH_PLAIN)
    return &set->cards[card->index];

  if (g_once_init_enter_pointer (&set->finished[finish]))
    {
      PpCard *cards = g_memdup2 (set->cards, set->size * sizeof *cards);

      for (guint i = 0; i < set->size; i++)
        cards[i].finish = finish;
      g_once_init_leave_pointer (&set->finished[finish], cards);
    }

  return &set->finished[finish][card->index];
}

static gpointer
get_keeper (const PpCard *card)
{
  return card->island != NULL ? (gpointer) card->island : card->set;
}

const PpCard *
pp_card_ref (const PpCard *card)
{
  g_object_ref (get_keeper (card));

  return card;
}

void
pp_card_unref (const PpCard *card)
{
  g_object_unref (get_keeper (card));
}
