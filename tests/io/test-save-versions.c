/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/cards/pp-earned-set.h"
#include "core/cards/pp-neta.h"
#include "core/islands/pp-island.h"
#include "core/party/pp-binder.h"
#include "core/party/pp-holdings.h"
#include "core/party/pp-party-sets.h"
#include "core/party/pp-tournament.h"
#include "io/pp-json.h"
#include "io/save/pp-save.h"
#include "io/save/pp-save-archive.h"
#include "io/worlds/pp-drafts.h"
#include "save-fixture.h"
#include "io/save/pp-history.h"

/* `saves/version-N` uses every field and kind of file of that version, and must always open. So
 * must `saves/version-N.zip`, which is its backup. */

static void
check_players_1 (PpParty *party)
{
  const PpPlayer *host = party->players->pdata[0];
  const PpPlayer *guest = pp_party_get_active_player (party);
  const PpAlbum *neta = pp_player_find_album (host, pp_neta_get_set ());
  const PpIsland *island = guest->islands->pdata[0];
  g_autoptr (PpWorld) world = pp_island_load_world (island, NULL);

  g_assert_cmpuint (party->players->len, ==, 2);
  g_assert_cmpuint (party->last_player_id, ==, 3);
  g_assert_cmpint (party->bar_settled_at, ==, 1798191000000000);

  g_assert_cmpstr (host->name, ==, "Salt & Pepper <3");
  g_assert_cmpint (host->coins, ==, G_MAXINT64);
  g_assert_cmpint (host->tickets, ==, 77);
  g_assert_cmpint (host->packs_opened, ==, G_MAXINT64 - 1);
  g_assert_cmpint (host->dishes_seen, ==, 5);
  g_assert_cmpstr (host->set_id, ==, "set-f90ceff7");
  g_assert_cmpstr (host->room_code, ==, "RX9M");
  g_assert_cmpstr (host->latest.game_id, ==, "memory-mix");
  g_assert_cmpint (host->latest.coins, ==, 70);
  g_assert_cmpint (pp_player_get_relaxed_best (host, "memory-mix")->coins, ==, 95);
  g_assert_cmpint (pp_player_count_cards (host).total, ==, 13);

  g_assert_cmpint (neta->pearls, ==, 41);
  g_assert_cmpint (neta->boosters, ==, 32);
  g_assert_cmpint (neta->since_epic, ==, 6);
  g_assert_cmpint (neta->since_legendary, ==, 23);

  g_assert_cmpstr (guest->name, ==, "Zoë");
  g_assert_cmpint (pp_player_get_best (guest, "coin-drop")->coins, ==, 250);
  g_assert_cmpstr (island->name, ==, "Old Rock");
  g_assert_cmpuint (island->yield.total, ==, 9);
  g_assert_cmpstr (world->seed, ==, "granite");
  g_assert_cmpint (island->opened_at, ==, 1798190000000000);
  g_assert_cmpint (pp_world_get (world, 1, 2).terrain, ==, PP_TERRAIN_LAVA);
}

static void
check_sets_1 (PpParty *party)
{
  PpCardSet *sushi = pp_party_get_active_set (party);
  PpCardSet *gone = pp_party_find_set (party, "set-43eebaac");
  PpCardSet *family = pp_party_find_set_by_name (party, "Family", NULL);
  const PpCard *mum = pp_card_set_get_of_tier (family, PP_RARITY_MYTHIC, 0);
  g_autoptr (GBytes) photo = pp_picture_load (mum->picture, NULL);
  const PpPlayer *host = party->players->pdata[0];
  const PpPlayer *guest = party->players->pdata[1];

  g_assert_cmpstr (pp_card_set_get_name (sushi), ==, "寿司");
  g_assert_cmpstr (pp_card_set_get_card (sushi, 4)->name, ==, "🐟 / [x]");
  g_assert_cmpint (pp_card_set_get_card (sushi, 4)->rarity, ==, PP_RARITY_LEGENDARY);
  g_assert_cmpint (pp_player_count_owned (guest, pp_card_set_get_card (sushi, 2)), ==, G_MAXINT64);
  g_assert_true (pp_card_set_get_card (sushi, 5)->retired);
  g_assert_cmpint (pp_player_count_owned (guest, pp_card_set_get_card (sushi, 5)), ==, 1);

  g_assert_cmpint (pp_card_set_get_kind (gone), ==, PP_SET_DELETED);
  g_assert_cmpint (pp_player_count_owned (host, pp_card_set_get_card (gone, 0)), ==, 2);

  g_assert_cmpuint (pp_card_set_get_size (family), ==, 2 * PP_N_RARITIES);
  g_assert_cmpstr (mum->name, ==, "Mum");
  g_assert_cmpstr (mum->text, ==, "Likes tea");
  g_assert_cmpstr (mum->row->source_rarity, ==, "Super ★");
  g_assert_cmpmem (g_bytes_get_data (photo, NULL), 4, "\x89PNG", 4);
  g_assert_cmpint (pp_player_count_owned (host, mum), ==, 4);
}

