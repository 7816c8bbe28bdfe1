/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "save-fixture.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>

#include "../play.h"
#include "core/economy/pp-opening.h"
#include "core/islands/pp-island.h"
#include "core/party/pp-holdings.h"
#include "core/party/pp-binder.h"
#include "core/party/pp-party-players.h"
#include "core/party/pp-party-rooms.h"
#include "core/party/pp-party-sets.h"
#include "core/party/pp-tournament.h"
#include "core/steps/pp-steps.h"

const char *
save_path (const char *name)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "pack-party", name, NULL);

  return g_intern_string (path);
}

gboolean
file_exists (const char *name)
{
  return g_file_test (save_path (name), G_FILE_TEST_EXISTS);
}

char *
read_file (const char *name)
{
  char *text;

  g_assert_true (g_file_get_contents (save_path (name), &text, NULL, NULL));

  return text;
}

void
write_file (const char *name, const char *text, gssize length)
{
  g_autofree char *parent = g_path_get_dirname (save_path (name));

  g_assert_no_errno (g_mkdir_with_parents (parent, 0700));
  g_assert_true (g_file_set_contents_full (save_path (name), text, length, G_FILE_SET_CONTENTS_NONE,
                                           0644, NULL));
}

void
replace_in_file (const char *name, const char *old, const char *replacement)
{
  g_autoptr (GString) text = g_string_new_take (read_file (name));

  g_assert_cmpuint (g_string_replace (text, old, replacement, 1), ==, 1);
  write_file (name, text->str, -1);
}

static int
compare_paths (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char **) a, *(char **) b);
}

GStrv
list_files (const char *folder, const char *pattern)
{
  g_autoptr (GDir) listing = g_dir_open (save_path (folder), 0, NULL);
  GPtrArray *paths = g_ptr_array_new ();
  const char *name;

  while (listing != NULL && (name = g_dir_read_name (listing)) != NULL)
    if (g_pattern_match_simple (pattern, name))
      g_ptr_array_add (paths, g_build_filename (folder, name, NULL));
  g_ptr_array_sort (paths, compare_paths);
  g_ptr_array_add (paths, NULL);

  return (GStrv) g_ptr_array_free (paths, FALSE);
}

guint
count_files (const char *folder, const char *pattern)
{
  g_auto (GStrv) paths = list_files (folder, pattern);

  return g_strv_length (paths);
}

char *
find_file (const char *folder, const char *pattern)
{
  g_auto (GStrv) paths = list_files (folder, pattern);

  g_assert_cmpuint (g_strv_length (paths), ==, 1);

  return g_strdup (paths[0]);
}

void
block_writes (const char *name)
{
  g_autofree char *part = g_strconcat (save_path (name), ".part", NULL);

  g_assert_no_errno (g_mkdir_with_parents (part, 0700));
}

void
unblock_writes (const char *name)
{
  g_autofree char *part = g_strconcat (save_path (name), ".part", NULL);

  g_assert_no_errno (g_rmdir (part));
}

/* The test's own output may be going to a file, so nothing is printed meanwhile. */
void
limit_file_size (gsize size)
{
  struct rlimit limit;

  signal (SIGXFSZ, SIG_IGN);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &limit));
  limit.rlim_cur = MIN (size, limit.rlim_max);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &limit));
}

void
lift_file_size_limit (void)
{
  limit_file_size (G_MAXSIZE);
}

static gboolean
change_nothing (PpRun *run, const PpStep *step, GError **error)
{
  return TRUE;
}

static void
hear (gpointer store)
{
  static const PpStepKind pp_step_touch = { change_nothing };

  pp_store_run (store, PP_STEP (touch), NULL, NULL);
}

static PpOutcome *
run (gpointer store, const PpStep *step, PpChance *chance, GError **error)
{
  PpOutcome *outcome;

  *pp_store_get_chance (store) = *chance;
  outcome = pp_store_run_sync (store, step, error);
  *chance = *pp_store_get_chance (store);

  return outcome;
}

void
attach_store (PpStore *store, gboolean runs_steps)
{
  PlayKeeper keeper = { store, hear, runs_steps ? run : NULL };

  g_object_set_data_full (G_OBJECT (pp_store_get_party (store)), "play-keeper",
                          g_memdup2 (&keeper, sizeof keeper), g_free);
}

PpStore *
open_store (PpStoreAccess access)
{
  g_autoptr (GError) error = NULL;
  PpStore *store = pp_store_open (NULL, access, &error);

  g_assert_no_error (error);
  attach_store (store, FALSE);

  return store;
}

