/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "../play.h"
#include "core/party/pp-guest-list.h"
#include "core/party/pp-party-guests.h"
#include "core/party/pp-party-players.h"
#include "core/party/pp-party-rooms.h"
#include "core/pp-error.h"

typedef struct
{
  PpParty *party;
  PpRoom *room;
  guint changes;
} Table;

static void
set_up (Table *table, gconstpointer unused)
{
  PpRandom random = pp_random_from_seed (1);

  table->party = pp_party_new ();
  table->room = play_create_room (table->party, pp_party_get_active_player (table->party), &random);
  play_count_steps (table->party, &table->changes);
}

static void
tear_down (Table *table, gconstpointer unused)
{
  g_object_unref (table->party);
}

static PpPlayer *
find (Table *table, const char *name)
{
  return pp_party_find_player_by_name (table->party, name);
}

static void
add (Table *table, const char *text)
{
  g_array_unref (play_add_guests (table->party, table->room, text));
}

static void
assert_players (GPtrArray *players, const char *expected)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < players->len; i++)
    g_string_append_printf (names, "%s%s", i > 0 ? "|" : "",
                            ((PpPlayer *) players->pdata[i])->name);

  g_assert_cmpstr (names->str, ==, expected);
  g_ptr_array_unref (players);
}

static void
test_split (void)
{
  static const char *const cases[][2] = {
    { "", "" },
    { " \n,;\t\r\n- \n3.\n", "" },
    { "\357\273\2771. Ann\r\n\r\n2. Bo\rCy\u2028Di", "Ann|Bo|Cy|Di" },
    { "Ann, Bo;Cy\tDi Lee ,", "Ann|Bo|Cy|Di Lee" },
    { "太郎、花子，小明；　ユキ", "太郎|花子|小明|ユキ" },
    { "علي، سارة", "علي|سارة" },
    { "- Ann\n  * Bo\n•Cy • Di\n- [x] Ed\n・ユキ", "Ann|Bo|Cy|Di|Ed|ユキ" },
    { "1) Ann, 2) Bo\n(3) Cy\n4\tDi\n5、小明\n６．ユキ\n10 - Ed", "Ann|Bo|Cy|Di|小明|ユキ|Ed" },
    { "\"Ann\",“Bo”,Cy \"Ace\" Li", "Ann|Bo|Cy \"Ace\" Li" },
    { "50 Cent,*NSYNC,Jo-Ann,R2.D2,3.14,007,A・B", "50 Cent|*NSYNC|Jo-Ann|R2.D2|3.14|007|A・B" },
    { "Zo\xeb,Bo", "Zo\uFFFD|Bo" },

    /* Columns. */
    { "Ann\tLee\r\nBo\tvan Dam\r\n", "Ann Lee|Bo van Dam" },
    { "Ann\tLee\nBo\t\n\t\nCy\nDi\tFox", "Ann Lee|Bo|Cy|Di Fox" },
    { "1\tAnn\tLee\t4b\tann@example.invalid\n2\tBo\tFox\t4b\t", "Ann Lee|Bo Fox" },
    { "Ann Lee\t2019-03-01\nBo Fox\t2018-11-30", "Ann Lee|Bo Fox" },
    { "Surname\tFirst name\tDiet\nLee\tAnn\tvegan", "Ann Lee" },
    { "Name;Vorname\nMüller;Jan\nRoth;Eva", "Jan Müller|Eva Roth" },
    { "姓\t名\n山田\t太郎\n佐藤\t花子", "山田 太郎|佐藤 花子" },
    { "\"Ann\",\"Lee\"\nBo,Fox\nCy,Wu", "Ann Lee|Bo Fox|Cy Wu" },

    /* Not columns. */
    { "Ann\tBo\tCy\n", "Ann|Bo|Cy" },
    { "Ann Lee\tBo Fox\nCy Wu\tDi Roth", "Ann Lee|Bo Fox|Cy Wu|Di Roth" },
    { "Ann, Bo\nCy, Di", "Ann|Bo|Cy|Di" },
    { "Ann, Bo\nCy, Di\nEd, Flo, Gus", "Ann|Bo|Cy|Di|Ed|Flo|Gus" },
    { "Ann, Bo, Cy\nDi, Ed, Flo\nGus, Hal, Ivy", "Ann|Bo|Cy|Di|Ed|Flo|Gus|Hal|Ivy" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (GStrv) names = pp_guest_list_split (cases[i][0]);
      g_autofree char *joined = g_strjoinv ("|", names);

      g_assert_cmpstr (joined, ==, cases[i][1]);
    }
}

static void
test_add (Table *table, gconstpointer unused)
{
  static const PpInviteeKind kinds[] = { PP_INVITEE_NEW, PP_INVITEE_KNOWN, PP_INVITEE_PRESENT,
                                         PP_INVITEE_REPEATED, PP_INVITEE_REFUSED };
  const char *text = "Zoë, BO, player, ZOË, A name that goes on for over forty letters";
  PpRandom random = pp_random_from_seed (2);
  PpRoom *other =
      play_create_room (table->party, play_add_player (table->party, "Bo", NULL), &random);
  g_autoptr (GArray) guests = NULL;

  play_join_room (table->party, play_add_player (table->party, "Cy", NULL), other);
  play_switch_player (table->party, find (table, "Player"));
  table->changes = 0;

  guests = pp_party_preview_guests (table->party, table->room, text, NULL);
  g_assert_cmpuint (guests->len, ==, G_N_ELEMENTS (kinds));
  for (guint i = 0; i < guests->len; i++)
    g_assert_cmpint (g_array_index (guests, PpInvitee, i).kind, ==, kinds[i]);
  g_assert_error (g_array_index (guests, PpInvitee, 4).refusal, PP_ERROR, PP_ERROR_LIMIT);
  g_assert_null (find (table, "Zoë"));

  add (table, text);
  g_assert_cmpuint (table->changes, ==, 1);
  add (table, text);
  assert_players (pp_party_list_present (table->party, table->room), "Player|Zoë|Bo");
  g_assert_cmpuint (table->party->players->len, ==, 4);
  g_assert_cmpstr (pp_party_get_active_player (table->party)->name, ==, "Player");
  g_assert_cmpuint (other->host, ==, find (table, "Cy")->id);
}

static void
add_pupils (Table *table, guint count)
{
  for (guint i = 0; i < count; i++)
    {
      g_autofree char *name = g_strdup_printf ("Pupil %u", i);

      add (table, name);
    }
}

static void
test_limit (Table *table, gconstpointer unused)
{
  g_autoptr (GError) error = NULL;

  add_pupils (table, PP_MAX_GUESTS - 12);
  add (table, "A,a,B,C,D,E,F,G,H,I,J,K,L");
  g_assert_nonnull (find (table, "K"));
  g_assert_null (find (table, "L"));
  g_assert_false (pp_party_check_space (table->party, table->room, NULL, &error));
  g_assert_error (error, PP_ERROR, PP_ERROR_LIMIT);

  /* As a save may hold it. */
  play_join_room (table->party, play_add_player (table->party, "M", NULL), table->room);
  add (table, "N");
  g_assert_null (find (table, "N"));
  g_assert_cmpuint (table->room->seats->len, ==, PP_MAX_GUESTS + 1);
  g_assert_true (pp_party_check_space (table->party, table->room, find (table, "M"), NULL));
}

static void
test_remove_and_skip (Table *table, gconstpointer unused)
{
  add (table, "Ann, Bo");
  pp_room_record_result (table->room, find (table, "Player")->id, (PpResult){ .coins = 70 });
  play_skip_guest (table->party, find (table, "Player"), TRUE);
  assert_players (pp_party_list_playing (table->party, table->room), "Ann|Bo");

  play_remove_guest (table->party, find (table, "Player"));
  assert_players (pp_party_list_present (table->party, table->room), "Ann|Bo");
  g_assert_cmpuint (table->party->active_player, ==, find (table, "Ann")->id);
  g_assert_cmpuint (table->room->host, ==, find (table, "Ann")->id);

  add (table, "player");
  assert_players (pp_party_list_playing (table->party, table->room), "Player|Ann|Bo");
  g_assert_cmpint (pp_room_find_seat (table->room, find (table, "Player")->id)->score, ==, 70);
}

static void
test_places (Table *table, gconstpointer unused)
{
  static const struct
  {
    const char *name;
    gint64 score;
    guint place;
  } rows[] = {
    { "Player", 0, 0 },
    { "Ann", 5, 3 },
    { "Bo", G_MAXINT64, 1 },
    { "Cy", G_MAXINT64, 1 },
  };

  add (table, "Ann, Bo, Cy");
  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    pp_room_find_seat (table->room, find (table, rows[i].name)->id)->score = rows[i].score;

  assert_players (pp_party_list_by_score (table->party, table->room), "Bo|Cy|Ann|Player");
  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    g_assert_cmpuint (pp_party_get_place (table->party, table->room, find (table, rows[i].name)),
                      ==, rows[i].place);
}

static char *
list_teams (Table *table)
{
  GString *teams = g_string_new (NULL);

  for (guint i = 0; i < table->room->seats->len; i++)
    g_string_append_c (teams, (char) ('0' + g_array_index (table->room->seats, PpSeat, i).team));

  return g_string_free_and_steal (teams);
}

static void
assert_teams (Table *table, const char *expected)
{
  g_autofree char *teams = list_teams (table);

  g_assert_cmpstr (teams, ==, expected);
}

static void
take_and_undo (Table *table, const PpStep *step, const char *expected)
{
  g_autofree char *before = list_teams (table);
  g_autoptr (PpStep) undo = pp_step_copy (play_step (table->party, step, NULL, NULL)->undo);

  assert_teams (table, expected);
  g_assert_nonnull (play_step (table->party, undo, NULL, NULL));
  assert_teams (table, before);
}

static void
test_teams (Table *table, gconstpointer unused)
{
  g_autofree char *shuffled = NULL;
  guint sizes[4] = { 0 };

  add_pupils (table, 6);
  g_assert_null (play_step (table->party, PP_STEP (make_teams, .number = 1), NULL, NULL));
  g_assert_null (play_step (table->party, PP_STEP (make_teams, .number = 8), NULL, NULL));
  play_skip_guest (table->party, find (table, "Pupil 0"), TRUE);
  play_step (table->party, PP_STEP (make_teams, .number = 3), NULL, NULL);
  assert_teams (table, "1123123");
  add (table, "Late, Later");
  assert_teams (table, "112312323");

  take_and_undo (table, PP_STEP (move_to_team, .number = 4), "412312323");
  take_and_undo (table, PP_STEP (make_teams), "000000000");

  play_step (table->party, PP_STEP (make_teams, .number = 3, .is_on = TRUE), NULL, NULL);
  shuffled = list_teams (table);
  g_assert_cmpstr (shuffled, !=, "132312312");
  for (const char *team = shuffled; *team != '\0'; team++)
    g_assert_cmpuint (++sizes[*team - '0'], <=, 3);
}

static void
test_host_sits_out (Table *table, gconstpointer unused)
{
  add_pupils (table, 5);
  play_skip_guest (table->party, find (table, "Player"), TRUE);
  g_assert_null (play_step (table->party, PP_STEP (make_teams, .number = 6), NULL, NULL));
  play_step (table->party, PP_STEP (make_teams, .number = 2), NULL, NULL);
  assert_teams (table, "012121");
  play_skip_guest (table->party, find (table, "Player"), FALSE);
  assert_teams (table, "212121");
  play_skip_guest (table->party, find (table, "Player"), TRUE);
  play_skip_guest (table->party, find (table, "Pupil 0"), TRUE);
  assert_teams (table, "012121");
}

static void
test_from_set (Table *table, gconstpointer unused)
{
  static const char *const names[] = { "Lovelace, Ada", "Ben", "Cy", "Di", "Player", "Di" };
  g_autoptr (PpSetDraft) draft = pp_set_draft_new (NULL, "Class");
  g_autoptr (GBytes) bytes = g_bytes_new_static ("photo", 5);
  g_autofree char *text = NULL;
  PpCardSet *set;

  draft->every_tier = TRUE;
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    pp_set_draft_add (draft, NULL, names[i], PP_RARITY_COMMON)->picture =
        i != 2 ? pp_picture_new (bytes) : NULL;
  set = play_save_set (table->party, draft, NULL);
  text = pp_guest_list_from_set (set, 1000);
  play_step (table->party, PP_STEP (add_guests, .text = text, .set = set), NULL, NULL);

  assert_players (pp_party_list_present (table->party, table->room),
                  "Player|Lovelace, Ada|Ben|Cy|Di|Di 2");
  g_assert_cmpstr (find (table, "Di 2")->face_row, !=, find (table, "Di")->face_row);
  g_assert_nonnull (pp_party_find_face (table->party, find (table, "Di 2")));
  g_assert_null (pp_party_find_face (table->party, find (table, "Cy")));
  g_assert_nonnull (pp_party_find_face (table->party, find (table, "Player")));
  play_rename_player (table->party, find (table, "Ben"), "Benny", NULL);
  g_assert_cmpstr (pp_party_find_face (table->party, find (table, "Benny"))->name, ==, "Ben");

  g_assert_true (play_erase_set (table->party, set, NULL));
  g_assert_null (pp_party_find_face (table->party, find (table, "Benny")));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/guests/split", test_split);
  g_test_add ("/guests/add", Table, NULL, set_up, test_add, tear_down);
  g_test_add ("/guests/limit", Table, NULL, set_up, test_limit, tear_down);
  g_test_add ("/guests/remove-and-skip", Table, NULL, set_up, test_remove_and_skip, tear_down);
  g_test_add ("/guests/places", Table, NULL, set_up, test_places, tear_down);
  g_test_add ("/guests/teams", Table, NULL, set_up, test_teams, tear_down);
  g_test_add ("/guests/host-sits-out", Table, NULL, set_up, test_host_sits_out, tear_down);
  g_test_add ("/guests/from-set", Table, NULL, set_up, test_from_set, tear_down);

  return g_test_run ();
}
