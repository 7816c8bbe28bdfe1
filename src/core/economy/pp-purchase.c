/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/economy/pp-purchase.h"

#include <glib/gi18n.h>

#include "core/pp-error.h"
#include "core/pp-number.h"

static PpOpening *
opening_new (PpCardSet *set, PpPack pack, guint n_packs, guint cards_per_pack)
{
  PpOpening *self = g_new0 (PpOpening, 1);

  self->set = g_object_ref (set);
  self->pack = pack;
  self->n_packs = n_packs;
  self->cards_per_pack = cards_per_pack;
  self->pulls = g_new0 (PpPull, (gsize) n_packs * cards_per_pack);

  return self;
}

void
pp_opening_free (PpOpening *self)
{
  g_object_unref (self->set);
  g_free (self->pulls);
  g_free (self);
}

static gboolean
check_coins (const PpPlayer *player, gint64 price, GError **error)
{
  g_autofree char *needed = NULL;
  g_autofree char *held = NULL;

  if (price <= player->coins)
    return TRUE;

  needed = pp_number_format (price);
  held = pp_number_format (player->coins);
  g_set_error (error, PP_ERROR, PP_ERROR_FUNDS,
               _ ("Not enough coins: that costs %s and you have %s"), needed, held);

  return FALSE;
}

static gboolean
check_count (gint64 count, GError **error)
{
  g_autofree char *limit = NULL;

  if (count >= 1 && count <= PP_MAX_PACKS_AT_ONCE)
    return TRUE;

  limit = pp_number_format (PP_MAX_PACKS_AT_ONCE);
  g_set_error (error, PP_ERROR, PP_ERROR_LIMIT, _ ("From 1 to %s packs can be opened at once"),
               limit);

  return FALSE;
}

PpOpening *
pp_purchase_packs (
    PpParty *party, PpPack pack, PpCardSet *set, gint64 count, PpRandom *random, GError **error)
{
  PpPlayer *player = pp_party_get_active_player (party);
  gint64 price = pp_number_multiply (pack.type->price, count);
  PpOdds odds = pp_pack_get_odds (pack, set);
  PpOpening *opening;
  PpAlbum *album;

  if (!check_coins (player, price, error) || !check_count (count, error))
    return NULL;

  album = pp_player_ensure_album (player, set);
  opening = opening_new (set, pack, count, 1);
  for (guint i = 0; i < opening->n_packs; i++)
    {
      const PpCard *card = pp_pack_roll (&odds, set, random);

      opening->pulls[i] = (PpPull){ card, pp_album_add (album, card, 1) };
    }

  player->coins -= price;
  player->packs_opened = pp_number_add (player->packs_opened, count);
  pp_party_emit_changed (party);

  return opening;
}

PpOpening *
pp_purchase_offer (PpParty *party, PpCardOffer offer, GError **error)
{
  PpPlayer *player = pp_party_get_active_player (party);
  PpOpening *opening;

  if (!check_coins (player, offer.price, error))
    return NULL;

  opening = opening_new (offer.card->set, (PpPack){ 0 }, 1, 1);
  opening->pulls[0] =
      (PpPull){ offer.card,
                pp_album_add (pp_player_ensure_album (player, opening->set), offer.card, 1) };
  player->coins -= offer.price;
  pp_party_emit_changed (party);

  return opening;
}