static void
check_room_1 (PpRoom *room)
{
  const PpSeat *seat = pp_room_find_seat (room, 2);
  const PpTournament *tournament = room->tournament;

  g_assert_cmpstr (room->code, ==, "RX9M");
  g_assert_cmpuint (room->host, ==, 1);
  g_assert_cmpstr (room->latest.game_id, ==, "signal-hack");
  g_assert_cmpuint (room->latest_player, ==, 2);
  g_assert_cmpint (seat->score, ==, 290);
  g_assert_cmpint (seat->coins_earned, ==, 340);
  g_assert_cmpint (seat->rounds, ==, 2);
  g_assert_true (seat->skipped);

  g_assert_cmpuint (tournament->plan.n_events, ==, 2);
  g_assert_cmpstr (tournament->plan.events[1]->id, ==, "pack-battle");
  g_assert_cmpuint (tournament->plan.n_rounds, ==, 3);
  g_assert_cmpstr (tournament->plan.set_id, ==, "crypto-creatures");
  g_assert_cmpint (tournament->seed, ==, 987654321);
  g_assert_cmpint (tournament->phase, ==, PP_TOURNAMENT_STANDINGS);
  g_assert_cmpuint (tournament->round, ==, 1);
  g_assert_cmpint (pp_tournament_find_entrant (tournament, (PpContestant){ 1 })->scores[0], ==,
                   4321);
  g_assert_cmpint (pp_tournament_find_entrant (tournament, (PpContestant){ 2 })->scores[0], ==,
                   PP_SCORE_SAT_OUT);
  g_assert_cmpint (pp_tournament_find_entrant (tournament, (PpContestant){ 3 })->scores[1], ==, 8);
}

static void
check_version_1 (PpParty *party, PpDrafts *drafts)
{
  g_autoptr (PpWorld) cove = pp_drafts_load (drafts, "cove", NULL);

  check_players_1 (party);
  check_sets_1 (party);
  check_room_1 (party->rooms->pdata[0]);
  g_assert_cmpstr (cove->name, ==, "Cove");
  g_assert_cmpint (pp_world_get (cove, 3, 0).terrain, ==, PP_TERRAIN_WATER);
}

static void
check_chase_2 (const PpPlayer *player)
{
  const PpAlbum *album = player->albums->pdata[0];
  const PpCard *bunny = pp_card_set_find (album->set, "byte-bunny");

  g_assert_cmpint (pp_album_count_copies (album, bunny), ==, 1);
  g_assert_cmpint (pp_album_count_copies (album, pp_card_in_finish (bunny, PP_FINISH_INK)), ==, 2);
  g_assert_true (album->wish ==
                 pp_card_in_finish (pp_card_set_find (album->set, "cache-cat"), PP_FINISH_GILDED));
  g_assert_cmpint (player->progress.daily_packs, ==, 2);
  g_assert_cmpint (player->progress.efforts[0].count, ==, 400);
  g_assert_cmpuint (pp_progress_count_ready (&player->progress), ==, 1);
}

static void
check_binders_2 (const PpPlayer *host, const PpPlayer *guest)
{
  g_assert_cmpstr (pp_binder_get_card (host, 4)->id, ==, "byte-bunny");
  g_assert_cmpint (pp_binder_get_card (host, 4)->finish, ==, PP_FINISH_INK);
  g_assert_null (pp_binder_get_card (guest, 0));
  g_assert_cmpstr (pp_binder_get_kept (guest, 0)->id, ==, "card-3");
  g_assert_cmpstr (pp_binder_get_card (guest, 359)->name, ==, "Old Rock");
}

