/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/economy/pp-booster-words.h"

#include <glib/gi18n.h>

#include "core/economy/pp-booster.h"
#include "core/economy/pp-slot-layout.h"

static void
append_part (GString *parts, guint count, const char *tier, gboolean or_better)
{
  if (count == 0)
    return;

  g_string_append (parts, parts->len > 0 ? " + " : "");
  if (or_better)
    /* Translators: a number of cards and the name of a tier, such as "1 Gold or better". */
    g_string_append_printf (parts, _ ("%u %s or better"), count, tier);
  else
    /* Translators: a number of cards and the name of a tier, such as "7 Bronze". */
    g_string_append_printf (parts, C_ ("cards of a tier", "%u %s"), count, tier);
}

char *
pp_booster_dup_promise (PpCardSet *set)
{
  PpSlotLayout layout = pp_slot_layout_given (set);
  guint n_cards = pp_slot_layout_count_cards (&layout);
  guint counts[PP_N_RARITIES][2] = { 0 };
  g_autoptr (GString) parts = g_string_new (NULL);

  if (pp_card_set_allows (set, PP_USE_BAR))
    return g_strdup (_ ("Five sushi cards, one of them rare or better."));
  if (!pp_slot_layout_is_own (set) && !pp_booster_table (set).promises.rare)
    return g_strdup (_ ("Five cards."));
  if (!pp_slot_layout_is_own (set) &&
      pp_card_set_get_design (set)->tiers[PP_RARITY_RARE].name == NULL)
    return g_strdup (_ ("Five cards, one of them rare or better."));

  for (const PpSlotGroup *group = layout.groups; group->count > 0; group++)
    {
      PpRarity lowest = pp_slot_group_find_tier (group, PP_RARITY_COMMON);

      counts[lowest][pp_slot_group_find_tier (group, lowest + 1) < PP_N_RARITIES] += group->count;
    }
  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    for (int or_better = FALSE; or_better <= TRUE; or_better++)
      append_part (parts, counts[tier][or_better], pp_card_set_get_tier_label (set, tier),
                   or_better);

  /* Translators: %s is such as "7 Bronze + 2 Silver + 1 Gold or better". */
  return g_strdup_printf (ngettext ("%u card: %s.", "%u cards: %s.", n_cards), n_cards, parts->str);
}

PpRarity
pp_booster_find_tier (PpCardSet *set, PpRarity lowest)
{
  PpSlotLayout layout = pp_slot_layout_given (set);
  PpRarity tier = pp_slot_layout_find_tier (&layout, lowest);

  return tier < PP_N_RARITIES ? tier : lowest;
}

static char *
describe_pity (PpCardSet *set, PpRarity tier, int within)
{
  /* Translators: 9 or 39, and the name of a tier. */
  return g_strdup_printf (_ ("After %d boosters with no %s or better, the next has one."),
                          within - 1,
                          pp_card_set_get_tier_label (set, pp_booster_find_tier (set, tier)));
}

char *
pp_booster_dup_pity (PpCardSet *set)
{
  PpPromises promises = pp_booster_table (set).promises;
  g_autofree char *epic = describe_pity (set, PP_RARITY_EPIC, PP_EPIC_PITY);
  g_autofree char *legendary = describe_pity (set, PP_RARITY_LEGENDARY, PP_LEGENDARY_PITY);

  if (promises.epic_pity)
    return g_strjoin ("\n", epic, promises.legendary_pity ? legendary : NULL, NULL);

  return promises.legendary_pity ? g_steal_pointer (&legendary) : NULL;
}

char *
pp_booster_dup_slots (guint first, guint count)
{
  /* Translators: places in a booster, from and to. */
  return count > 1 ? g_strdup_printf (_ ("Slots %u–%u"), first, first + count - 1)
                   /* Translators: %u is a place in a booster. */
                   : g_strdup_printf (_ ("Slot %u"), first);
}

static void
tell_of_missing_tiers (GStrvBuilder *notices, PpCardSet *set)
{
  PpSlotLayout layout = pp_slot_layout_asked (set);
  guint slot = 1;

  for (const PpSlotGroup *group = layout.groups; group->count > 0; slot += group++->count)
    for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
      if (group->weights[tier] > 0 && pp_card_set_count_tier (set, tier) == 0)
        {
          g_autofree char *slots = pp_booster_dup_slots (slot, group->count);

          g_strv_builder_take (
              notices, g_strdup_printf (
                           /* Translators: such as "Slots 8–9", then the names of two tiers. */
                           _ ("%s: the set has no %s card, so %s comes in its place."), slots,
                           pp_card_set_get_tier_label (set, tier),
                           pp_card_set_get_tier_label (set, pp_card_set_fall_back (set, tier))));
        }
}

static void
tell_of_unreached_tiers (GStrvBuilder *notices, PpCardSet *set)
{
  PpSlotLayout layout = pp_slot_layout_given (set);

  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    if (pp_card_set_count_tier (set, tier) > 0 && pp_slot_layout_find_tier (&layout, tier) != tier)
      g_strv_builder_take (
          notices,
          /* Translators: %s is the name of a tier. */
          g_strdup_printf (_ ("No slot gives %s cards, so they come only from other packs and "
                              "from pearls."),
                           pp_card_set_get_tier_label (set, tier)));
}

static void
tell_of_pity (GStrvBuilder *notices, PpCardSet *set)
{
  PpSlotLayout layout = pp_slot_layout_given (set);

  if (pp_card_set_get_design (set)->has_pity &&
      pp_slot_layout_find_tier (&layout, PP_RARITY_EPIC) == PP_N_RARITIES)
    g_strv_builder_take (
        notices,
        /* Translators: pity is a guarantee after bad luck. %s is the name of a tier. */
        g_strdup_printf (_ ("Pity cannot be kept, because no slot gives %s or better."),
                         pp_card_set_get_tier_label (set, PP_RARITY_EPIC)));
}

static gboolean
has_own_booster (const PpSetDraft *draft)
{
  return draft->design.booster[0].count > 0 && pp_set_draft_count_cards (draft) > 0;
}

char *
pp_booster_describe_own (const PpSetDraft *draft)
{
  g_autoptr (PpCardSet) set = has_own_booster (draft) ? pp_slot_layout_make_stand_in (draft) : NULL;
  g_autofree char *promise = set != NULL ? pp_booster_dup_promise (set) : NULL;

  /* Translators: %s is a sentence such as “10 cards: 7 Bronze + 3 Silver.” */
  return promise != NULL ? g_strdup_printf (_ ("It has its own booster. %s"), promise) : NULL;
}

GStrv
pp_booster_dup_notices (const PpSetDraft *draft)
{
  g_autoptr (GStrvBuilder) notices = g_strv_builder_new ();

  if (has_own_booster (draft))
    {
      g_autoptr (PpCardSet) set = pp_slot_layout_make_stand_in (draft);

      tell_of_missing_tiers (notices, set);
      tell_of_unreached_tiers (notices, set);
      tell_of_pity (notices, set);
    }

  return g_strv_builder_end (notices);
}
