/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/economy/pp-collector.h"
#include "core/economy/pp-opening.h"

PpOpening *
pp_opening_new (PpCardSet *set, PpPack pack, guint n_packs)
{
  PpOpening self = { g_object_ref (set), pack, n_packs, pp_pack_count_cards (pack, set) };

  self.pulls = g_new0 (PpPull, (gsize) n_packs * self.cards_per_pack);

  return g_rc_box_dup (sizeof self, &self);
}

PpOpening *
pp_opening_new_island (PpIsland *island)
{
  PpOpening *self = pp_opening_new (island->card.set, pp_pack_island (), 1);

  self->pulls[0] = (PpPull){ pp_card_ref (&island->card), .is_new = TRUE };

  return self;
}

PpOpening *
pp_opening_ref (PpOpening *self)
{
  return g_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  PpOpening *self = data;

  if (self->pack.type->kind == PP_PACK_ISLAND)
    pp_card_unref (self->pulls[0].card);
  g_object_unref (self->set);
  g_free (self->pulls);
}

void
pp_opening_unref (PpOpening *self)
{
  g_rc_box_release_full (self, clear);
}

static void
fill_boosters (PpOpening *opening, PpAlbum *album, PpRandom *random)
{
  PpBoosterTable table = pp_booster_table (opening->set);

  for (gsize i = 0; i < opening->n_packs; i++)
    pp_booster_open (&table, album, random, &opening->pulls[i * table.n_slots]);
}

static void
fill_singles (PpOpening *opening, PpAlbum *album, PpRandom *random)
{
  PpOdds odds = pp_pack_get_odds (opening->pack, opening->set);

  for (guint i = 0; i < opening->n_packs; i++)
    {
      const PpCard *card = pp_pack_roll (&odds, opening->set, random);

      opening->pulls[i] = pp_pull_into (album, card, TRUE);
    }
}

static void
fill_collectors (PpOpening *opening, PpAlbum *album, PpRandom *random)
{
  PpOdds odds = pp_pack_get_odds (opening->pack, opening->set);

  for (gsize i = 0; i < opening->n_packs; i++)
    pp_collector_open (&odds, album, random, &opening->pulls[i * PP_COLLECTOR_SIZE]);
}

void
pp_opening_fill (PpOpening *self, PpAlbum *album, PpRandom *random)
{
  static void (*const fillers[]) (PpOpening *, PpAlbum *, PpRandom *) = {
    [PP_PACK_SINGLE] = fill_singles,
    [PP_PACK_BOOSTER] = fill_boosters,
    [PP_PACK_COLLECTOR] = fill_collectors,
  };

  fillers[self->pack.type->kind](self, album, random);
}
