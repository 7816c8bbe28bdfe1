/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/economy/pp-weekly-shop.h"
#include "core/party/pp-party.h"

G_BEGIN_DECLS

#define PP_MAX_PACKS_AT_ONCE 1000000

/* What a purchase brought. */
typedef struct
{
  PpCardSet *set;
  PpPack pack; /* its type is %NULL for a card that was bought outright */
  guint n_packs;
  guint cards_per_pack;
  PpPull *pulls; /* pack after pack, each in the order of its reveal */
} PpOpening;

/* With room for its pulls, for a caller that stages one. */
PpOpening *pp_opening_new (PpCardSet *set, PpPack pack, guint n_packs);
void pp_opening_free (PpOpening *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PpOpening, pp_opening_free)

/* Each is one whole step for the active player: all of it happens, or nothing and %NULL. */

PpOpening *pp_purchase_packs (
    PpParty *party, PpPack pack, PpCardSet *set, gint64 count, PpRandom *random, GError **error);
PpOpening *pp_purchase_offer (PpParty *party, PpCardOffer offer, GError **error);

/* Buys @card with pearls of its set. */
PpOpening *pp_purchase_craft (PpParty *party, const PpCard *card, GError **error);

/* Whether the player's free Neta booster is still to be opened. */
gboolean pp_purchase_has_free_sushi (const PpPlayer *player);

/* @price is in coins or tickets; pearls belong to a set. */
gboolean pp_purchase_can_afford (const PpPlayer *player, PpPrice price);

G_END_DECLS
