/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "../play.h"
#include "core/cards/pp-set-text.h"
#include "core/party/pp-party-players.h"
#include "core/party/pp-party-rooms.h"
#include "core/pp-error.h"
#include "core/steps/pp-steps.h"
#include "sets.h"

#define assert_refused(call, code)                                                                 \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autoptr (GError) error = NULL;                                                               \
    g_assert_false (call);                                                                         \
    g_assert_error (error, PP_ERROR, code);                                                        \
  }                                                                                                \
  G_STMT_END

static PpCardSet *
save_text (PpParty *party, PpCardSet *old, const char *name, const char *text, GError **error)
{
  g_autoptr (PpSetDraft) draft =
      pp_set_draft_new (old != NULL ? pp_card_set_get_id (old) : NULL, name);
  g_autoptr (PpSetDraft) before = old != NULL ? pp_card_set_to_draft (old) : NULL;
  g_autoptr (GArray) guessed = g_array_new (FALSE, FALSE, sizeof (guint));

  if (!pp_set_text_parse (draft, text, guessed, error))
    return NULL;
  if (before != NULL)
    pp_set_draft_adopt_ids (draft, before, PP_MATCH_RENAMES);

  return play_save_set (party, draft, error);
}

static void
assert_owned (PpPlayer *player, const char *expected)
{
  g_autoptr (GPtrArray) cards = pp_player_list_cards (player);
  g_autoptr (GString) owned = g_string_new (NULL);

  for (guint i = 0; i < cards->len; i++)
    {
      const PpCard *card = cards->pdata[i];

      g_string_append_printf (owned, "%s%s=%d ", card->retired ? "-" : "", card->name,
                              (int) pp_player_count_owned (player, card));
    }
  g_assert_cmpstr (g_strchomp (owned->str), ==, expected);
}

static void
test_new_game (void)
{
  g_autoptr (PpParty) party = pp_party_new ();
  g_autoptr (GPtrArray) sets = pp_party_list_playable_sets (party);
  PpPlayer *player = pp_party_get_active_player (party);
  const guint per_tier[] = { 3, 0, 3, 2, 1, 1 };

  g_assert_cmpstr (player->name, ==, "Player");
  g_assert_cmpint (player->coins, ==, 1000000000);
  g_assert_cmpint (player->tickets, ==, 500);
  g_assert_cmpstr (pp_card_set_get_name (pp_party_get_active_set (party)), ==, "Crypto Creatures");
  g_assert_cmpuint (sets->len, ==, 3);
  for (guint i = 0; i < sets->len; i++)
    for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
      g_assert_cmpuint (pp_card_set_count_tier (sets->pdata[i], tier), ==, per_tier[tier]);
}

static void
test_player_names (void)
{
  g_autoptr (PpParty) party = pp_party_new ();
  g_autofree char *long_name = g_strnfill (41, 'a');
  PpPlayer *first = pp_party_get_active_player (party);

  assert_refused (play_delete_player (party, first, &error), PP_ERROR_NOT_ALLOWED);
  g_assert_cmpstr (play_add_player (party, "\xc2\xa0 Zoë\n", NULL)->name, ==, "Zoë");
  g_assert_cmpstr (play_add_player (party, "\xe2\x80\xaeNnA \xe2\x81\xa9", NULL)->name, ==, "NnA");
  assert_refused (play_add_player (party, "ZOE\xcc\x88", &error), PP_ERROR_NAME_TAKEN);
  assert_refused (play_add_player (party, " \t", &error), PP_ERROR_INVALID);
  assert_refused (play_add_player (party, "\u3164", &error), PP_ERROR_INVALID);
  assert_refused (
      play_add_player (party, "\u2800 \u200d\u00ad\ufe0f\uffa0\u115f\U000e0020", &error),
      PP_ERROR_INVALID);
  assert_refused (play_add_player (party, "\xff", &error), PP_ERROR_INVALID);
  assert_refused (play_add_player (party, long_name, &error), PP_ERROR_LIMIT);
  g_assert_true (play_rename_player (party, first, "PLAYER", NULL));
}

static void
test_set_text (void)
{
  g_autoptr (PpSetDraft) draft = pp_set_draft_new (NULL, "Text");
  g_autoptr (GArray) guessed = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autofree char *text = NULL;
  const guint expected[] = { 3, 4 };

  g_assert_true (pp_set_text_parse (
      draft, " A | RARE \r\n\r\nB\rC|shiny\nD|E|Mythic\nF|Peu commune\nG|伝説\nH|SR\nI|★★★",
      guessed, NULL));
  text = pp_set_text_format (draft);
  g_assert_cmpstr (
      text, ==,
      "A|rare\nB|common\nC|common\nD|E|mythic\nF|uncommon\nG|legendary\nH|epic\nI|rare\n");
  g_assert_cmpmem (guessed->data, guessed->len * sizeof (guint), expected, sizeof expected);
}

static void
test_set_refusals (void)
{
  g_autoptr (PpParty) party = pp_party_new ();
  const char *five = "A\nB\nC\nD\nE";

  assert_refused (save_text (party, NULL, "Few", "A\nB\nC\nD", &error), PP_ERROR_INVALID);
  assert_refused (save_text (party, NULL, "", five, &error), PP_ERROR_INVALID);
  assert_refused (save_text (party, NULL, "Nameless card", "A\nB\n|rare\nD\nE", &error),
                  PP_ERROR_INVALID);
  assert_refused (save_text (party, NULL, "space SAFARI ", five, &error), PP_ERROR_NAME_TAKEN);
  assert_refused (save_text (party, pp_party_get_active_set (party), "Mine", five, &error),
                  PP_ERROR_NOT_ALLOWED);
}

