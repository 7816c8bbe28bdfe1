/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/cards/pp-album.h"

#include "core/pp-number.h"

PpAlbum *
pp_album_new (PpCardSet *set)
{
  PpAlbum *self = g_new0 (PpAlbum, 1);

  self->set = g_object_ref (set);
  self->owned = g_new0 (gint64, pp_card_set_get_size (set));

  return self;
}

void
pp_album_free (PpAlbum *self)
{
  g_object_unref (self->set);
  g_free (self->owned);
  g_free (self);
}

PpAlbum *
pp_album_copy_for (const PpAlbum *self, PpCardSet *set)
{
  PpAlbum *copy = pp_album_new (set);
  guint size = pp_card_set_get_size (self->set);

  copy->pearls = self->pearls;
  copy->boosters = self->boosters;
  copy->since_epic = self->since_epic;
  copy->since_legendary = self->since_legendary;

  /* Every purchase and every save copies every album, so this case must be quick. */
  if (set == self->set)
    {
      if (size > 0)
        memcpy (copy->owned, self->owned, size * sizeof *self->owned);
      memcpy (copy->unique_in_tier, self->unique_in_tier, sizeof self->unique_in_tier);
      return copy;
    }

  for (guint i = 0; i < size; i++)
    if (self->owned[i] > 0)
      {
        const PpCard *card = pp_card_set_find_heir (set, pp_card_set_get_card (self->set, i));

        if (card != NULL)
          pp_album_add (copy, card, self->owned[i]);
      }

  return copy;
}

gboolean
pp_album_add (PpAlbum *self, const PpCard *card, gint64 count)
{
  gint64 before = self->owned[card->index];
  gint64 after = pp_number_add (before, count);

  self->owned[card->index] = after;
  if (!card->retired)
    self->unique_in_tier[card->rarity] += (after > 0) - (before > 0);

  return before == 0;
}

guint
pp_album_count_found (const PpAlbum *self)
{
  guint found = 0;

  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    found += self->unique_in_tier[tier];

  return found;
}

void
pp_album_tally (const PpAlbum *self, PpCardCounts *counts)
{
  guint size = pp_card_set_get_size (self->set);

  for (guint i = 0; i < size; i++)
    if (self->owned[i] > 0)
      {
        PpRarity tier = pp_card_set_get_card (self->set, i)->rarity;

        counts->unique++;
        counts->total = pp_number_add (counts->total, self->owned[i]);
        counts->by_tier[tier] = pp_number_add (counts->by_tier[tier], self->owned[i]);
      }
}
