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
  for (PpFinish finish = 0; finish < PP_N_FINISHES; finish++)
    g_free (self->in_finish[finish]);
  g_free (self);
}

void
pp_album_add_all (PpAlbum *self, const PpAlbum *other, const PpCard *from, const PpCard *to)
{
  for (PpFinish finish = 0; finish < PP_N_FINISHES; finish++)
    if (finish == PP_FINISH_PLAIN || other->in_finish[finish] != NULL)
      pp_album_add (self, pp_card_in_finish (to, finish),
                    pp_album_count_copies (other, pp_card_in_finish (from, finish)));
}

/* Every purchase and every save copies every album, so this must be quick. */
static PpAlbum *
duplicate (const PpAlbum *self)
{
  gsize size = pp_card_set_get_size (self->set) * sizeof *self->owned;
  PpAlbum *copy = g_memdup2 (self, sizeof *self);

  g_object_ref (copy->set);
  copy->owned = g_memdup2 (self->owned, size);
  for (PpFinish finish = 0; finish < PP_N_FINISHES; finish++)
    copy->in_finish[finish] = g_memdup2 (self->in_finish[finish], size);

  return copy;
}

PpAlbum *
pp_album_copy_for (const PpAlbum *self, PpCardSet *set)
{
  PpAlbum *copy;

  if (set == self->set)
    return duplicate (self);

  copy = pp_album_new (set);
  copy->pearls = self->pearls;
  copy->boosters = self->boosters;
  copy->since_epic = self->since_epic;
  copy->since_legendary = self->since_legendary;
  copy->sealed = self->sealed;
  copy->handed = self->handed;
  copy->honour = self->honour;
  copy->since_wish = self->since_wish;
  copy->wish = self->wish != NULL ? pp_card_set_find_heir (set, self->wish) : NULL;
  if (copy->wish != NULL && copy->wish->retired)
    copy->wish = NULL;

  for (guint i = 0; i < pp_card_set_get_size (self->set); i++)
    {
      const PpCard *card = pp_card_set_get_card (self->set, i);
      const PpCard *heir = self->owned[i] > 0 ? pp_card_set_find_heir (set, card) : NULL;

      if (heir != NULL)
        pp_album_add_all (copy, self, card, heir);
    }

  return copy;
}

static void
add_in_finish (PpAlbum *self, const PpCard *card, gint64 count)
{
  gint64 **copies = &self->in_finish[card->finish];
  gint64 before;

  if (*copies == NULL)
    *copies = g_new0 (gint64, pp_card_set_get_size (self->set));
  before = (*copies)[card->index];
  (*copies)[card->index] += count;
  if (!card->retired)
    self->unique_in_finish[card->finish][card->rarity] += (before + count > 0) - (before > 0);
  if (card == self->wish && count > 0)
    {
      self->wish = NULL;
      self->since_wish = 0;
    }
}

gboolean
pp_album_add (PpAlbum *self, const PpCard *card, gint64 count)
{
  gint64 before = self->owned[card->index];
  gint64 after = pp_number_add (before, count);

  self->owned[card->index] = after;
  if (card->finish != PP_FINISH_PLAIN)
    add_in_finish (self, card, after - before);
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

guint
pp_album_count_finishes (const PpAlbum *self)
{
  guint found = 0;

  for (PpFinish finish = 0; finish < PP_N_FINISHES; finish++)
    for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
      found += self->unique_in_finish[finish][tier];

  return found;
}

PpHonour
pp_album_get_honour (const PpAlbum *self)
{
  guint size = pp_card_set_count (self->set);

  if (size == 0 || pp_album_count_found (self) < size)
    return PP_HONOUR_NONE;

  return pp_album_count_finishes (self) < size * PP_N_SPECIAL_FINISHES ? PP_HONOUR_COMPLETE
                                                                       : PP_HONOUR_MASTERED;
}

static gint64
count_in (const PpAlbum *self, const PpCard *card, PpFinish finish)
{
  return self->in_finish[finish] != NULL ? self->in_finish[finish][card->index] : 0;
}

gint64
pp_album_count_copies (const PpAlbum *self, const PpCard *card)
{
  gint64 plain = self->owned[card->index];

  if (card->finish != PP_FINISH_PLAIN)
    return count_in (self, card, card->finish);

  for (PpFinish finish = 0; finish < PP_N_FINISHES; finish++)
    plain -= count_in (self, card, finish);

  return plain;
}

const PpCard *
pp_album_get_finest (const PpAlbum *self, const PpCard *card)
{
  PpFinish finish = PP_FINISH_FULL_ART;

  while (finish > PP_FINISH_PLAIN && count_in (self, card, finish) == 0)
    finish--;

  return pp_card_in_finish (card, finish);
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
