/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/economy/pp-pool.h"

#include <stdlib.h>

/* After so many draws of cards that are owned, it is quicker to go through the tier. */
#define MOST_TRIES 64

/* A card's run among all the copies of its tier, laid end to end. */
typedef struct
{
  guint index; /* in its set */
  guint start;
  guint copies;
} Run;

typedef struct
{
  guint size;
  guint n_copies;
  Run *runs; /* %NULL if its cards are all as likely */
} Tier;

struct _PpPool
{
  PpCardSet *set;
  Tier tiers[PP_N_RARITIES];
};

G_STATIC_ASSERT ((guint64) PP_MAX_CARDS *PP_MAX_COPIES <= G_MAXUINT);

static Tier
lay_out (PpCardSet *set, PpRarity rarity)
{
  Tier tier = { pp_card_set_count_tier (set, rarity) };
  gboolean is_even = TRUE;

  tier.runs = g_new (Run, tier.size);
  for (guint i = 0; i < tier.size; i++)
    {
      const PpCard *card = pp_card_set_get_of_tier (set, rarity, i);

      tier.runs[i] = (Run){ card->index, tier.n_copies, MAX (card->row->copies, 1) };
      tier.n_copies += tier.runs[i].copies;
      is_even &= tier.runs[i].copies == tier.runs[0].copies;
    }
  if (is_even)
    g_clear_pointer (&tier.runs, g_free);

  return tier;
}

static void
free_pool (gpointer data)
{
  PpPool *self = data;

  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    g_free (self->tiers[tier].runs);
  g_free (self);
}

static GQuark pool_quark (void);
G_DEFINE_QUARK (PpPool, pool)

const PpPool *
pp_pool_of (PpCardSet *set)
{
  PpPool *self = g_object_get_qdata (G_OBJECT (set), pool_quark ());

  if (self != NULL)
    return self;

  self = g_new (PpPool, 1);
  self->set = set;
  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    self->tiers[tier] = lay_out (set, tier);

  /* Threads share a set, and another may have been quicker. */
  if (!g_object_replace_qdata (G_OBJECT (set), pool_quark (), NULL, self, free_pool, NULL))
    free_pool (self);

  return g_object_get_qdata (G_OBJECT (set), pool_quark ());
}

gboolean
pp_pool_is_weighted (const PpPool *self)
{
  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    if (self->tiers[tier].runs != NULL)
      return TRUE;

  return FALSE;
}

static int
compare_index (const void *key, const void *run)
{
  return (int) ((const Run *) key)->index - (int) ((const Run *) run)->index;
}

static int
compare_copy (const void *key, const void *item)
{
  guint copy = *(const guint *) key;
  const Run *run = item;

  return copy < run->start ? -1 : copy >= run->start + run->copies;
}

/* The copy is rolled among those that are left, and then moved past the runs that are taken. */
static guint
draw_weighted (const Tier *tier, const PpCard **taken, guint n_taken, PpRandom *random)
{
  Run gaps[PP_MAX_PULLS];
  guint n_left = tier->n_copies;
  guint copy;

  for (guint i = 0; i < n_taken; i++)
    {
      gaps[i] = *(const Run *) bsearch (&(Run){ taken[i]->index }, tier->runs, tier->size,
                                        sizeof (Run), compare_index);
      n_left -= gaps[i].copies;
    }
  qsort (gaps, n_taken, sizeof (Run), compare_index);

  copy = pp_random_below (random, n_left);
  for (guint i = 0; i < n_taken && copy >= gaps[i].start; i++)
    copy += gaps[i].copies;

  return ((const Run *) bsearch (&copy, tier->runs, tier->size, sizeof (Run), compare_copy))->index;
}

const PpCard *
pp_pool_draw (
    const PpPool *self, PpRarity tier, const PpCard **taken, guint n_taken, PpRandom *random)
{
  if (self->tiers[tier].runs != NULL)
    return pp_card_set_get_card (self->set,
                                 draw_weighted (&self->tiers[tier], taken, n_taken, random));

  for (;;)
    {
      const PpCard *card = pp_card_set_get_of_tier (
          self->set, tier, pp_random_below (random, self->tiers[tier].size));
      guint i = 0;

      while (i < n_taken && taken[i]->index != card->index)
        i++;
      if (i == n_taken)
        return card;
    }
}

const PpCard *
pp_pool_draw_missing (const PpPool *self, PpRarity tier, const PpAlbum *album, PpRandom *random)
{
  const Run *run = self->tiers[tier].runs;
  guint n_missing = 0;

  for (guint tries = 0; run == NULL || tries < MOST_TRIES; tries++)
    {
      const PpCard *card = pp_pool_draw (self, tier, NULL, 0, random);

      if (album->owned[card->index] == 0)
        return card;
    }

  for (guint i = 0; i < self->tiers[tier].size; i++)
    n_missing += (album->owned[run[i].index] == 0) * run[i].copies;
  for (gint64 copy = pp_random_below (random, n_missing);; run++)
    {
      copy -= (gint64) (album->owned[run->index] == 0) * run->copies;
      if (copy < 0)
        return pp_card_set_get_card (self->set, run->index);
    }
}