static PpCardSet *
save_set (PpParty *party, const char *id, const char *name, guint n_cards)
{
  static const char *const names[] = { "Salt & Pepper <3", "Zoë",     "寿司",
                                       "\"Q\" \\u0000",    "🐟 / [x]", "Spare" };
  g_autoptr (PpSetDraft) draft = pp_set_draft_new (id, name);
  PpCardSet *set;

  for (guint i = 0; i < n_cards; i++)
    {
      g_autofree char *card_id = g_strdup_printf ("card-%u", i + 1);

      pp_set_draft_add (draft, card_id, names[i], i);
    }
  set = play_save_set (party, draft, NULL);
  g_assert_nonnull (set);

  return set;
}

PpCardSet *
add_set (PpParty *party, const char *name)
{
  return save_set (party, NULL, name, 6);
}

void
add_design (PpSetDraft *draft)
{
  const PpSetDesign design = {
    { { (char *) "Speed", (char *) "km/h", PP_FIELD_LOW_BEST }, { (char *) "=記号" } },
    2,
    .tiers[PP_RARITY_RARE] = { (char *) "Gold <b>", 0xffd700 },
    .hides_tier = TRUE,
    .initials = PP_INITIALS_OF_FIELD,
    .initials_field = 1,
    .covers[PP_COVER_BACK] = { NULL, PP_PATTERN_STARS, 0x203040, (char *) "Ours & yours" },
    .booster = { { 3, { 1, 0.25 } }, { 1, { [PP_RARITY_RARE] = 7, [PP_RARITY_MYTHIC] = 1 } } },
    .has_pity = TRUE,
  };
  PpCardRow *row = draft->rows->pdata[0];

  pp_set_design_assign (&draft->design, &design);
  row->fields[0] = g_strdup ("12.5");
  row->fields[1] = g_strdup ("Na");
  row->copies = 4;
  row->quiz[PP_PART_QUESTION] = g_strdup ("Which is a metal?");
  row->quiz[PP_PART_ANSWER] = g_strdup ("Sodium");
  row->quiz[PP_PART_WRONG] = g_strdup ("Neon");
}

PpCardSet *
add_set_with_pictures (PpParty *party, const char *name)
{
  g_autoptr (PpSetDraft) draft = pp_set_draft_new (NULL, name);

  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    {
      gsize size = (tier + 1) * (gsize) 1000;
      g_autoptr (GBytes) bytes = g_bytes_new_take (g_strnfill (size, *name), size);

      pp_set_draft_add (draft, NULL, pp_rarity_get_id (tier), tier)->picture =
          pp_picture_new (bytes);
    }

  return play_save_set (party, draft, NULL);
}

void
add_rocks (PpPlayer *player, const char *name, guint count)
{
  for (guint i = 0; i < count; i++)
    {
      PpWorld *world = pp_world_new (1, NULL);

      world->name = g_strdup (name);
      g_ptr_array_add (player->islands, pp_island_new (world, player->islands->len));
    }
}

static void
give (PpPlayer *player, PpCardSet *set, guint index, gint64 count)
{
  pp_album_add (pp_player_ensure_album (player, set), pp_card_set_get_card (set, index), count);
}

/* Stops in the second round. The scores are put in by hand, so that no wallet changes. */
static void
add_tournament (PpParty *party, PpRoom *room, PpRandom random)
{
  PpTournamentPlan plan = {
    .events = { pp_events_find ("treasure-fishing"), pp_events_find (PP_BATTLE_EVENT_ID) },
    .n_events = 2,
    .n_rounds = 3,
    .set_id = pp_card_set_get_id (party->sets->pdata[0]),
  };

  g_assert_true (play_start_tournament (party, room, &plan, &random, NULL));
  room->tournament->entrants[0].scores[0] = 4321;
  play_skip_turn (party, room);
  g_assert_true (play_continue_tournament (party, room, NULL));
  room->tournament->entrants[0].n_redos = 1;
  room->tournament->entrants[1].first_round = 1;
  pp_room_add_champion (room, (PpChampion){ { .team = 2 }, 11 });
  pp_room_add_champion (room, (PpChampion){ { room->host }, 12 });
}

