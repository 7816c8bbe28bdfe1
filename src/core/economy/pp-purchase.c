/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/economy/pp-purchase.h"

#include <glib/gi18n.h>

#include "core/cards/pp-neta.h"
#include "core/party/pp-party-sets.h"
#include "core/pp-error.h"
#include "core/pp-number.h"

PpOpening *
pp_opening_new (PpCardSet *set, PpPack pack, guint n_packs)
{
  PpOpening *self = g_new0 (PpOpening, 1);

  self->set = g_object_ref (set);
  self->pack = pack;
  self->n_packs = n_packs;
  self->cards_per_pack = pack.type != NULL && pack.type->is_booster ? PP_BOOSTER_SIZE : 1;
  self->pulls = g_new0 (PpPull, (gsize) n_packs * self->cards_per_pack);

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
check_count (gint64 count, GError **error)
{
  g_autofree char *limit = NULL;

  if (count >= 1 && count <= PP_MAX_PACKS_AT_ONCE)
    return TRUE;

  limit = pp_number_format (PP_MAX_PACKS_AT_ONCE);
  /* Translators: %s is the limit, a large number. */
  g_set_error (error, PP_ERROR, PP_ERROR_LIMIT, _ ("From 1 to %s packs can be opened at once"),
               limit);

  return FALSE;
}

/* A view can hold on to a set that has since been edited or deleted. */
static gboolean
check_current (PpParty *party, PpCardSet *set, GError **error)
{
  PpCardSet *current = pp_party_find_set (party, pp_card_set_get_id (set));

  if ((current == NULL || current == set) && pp_card_set_get_kind (set) != PP_SET_DELETED)
    return TRUE;

  /* Translators: %s is the name of a set. */
  g_set_error (error, PP_ERROR, PP_ERROR_NOT_FOUND, _ ("“%s” has been changed or deleted"),
               pp_card_set_get_name (set));

  return FALSE;
}

static void
fill_boosters (PpOpening *opening, PpAlbum *album, PpRandom *random)
{
  PpBoosterTable table = pp_booster_table (opening->set);

  for (gsize i = 0; i < opening->n_packs; i++)
    pp_booster_open (&table, album, random, &opening->pulls[i * PP_BOOSTER_SIZE]);
}

static void
fill_singles (PpOpening *opening, PpAlbum *album, PpRandom *random)
{
  PpOdds odds = pp_pack_get_odds (opening->pack, opening->set);

  for (guint i = 0; i < opening->n_packs; i++)
    {
      const PpCard *card = pp_pack_roll (&odds, opening->set, random);

      opening->pulls[i] = (PpPull){ card, pp_album_add (album, card, 1) };
    }
}

PpOpening *
pp_purchase_packs (
    PpParty *party, PpPack pack, PpCardSet *set, gint64 count, PpRandom *random, GError **error)
{
  PpPlayer *player = pp_party_get_active_player (party);
  PpPrice price = pp_pack_get_price (pack, set, pp_player_find_album (player, set), count);
  gint64 *purse = price.currency == PP_COINS ? &player->coins : &player->tickets;
  gint64 left = *purse;
  PpOpening *opening;

  if (!check_current (party, set, error) || !pp_pack_check_set (pack, set, error) ||
      !pp_price_pay (price, &left, error) || !check_count (count, error))
    return NULL;

  *purse = left;

  opening = pp_opening_new (set, pack, count);
  if (pack.type->is_booster)
    fill_boosters (opening, pp_player_ensure_album (player, set), random);
  else
    fill_singles (opening, pp_player_ensure_album (player, set), random);

  player->packs_opened = pp_number_add (player->packs_opened, count);
  pp_party_emit_changed (party);

  return opening;
}

static PpOpening *
hand_over (PpParty *party, const PpCard *card)
{
  PpAlbum *album = pp_player_ensure_album (pp_party_get_active_player (party), card->set);
  PpOpening *opening = pp_opening_new (card->set, (PpPack){ 0 }, 1);

  opening->pulls[0] = (PpPull){ card, pp_album_add (album, card, 1) };
  pp_party_emit_changed (party);

  return opening;
}

PpOpening *
pp_purchase_offer (PpParty *party, PpCardOffer offer, GError **error)
{
  if (!check_current (party, offer.card->set, error) ||
      !pp_price_pay ((PpPrice){ PP_COINS, offer.price }, &pp_party_get_active_player (party)->coins,
                     error))
    return NULL;

  return hand_over (party, offer.card);
}

PpOpening *
pp_purchase_craft (PpParty *party, const PpCard *card, GError **error)
{
  PpAlbum *album = pp_player_find_album (pp_party_get_active_player (party), card->set);
  gint64 no_pearls = 0;

  if (card->retired)
    {
      /* Translators: %s is the name of a card. */
      g_set_error (error, PP_ERROR, PP_ERROR_NOT_ALLOWED, _ ("“%s” is no longer in its set"),
                   card->name);
      return NULL;
    }

  if (!check_current (party, card->set, error) ||
      !pp_price_pay ((PpPrice){ PP_PEARLS, pp_pearl_price (card->rarity) },
                     album != NULL ? &album->pearls : &no_pearls, error))
    return NULL;

  return hand_over (party, card);
}

gboolean
pp_purchase_can_afford (const PpPlayer *player, PpPrice price)
{
  g_return_val_if_fail (price.currency != PP_PEARLS, FALSE);

  return (price.currency == PP_COINS ? player->coins : player->tickets) >= price.amount;
}

gboolean
pp_purchase_has_free_sushi (const PpPlayer *player)
{
  PpCardSet *neta = pp_neta_get_set ();

  return pp_pack_get_price (pp_pack_booster (), neta, pp_player_find_album (player, neta), 1)
             .amount == 0;
}
