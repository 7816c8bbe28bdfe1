/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/party/pp-battle.h"

#include "core/cards/pp-card-field.h"

/* Where all cards are of one tier, their maker has said that none comes before another. */
static gboolean
has_ranks (PpCardSet *set)
{
  return pp_card_set_count_tier (set, pp_card_set_fall_back (set, PP_RARITY_COMMON)) <
         pp_card_set_count (set);
}

/* Returns: above 0 if @a is the better by @why's rule, whose field it sets */
static int
compare_cards (const PpCard *a, const PpCard *b, PpTieBreak *why)
{
  if (why->rule == PP_TIE_BY_RARITY)
    return (int) a->rarity - (int) b->rarity;
  if (why->rule == PP_TIE_BY_ORDER)
    return has_ranks (a->set) ? (int) b->index - (int) a->index : 0;

  for (why->field = 0; why->field < pp_card_set_get_design (a->set)->n_fields; why->field++)
    {
      int order = pp_card_compare_numbers (a, b, why->field);

      if (order != 0)
        return order;
    }

  return 0;
}

/* Each rule goes through the cards from the best down. */
static int
compare_sides (const PpBattle *self, guint a, guint b, PpTieBreak *why)
{
  for (why->rule = PP_TIE_BY_RARITY; why->rule <= PP_TIE_BY_ORDER; why->rule++)
    for (guint left = self->n_slots; left > 0; left--)
      {
        int order;

        why->card = self->sides[a].pulls[left - 1].card;
        order = compare_cards (why->card, self->sides[b].pulls[left - 1].card, why);
        if (order != 0)
          return order;
      }

  return 0;
}

void
pp_battle_break_tie (PpBattle *self)
{
  guint tied[PP_BATTLE_MAX_SIDES] = { 0 };
  guint n_tied = 0;
  guint best;
  PpTieBreak why = { 0 };

  for (guint side = 0; side < self->n_sides; side++)
    if (pp_battle_get_place (self, side, self->n_slots) == 1)
      tied[n_tied++] = side;

  best = tied[0];
  for (guint i = 1; i < n_tied; i++)
    if (compare_sides (self, tied[i], best, &why) > 0)
      best = tied[i];

  /* What is told is the last rule that was needed. */
  for (guint i = 0; i < n_tied; i++)
    if (compare_sides (self, best, tied[i], &why) > 0 && why.rule > self->tie_break.rule)
      self->tie_break = why;

  for (guint i = 0; i < n_tied && self->tie_break.rule != PP_TIE_UNBROKEN; i++)
    if (compare_sides (self, best, tied[i], &why) == 0)
      {
        self->sides[tied[i]].won_tie_break = TRUE;
        self->sides[tied[i]].points++;
      }
}
