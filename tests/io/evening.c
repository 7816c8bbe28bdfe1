/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "evening.h"

#include "../play.h"
#include "core/cards/pp-earned-set.h"
#include "core/cards/pp-neta.h"
#include "core/economy/pp-opening.h"
#include "core/games/shared/pp-shared-games.h"
#include "core/games/shared/pp-stat-duel.h"
#include "core/islands/pp-island.h"
#include "core/party/pp-battle.h"
#include "core/party/pp-holdings.h"
#include "core/party/pp-party-players.h"
#include "core/party/pp-party-rooms.h"
#include "core/party/pp-party-sets.h"
#include "core/party/pp-party-trade.h"
#include "core/play/pp-night-bot.h"
#include "io/save/pp-save-folder.h"
#include "save-fixture.h"

#define FORTUNE 100000000
#define PICTURE_SIZE 30000
#define FIRST_DAY 740000
#define COINS_PER_TICKET 10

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

static PpOutcome *
must (PpParty *party, const PpStep *step, PpRandom *random)
{
  g_autoptr (GError) error = NULL;
  PpOutcome *outcome = play_step (party, step, random, &error);

  g_assert_no_error (error);
  g_assert_nonnull (outcome);

  return outcome;
}

/* For prizes that are on no price list: the wallet must gain what the player is told of. */
static void
book_prizes (Totals *totals, const PpOutcome *outcome)
{
  const PpOpening *opening = outcome->opening;
  gsize n_pulls = opening != NULL ? (gsize) opening->n_packs * opening->cards_per_pack : 0;

  totals->tickets += pp_outcome_find (outcome, PP_NEWS_TICKETS_WON).amount;
  totals->cards += (gint64) n_pulls;
  for (gsize i = 0; i < n_pulls; i++)
    totals->tickets += opening->pulls[i].tickets;
}

static void
book_score (Totals *totals, gint64 coins)
{
  totals->coins += coins;
  totals->tickets += coins / COINS_PER_TICKET;
}

static void
delete_set (PpParty *party, PpRandom *random, Totals *totals)
{
  if (pp_card_set_is_own (pp_party_get_active_set (party)))
    must (party, PP_STEP (delete_set, .set = pp_party_get_active_set (party)), NULL);
  else
    import_set (party, random, totals);
}

static void
buy_collector (PpParty *party, PpRandom *random, Totals *totals)
{
  const PpStep *step =
      PP_STEP (buy_packs, .pack = pp_pack_collector (), .set = get_staple (party), .number = 2);

  book_price (totals, pp_player_get_price (pp_party_get_active_player (party), step->pack,
                                           step->set, step->number));
  book_prizes (totals, must (party, step, random));
}

static void
wish (PpParty *party, PpRandom *random, Totals *totals)
{
  const PpCard *card = pp_card_in_finish (pick_card (get_staple (party), random), PP_FINISH_GILDED);
  gboolean is_owned = pp_player_count_copies (pp_party_get_active_player (party), card) > 0;

  must (party, PP_STEP (wish, .set = card->set, .card = is_owned ? NULL : card), NULL);
}

static void
begin_day (PpParty *party, PpRandom *random, Totals *totals)
{
  gint64 day = MAX (pp_party_get_active_player (party)->progress.day + 1, FIRST_DAY);

  must (party, PP_STEP (begin_day, .day = day), NULL);
}

static void
play_daily_round (PpParty *party, PpRandom *random, Totals *totals)
{
  gint64 day = pp_party_get_active_player (party)->progress.day;
  gint64 coins = pp_random_between (random, 1, 900);

  totals->coins += coins;
  book_prizes (totals,
               must (party, PP_STEP (score_daily_round, .day = day, .number = coins), NULL));
}

static void
collect_goal (PpParty *party, PpRandom *random, Totals *totals)
{
  const PpProgress *progress = &pp_party_get_active_player (party)->progress;

  for (guint i = 0; i < PP_N_EFFORTS; i++)
    if (pp_effort_is_ready (&progress->efforts[i]))
      totals->tickets += progress->efforts[i].goal->tickets;

  if (pp_progress_count_ready (progress) > 0)
    must (party, PP_STEP (collect_all), NULL);
  else
    play_daily_round (party, random, totals);
}

static PpCardSet *
get_prizes (PpParty *party)
{
  return pp_party_find_set_by_name (party, "Prizes", NULL);
}

static void
hand_out (PpParty *party, PpRandom *random, Totals *totals)
{
  static const PpPlayerId ids[] = { 1, 2 };
  g_autoptr (GArray) players =
      g_array_append_vals (g_array_new (FALSE, FALSE, sizeof *ids), ids, 2);
  PpStep step = { &pp_step_give_packs, .set = get_prizes (party), .players = players, .number = 3 };

  if (pp_player_count_handed (pp_party_get_active_player (party), step.set) > 0 &&
      pp_random_below (random, 2) == 0)
    step.kind = &pp_step_take_back_packs;
  must (party, &step, NULL);
}

