/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "evening.h"

#include "../play.h"
#include "core/cards/pp-neta.h"
#include "core/economy/pp-opening.h"
#include "core/islands/pp-island.h"
#include "core/party/pp-battle.h"
#include "core/party/pp-holdings.h"
#include "core/party/pp-party-players.h"
#include "core/party/pp-party-rooms.h"
#include "core/party/pp-party-sets.h"
#include "core/party/pp-party-trade.h"

#define FORTUNE 100000000
#define PICTURE_SIZE 30000

/* The first set, which both players own all of, many times over. */
static PpCardSet *
get_staple (PpParty *party)
{
  return party->sets->pdata[0];
}

static const PpCard *
pick_card (PpCardSet *set, PpRandom *random)
{
  return pp_card_set_get_card (set, pp_random_below (random, pp_card_set_get_size (set)));
}

static void
book_price (Totals *totals, PpPrice price)
{
  *(price.currency == PP_COINS ? &totals->coins : &totals->tickets) -= price.amount;
}

static void
buy_packs (PpParty *party, PpPack pack, PpCardSet *set, PpRandom *random, Totals *totals)
{
  const PpAlbum *album = pp_player_find_album (pp_party_get_active_player (party), set);
  gint64 count = pp_random_between (random, 1, 10);

  book_price (totals, pp_pack_get_price (pack, set, album != NULL ? album->boosters : 0, count));
  totals->cards += count * (pack.type->kind == PP_PACK_BOOSTER ? BOOSTER_SIZE : 1);
  pp_opening_unref (play_buy_packs (party, pack, set, count, random, NULL));
}

static void
buy_coin_packs (PpParty *party, PpRandom *random, Totals *totals)
{
  PpPack pack = pp_pack_standard (pp_random_below (random, PP_N_STANDARD_PACKS));

  buy_packs (party, pack, pp_party_get_active_set (party), random, totals);
}

static void
buy_boosters (PpParty *party, PpRandom *random, Totals *totals)
{
  PpCardSet *set =
      pp_random_below (random, 2) == 0 ? pp_neta_get_set () : pp_party_get_active_set (party);

  buy_packs (party, pp_pack_booster (), set, random, totals);
}

static void
buy_with_pearls (PpParty *party, PpRandom *random, Totals *totals)
{
  pp_opening_unref (play_craft (party, pick_card (get_staple (party), random), NULL));
  totals->cards++;
}

static void
buy_island (PpParty *party, PpRandom *random, Totals *totals)
{
  g_autoptr (PpIsland) island = NULL;

  book_price (totals, pp_island_get_price (pp_party_get_active_player (party)));
  island = play_buy_island (party, random, 1000, NULL);
  g_assert_nonnull (island);
  totals->islands++;
}

static void
battle (PpParty *party, PpRandom *random, Totals *totals)
{
  const PpPlayerId players[] = { 1, 2 };

  pp_battle_unref (play_battle (party, players, 2, get_staple (party), random, NULL));
  totals->coins += PP_BATTLE_PRIZE - 2 * pp_battle_get_price (get_staple (party));
  totals->cards += (gint64) 2 * BOOSTER_SIZE;
}

static void
trade (PpParty *party, PpRandom *random, Totals *totals)
{
  g_autoptr (PpTrade) table = pp_trade_new (1, 2);

  for (PpTradeSide side = 0; side < PP_TRADE_N_SIDES; side++)
    pp_trade_offer (table, party, side, pick_card (get_staple (party), random), 1 + side);
  for (PpTradeSide side = 0; side < PP_TRADE_N_SIDES; side++)
    pp_trade_set_confirmed (table, side, TRUE);
  g_assert_true (play_trade (party, table, NULL));
}

/* Every other time it is a new edition of the active set, whose old files then have to go. */
static void
import_set (PpParty *party, PpRandom *random, Totals *totals)
{
  PpCardSet *old = pp_party_get_active_set (party);
  gboolean updates = pp_random_below (random, 2) == 0 && old != get_staple (party);
  g_autofree char *name = pp_party_suggest_set_name (party, "Photos");
  g_autoptr (PpSetDraft) draft = pp_set_draft_new (updates ? pp_card_set_get_id (old) : NULL, name);

  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    {
      const char *word = pp_rarity_get_id (tier);
      g_autoptr (GBytes) photo = g_bytes_new_take (
          g_strdup_printf ("%*" G_GUINT64_FORMAT, PICTURE_SIZE, pp_random_next (random)),
          PICTURE_SIZE);

      pp_set_draft_add (draft, word, word, tier)->picture = pp_picture_new (photo);
    }

  g_assert_nonnull (play_save_set (party, draft, NULL));
}

static const struct
{
  const char *name;
  void (*take) (PpParty *party, PpRandom *random, Totals *totals);
} kinds[N_STEP_KINDS] = {
  [STEP_COIN_PACKS] = { "coin packs", buy_coin_packs },
  [STEP_BOOSTERS] = { "boosters", buy_boosters },
  [STEP_PEARLS] = { "pearls", buy_with_pearls },
  [STEP_ISLAND] = { "island", buy_island },
  [STEP_BATTLE] = { "battle", battle },
  [STEP_TRADE] = { "trade", trade },
  [STEP_IMPORT_SET] = { "set import", import_set },
  [STEP_RESTORE] = { "restore" },
  [STEP_UNDO_RESTORE] = { "restore point" },
};

PpParty *
evening_begin (void)
{
  PpParty *party = pp_party_new ();
  PpRandom random = pp_random_from_seed (1);
  PpRoom *room = play_create_room (party, party->players->pdata[0], &random);
  Totals unused = { 0 };

  play_join_room (party, play_add_player (party, "Zoë", NULL), room);
  play_switch_player (party, party->players->pdata[0]);
  for (guint i = 0; i < party->players->len; i++)
    {
      PpPlayer *player = party->players->pdata[i];
      PpAlbum *album = pp_player_ensure_album (player, get_staple (party));

      player->coins = player->tickets = album->pearls = FORTUNE;
      for (guint card = 0; card < pp_card_set_get_size (album->set); card++)
        pp_album_add (album, pp_card_set_get_card (album->set, card), 1000);
    }
  import_set (party, &random, &unused);
  buy_island (party, &random, &unused);

  return party;
}

Step
evening_get_step (guint64 seed, guint index)
{
  Step step = { .random = pp_random_from_seed (seed << 32 | index) };

  /* The first leaves a game to go back to. */
  step.kind = index == 0 ? STEP_RESTORE : pp_random_below (&step.random, N_STEP_KINDS);

  return step;
}

const char *
step_get_name (Step step)
{
  return kinds[step.kind].name;
}

gboolean
step_replaces_game (Step step)
{
  return kinds[step.kind].take == NULL;
}

void
step_take (Step step, PpParty *party, Totals *totals)
{
  kinds[step.kind].take (party, &step.random, totals);
}

Totals
totals_count (PpParty *party)
{
  Totals totals = { 0 };

  for (guint i = 0; i < party->players->len; i++)
    {
      const PpPlayer *player = party->players->pdata[i];

      totals.coins += player->coins;
      totals.tickets += player->tickets;
      totals.cards += pp_player_count_cards (player).total;
      totals.islands += player->islands->len;
    }

  return totals;
}