void
fill_chase (PpParty *party, PpCardSet *set)
{
  const PpCard *rarest = pp_card_in_finish (pp_card_set_get_card (set, 9), PP_FINISH_FULL_ART);

  play_step (party, PP_STEP (begin_day, .day = 740000), NULL, NULL);
  play_step (party, PP_STEP (begin_day, .day = 740002), NULL, NULL);
  play_step (party, PP_STEP (wish, .set = set, .card = rarest), NULL, NULL);
  g_assert_nonnull (play_step (party, PP_STEP (open_sealed, .set = set, .number = 2), NULL, NULL));
  play_step (party, PP_STEP (collect_all), NULL, NULL);
  play_step (party, PP_STEP (score_daily_round, .day = 740002, .number = 900), NULL, NULL);
}

static void
fill_career (PpCareer *career, const PpPlayer *player)
{
  static const PpNightMove moves[] = { { PP_MOVE_SWAP, { 2, { 7, 0 } } },
                                       { PP_MOVE_SERVE, { 5, { 0, 2, 4, 6, 7 } } },
                                       { PP_MOVE_PICK, { 1, { 2 } } } };
  PpNightPlan plan = pp_player_plan_night (player);

  *career = (PpCareer){ 2, 4321, 739981, 3, 9876, .night_tickets = 10, .night_packs = 1 };
  plan.seed = G_MAXUINT64 - 1;
  plan.season = PP_AUTUMN;
  plan.supply = (PpSupply){ PP_SUPPLY_HERDING, 2 };
  pp_night_begin (&career->night, &plan);
  for (guint i = 0; i < G_N_ELEMENTS (moves); i++)
    g_assert_true (pp_night_play (&career->night, &moves[i]));
}

static void
fill_kitchen (PpKitchen *kitchen)
{
  PpRecipe recipe = pp_recipe_plain (PP_N_NETA);

  kitchen->pantry |= PP_WITH (RED_RICE) | PP_WITH (PONZU) | PP_WITH (SANSHO);
  pp_kitchen_taste (kitchen, &recipe);
  pp_recipe_use (&recipe, PP_SALT);
  pp_recipe_use (&recipe, PP_WASABI);
  pp_kitchen_taste (kitchen, &recipe);
  g_assert_true (pp_kitchen_name (kitchen, &recipe, "Green <Dragon>", NULL));
}

void
fill_party (PpParty *party)
{
  PpRandom random = pp_random_from_seed (1);
  PpPlayer *host = pp_party_get_active_player (party);
  PpPlayer *guest = play_add_player (party, "Zoë", NULL);
  PpCardSet *gone = add_set (party, "Gone");
  PpCardSet *sushi = add_set (party, "寿司");
  PpRoom *room;

  g_assert_true (play_rename_player (party, host, "Salt & Pepper <3", NULL));
  g_assert_true (play_delete_player (party, play_add_player (party, "Left", NULL), NULL));

  play_step (party, PP_STEP (mark_earned, .set = gone, .is_on = TRUE), NULL, NULL);
  gone = pp_party_find_set_by_name (party, "Gone", NULL);
  give (host, party->sets->pdata[0], 0, 3);
  give (host, gone, 1, 2);
  pp_player_find_album (host, gone)->handed = 4;
  give (guest, sushi, 2, G_MAXINT64);
  give (guest, sushi, 5, 1);
  g_assert_true (play_delete_set (party, gone, NULL));
  save_set (party, pp_card_set_get_id (sushi), "寿司", 5);

  room = play_create_room (party, host, &random);
  play_join_room (party, guest, room);
  play_step (party, PP_STEP (make_teams, .number = 2), NULL, NULL);
  guest->face_set = g_strdup (pp_card_set_get_id (party->sets->pdata[0]));
  guest->face_row = g_strdup ("byte-bunny");
  add_tournament (party, room, random);
  play_score_round (party, host->id, "memory-mix", 70);
  play_score_round (party, guest->id, "coin-drop", 250);
  play_score_round (party, guest->id, "signal-hack", 40);

  g_object_unref (play_buy_island (party, &random, 1000, NULL));
  pp_pockets_put (host->binder, 7, pp_card_set_get_card (party->sets->pdata[0], 0));
  pp_pockets_put (guest->binder, 11, &((PpIsland *) guest->islands->pdata[0])->card);

  fill_kitchen (&guest->kitchen);
  fill_career (&guest->career, guest);
  host->coins = G_MAXINT64;
  host->tickets = 77;
  host->packs_opened = G_MAXINT64 - 1;
  guest->coins = 12345;
  play_touch (party);
}