/* A night is kept as its moves, so a change to the rules must leave this one as it was. */
static void
check_career_2 (const PpCareer *career)
{
  g_assert_cmpint (career->levels_won, ==, 1);
  g_assert_cmpint (career->night.phase, ==, PP_NIGHT_SERVING);
  g_assert_cmpint (career->night.scores[0], ==, 399);
  g_assert_cmpstr (pp_special_get (career->night.specials[0])->id, ==, "word-of-mouth");
}

static void
check_kitchen_2 (const PpKitchen *kitchen)
{
  const PpTried *tried = &g_array_index (kitchen->book, PpTried, 0);

  g_assert_cmpint (kitchen->praise, ==, 7);
  g_assert_cmphex (kitchen->pantry, ==,
                   PP_PANTRY_AT_FIRST | PP_WITH (RED_RICE) | PP_WITH (ZUKE) | PP_WITH (GINGER));
  g_assert_cmpstr (tried->name, ==, "Old Edo");
  g_assert_cmpstr (tried->classic->name, ==, "Zuke maguro");
}

static void
check_room_2 (const PpRoom *room, const PpPlayer *host)
{
  g_assert_cmpint (pp_room_find_seat (room, 1)->team, ==, 2);
  g_assert_cmpuint (room->tournament->entrants[0].n_redos, ==, 1);
  g_assert_cmpuint (room->tournament->entrants[1].first_round, ==, 1);
  g_assert_cmpuint (room->champions.count, ==, 2);
  g_assert_cmpuint (room->champions.latest[1].who.team, ==, 2);
  g_assert_cmpstr (host->face_row, ==, "card-1");
}

static void
check_design_2 (PpCardSet *family)
{
  const PpSetDesign *design = pp_card_set_get_design (family);
  const PpCardRow *dad = pp_card_set_find (family, "dad")->row;

  g_assert_true (pp_card_set_is_earned (family));
  g_assert_cmpstr (pp_card_set_get_tier_label (family, PP_RARITY_RARE), ==, "Gold");
  g_assert_cmpuint (pp_pack_count_cards (pp_pack_booster (), family), ==, 4);
  g_assert_true (design->hides_tier && design->has_pity);
  g_assert_cmpuint (design->initials_field, ==, 1);
  g_assert_cmpint (design->covers[PP_COVER_BACK].pattern, ==, PP_PATTERN_WAVES);
  g_assert_nonnull (design->covers[PP_COVER_WRAPPER].picture);
  g_assert_true (pp_card_set_find (family, "mum")->row->is_whole_card);
  g_assert_cmpuint (dad->copies, ==, 3);
  g_assert_cmpstr (dad->fields[0], ==, "44");
  g_assert_cmpstr (dad->quiz[PP_PART_WRONG], ==, "The cat");
}

static void
check_islands_2 (GPtrArray *islands, PpDrafts *drafts)
{
  const PpIsland *last = islands->pdata[islands->len - 1];
  g_autoptr (PpWorld) painted = pp_drafts_load (drafts, "painted", NULL);

  g_assert_cmpuint (islands->len, ==, 250);
  g_assert_cmpstr (last->name, ==, "Old Rock");
  g_assert_cmpuint (last->yield.rows[PP_RESOURCE_COW].count, ==, 1);
  g_assert_cmpint (last->opened_at, ==, 1798000000000249);
  g_assert_cmphex (pp_world_get (painted, 1, 1).color, ==, PP_CELL_COLOR (0xffb7c5));
}

