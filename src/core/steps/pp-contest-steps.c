/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/steps/pp-steps.h"

#include <glib/gi18n.h>

#include "core/party/pp-binder.h"
#include "core/party/pp-party-rooms.h"
#include "core/party/pp-party-sets.h"
#include "core/party/pp-party-trade.h"
#include "core/pp-error.h"
#include "core/pp-number.h"

static void
add_side (PpBattle *self, PpPlayerId player, const char *name, PpAlbum *album, PpRandom *random)
{
  PpBoosterTable table = pp_booster_table (self->set);
  guint index = self->n_sides++;
  PpBattleSide *side = &self->sides[index];

  side->player = player;
  side->name = g_strdup (name);
  pp_booster_open (&table, album, random, side->pulls);
  side->points = pp_battle_get_total (self, index, self->n_slots);
}

static void
add_player (PpBattle *self, PpRun *run, PpPlayer *player)
{
  const PpPull *pulls = self->sides[self->n_sides].pulls;

  player->coins -= pp_battle_get_price (self->set);
  add_side (self, player->id, player->name, pp_player_ensure_album (player, self->set),
            &run->chance->random);
  pp_outcome_tell (run->outcome, (PpNews){ PP_NEWS_PACKS_OPENED, player->id, 1,
                                           pp_pack_booster ().type->id, pulls[0].card });
  pp_outcome_tell_pulls (run->outcome, player->id, pulls, self->n_slots);
  pp_outcome_tell (run->outcome, (PpNews){ PP_NEWS_BATTLE_FOUGHT, player->id, 1 });
}

/* The house opens its booster into an album that is thrown away, so it never has pity. */
static void
add_house (PpBattle *self, PpRandom *random)
{
  g_autoptr (PpAlbum) album = pp_album_new (self->set);
  PpPull *pulls = self->sides[self->n_sides].pulls;

  add_side (self, PP_BATTLE_HOUSE, _ ("The House"), album, random);
  for (guint slot = 0; slot < self->n_slots; slot++)
    pulls[slot] = (PpPull){ .card = pulls[slot].card };
}

/* Those who tie share it. Coins left over go one each to the first of them. */
static void
pay_prize (PpBattle *self, PpRun *run)
{
  int n_winners = (int) pp_battle_count_leaders (self, self->n_slots);
  int left_over;

  g_assert (n_winners > 0);
  left_over = PP_BATTLE_PRIZE % n_winners;

  for (guint i = 0; i < self->n_sides; i++)
    {
      PpBattleSide *side = &self->sides[i];
      PpPlayer *player = pp_party_find_player (run->party, side->player);

      if (player != NULL && pp_battle_get_place (self, i, self->n_slots) == 1)
        {
          side->prize = PP_BATTLE_PRIZE / n_winners + (left_over-- > 0);
          player->coins = pp_number_add (player->coins, side->prize);
          pp_outcome_tell (run->outcome, (PpNews){ PP_NEWS_BATTLE_WON, player->id, side->prize });
        }
    }
}

static gboolean
battle (PpRun *run, const PpStep *step, GError **error)
{
  const PpPlayerId *players = (const PpPlayerId *) (gpointer) step->players->data;
  PpBattle *self;

  if (!pp_battle_check (run->party, players, step->players->len, step->set, error))
    return FALSE;

  self = run->outcome->battle = g_rc_box_new0 (PpBattle);
  self->set = g_object_ref (step->set);
  self->n_slots = pp_pack_count_cards (pp_pack_booster (), step->set);
  for (guint i = 0; i < step->players->len; i++)
    add_player (self, run, pp_party_find_player (run->party, players[i]));
  if (step->players->len == 1)
    add_house (self, &run->chance->random);
  pp_battle_break_tie (self);
  pay_prize (self, run);

  return TRUE;
}

static gboolean
check_terms (PpParty *party, PpTrade *trade, GError **error)
{
  const PpPlayer *first = pp_trade_find_trader (trade, party, PP_TRADE_FIRST);
  const PpPlayer *second = pp_trade_find_trader (trade, party, PP_TRADE_SECOND);
  const char *refusal = NULL;

  if (first == NULL || second == NULL || first == second ||
      pp_party_get_room_of (party, first) == NULL ||
      pp_party_get_room_of (party, first) != pp_party_get_room_of (party, second))
    refusal = _ ("A trade needs two players in the same room");
  else if (pp_trade_is_empty (trade))
    refusal = _ ("A trade needs at least one card");
  else if (!pp_trade_is_agreed (trade))
    refusal = _ ("Both players must confirm the trade");

  if (refusal != NULL)
    g_set_error_literal (error, PP_ERROR, PP_ERROR_NOT_ALLOWED, refusal);

  return refusal == NULL;
}

