/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/economy/pp-weekly-shop.h"
#include "core/party/pp-party.h"

G_BEGIN_DECLS

#define PP_MAX_PACKS_AT_ONCE 1000000

typedef struct
{
  const PpCard *card;
  gboolean is_new;
} PpPull;

/* What a purchase brought. */
typedef struct
{
  PpCardSet *set;
  PpPack pack; /* its type is %NULL for a card that was bought outright */
  guint n_packs;
  guint cards_per_pack;
  PpPull *pulls; /* pack after pack, each in the order of its reveal */
} PpOpening;

void pp_opening_free (PpOpening *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PpOpening, pp_opening_free)

/* Each is one whole step for the active player: all of it happens, or nothing and %NULL. */

PpOpening *pp_purchase_packs (
    PpParty *party, PpPack pack, PpCardSet *set, gint64 count, PpRandom *random, GError **error);
PpOpening *pp_purchase_offer (PpParty *party, PpCardOffer offer, GError **error);

G_END_DECLS
