/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/reveal/pp-haul.h"

#include "core/cards/pp-neta.h"

/* A granted wish is the greatest. */
static int
rate_news (const PpHighlight *self)
{
  return self->was_wished ? 2 : self->is_new || self->is_new_finish;
}

static int
compare_tier_first (gconstpointer first, gconstpointer second)
{
  const PpHighlight *a = first;
  const PpHighlight *b = second;

  if (a->card->rarity != b->card->rarity)
    return (int) a->card->rarity - (int) b->card->rarity;

  return rate_news (a) != rate_news (b) ? rate_news (a) - rate_news (b)
                                        : (int) a->card->finish - (int) b->card->finish;
}

static int
compare_news_first (gconstpointer first, gconstpointer second)
{
  const PpHighlight *a = first;
  const PpHighlight *b = second;

  return rate_news (a) != rate_news (b) ? rate_news (a) - rate_news (b) : compare_tier_first (a, b);
}

static void
add_pull (PpHighlight *self, const PpPull *pull)
{
  self->card = pull->card;
  self->copies++;
  self->pearls += pull->pearls;
  self->tickets += pull->tickets;
  self->is_new |= pull->is_new;
  self->is_new_finish |= pull->is_new_finish;
  self->was_wished |= pull->was_wished;
  self->is_level_up |= pull->is_level_up;
}

/* Returns: (transfer full) (element-type PpHighlight): one for each card and finish */
static GArray *
merge_copies (const PpOpening *opening, gint64 n_pulls)
{
  gsize size = pp_card_set_get_size (opening->set);
  g_autofree guint *places = g_new0 (guint, size * PP_N_FINISHES); /* counted from 1 */
  GArray *merged = g_array_new (FALSE, TRUE, sizeof (PpHighlight));

  for (gint64 i = 0; i < n_pulls; i++)
    {
      const PpPull *pull = &opening->pulls[i];
      guint *place = &places[pull->card->finish * size + pull->card->index];

      if (*place == 0)
        *place = g_array_set_size (merged, merged->len + 1)->len;
      add_pull (&g_array_index (merged, PpHighlight, *place - 1), pull);
    }

  return merged;
}

static void
pick_highlights (PpHaul *self, const PpOpening *opening)
{
  g_autoptr (GArray) merged = merge_copies (opening, self->n_cards);
  guint best = 0;
  PpHighlight star;

  for (guint i = 1; i < merged->len; i++)
    if (compare_tier_first (&g_array_index (merged, PpHighlight, i),
                            &g_array_index (merged, PpHighlight, best)) > 0)
      best = i;

  star = g_array_index (merged, PpHighlight, best);
  g_array_remove_index (merged, best);
  g_array_sort (merged, compare_news_first);
  if (merged->len >= PP_MAX_HIGHLIGHTS)
    g_array_remove_range (merged, 0, merged->len - PP_MAX_HIGHLIGHTS + 1);
  g_array_sort (merged, compare_tier_first);
  g_array_append_val (merged, star);

  self->n_revealed = 1;
  self->n_highlights = merged->len;
  for (guint i = 0; i < merged->len; i++)
    self->highlights[i] = g_array_index (merged, PpHighlight, i);
}

static void
list_pulls (PpHaul *self, const PpOpening *opening)
{
  self->n_revealed = self->n_highlights = opening->cards_per_pack;
  for (guint i = 0; i < self->n_highlights; i++)
    add_pull (&self->highlights[i], &opening->pulls[i]);
}

PpHaul
pp_haul_of (const PpOpening *opening)
{
  PpHaul self = { .n_cards = (gint64) opening->n_packs * opening->cards_per_pack };

  for (gint64 i = 0; i < self.n_cards; i++)
    {
      self.by_tier[opening->pulls[i].card->rarity]++;
      self.n_new += opening->pulls[i].is_new;
      self.n_new_finishes += opening->pulls[i].is_new_finish;
      self.n_level_ups += opening->pulls[i].is_level_up;
      self.pearls += opening->pulls[i].pearls;
      self.tickets += opening->pulls[i].tickets;
      self.grants_wish |= opening->pulls[i].was_wished;
    }

  if (opening->n_packs > 1)
    pick_highlights (&self, opening);
  else
    list_pulls (&self, opening);

  return self;
}

const PpHighlight *
pp_haul_get_revealed (const PpHaul *self, guint nth)
{
  return &self->highlights[self->n_highlights - self->n_revealed + nth];
}

PpOpening *
pp_opening_new_preview (PpRarity best, PpRandom *random)
{
  PpCardSet *set = pp_neta_get_set ();
  PpOpening *opening = pp_opening_new (set, pp_pack_booster (), 1);
  guint first = pp_random_below (random, PP_N_NETA);

  for (guint i = 0; i < opening->cards_per_pack; i++)
    {
      PpRarity tier = i + 1 == opening->cards_per_pack ? best : PP_RARITY_COMMON;
      gboolean is_new = i % 2 == 0;

      opening->pulls[i] =
          (PpPull){ pp_card_set_get_of_tier (set, tier,
                                             (first + i) % pp_card_set_count_tier (set, tier)),
                    is_new, is_new ? 0 : pp_pearl_refund (tier) };
    }

  return opening;
}