/* In all its finishes, which share a counter. */
static gint64
count_offered (PpTrade *trade, PpTradeSide side, const PpCard *card)
{
  gint64 copies = 0;

  for (PpFinish finish = 0; finish < PP_N_FINISHES; finish++)
    copies =
        pp_number_add (copies, pp_trade_get_copies (trade, side, pp_card_in_finish (card, finish)));

  return copies;
}

static gboolean
check_card (PpParty *party, PpTrade *trade, PpTradeSide side, const PpCard *card, GError **error)
{
  PpTradeSide other = pp_trade_side_other (side);
  gint64 copies = pp_trade_get_copies (trade, side, card);
  const PpPlayer *receiver = pp_trade_find_trader (trade, party, other);
  gint64 gain = count_offered (trade, side, card) - count_offered (trade, other, card);

  if (pp_party_find_set (party, pp_card_set_get_id (card->set)) != card->set)
    {
      /* Translators: %s is the name of a set. */
      g_set_error (error, PP_ERROR, PP_ERROR_NOT_FOUND,
                   /* Translators: %s is the name of a set. */
                   _ ("“%s” has changed since its cards were offered"),
                   pp_card_set_get_name (card->set));
      return FALSE;
    }

  if (pp_trade_get_stock (trade, party, side, card).owned < copies)
    {
      /* Translators: a player's name and a card's name. */
      g_set_error (error, PP_ERROR, PP_ERROR_FUNDS, _ ("%s no longer has enough copies of “%s”"),
                   pp_trade_find_trader (trade, party, side)->name, card->name);
      return FALSE;
    }

  /* A counter stops at its top, where the copies would vanish. */
  if (gain > G_MAXINT64 - pp_player_count_owned (receiver, card))
    {
      /* Translators: a player's name and a card's name. */
      g_set_error (error, PP_ERROR, PP_ERROR_LIMIT, _ ("%s cannot hold that many copies of “%s”"),
                   receiver->name, card->name);
      return FALSE;
    }

  return TRUE;
}

/* Adds the copies that @side offers to @player's albums, @sign times. */
static void
add_offer (PpRun *run, PpPlayer *player, PpTrade *trade, PpTradeSide side, int sign)
{
  const PpPlayer *before = pp_party_find_player (run->outcome->upkeep.before, player->id);
  GPtrArray *cards = pp_trade_get_cards (trade, side);

  for (guint i = 0; i < cards->len; i++)
    {
      const PpCard *card = cards->pdata[i];
      gint64 copies = sign * pp_trade_get_copies (trade, side, card);
      gboolean is_new = pp_album_add (pp_player_ensure_album (player, card->set), card, copies) &&
                        pp_player_count_owned (before, card) == 0;

      if (copies > 0)
        pp_outcome_tell (run->outcome,
                         (PpNews){ PP_NEWS_CARD_GAINED, player->id, copies, NULL, card, is_new });
      if (card->finish != PP_FINISH_PLAIN && pp_player_count_copies (before, card) == 0)
        pp_outcome_tell (run->outcome,
                         (PpNews){ PP_NEWS_FINISH_FOUND, player->id, 1, .card = card });
    }
}

static gboolean
trade (PpRun *run, const PpStep *step, GError **error)
{
  PpTrade *terms = step->trade;

  if (!check_terms (run->party, terms, error))
    return FALSE;

  for (PpTradeSide side = 0; side < PP_TRADE_N_SIDES; side++)
    for (guint i = 0; i < pp_trade_get_cards (terms, side)->len; i++)
      if (!check_card (run->party, terms, side, pp_trade_get_cards (terms, side)->pdata[i], error))
        return FALSE;

  /* Each gives before they get, so that no counter passes its top on the way. */
  for (PpTradeSide side = 0; side < PP_TRADE_N_SIDES; side++)
    {
      PpPlayer *trader = pp_trade_find_trader (terms, run->party, side);

      add_offer (run, trader, terms, side, -1);
      add_offer (run, trader, terms, pp_trade_side_other (side), 1);
      pp_binder_tidy (trader);
      pp_outcome_tell (run->outcome, (PpNews){ PP_NEWS_TRADED, trader->id, 1 });
    }

  return TRUE;
}

const PpStepKind pp_step_battle = {
  battle, PP_SAVE_FIRST, .if_undone = N_ ("Nothing was bought, because the game could not be saved")
};
const PpStepKind pp_step_trade = {
  trade, PP_SAVE_FIRST, .if_undone = N_ ("Nothing was traded, because the game could not be saved")
};
