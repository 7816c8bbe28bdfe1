/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "../play.h"
#include "core/cards/pp-neta.h"
#include "core/economy/pp-opening.h"
#include "core/party/pp-party-players.h"
#include "core/party/pp-party-rooms.h"
#include "core/pp-error.h"
#include "core/reveal/pp-battle-show.h"
#include "sets.h"

#define PURSE 1000

static const PpPlayerId everyone[] = { 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13 };

static PpParty *
make_party (void)
{
  PpParty *party = pp_party_new ();

  for (guint i = 1; i < G_N_ELEMENTS (everyone); i++)
    {
      g_autofree char *name = g_strdup_printf ("Guest %u", everyone[i]);

      g_assert_cmpuint (play_add_player (party, name, NULL)->id, ==, everyone[i]);
    }
  for (guint i = 0; i < G_N_ELEMENTS (everyone); i++)
    pp_party_find_player (party, everyone[i])->coins = PURSE;

  return party;
}

/* A twin party, whose players buy the same boosters in the shop, differs only by the prizes. */
static void
test_like_the_shop (void)
{
  g_autoptr (PpParty) party = make_party ();
  PpCardSet *set = add_set (party, "Mixed", "ccccccuuurrreellm");
  g_autoptr (PpParty) twin = pp_party_copy (party);
  PpRandom random = pp_random_from_seed (7);
  PpRandom twin_random = random;
  guint n_changes = 0;

  play_count_steps (party, &n_changes);
  for (guint round = 0; round < 110; round++)
    {
      guint n = 2 + round % (PP_BATTLE_MAX_SIDES - 1);
      g_autoptr (PpBattle) battle = play_battle (party, everyone, n, set, &random, NULL);
      int prizes = 0;
      int best = 0;

      g_assert_cmpuint (n_changes, ==, round + 1);
      g_assert_cmpuint (battle->n_sides, ==, n);
      for (guint i = 0; i < n; i++)
        best = MAX (best, battle->sides[i].points);

      for (guint i = 0; i < n; i++)
        {
          const PpBattleSide *side = &battle->sides[i];
          PpPlayer *player = pp_party_find_player (party, everyone[i]);
          PpPlayer *shopper = pp_party_find_player (twin, everyone[i]);
          PpAlbum *album = pp_player_find_album (player, set);
          g_autoptr (PpOpening) opening = NULL;
          PpAlbum *bought;
          int points = side->won_tie_break;

          play_switch_player (twin, shopper);
          opening = play_buy_packs (twin, pp_pack_booster (), set, 1, &twin_random, NULL);
          bought = pp_player_find_album (shopper, set);
          shopper->coins += side->prize;
          prizes += side->prize;
          for (guint slot = 0; slot < BOOSTER_SIZE; slot++)
            {
              g_assert_true (side->pulls[slot].card == opening->pulls[slot].card);
              points += pp_battle_tier_points (opening->pulls[slot].card->rarity);
            }

          g_assert_cmpint (side->points, ==, points);
          g_assert_cmpint (side->prize > 0, ==, points == best);
          g_assert_cmpint (player->coins, ==, shopper->coins);
          g_assert_cmpint (player->packs_opened, ==, shopper->packs_opened);
          g_assert_cmpint (album->pearls, ==, bought->pearls);
          g_assert_cmpint (album->since_epic, ==, bought->since_epic);
          g_assert_cmpint (album->since_legendary, ==, bought->since_legendary);
          g_assert_cmpint (pp_player_count_cards (player).total, ==,
                           pp_player_count_cards (shopper).total);
        }
      g_assert_cmpint (prizes, ==, 50);
    }
}