static void
check_version_2 (PpParty *party, PpDrafts *drafts)
{
  const char *folder = g_test_get_filename (G_TEST_DIST, "io", "saves", "version-2", NULL);
  const PpAlbum *lost = pp_party_get_active_player (party)->lost_albums->pdata[0];
  g_autoptr (GPtrArray) points = pp_history_list (folder);
  g_autoptr (PpGameCopy) earlier = pp_history_read (folder, 1, NULL);
  const PpRestorePoint *point = points->pdata[0];

  check_version_1 (party, drafts);
  check_chase_2 (party->players->pdata[0]);
  check_room_2 (party->rooms->pdata[0], party->players->pdata[0]);
  check_career_2 (&((PpPlayer *) party->players->pdata[0])->career);
  check_kitchen_2 (&((PpPlayer *) party->players->pdata[0])->kitchen);
  check_binders_2 (party->players->pdata[0], party->players->pdata[1]);
  check_design_2 (pp_party_find_set_by_name (party, "Family", NULL));
  check_islands_2 (((PpPlayer *) party->players->pdata[0])->islands, drafts);
  g_assert_cmpint (pp_player_count_handed (party->players->pdata[0], NULL), ==, 2);
  g_assert_cmpuint (party->lost_sets->len, ==, 1);
  g_assert_cmpint (lost->pearls, ==, 5);
  g_assert_cmpint (lost->owned[pp_card_set_find (lost->set, "card-3")->index], ==, 9);

  g_assert_cmpint (point->loss.kind, ==, PP_LOSS_RESTORE);
  g_assert_cmpstr (point->loss.subject, ==, "save.json");
  g_assert_cmpint (point->census.players, ==, 2);
  g_assert_cmpuint (g_hash_table_size (earlier->drafts), ==, 1);
  check_version_1 (earlier->party, drafts);
}

static void (*const checks[]) (PpParty *party, PpDrafts *drafts) = { check_version_1,
                                                                     check_version_2 };

static PpStore *
open_version (guint version)
{
  g_autofree char *name = g_strdup_printf ("version-%u", version);
  g_autoptr (GError) error = NULL;
  PpStore *store = pp_store_open (g_test_get_filename (G_TEST_DIST, "io", "saves", name, NULL),
                                  PP_STORE_READ_ONLY, &error);

  g_assert_no_error (error);
  g_assert_cmpstr (pp_store_get_notice (store), ==, NULL);
  g_assert_false (pp_store_is_blank (store));

  return store;
}

static void
test_each_opens_whole (void)
{
  g_assert_cmpuint (G_N_ELEMENTS (checks), ==, PP_SAVE_VERSION);

  for (guint i = 0; i < G_N_ELEMENTS (checks); i++)
    {
      g_autoptr (PpStore) store = open_version (i + 1);
      g_autoptr (PpDrafts) drafts = pp_drafts_new (pp_store_get_folder (store));

      checks[i](pp_store_get_party (store), drafts);
    }
}

static void
test_each_backup_restores (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (checks); i++)
    {
      g_autofree char *name = g_strdup_printf ("version-%u.zip", i + 1);
      const char *zip = g_test_get_filename (G_TEST_DIST, "io", "saves", name, NULL);
      g_autoptr (PpStore) store = pp_store_open (save_path (name), PP_STORE_READ_WRITE, NULL);
      g_autoptr (PpDrafts) drafts = NULL;
      g_autoptr (GError) error = NULL;

      pp_save_archive_import (store, zip, &error);
      g_assert_no_error (error);
      drafts = pp_drafts_new (pp_store_get_folder (store));
      checks[i](pp_store_get_party (store), drafts);
    }
}

/* It fails for a field that is dropped, and for a new one that the fixture has yet to gain. */
static void
test_latest_is_written_back (void)
{
  g_autoptr (PpStore) store = open_version (PP_SAVE_VERSION);
  g_autoptr (PpSave) save = pp_save_encode (pp_store_get_party (store), NULL);
  g_autoptr (JsonNode) written = pp_json_parse (save->json, PP_SAVE_MAX_SIZE, NULL);
  g_autofree char *path = g_build_filename (pp_store_get_folder (store), PP_SAVE_NAME, NULL);
  g_autoptr (JsonParser) fixture = json_parser_new ();
  g_autoptr (GHashTable) by_path = pp_save_list_blobs (save);
  g_autoptr (GList) blobs = g_hash_table_get_values (by_path);
  guint kinds = 0;

  g_assert_true (json_parser_load_from_file (fixture, path, NULL));
  g_assert_true (json_node_equal (written, json_parser_get_root (fixture)));

  for (GList *link = blobs; link != NULL; link = link->next)
    kinds |= 1U << ((PpBlob *) link->data)->kind;
  g_assert_cmphex (kinds, ==, (1U << PP_N_BLOB_KINDS) - 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/save-versions/each-opens-whole", test_each_opens_whole);
  g_test_add_func ("/save-versions/each-backup-restores", test_each_backup_restores);
  g_test_add_func ("/save-versions/latest-is-written-back", test_latest_is_written_back);

  return g_test_run ();
}