static void
open_sealed (PpParty *party, PpRandom *random, Totals *totals)
{
  gboolean is_handed = pp_random_below (random, 2) == 0;
  PpPack pack = is_handed ? pp_pack_booster () : pp_pack_collector ();
  PpCardSet *set = is_handed ? get_prizes (party) : get_staple (party);

  if (pp_player_count_held (pp_party_get_active_player (party), pack, set) > 0)
    book_prizes (
        totals, must (party, PP_STEP (open_sealed, .pack = pack, .set = set, .number = 1), random));
  else
    hand_out (party, random, totals);
}

static void
mark_earned (PpParty *party, PpRandom *random, Totals *totals)
{
  PpCardSet *set = get_prizes (party);

  must (party, PP_STEP (mark_earned, .set = set, .is_on = !pp_card_set_is_earned (set)), NULL);
}

static void
arrange_binder (PpParty *party, PpRandom *random, Totals *totals)
{
  const PpIsland *island = pp_party_get_active_player (party)->islands->pdata[0];
  const PpCard *card = pick_card (get_staple (party), random);
  guint pocket = pp_random_below (random, PP_POCKETS_A_PAGE);

  if (pocket % 3 == 0)
    must (party, PP_STEP (swap_pockets, .pocket = pocket, .other_pocket = pocket + 1), NULL);
  else
    must (party, PP_STEP (fill_pocket, .pocket = pocket, .card = pocket % 2 ? card : &island->card),
          NULL);
}

static void
taste (PpParty *party, PpRandom *random, Totals *totals)
{
  PpRecipe recipe = pp_recipe_plain (PP_N_NETA);

  for (guint left = pp_random_below (random, 8); left > 0; left--)
    pp_recipe_advance (&recipe, pp_party_get_active_player (party)->kitchen.pantry);
  must (party, PP_STEP (taste, .recipe = recipe), NULL);
}

static void
name_dish (PpParty *party, PpRandom *random, Totals *totals)
{
  GArray *book = pp_party_get_active_player (party)->kitchen.book;
  g_autofree char *name = g_strdup_printf ("Dish %u", pp_random_below (random, 1000));

  must (party, PP_STEP (name_dish, .recipe = g_array_index (book, PpTried, 0).recipe, .text = name),
        NULL);
}

static void
open_pantry_pack (PpParty *party, PpRandom *random, Totals *totals)
{
  if (pp_kitchen_has_pack (&pp_party_get_active_player (party)->kitchen))
    must (party, PP_STEP (open_pantry_pack), random);
  else
    taste (party, random, totals);
}

static void
begin_or_close_night (PpParty *party, PpRandom *random, Totals *totals)
{
  const PpPlayer *player = pp_party_get_active_player (party);
  const PpIsland *supplier = player->islands->pdata[0];

  if (pp_night_is_in_play (&player->career.night))
    must (party, PP_STEP (close_night), NULL);
  else
    must (party, PP_STEP (begin_night, .day = FIRST_DAY, .card = &supplier->card), random);
}

static void
play_night (PpParty *party, PpRandom *random, Totals *totals)
{
  const PpNight *night = &pp_party_get_active_player (party)->career.night;
  PpStep step = { &pp_step_play_night, .number = night->n_moves };

  if (!pp_night_is_in_play (night))
    {
      begin_or_close_night (party, random, totals);
      return;
    }

  step.move = pp_bot_choose (PP_BOT_GREEDY, night, random);
  book_prizes (totals, must (party, &step, NULL));
}

static PpSeatScores
roll_scores (PpRandom *random, Totals *totals)
{
  PpSeatScores scores = { 2, { { 1 }, { 2 } } };

  for (guint seat = 0; seat < scores.count; seat++)
    {
      scores.scores[seat] = pp_random_between (random, 1, 300);
      book_score (totals, scores.scores[seat]);
    }

  return scores;
}

/* Any of the races, the buzzer quiz or Stat Duel. */
static void
play_shared_round (PpParty *party, PpRandom *random, Totals *totals)
{
  const char *id = pp_shared_games_get (pp_random_below (random, pp_shared_games_count ()))->id;

  must (party, PP_STEP (score_shared_round, .id = id, .scores = roll_scores (random, totals)),
        NULL);
}

static void
duel_the_house (PpParty *party, PpRandom *random, Totals *totals)
{
  gint64 coins = pp_random_between (random, 1, 100);

  book_score (totals, coins);
  must (party, PP_STEP (score_round, .id = pp_house_duel_rules.id, .number = coins), NULL);
}

