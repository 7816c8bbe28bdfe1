/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/economy/pp-slot-layout.h"

#include <glib/gi18n.h>

#include <string.h>

/* Slots of a preset, for a set with any tiers. */
typedef struct
{
  guint count;
  guint rank;   /* of their tier among those that the set has, from 0 */
  guint one_in; /* how seldom each tier gives way to a better, or 0 for never */
} Recipe;

static const struct
{
  const char *label;
  Recipe recipes[PP_MAX_SLOT_GROUPS + 1];
} presets[] = {
  { N_ ("The usual five") },
  { N_ ("A single card"), { { 1, 0, 3 } } },
  /* Translators: a booster of seven, two and one cards of rising tiers. */
  { N_ ("7 + 2 + 1"), { { 7, 0 }, { 2, 1 }, { 1, 2, 8 } } },
  /* Translators: a booster of 15 cards, of the kind that players pass round and pick from. */
  { N_ ("Draft of 15"), { { 10, 0 }, { 3, 1 }, { 1, 0, 3 }, { 1, 2, 8 } } },
  /* Translators: a very large booster, of 20 cards. */
  { N_ ("Jumbo of 20"), { { 12, 0 }, { 5, 1 }, { 3, 2, 5 } } },
};
G_STATIC_ASSERT (G_N_ELEMENTS (presets) == PP_N_LAYOUT_PRESETS);

gboolean
pp_slot_layout_is_own (PpCardSet *set)
{
  return pp_card_set_get_design (set)->booster[0].count > 0;
}

PpSlotLayout
pp_slot_layout_asked (PpCardSet *set)
{
  PpSlotLayout self;

  memcpy (self.groups,
          pp_slot_layout_is_own (set) ? pp_card_set_get_design (set)->booster
                                      : pp_card_set_get_rules (set)->booster,
          sizeof self.groups);

  return self;
}

PpSlotLayout
pp_slot_layout_given (PpCardSet *set)
{
  PpSlotLayout asked = pp_slot_layout_asked (set);
  PpSlotLayout self = { 0 };

  for (guint i = 0; asked.groups[i].count > 0; i++)
    {
      self.groups[i].count = asked.groups[i].count;
      for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
        self.groups[i].weights[pp_card_set_fall_back (set, tier)] += asked.groups[i].weights[tier];
    }

  return self;
}

guint
pp_slot_layout_count_cards (const PpSlotLayout *self)
{
  guint count = 0;

  for (const PpSlotGroup *group = self->groups; group->count > 0; group++)
    count += group->count;

  return count;
}

guint
pp_slot_layout_count_groups (const PpSlotLayout *self)
{
  guint count = 0;

  while (self->groups[count].count > 0)
    count++;

  return count;
}

static gboolean
have_same_weights (const PpSlotGroup *a, const PpSlotGroup *b)
{
  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    if (a->weights[tier] != b->weights[tier])
      return FALSE;

  return TRUE;
}

gboolean
pp_slot_layout_equal (const PpSlotLayout *a, const PpSlotLayout *b)
{
  guint i = 0;

  for (; a->groups[i].count > 0 && a->groups[i].count == b->groups[i].count; i++)
    if (!have_same_weights (&a->groups[i], &b->groups[i]))
      return FALSE;

  return a->groups[i].count == b->groups[i].count;
}

PpSlotGroup
pp_slot_group_normalize (PpSlotGroup self)
{
  double total = 0;

  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    total += self.weights[tier];
  for (PpRarity tier = 0; total > 0 && tier < PP_N_RARITIES; tier++)
    self.weights[tier] /= total;

  return self;
}

PpRarity
pp_slot_group_find_tier (const PpSlotGroup *self, PpRarity lowest)
{
  while (lowest < PP_N_RARITIES && self->weights[lowest] <= 0)
    lowest++;

  return lowest;
}

PpRarity
pp_slot_layout_find_tier (const PpSlotLayout *self, PpRarity lowest)
{
  PpRarity found = PP_N_RARITIES;

  for (const PpSlotGroup *group = self->groups; group->count > 0; group++)
    found = MIN (found, pp_slot_group_find_tier (group, lowest));

  return found;
}

PpRarity
pp_slot_layout_get_sure_tier (const PpSlotLayout *self)
{
  PpRarity sure = PP_RARITY_COMMON;

  for (const PpSlotGroup *group = self->groups; group->count > 0; group++)
    sure = MAX (sure, pp_slot_group_find_tier (group, PP_RARITY_COMMON));

  return sure;
}

const char *
pp_slot_layout_preset_get_label (guint preset)
{
  return _ (presets[preset].label);
}

static PpSlotGroup
follow_recipe (const Recipe *recipe, PpCardSet *set)
{
  PpSlotGroup group = { recipe->count };
  PpRarity tiers[PP_N_RARITIES] = { 0 };
  int n_tiers = 0;
  int lowest;
  double above = 0;

  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    if (pp_card_set_count_tier (set, tier) > 0)
      tiers[n_tiers++] = tier;

  lowest = CLAMP (n_tiers - 1, 0, (int) recipe->rank);
  for (int i = recipe->one_in > 0 ? n_tiers - 1 : lowest; i >= lowest; i--)
    {
      group.weights[tiers[i]] = above > 0 ? above * (recipe->one_in - 1) : 1;
      above += group.weights[tiers[i]];
    }

  return group;
}

PpSlotLayout
pp_slot_layout_preset (guint preset, PpCardSet *set)
{
  PpSlotLayout self = { 0 };

  for (const Recipe *recipe = presets[preset].recipes; recipe->count > 0; recipe++)
    {
      PpSlotGroup group = follow_recipe (recipe, set);
      PpSlotGroup *place = self.groups;

      /* With few tiers, two recipes come to the same. */
      while (place->count > 0 && !have_same_weights (place, &group))
        place++;
      group.count += place->count;
      *place = group;
    }

  return self;
}

PpCardSet *
pp_slot_layout_make_stand_in (const PpSetDraft *draft)
{
  g_autoptr (PpSetDraft) small = pp_set_draft_copy_empty (draft);
  guint tiers = 0;

  for (guint i = 0; i < draft->rows->len; i++)
    {
      const PpCardRow *row = draft->rows->pdata[i];

      tiers |= row->retired ? 0 : 1U << row->rarity;
    }

  g_set_str (&small->id, "");
  small->every_tier = FALSE;
  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    if (tiers == 0 || draft->every_tier || (tiers & 1U << tier) != 0)
      pp_set_draft_add (small, pp_rarity_get_id (tier), "", tier);

  return pp_card_set_new (small);
}