PpParty *
save_filled_party (void)
{
  g_autoptr (PpStore) store = open_store (PP_STORE_READ_WRITE);

  fill_party (pp_store_get_party (store));
  g_assert_true (pp_autosaver_flush (store, NULL));

  return pp_party_copy (pp_store_get_party (store));
}

static void
assert_same_set (PpCardSet *a, PpCardSet *b)
{
  g_assert_cmpstr (pp_card_set_get_id (a), ==, pp_card_set_get_id (b));
  g_assert_cmpstr (pp_card_set_get_name (a), ==, pp_card_set_get_name (b));
  g_assert_cmpint (pp_card_set_get_kind (a), ==, pp_card_set_get_kind (b));
  g_assert_true (pp_card_set_get_rules (a) == pp_card_set_get_rules (b));
  g_assert_cmpuint (pp_card_set_get_size (a), ==, pp_card_set_get_size (b));

  for (guint i = 0; i < pp_card_set_get_size (a); i++)
    {
      const PpCard *card_a = pp_card_set_get_card (a, i);
      const PpCard *card_b = pp_card_set_get_card (b, i);

      g_assert_cmpstr (card_a->id, ==, card_b->id);
      g_assert_cmpstr (card_a->name, ==, card_b->name);
      g_assert_cmpint (card_a->rarity, ==, card_b->rarity);
      g_assert_cmpint (card_a->retired, ==, card_b->retired);
      g_assert_true (pp_card_row_looks_alike (card_a->row, card_b->row));
    }
  g_assert_true (pp_set_design_equal (pp_card_set_get_design (a), pp_card_set_get_design (b)));
}

static void
assert_same_result (PpResult a, PpResult b)
{
  g_assert_true (a.game_id == b.game_id);
  g_assert_cmpint (a.coins, ==, b.coins);
}

static void
assert_same_album (const PpAlbum *a, const PpAlbum *b)
{
  gsize size = pp_card_set_get_size (a->set) * sizeof (gint64);

  assert_same_set (a->set, b->set);
  g_assert_cmpmem (a->owned, size, b->owned, size);
  g_assert_cmpmem (a->unique_in_tier, sizeof a->unique_in_tier, b->unique_in_tier,
                   sizeof b->unique_in_tier);
  g_assert_cmpint (a->pearls, ==, b->pearls);
  g_assert_cmpint (a->boosters, ==, b->boosters);
  g_assert_cmpint (a->since_epic, ==, b->since_epic);
  g_assert_cmpint (a->since_legendary, ==, b->since_legendary);
  g_assert_cmpint (a->sealed, ==, b->sealed);
  g_assert_cmpint (a->handed, ==, b->handed);
  g_assert_cmpint (a->honour, ==, b->honour);
  g_assert_cmpint (a->since_wish, ==, b->since_wish);
  g_assert_cmpstr (a->wish != NULL ? a->wish->id : NULL, ==, b->wish != NULL ? b->wish->id : NULL);
  g_assert_true (a->wish == NULL || a->wish->finish == b->wish->finish);
  for (guint i = 0; i < pp_card_set_get_size (a->set); i++)
    for (PpFinish finish = 0; finish < PP_N_FINISHES && a->owned[i] > 0; finish++)
      g_assert_cmpint (
          pp_album_count_copies (a, pp_card_in_finish (pp_card_set_get_card (a->set, i), finish)),
          ==,
          pp_album_count_copies (b, pp_card_in_finish (pp_card_set_get_card (b->set, i), finish)));
}

static void
assert_same_cell (PpCell a, PpCell b)
{
  g_assert_cmpint (a.terrain, ==, b.terrain);
  g_assert_cmpuint (a.terrain_floors, ==, b.terrain_floors);
  g_assert_cmpint (a.kind, ==, b.kind);
  g_assert_cmpuint (a.floors, ==, b.floors);
  g_assert_cmpint (a.building, ==, b.building);
  g_assert_cmpint (a.ore, ==, b.ore);
  g_assert_cmpfloat (a.rotation, ==, b.rotation);
  g_assert_cmpuint (a.extra_fences, ==, b.extra_fences);
}

static void
assert_same_island (const PpIsland *a, const PpIsland *b)
{
  g_autoptr (PpWorld) world_a = pp_island_load_world (a, NULL);
  g_autoptr (PpWorld) world_b = pp_island_load_world (b, NULL);

  g_assert_cmpstr (a->name, ==, b->name);
  g_assert_cmpint (a->opened_at, ==, b->opened_at);
  g_assert_cmpmem (&a->yield, sizeof a->yield, &b->yield, sizeof b->yield);
  g_assert_cmpstr (world_a->seed, ==, world_b->seed);
  g_assert_cmpuint (world_a->size, ==, world_b->size);

  for (int z = 0; z < (int) world_a->size; z++)
    for (int x = 0; x < (int) world_a->size; x++)
      assert_same_cell (pp_world_get (world_a, x, z), pp_world_get (world_b, x, z));
}

