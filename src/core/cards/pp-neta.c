/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/cards/pp-neta.h"

/* From common up, which the bar's menu relies on. */
static const PpNeta table[] = {
  { "tamago", "Tamago", PP_RARITY_COMMON, PP_EFFECT_PLAIN },
  { "kanikama", "Kanikama", PP_RARITY_COMMON, PP_EFFECT_QUICK },
  { "avocado", "Avocado", PP_RARITY_COMMON, PP_EFFECT_QUICK },
  { "shiitake", "Shiitake", PP_RARITY_COMMON, PP_EFFECT_SEARED },
  { "ika", "Ika", PP_RARITY_COMMON, PP_EFFECT_PAIR },
  { "tako", "Tako", PP_RARITY_COMMON, PP_EFFECT_PLAIN },
  { "ebi", "Ebi", PP_RARITY_COMMON, PP_EFFECT_PAIR },
  { "saba", "Saba", PP_RARITY_COMMON, PP_EFFECT_TIP },
  { "salmon", "Salmon", PP_RARITY_UNCOMMON, PP_EFFECT_PAIR },
  { "akami", "Akami", PP_RARITY_UNCOMMON, PP_EFFECT_PLAIN },
  { "aji", "Aji", PP_RARITY_UNCOMMON, PP_EFFECT_TIP },
  { "kohada", "Kohada", PP_RARITY_UNCOMMON, PP_EFFECT_TIP },
  { "tobiko", "Tobiko", PP_RARITY_UNCOMMON, PP_EFFECT_QUICK },
  { "hokkigai", "Hokkigai", PP_RARITY_UNCOMMON, PP_EFFECT_PLAIN },
  { "hotate", "Hotate", PP_RARITY_UNCOMMON, PP_EFFECT_SEARED },
  { "hamachi", "Hamachi", PP_RARITY_RARE, PP_EFFECT_PLAIN },
  { "tai", "Tai", PP_RARITY_RARE, PP_EFFECT_TIP },
  { "amaebi", "Amaebi", PP_RARITY_RARE, PP_EFFECT_PAIR },
  { "unagi", "Unagi", PP_RARITY_RARE, PP_EFFECT_SEARED },
  { "ikura", "Ikura", PP_RARITY_RARE, PP_EFFECT_QUICK },
  { "kani", "Kani", PP_RARITY_EPIC, PP_EFFECT_PAIR },
  { "kinmedai", "Kinmedai", PP_RARITY_EPIC, PP_EFFECT_SEARED },
  { "awabi", "Awabi", PP_RARITY_EPIC, PP_EFFECT_TIP },
  { "chutoro", "Chutoro", PP_RARITY_EPIC, PP_EFFECT_PLAIN },
  { "uni", "Uni", PP_RARITY_LEGENDARY, PP_EFFECT_TIP },
  { "otoro", "Otoro", PP_RARITY_LEGENDARY, PP_EFFECT_CHEER },
  { "ise-ebi", "Ise Ebi", PP_RARITY_MYTHIC, PP_EFFECT_CHEER },
  { "wagyu", "Wagyu", PP_RARITY_MYTHIC, PP_EFFECT_SEARED },
};
G_STATIC_ASSERT (G_N_ELEMENTS (table) == PP_N_NETA);

/* Each dish is ordered every two minutes, so it adds half of this to the income a minute. */
static const gint64 prices[PP_N_RARITIES] = { 12, 16, 20, 28, 32, 38 };

const PpNeta *
pp_neta_get (guint index)
{
  return &table[index];
}

const PpNeta *
pp_neta_of_card (const PpCard *card)
{
  return card->set == pp_neta_get_set () ? &table[card->index] : NULL;
}

gint64
pp_neta_get_price (const PpNeta *neta)
{
  return prices[neta->rarity];
}

PpCardSet *
pp_neta_get_set (void)
{
  static PpCardSet *set;

  if (g_once_init_enter_pointer (&set))
    {
      g_autoptr (PpSetDraft) draft = pp_set_draft_new (PP_NETA_SET_ID, "Neta");

      draft->kind = PP_SET_BUILT_IN;
      draft->rules = &pp_sushi_rules;
      for (guint i = 0; i < PP_N_NETA; i++)
        pp_set_draft_add (draft, table[i].id, table[i].name, table[i].rarity);

      g_once_init_leave_pointer (&set, pp_card_set_new (draft));
    }

  return set;
}
