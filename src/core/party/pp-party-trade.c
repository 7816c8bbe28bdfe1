/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/party/pp-party-trade.h"

#include <glib/gi18n.h>

#include "core/party/pp-book.h"
#include "core/party/pp-party-rooms.h"
#include "core/party/pp-party-sets.h"
#include "core/pp-error.h"

static PpPlayer *
find_trader (PpTrade *trade, PpParty *party, PpTradeSide side)
{
  return pp_party_find_player (party, pp_trade_get_player (trade, side));
}

static gint64
count_owned (PpTrade *trade, PpParty *party, PpTradeSide side, const PpCard *card)
{
  const PpPlayer *player = find_trader (trade, party, side);

  return player != NULL ? pp_player_count_owned (player, card) : 0;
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
  const PpPlayer *player = find_trader (trade, party, side);
  PpBookQuery query = { .words = words, .show = PP_BOOK_OWNED };
  g_autoptr (GPtrArray) owned = player != NULL ? pp_book_find_cards (party, player, &query) : NULL;
  GPtrArray *cards = g_ptr_array_new ();

  for (guint i = 0; owned != NULL && i < owned->len; i++)
    if (pp_trade_allows (owned->pdata[i]) &&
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

static gboolean
check_terms (PpParty *self, PpTrade *trade, GError **error)
{
  const PpPlayer *first = find_trader (trade, self, PP_TRADE_FIRST);
  const PpPlayer *second = find_trader (trade, self, PP_TRADE_SECOND);
  const char *refusal = NULL;

  if (first == NULL || second == NULL || first == second ||
      pp_party_get_room_of (self, first) == NULL ||
      pp_party_get_room_of (self, first) != pp_party_get_room_of (self, second))
    refusal = _ ("A trade needs two players in the same room");
  else if (pp_trade_is_empty (trade))
    refusal = _ ("A trade needs at least one card");
  else if (!pp_trade_is_agreed (trade))
    refusal = _ ("Both players must confirm the trade");

  if (refusal != NULL)
    g_set_error_literal (error, PP_ERROR, PP_ERROR_NOT_ALLOWED, refusal);

  return refusal == NULL;
}

static gboolean
check_card (PpParty *self, PpTrade *trade, PpTradeSide side, const PpCard *card, GError **error)
{
  PpTradeSide other = pp_trade_side_other (side);
  gint64 copies = pp_trade_get_copies (trade, side, card);
  gint64 gain = copies - pp_trade_get_copies (trade, other, card);

  if (pp_party_find_set (self, pp_card_set_get_id (card->set)) != card->set)
    {
      /* Translators: %s is the name of a set. */
      g_set_error (error, PP_ERROR, PP_ERROR_NOT_FOUND,
                   /* Translators: %s is the name of a set. */
                   _ ("“%s” has changed since its cards were offered"),
                   pp_card_set_get_name (card->set));
      return FALSE;
    }

  if (count_owned (trade, self, side, card) < copies)
    {
      /* Translators: a player's name and a card's name. */
      g_set_error (error, PP_ERROR, PP_ERROR_FUNDS, _ ("%s no longer has enough copies of “%s”"),
                   find_trader (trade, self, side)->name, card->name);
      return FALSE;
    }

  /* A counter stops at its top, where the copies would vanish. */
  if (gain > G_MAXINT64 - count_owned (trade, self, other, card))
    {
      /* Translators: a player's name and a card's name. */
      g_set_error (error, PP_ERROR, PP_ERROR_LIMIT, _ ("%s cannot hold that many copies of “%s”"),
                   find_trader (trade, self, other)->name, card->name);
      return FALSE;
    }

  return TRUE;
}

/* Adds the copies that @side offers to @player's albums, @sign times. */
static void
add_offer (PpPlayer *player, PpTrade *trade, PpTradeSide side, int sign)
{
  GPtrArray *cards = pp_trade_get_cards (trade, side);

  for (guint i = 0; i < cards->len; i++)
    {
      const PpCard *card = cards->pdata[i];

      pp_album_add (pp_player_ensure_album (player, card->set), card,
                    sign * pp_trade_get_copies (trade, side, card));
    }
}

gboolean
pp_party_trade (PpParty *self, PpTrade *trade, GError **error)
{
  if (!check_terms (self, trade, error))
    return FALSE;

  for (PpTradeSide side = 0; side < PP_TRADE_N_SIDES; side++)
    for (guint i = 0; i < pp_trade_get_cards (trade, side)->len; i++)
      if (!check_card (self, trade, side, pp_trade_get_cards (trade, side)->pdata[i], error))
        return FALSE;

  /* Each gives before they get, so that no counter passes its top on the way. */
  for (PpTradeSide side = 0; side < PP_TRADE_N_SIDES; side++)
    {
      add_offer (find_trader (trade, self, side), trade, side, -1);
      add_offer (find_trader (trade, self, side), trade, pp_trade_side_other (side), 1);
    }

  pp_party_emit_changed (self);

  return TRUE;
}