/* With one tier, every battle is a tie. */
static void
test_ties (void)
{
  g_autoptr (PpParty) party = make_party ();
  PpCardSet *set = add_set (party, "Plain", "cccccc");
  PpRandom random = pp_random_from_seed (1);
  g_autoptr (PpBattle) three = play_battle (party, everyone, 3, set, &random, NULL);
  g_autoptr (PpBattle) solo = play_battle (party, &everyone[5], 1, set, &random, NULL);

  g_assert_cmpint (three->sides[0].prize, ==, 17);
  g_assert_cmpint (three->sides[1].prize, ==, 17);
  g_assert_cmpint (three->sides[2].prize, ==, 16);
  g_assert_cmpuint (pp_battle_get_place (three, 2, BOOSTER_SIZE), ==, 1);
  g_assert_cmpint (solo->sides[0].prize, ==, 25);
  g_assert_cmpint (solo->sides[1].prize, ==, 0);
}

/* With a fixed layout, points alone always tie. */
static void
test_tie_break (void)
{
  g_autoptr (PpParty) party = make_party ();
  g_autoptr (PpSetDraft) draft =
      pp_card_set_to_draft (add_set (party, "Fixed", "ccccccccuuuurrrr"));
  PpRandom random = pp_random_from_seed (3);
  guint wins[2] = { 0 };
  PpCardSet *set;

  pp_set_design_assign (
      &draft->design,
      &(PpSetDesign){ .fields = { { (char *) "Time", NULL, PP_FIELD_LOW_BEST } },
                      .n_fields = 1,
                      .booster = { { 7, { 1 } }, { 2, { 0, 1 } }, { 1, { 0, 0, 1 } } } });
  ((PpCardRow *) draft->rows->pdata[14])->fields[0] = g_strdup ("9");
  ((PpCardRow *) draft->rows->pdata[15])->fields[0] = g_strdup ("2");
  set = play_save_set (party, draft, NULL);
  for (guint i = 0; i < 200; i++)
    {
      g_autoptr (PpBattle) battle = NULL;

      pp_party_find_player (party, 1)->coins = pp_party_find_player (party, 2)->coins = 1000;
      battle = play_battle (party, everyone, 2, set, &random, NULL);
      for (guint side = 0; side < 2; side++)
        {
          wins[side] += battle->sides[side].prize == PP_BATTLE_PRIZE;
          if (battle->sides[side].pulls[9].card->index == 15 &&
              battle->sides[1 - side].pulls[9].card->index != 15)
            g_assert_true (battle->sides[side].won_tie_break &&
                           battle->tie_break.rule == PP_TIE_BY_STAT);
        }
    }

  g_test_message ("Won %u and %u of 200", wins[0], wins[1]);
  g_assert_cmpuint (wins[0] + wins[1], >, 195);
  g_assert_cmpuint (MIN (wins[0], wins[1]), >, 78);
}

static void
test_house (void)
{
  g_autoptr (PpParty) party = make_party ();
  PpCardSet *set = add_set (party, "Mixed", "ccccccuuurrreellm");
  PpPlayer *player = pp_party_find_player (party, 1);
  PpRandom random = pp_random_from_seed (2);
  guint n_lost = 0;

  for (gint64 round = 1; round <= 40; round++)
    {
      gint64 paid = player->coins - pp_battle_get_price (set);
      g_autoptr (PpBattle) battle = play_battle (party, everyone, 1, set, &random, NULL);
      const PpBattleSide *house = pp_battle_find_side (battle, PP_BATTLE_HOUSE);
      int margin = battle->sides[0].points - house->points;

      n_lost += margin < 0;
      g_assert_cmpint (house->prize, ==, 0);
      g_assert_false (house->pulls[0].is_new);
      g_assert_cmpint (player->coins - paid, ==, margin > 0 ? 50 : margin == 0 ? 25 : 0);
      g_assert_cmpint (pp_player_count_cards (player).total, ==, round * BOOSTER_SIZE);
      g_assert_cmpint (pp_album_count_found (pp_player_find_album (player, set)), ==,
                       pp_player_count_cards (player).unique);
    }

  g_assert_cmpuint (n_lost, >, 0);
  g_assert_cmpuint (n_lost, <, 40);
}

static void
expect_refusal (
    PpParty *party, const PpPlayerId *players, guint n, PpCardSet *set, const char *message)
{
  PpRandom random = pp_random_from_seed (1);
  g_autoptr (GError) error = NULL;

  g_assert_null (play_battle (party, players, n, set, &random, &error));
  g_assert_cmpstr (error->message, ==, message);
  g_assert_cmpint (pp_party_find_player (party, 1)->coins, ==, PURSE);
  g_assert_cmpint (pp_player_count_cards (pp_party_find_player (party, 1)).total, ==, 0);
}