static void
assert_same_progress (const PpProgress *a, const PpProgress *b)
{
  g_assert_cmpmem (a, offsetof (PpProgress, efforts), b, offsetof (PpProgress, efforts));
  g_assert_cmpint (a->round_day, ==, b->round_day);
  g_assert_cmpint (a->round_best, ==, b->round_best);
  for (guint i = 0; i < PP_N_EFFORTS; i++)
    {
      g_assert_true (a->efforts[i].goal == b->efforts[i].goal);
      g_assert_cmpint (a->efforts[i].count, ==, b->efforts[i].count);
      g_assert_cmpint (a->efforts[i].is_collected, ==, b->efforts[i].is_collected);
    }
}

static void
assert_same_pocket (const PpCard *a, const PpCard *b)
{
  g_assert_true ((a == NULL) == (b == NULL));
  if (a == NULL || b == NULL)
    return;

  g_assert_cmpstr (pp_card_set_get_id (a->set), ==, pp_card_set_get_id (b->set));
  g_assert_cmpstr (a->id, ==, b->id);
  g_assert_cmpstr (a->name, ==, b->name);
  g_assert_cmpint (a->finish, ==, b->finish);
}

static void
assert_same_player (const PpPlayer *a, const PpPlayer *b)
{
  g_assert_cmpuint (a->id, ==, b->id);
  g_assert_cmpstr (a->name, ==, b->name);
  g_assert_cmpint (a->coins, ==, b->coins);
  g_assert_cmpint (a->tickets, ==, b->tickets);
  g_assert_cmpint (a->packs_opened, ==, b->packs_opened);
  g_assert_cmpint (a->dishes_seen, ==, b->dishes_seen);
  assert_same_progress (&a->progress, &b->progress);
  g_assert_cmpstr (a->set_id, ==, b->set_id);
  g_assert_cmpstr (a->room_code, ==, b->room_code);
  g_assert_cmpstr (a->face_set, ==, b->face_set);
  g_assert_cmpstr (a->face_row, ==, b->face_row);
  assert_same_result (a->latest, b->latest);

  g_assert_cmpuint (a->bests->len, ==, b->bests->len);
  for (guint i = 0; i < a->bests->len; i++)
    assert_same_result (g_array_index (a->bests, PpResult, i),
                        g_array_index (b->bests, PpResult, i));

  g_assert_cmpuint (a->albums->len, ==, b->albums->len);
  for (guint i = 0; i < a->albums->len; i++)
    assert_same_album (a->albums->pdata[i], b->albums->pdata[i]);

  g_assert_cmpuint (a->lost_albums->len, ==, b->lost_albums->len);
  for (guint i = 0; i < a->lost_albums->len; i++)
    assert_same_album (a->lost_albums->pdata[i], b->lost_albums->pdata[i]);

  g_assert_cmpuint (a->islands->len, ==, b->islands->len);
  for (guint i = 0; i < a->islands->len; i++)
    assert_same_island (a->islands->pdata[i], b->islands->pdata[i]);

  for (guint i = 0; i < MAX (a->binder->len, b->binder->len); i++)
    assert_same_pocket (pp_binder_get_kept (a, i), pp_binder_get_kept (b, i));

  g_assert_cmpmem (&a->career, offsetof (PpCareer, night), &b->career, offsetof (PpCareer, night));
  g_assert_cmpint (a->career.night_tickets, ==, b->career.night_tickets);
  g_assert_cmpint (a->career.night_packs, ==, b->career.night_packs);
  g_assert_cmpuint (a->career.night.n_moves, ==, b->career.night.n_moves);
  g_assert_cmpuint (a->career.night.random.state, ==, b->career.night.random.state);
  g_assert_cmpint (pp_night_get_total (&a->career.night), ==,
                   pp_night_get_total (&b->career.night));

  g_assert_cmphex (a->kitchen.pantry, ==, b->kitchen.pantry);
  g_assert_cmpint (a->kitchen.praise, ==, b->kitchen.praise);
  g_assert_cmpuint (a->kitchen.book->len, ==, b->kitchen.book->len);
  for (guint i = 0; i < a->kitchen.book->len; i++)
    {
      const PpTried *first = &g_array_index (a->kitchen.book, PpTried, i);
      const PpTried *second = &g_array_index (b->kitchen.book, PpTried, i);

      g_assert_true (pp_recipe_equal (&first->recipe, &second->recipe));
      g_assert_cmpstr (first->name, ==, second->name);
    }
}

