/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/party/pp-trade.h"

#include "core/party/pp-party-sets.h"
#include "core/pp-number.h"

typedef struct
{
  PpPlayerId player;
  GPtrArray *cards;   /* of PpCard, each with a reference */
  GHashTable *copies; /* from each of those to a gint64 above 0 */
  gboolean confirmed;
} Offer;

struct _PpTrade
{
  GObject parent_instance;

  Offer offers[PP_TRADE_N_SIDES];
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (PpTrade, pp_trade, G_TYPE_OBJECT)

static Offer
offer_new (PpPlayerId player)
{
  return (Offer){
    .player = player,
    .cards = g_ptr_array_new_with_free_func ((GDestroyNotify) pp_card_unref),
    .copies = g_hash_table_new_full (NULL, NULL, NULL, g_free),
  };
}

static void
offer_replace (Offer *offer, Offer with)
{
  g_ptr_array_unref (offer->cards);
  g_hash_table_unref (offer->copies);
  *offer = with;
}

static gint64
offer_get (const Offer *offer, const PpCard *card)
{
  const gint64 *copies = g_hash_table_lookup (offer->copies, card);

  return copies != NULL ? *copies : 0;
}

/* Returns: whether it changed */
static gboolean
offer_put (Offer *offer, PpParty *party, const PpCard *card, gint64 wanted)
{
  const PpPlayer *player = pp_party_find_player (party, offer->player);
  gint64 most = player != NULL && pp_card_set_allows (card->set, PP_USE_TRADE)
                    ? pp_player_count_copies (player, card)
                    : 0;
  gint64 copies = CLAMP (wanted, 0, most);
  gint64 before = offer_get (offer, card);

  if (copies == before)
    return FALSE;

  if (before == 0)
    g_ptr_array_add (offer->cards, (gpointer) pp_card_ref (card));

  if (copies > 0)
    {
      g_hash_table_insert (offer->copies, (gpointer) card, g_memdup2 (&copies, sizeof copies));
    }
  else
    {
      g_hash_table_remove (offer->copies, card);
      g_ptr_array_remove (offer->cards, (gpointer) card);
    }

  return TRUE;
}

/* Returns: whether it changed */
static gboolean
offer_update (Offer *offer, PpParty *party)
{
  Offer fresh = offer_new (offer->player);
  gboolean changed = FALSE;

  for (guint i = 0; i < offer->cards->len; i++)
    {
      const PpCard *old = offer->cards->pdata[i];
      PpCardSet *set = pp_party_find_set (party, pp_card_set_get_id (old->set));
      const PpCard *card = set != NULL ? pp_card_set_find (set, old->id) : NULL;

      if (card != NULL)
        offer_put (&fresh, party, pp_card_in_finish (card, old->finish), offer_get (offer, old));
      changed |= offer_get (&fresh, old) != offer_get (offer, old);
    }

  fresh.confirmed = offer->confirmed;
  offer_replace (offer, fresh);

  return changed;
}

static void
terms_changed (PpTrade *self)
{
  for (PpTradeSide side = 0; side < PP_TRADE_N_SIDES; side++)
    self->offers[side].confirmed = FALSE;

  g_signal_emit (self, changed_signal, 0);
}

static void
pp_trade_finalize (GObject *object)
{
  for (PpTradeSide side = 0; side < PP_TRADE_N_SIDES; side++)
    offer_replace (&PP_TRADE (object)->offers[side], (Offer){ 0 });

  G_OBJECT_CLASS (pp_trade_parent_class)->finalize (object);
}

static void
pp_trade_class_init (PpTradeClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pp_trade_finalize;

  changed_signal = g_signal_new ("changed", PP_TYPE_TRADE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
pp_trade_init (PpTrade *self)
{
  for (PpTradeSide side = 0; side < PP_TRADE_N_SIDES; side++)
    self->offers[side] = offer_new (0);
}

PpTrade *
pp_trade_new (PpPlayerId first, PpPlayerId second)
{
  PpTrade *self = g_object_new (PP_TYPE_TRADE, NULL);

  self->offers[PP_TRADE_FIRST].player = first;
  self->offers[PP_TRADE_SECOND].player = second;

  return self;
}

PpPlayerId
pp_trade_get_player (PpTrade *self, PpTradeSide side)
{
  return self->offers[side].player;
}

void
pp_trade_set_player (PpTrade *self, PpTradeSide side, PpPlayerId player)
{
  Offer *other = &self->offers[pp_trade_side_other (side)];
  Offer before = self->offers[side];

  if (before.player == player)
    return;

  if (other->player == player)
    {
      self->offers[side] = *other;
      *other = before;
    }
  else
    {
      offer_replace (&self->offers[side], offer_new (player));
    }

  terms_changed (self);
}

GPtrArray *
pp_trade_get_cards (PpTrade *self, PpTradeSide side)
{
  return self->offers[side].cards;
}

gint64
pp_trade_get_copies (PpTrade *self, PpTradeSide side, const PpCard *card)
{
  return offer_get (&self->offers[side], card);
}

gint64
pp_trade_count_copies (PpTrade *self, PpTradeSide side)
{
  const Offer *offer = &self->offers[side];
  gint64 copies = 0;

  for (guint i = 0; i < offer->cards->len; i++)
    copies = pp_number_add (copies, offer_get (offer, offer->cards->pdata[i]));

  return copies;
}

gboolean
pp_trade_is_empty (PpTrade *self)
{
  return self->offers[PP_TRADE_FIRST].cards->len == 0 &&
         self->offers[PP_TRADE_SECOND].cards->len == 0;
}

void
pp_trade_offer (PpTrade *self, PpParty *party, PpTradeSide side, const PpCard *card, gint64 copies)
{
  if (offer_put (&self->offers[side], party, card, copies))
    terms_changed (self);
}

void
pp_trade_offer_spares (PpTrade *self, PpParty *party, PpTradeSide side, GPtrArray *cards)
{
  Offer *offer = &self->offers[side];
  const PpPlayer *player = pp_party_find_player (party, offer->player);
  gboolean changed = FALSE;

  for (guint i = 0; player != NULL && i < cards->len; i++)
    {
      gint64 spares = pp_player_count_copies (player, cards->pdata[i]) - 1;

      if (spares > offer_get (offer, cards->pdata[i]))
        changed |= offer_put (offer, party, cards->pdata[i], spares);
    }

  if (changed)
    terms_changed (self);
}

void
pp_trade_clear (PpTrade *self, PpTradeSide side)
{
  if (self->offers[side].cards->len == 0)
    return;

  offer_replace (&self->offers[side], offer_new (self->offers[side].player));
  terms_changed (self);
}

gboolean
pp_trade_update (PpTrade *self, PpParty *party)
{
  gboolean changed = FALSE;

  for (PpTradeSide side = 0; side < PP_TRADE_N_SIDES; side++)
    changed |= offer_update (&self->offers[side], party);

  if (changed)
    terms_changed (self);

  return changed;
}

gboolean
pp_trade_is_confirmed (PpTrade *self, PpTradeSide side)
{
  return self->offers[side].confirmed;
}

gboolean
pp_trade_is_agreed (PpTrade *self)
{
  return self->offers[PP_TRADE_FIRST].confirmed && self->offers[PP_TRADE_SECOND].confirmed;
}

void
pp_trade_set_confirmed (PpTrade *self, PpTradeSide side, gboolean confirmed)
{
  self->offers[side].confirmed = confirmed && !pp_trade_is_empty (self);
  g_signal_emit (self, changed_signal, 0);
}
