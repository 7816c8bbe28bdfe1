/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/party/pp-party.h"

G_BEGIN_DECLS

typedef enum
{
  PP_TRADE_FIRST,
  PP_TRADE_SECOND,
  PP_TRADE_N_SIDES
} PpTradeSide;

static inline PpTradeSide
pp_trade_side_other (PpTradeSide side)
{
  return side == PP_TRADE_FIRST ? PP_TRADE_SECOND : PP_TRADE_FIRST;
}

/**
 * PpTrade:
 *
 * What two players offer each other, and whether each has confirmed. It is no part of the party
 * and moves nothing until its step is taken. It emits `changed`, and any change of its players or
 * offers takes back both confirmations. Each finish of a card is offered and counted by itself.
 */
#define PP_TYPE_TRADE (pp_trade_get_type ())
G_DECLARE_FINAL_TYPE (PpTrade, pp_trade, PP, TRADE, GObject)

PpTrade *pp_trade_new (PpPlayerId first, PpPlayerId second);

PpPlayerId pp_trade_get_player (PpTrade *self, PpTradeSide side);

/* Their offer starts empty. Choosing the other side's player makes the two change places. */
void pp_trade_set_player (PpTrade *self, PpTradeSide side, PpPlayerId player);

/* Returns: (transfer none) (element-type PpCard): what @side offers, in the order of adding */
GPtrArray *pp_trade_get_cards (PpTrade *self, PpTradeSide side);
gint64 pp_trade_get_copies (PpTrade *self, PpTradeSide side, const PpCard *card);
gint64 pp_trade_count_copies (PpTrade *self, PpTradeSide side);
gboolean pp_trade_is_empty (PpTrade *self);

/* Offers @copies of @card in all, or as many as are owned. What is never traded is left out. */
void
pp_trade_offer (PpTrade *self, PpParty *party, PpTradeSide side, const PpCard *card, gint64 copies);

/* Offers all but one copy of each of @cards, unless more are offered already. */
void pp_trade_offer_spares (PpTrade *self, PpParty *party, PpTradeSide side, GPtrArray *cards);
void pp_trade_clear (PpTrade *self, PpTradeSide side);

/* Follows edited sets, and drops copies that are no longer owned. Returns: whether it changed */
gboolean pp_trade_update (PpTrade *self, PpParty *party);

gboolean pp_trade_is_confirmed (PpTrade *self, PpTradeSide side);
gboolean pp_trade_is_agreed (PpTrade *self);

/* An empty trade cannot be confirmed. */
void pp_trade_set_confirmed (PpTrade *self, PpTradeSide side, gboolean confirmed);

G_END_DECLS
