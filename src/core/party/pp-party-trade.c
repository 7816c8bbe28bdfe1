/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/party/pp-party-trade.h"

#include "core/party/pp-book.h"

PpPlayer *
pp_trade_find_trader (PpTrade *trade, PpParty *party, PpTradeSide side)
{
  return pp_party_find_player (party, pp_trade_get_player (trade, side));
}

static gint64
count_owned (PpTrade *trade, PpParty *party, PpTradeSide side, const PpCard *card)
{
  const PpPlayer *player = pp_trade_find_trader (trade, party, side);

  return player != NULL ? pp_player_count_copies (player, card) : 0;
}

PpTradeStock
pp_trade_get_stock (PpTrade *trade, PpParty *party, PpTradeSide side, const PpCard *card)
{
  PpTradeSide other = pp_trade_side_other (side);
  gint64 owned = count_owned (trade, party, side, card);
  gint64 offered = pp_trade_get_copies (trade, side, card);

  return (PpTradeStock){
    .owned = owned,
    .offered = offered,
    .spares = MAX (owned - 1, 0),
    .gives_last = offered > 0 && offered >= owned && pp_trade_get_copies (trade, other, card) == 0,
    .other_lacks = count_owned (trade, party, other, card) == 0,
  };
}

static gboolean
is_shown (PpTradeStock stock, PpTradeShow show)
{
  return (show != PP_TRADE_SHOW_SPARES || stock.spares > 0) &&
         (show != PP_TRADE_SHOW_LACKED || stock.other_lacks);
}

GPtrArray *
pp_trade_find_cards (
    PpTrade *trade, PpParty *party, PpTradeSide side, const char *words, PpTradeShow show)
{
  const PpPlayer *player = pp_trade_find_trader (trade, party, side);
  PpBookQuery query = { .words = words, .show = PP_BOOK_OWNED, .lists_finishes = TRUE };
  g_autoptr (GPtrArray) owned = player != NULL ? pp_book_find_cards (party, player, &query) : NULL;
  GPtrArray *cards = g_ptr_array_new ();

  for (guint i = 0; owned != NULL && i < owned->len; i++)
    if (pp_card_set_allows (((PpCard *) owned->pdata[i])->set, PP_USE_TRADE) &&
        is_shown (pp_trade_get_stock (trade, party, side, owned->pdata[i]), show))
      g_ptr_array_add (cards, owned->pdata[i]);

  return cards;
}

PpTradeSummary
pp_trade_summarize (PpTrade *trade, PpParty *party, PpTradeSide side)
{
  PpTradeSummary summary = { .copies = pp_trade_count_copies (trade, side) };
  GPtrArray *cards = pp_trade_get_cards (trade, side);

  for (guint i = 0; i < cards->len; i++)
    {
      PpTradeStock stock = pp_trade_get_stock (trade, party, side, cards->pdata[i]);

      summary.n_new += stock.other_lacks;
      summary.n_last += stock.gives_last;
    }

  return summary;
}
