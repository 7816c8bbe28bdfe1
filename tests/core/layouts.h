/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "sets.h"

G_BEGIN_DECLS

/* Sixty cards in Bronze, Silver, Gold and Prism. Their booster has @n_cards, with pity, or with 0
 * is the usual one. */
static inline PpSetDraft *
draft_metals (guint n_cards)
{
  static const struct
  {
    PpRarity tier;
    const char *name;
    guint32 color;
    guint size;
  } metals[] = { { PP_RARITY_COMMON, "Bronze", 0xb0773c, 30 },
                 { PP_RARITY_UNCOMMON, "Silver", 0xb8c4d0, 16 },
                 { PP_RARITY_EPIC, "Gold", 0xffc83c, 10 },
                 { PP_RARITY_MYTHIC, "Prism", 0x7ce8ff, 4 } };
  PpSetDraft *draft = pp_set_draft_new (NULL, "Metals");
  PpSlotGroup *group = draft->design.booster;

  for (guint i = 0; i < G_N_ELEMENTS (metals); i++)
    {
      draft->design.tiers[metals[i].tier] =
          (PpOwnTier){ g_strdup (metals[i].name), metals[i].color };
      for (guint nth = 0; nth < metals[i].size; nth++)
        {
          g_autofree char *name = g_strdup_printf ("Newt %u", draft->rows->len + 1);

          pp_set_draft_add (draft, NULL, name, metals[i].tier);
        }
    }

  draft->design.has_pity = n_cards > 0;
  if (n_cards > 1)
    *group++ = (PpSlotGroup){ n_cards - 1 - n_cards / 5, { 1 } };
  if (n_cards >= 5)
    *group++ = (PpSlotGroup){ n_cards / 5, { 0, 1 } };
  if (n_cards > 0)
    *group = (PpSlotGroup){ 1, { [PP_RARITY_EPIC] = 7, [PP_RARITY_MYTHIC] = 1 } };

  return draft;
}

static inline PpCardSet *
add_metals (PpParty *party, guint n_cards)
{
  g_autoptr (PpSetDraft) draft = draft_metals (n_cards);
  g_autoptr (GError) error = NULL;
  PpCardSet *set = play_save_set (party, draft, &error);

  g_assert_no_error (error);

  return set;
}

G_END_DECLS