static void
test_edits_keep_cards (void)
{
  g_autoptr (PpParty) party = pp_party_new ();
  PpPlayer *player = pp_party_get_active_player (party);
  PpCardSet *set = save_text (party, NULL, "Pets", "A\nB\nB\nC\nD\nE", NULL);

  g_assert_true (pp_party_get_active_set (party) == set);
  for (guint i = 0; i < 5; i++)
    pp_album_add (pp_player_ensure_album (player, set), pp_card_set_get_card (set, i), i + 1);

  set = save_text (party, set, "Pets", "Ace\nB\nB|rare\nD\nE", NULL);
  assert_owned (player, "B=3 Ace=1 B=2 D=5 -C=4");
  g_assert_cmpuint (pp_card_set_count (set), ==, 5);

  set = save_text (party, set, "Beasts", "C\nAce\nB\nB|rare\nD\nE", NULL);
  assert_owned (player, "B=3 C=4 Ace=1 B=2 D=5");

  g_assert_true (play_delete_set (party, set, NULL));
  assert_owned (player, "-B=3 -C=4 -Ace=1 -B=2 -D=5");
  g_assert_cmpstr (pp_card_set_get_name (pp_party_get_active_set (party)), ==, "Crypto Creatures");
  g_assert_nonnull (save_text (party, NULL, "Beasts", "A\nB\nC\nD\nE", NULL));
}

static void
test_outdated_set_is_not_deleted (void)
{
  g_autoptr (PpParty) party = pp_party_new ();
  g_autoptr (PpCardSet) old = g_object_ref (save_text (party, NULL, "Pets", "A\nB\nC\nD\nE", NULL));
  PpCardSet *set = save_text (party, old, "Beasts", "A\nB\nC\nD\nE", NULL);

  assert_refused (play_delete_set (party, old, &error), PP_ERROR_NOT_FOUND);
  assert_refused (play_erase_set (party, old, &error), PP_ERROR_NOT_FOUND);
  g_assert_true (pp_party_find_set_by_name (party, "Beasts", NULL) == set);
}

static void
test_rooms (void)
{
  g_autoptr (PpParty) party = pp_party_new ();
  PpRandom random = pp_random_from_seed (1);
  PpPlayer *host = pp_party_get_active_player (party);
  PpPlayer *guest = play_add_player (party, "Guest", NULL);
  PpCardSet *set = add_set (party, "Ours", "ccccc");
  PpRoom *room = play_create_room (party, host, &random);

  play_join_room (party, guest, room);
  g_assert_true (pp_party_get_active_set (party) == set);
  assert_refused (play_use_set (party, party->sets->pdata[0], &error), PP_ERROR_NOT_ALLOWED);

  play_score_round (party, host->id, "coin-drop", 300);
  g_assert_cmpint (guest->coins, ==, 1000000000);
  play_leave_room (party, host);
  g_assert_cmpuint (room->host, ==, guest->id);
  play_score_round (party, host->id, "coin-drop", 50);
  play_join_room (party, host, room);
  g_assert_cmpint (pp_room_find_seat (room, host->id)->score, ==, 300);
  g_assert_cmpint (pp_room_find_seat (room, host->id)->coins_earned, ==, 300);
  g_assert_cmpint (pp_room_find_seat (room, host->id)->rounds, ==, 1);

  g_assert_true (play_delete_player (party, host, NULL));
  g_assert_cmpuint (party->active_player, ==, guest->id);
  g_assert_cmpuint (room->seats->len, ==, 1);
}

static void
test_room_codes (void)
{
  PpRandom random = pp_random_from_seed (2);

  for (guint i = 0; i < 500; i++)
    {
      g_autofree char *code = pp_room_roll_code (&random);

      g_assert_true (g_regex_match_simple ("^[A-Z0-9]{4}$", code, 0, 0));
      g_assert_null (strpbrk (code, "O0I1LS5B8Z2"));
    }
}

/* A guest cannot choose their set again, so a copy must not have replaced it meanwhile. */
static void
test_saving_aside (void)
{
  g_autoptr (PpParty) party = pp_party_new ();
  PpRandom random = pp_random_from_seed (1);
  PpCardSet *usual = pp_party_get_active_set (party);
  PpRoom *room = play_create_room (party, pp_party_get_active_player (party), &random);
  PpPlayer *guest = play_add_player (party, "Guest", NULL);
  g_autoptr (PpSetDraft) draft = pp_card_set_to_template (usual);
  PpCardSet *copy;

  play_join_room (party, guest, room);
  play_switch_player (party, guest);
  g_set_str (&draft->name, "Copy");
  copy = play_save_set_aside (party, draft, NULL, NULL);

  g_assert_nonnull (copy);
  g_assert_true (pp_party_find_set_by_name (party, "Copy", NULL) == copy);
  g_assert_cmpstr (room->set_id, ==, pp_card_set_get_id (usual));
  g_assert_cmpstr (guest->set_id, ==, pp_card_set_get_id (usual));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/party/new-game", test_new_game);
  g_test_add_func ("/party/player-names", test_player_names);
  g_test_add_func ("/party/set-text", test_set_text);
  g_test_add_func ("/party/set-refusals", test_set_refusals);
  g_test_add_func ("/party/edits-keep-cards", test_edits_keep_cards);
  g_test_add_func ("/party/outdated-set-is-not-deleted", test_outdated_set_is_not_deleted);
  g_test_add_func ("/party/saving-aside", test_saving_aside);
  g_test_add_func ("/party/rooms", test_rooms);
  g_test_add_func ("/party/room-codes", test_room_codes);

  return g_test_run ();
}