static void
test_refusals (void)
{
  g_autoptr (PpParty) party = make_party ();
  g_autoptr (PpCardSet) set = g_object_ref (add_set (party, "Plain", "cccccc"));
  g_autofree char *no_sushi =
      g_strdup_printf ("A battle needs a set that is sold for coins, and “%s” is not",
                       pp_card_set_get_name (pp_neta_get_set ()));

  expect_refusal (party, everyone, 0, set, "A battle takes from 1 to 12 players");
  expect_refusal (party, everyone, 13, set, "A battle takes from 1 to 12 players");
  expect_refusal (party, (PpPlayerId[]){ 1, 2, 2 }, 3, set, "Guest 2 can take only one side");
  expect_refusal (party, (PpPlayerId[]){ 1, 99 }, 2, set,
                  "One of the battle’s players has been removed");
  expect_refusal (party, everyone, 2, pp_neta_get_set (), no_sushi);

  pp_party_find_player (party, 2)->coins = 5;
  pp_party_find_player (party, 3)->coins = 4;
  expect_refusal (party, everyone, 4, set, "Guest 3 cannot pay for a booster (5 coins)");
  pp_party_find_player (party, 4)->coins = 0;
  expect_refusal (party, everyone, 4, set,
                  "Guest 3, Guest 4 cannot pay for a booster (5 coins each)");

  g_assert_true (play_delete_set (party, set, NULL));
  expect_refusal (party, everyone, 2, set, "“Plain” has been changed or deleted");
}

static void
test_show (void)
{
  PpBattleShow show = { .n_slots = BOOSTER_SIZE };
  guint n_tallies = 0;

  while (pp_battle_show_tap (&show))
    {
      n_tallies += show.step == PP_BATTLE_TALLY;
      g_assert_cmpuint (pp_battle_show_count_scored (&show), ==, n_tallies);
      g_assert_true (show.step != PP_BATTLE_CHARGE || show.slot == BOOSTER_SIZE - 1);
    }

  g_assert_cmpuint (n_tallies, ==, BOOSTER_SIZE);
  g_assert_cmpint (show.step, ==, PP_BATTLE_CROWN);
  g_assert_false (pp_battle_show_skip (&show));
  g_assert_true (pp_battle_show_advance (&show, 10));
  g_assert_false (pp_battle_show_advance (&show, 10));
  g_assert_cmpint (show.step, ==, PP_BATTLE_DONE);

  show = (PpBattleShow){ .n_slots = BOOSTER_SIZE };
  g_assert_true (pp_battle_show_skip (&show));
  g_assert_cmpuint (pp_battle_show_count_scored (&show), ==, BOOSTER_SIZE);
}

static void
test_candidates (void)
{
  g_autoptr (PpParty) party = make_party ();
  PpRandom random = pp_random_from_seed (1);
  g_autoptr (GPtrArray) in_no_room = pp_battle_list_candidates (party);
  PpRoom *room = play_create_room (party, pp_party_get_active_player (party), &random);
  g_autoptr (GPtrArray) in_room = NULL;

  play_join_room (party, pp_party_find_player (party, 5), room);
  in_room = pp_battle_list_candidates (party);

  g_assert_cmpuint (in_no_room->len, ==, G_N_ELEMENTS (everyone));
  g_assert_cmpuint (in_room->len, ==, 2);
  g_assert_true (in_room->pdata[1] == pp_party_find_player (party, 5));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/battle/like-the-shop", test_like_the_shop);
  g_test_add_func ("/battle/ties", test_ties);
  g_test_add_func ("/battle/tie-break", test_tie_break);
  g_test_add_func ("/battle/house", test_house);
  g_test_add_func ("/battle/candidates", test_candidates);
  g_test_add_func ("/battle/refusals", test_refusals);
  g_test_add_func ("/battle/show", test_show);

  return g_test_run ();
}