static void
assert_same_tournament (const PpTournament *a, const PpTournament *b)
{
  g_assert_cmpint (a == NULL, ==, b == NULL);
  if (a == NULL || b == NULL)
    return;

  g_assert_cmpmem (a->plan.events, a->plan.n_events * sizeof (gpointer), b->plan.events,
                   b->plan.n_events * sizeof (gpointer));
  g_assert_cmpuint (a->plan.n_rounds, ==, b->plan.n_rounds);
  g_assert_cmpstr (a->plan.set_id, ==, b->plan.set_id);
  g_assert_cmpint (a->plan.has_teams, ==, b->plan.has_teams);
  g_assert_cmpint (a->seed, ==, b->seed);
  g_assert_cmpint (a->phase, ==, b->phase);
  g_assert_cmpuint (a->round, ==, b->round);

  g_assert_cmpuint (a->n_entrants, ==, b->n_entrants);
  for (guint i = 0; i < a->n_entrants; i++)
    {
      g_assert_true (pp_contestant_equal (a->entrants[i].who, b->entrants[i].who));
      g_assert_cmpuint (a->entrants[i].n_redos, ==, b->entrants[i].n_redos);
      g_assert_cmpuint (a->entrants[i].first_round, ==, b->entrants[i].first_round);
      g_assert_cmpmem (a->entrants[i].scores, sizeof a->entrants[i].scores, b->entrants[i].scores,
                       sizeof b->entrants[i].scores);
    }
}

static void
assert_same_room (const PpRoom *a, const PpRoom *b)
{
  g_assert_cmpstr (a->code, ==, b->code);
  g_assert_cmpuint (a->host, ==, b->host);
  g_assert_cmpstr (a->set_id, ==, b->set_id);
  g_assert_cmpuint (a->latest_player, ==, b->latest_player);
  assert_same_tournament (a->tournament, b->tournament);
  g_assert_cmpmem (a->champions.latest, a->champions.count * sizeof (PpChampion),
                   b->champions.latest, b->champions.count * sizeof (PpChampion));
  assert_same_result (a->latest, b->latest);

  g_assert_cmpuint (a->seats->len, ==, b->seats->len);
  for (guint i = 0; i < a->seats->len; i++)
    {
      PpSeat seat_a = g_array_index (a->seats, PpSeat, i);
      PpSeat seat_b = g_array_index (b->seats, PpSeat, i);

      g_assert_cmpuint (seat_a.player, ==, seat_b.player);
      g_assert_cmpint (seat_a.score, ==, seat_b.score);
      g_assert_cmpint (seat_a.coins_earned, ==, seat_b.coins_earned);
      g_assert_cmpint (seat_a.rounds, ==, seat_b.rounds);
      g_assert_cmpint (seat_a.skipped, ==, seat_b.skipped);
      g_assert_cmpint (seat_a.team, ==, seat_b.team);
    }
}

void
assert_same_party (PpParty *a, PpParty *b)
{
  g_assert_cmpuint (a->active_player, ==, b->active_player);
  g_assert_cmpuint (a->last_player_id, ==, b->last_player_id);
  g_assert_cmpint (a->bar_settled_at, ==, b->bar_settled_at);

  g_assert_cmpuint (a->sets->len, ==, b->sets->len);
  for (guint i = 0; i < a->sets->len; i++)
    assert_same_set (a->sets->pdata[i], b->sets->pdata[i]);

  g_assert_cmpuint (a->players->len, ==, b->players->len);
  for (guint i = 0; i < a->players->len; i++)
    assert_same_player (a->players->pdata[i], b->players->pdata[i]);

  g_assert_cmpuint (a->rooms->len, ==, b->rooms->len);
  for (guint i = 0; i < a->rooms->len; i++)
    assert_same_room (a->rooms->pdata[i], b->rooms->pdata[i]);
}

void
assert_saved (PpParty *party)
{
  g_autoptr (PpStore) reader = open_store (PP_STORE_READ_ONLY);

  g_assert_cmpstr (pp_store_get_notice (reader), ==, NULL);
  assert_same_party (pp_store_get_party (reader), party);
}