/* It has one shared round, so that the podium and its prize are never far. */
static void
advance_tournament (PpParty *party, PpRandom *random, Totals *totals)
{
  const PpTournament *tournament = pp_party_get_active_room (party)->tournament;
  PpTournamentPlan plan = { .events = { pp_events_get (0) },
                            .n_events = 1,
                            .n_rounds = 1,
                            .set_id = pp_card_set_get_id (get_staple (party)) };
  g_autoptr (PpParty) rehearsal = pp_party_copy (party);
  PpStep step = { &pp_step_score_turn };

  if (tournament == NULL)
    must (party, PP_STEP (start_tournament, .plan = plan), random);
  else if (tournament->phase == PP_TOURNAMENT_PODIUM)
    must (party, PP_STEP (rematch), random);
  else if (tournament->phase == PP_TOURNAMENT_STANDINGS)
    must (party,
          pp_random_below (random, 3) == 0 ? PP_STEP (redo_turn) : PP_STEP (continue_tournament),
          NULL);
  else
    {
      step.turn = must (rehearsal, PP_STEP (begin_turn), NULL)->turn;
      step.scores = roll_scores (random, step.turn.n_redos == 0 ? totals : &(Totals){ 0 });
      must (party, &step, NULL);
    }
}

static void
make_teams (PpParty *party, PpRandom *random, Totals *totals)
{
  if (pp_room_find_seat (pp_party_get_active_room (party), 1)->team == 1)
    must (party, PP_STEP (move_to_team, .number = 2), NULL);
  else
    must (party, PP_STEP (make_teams, .number = 2, .is_on = TRUE), random);
}

static void
save_bar (PpParty *party, PpRandom *random, Totals *totals)
{
  totals->tickets += 7;
  must (party, PP_STEP (save_bar, .number = 7, .until = party->bar_settled_at + 1), NULL);
}

/* Each takes one step of the store. Where its own cannot happen yet, it takes one toward that. */
static const struct
{
  const char *name;
  void (*take) (PpParty *party, PpRandom *random, Totals *totals);
} kinds[] = {
  [STEP_RESTORE] = { "restore" },
  [STEP_UNDO_RESTORE] = { "restore point" },
  { "coin packs", buy_coin_packs },
  { "boosters", buy_boosters },
  { "pearls", buy_with_pearls },
  { "island", buy_island },
  { "battle", battle },
  { "trade", trade },
  { "set import", import_set },
  { "set deletion", delete_set },
  { "collector boosters", buy_collector },
  { "wish", wish },
  { "new day", begin_day },
  { "daily round", play_daily_round },
  { "goal", collect_goal },
  { "hand-out", hand_out },
  { "sealed pack", open_sealed },
  { "earned set", mark_earned },
  { "binder", arrange_binder },
  { "tasting", taste },
  { "dish's name", name_dish },
  { "pantry pack", open_pantry_pack },
  { "omakase night", begin_or_close_night },
  { "omakase move", play_night },
  { "shared round", play_shared_round },
  { "Stat Duel", duel_the_house },
  { "tournament", advance_tournament },
  { "teams", make_teams },
  { "bar", save_bar },
};

G_STATIC_ASSERT (G_N_ELEMENTS (kinds) == N_STEP_KINDS);

static void
add_prizes (PpParty *party)
{
  g_autoptr (PpSetDraft) draft = pp_set_draft_new (NULL, "Prizes");

  for (guint i = 0; i <= PP_SAVE_FEW_FILES; i++)
    {
      g_autofree char *name = g_strdup_printf ("prize-%u", i);
      g_autoptr (GBytes) photo = g_bytes_new (name, strlen (name));

      pp_set_draft_add (draft, name, name, i % PP_N_RARITIES)->picture = pp_picture_new (photo);
    }

  g_assert_nonnull (play_save_set_aside (party, draft, NULL, NULL));
}

PpParty *
evening_begin (guint n_spare_islands)
{
  /* A restore comes back to this, so each part of the game is already under way. */
  static void (*const openers[]) (PpParty *, PpRandom *, Totals *) = {
    import_set, buy_island,           begin_day,          hand_out,
    taste,      begin_or_close_night, advance_tournament, advance_tournament,
  };
  PpParty *party = pp_party_new ();
  PpRandom random = pp_random_from_seed (1);
  PpPlayer *host = party->players->pdata[0];
  PpRoom *room = play_create_room (party, host, &random);
  Totals unused = { 0 };

  play_join_room (party, play_add_player (party, "Zoë", NULL), room);
  play_switch_player (party, host);
  for (guint i = 0; i < party->players->len; i++)
    {
      PpPlayer *player = party->players->pdata[i];
      PpAlbum *album = pp_player_ensure_album (player, get_staple (party));

      player->coins = player->tickets = player->kitchen.praise = album->pearls = FORTUNE;
      for (guint card = 0; card < pp_card_set_get_size (album->set); card++)
        pp_album_add (album, pp_card_set_get_card (album->set, card), 1000);
    }
  add_prizes (party);
  buy_packs (party, pp_pack_booster (), pp_neta_get_set (), &random, &unused);
  for (guint i = 0; i < G_N_ELEMENTS (openers); i++)
    openers[i](party, &random, &unused);
  add_rocks (host, "Spare", n_spare_islands);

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
