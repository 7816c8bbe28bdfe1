/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/party/pp-trade.h"

G_BEGIN_DECLS

/* A trade held against what its players own. */

/* Returns: (nullable) */
PpPlayer *pp_trade_find_trader (PpTrade *trade, PpParty *party, PpTradeSide side);

/* How one card, in its finish, stands with the player of one side. */
typedef struct
{
  gint64 owned;
  gint64 offered;
  gint64 spares;
  gboolean gives_last; /* they would be left with none */
  gboolean other_lacks;
} PpTradeStock;

PpTradeStock
pp_trade_get_stock (PpTrade *trade, PpParty *party, PpTradeSide side, const PpCard *card);

typedef enum
{
  PP_TRADE_SHOW_ALL,
  PP_TRADE_SHOW_SPARES,
  PP_TRADE_SHOW_LACKED, /* by the other side */
} PpTradeShow;

/* Returns: (transfer container) (element-type PpCard): what @side could offer, rarest first */
GPtrArray *pp_trade_find_cards (
    PpTrade *trade, PpParty *party, PpTradeSide side, const char *words, PpTradeShow show);

typedef struct
{
  gint64 copies;
  guint n_new;  /* cards that the other side lacks */
  guint n_last; /* cards of which the giver keeps none */
} PpTradeSummary;

PpTradeSummary pp_trade_summarize (PpTrade *trade, PpParty *party, PpTradeSide side);

G_END_DECLS
