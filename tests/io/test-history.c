/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gstdio.h>

#include "../play.h"
#include "core/cards/pp-set-update.h"
#include "core/economy/pp-opening.h"
#include "core/party/pp-party-players.h"
#include "core/party/pp-party-sets.h"
#include "io/pp-file.h"
#include "io/save/pp-history.h"
#include "io/save/pp-save-archive.h"
#include "io/save/pp-save.h"
#include "io/worlds/pp-draft-folder.h"
#include "save-fixture.h"

#define N_SEEDS 3
#define N_MOVES 36

/* A game that is played at random, and what its history should hold. */
typedef struct
{
  PpStore *store;
  PpParty *party; /* the store's */
  PpRandom random;
  guint serial;
  GHashTable *promised; /* of PpParty, by the id of its point */
  GHashTable *drafts;   /* the text of a deleted one, likewise */
  GPtrArray *backups;
} Play;

static gboolean
is_on_disk (const char *text)
{
  const char *argv[] = { "grep", "-rqaF", text, save_path (""), NULL };
  int status;

  g_assert_true (g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL,
                               NULL, &status, NULL));

  return status == 0;
}

/* Every name, field and photo is used once, and a person's all begin with their tag. */
static void
add_person (Play *play, PpSetDraft *draft)
{
  g_autofree char *name = g_strdup_printf ("<P%u>", ++play->serial);
  g_autofree char *photo = g_strconcat (name, " smiles", NULL);
  g_autoptr (GBytes) bytes = g_bytes_new (photo, strlen (photo));
  PpCardRow *row =
      pp_set_draft_add (draft, NULL, name, pp_random_below (&play->random, PP_N_RARITIES));

  row->picture = pp_picture_new (bytes);
  row->fields[0] = g_strconcat (name, " lives here", NULL);
  if (draft->design.n_fields == 0)
    draft->design.fields[draft->design.n_fields++].name = g_strdup ("Address");
}

static PpCardSet *
pick_set (Play *play)
{
  g_autoptr (GPtrArray) sets = g_ptr_array_new ();

  for (guint i = 0; i < play->party->sets->len; i++)
    if (pp_card_set_get_kind (play->party->sets->pdata[i]) == PP_SET_CUSTOM)
      g_ptr_array_add (sets, play->party->sets->pdata[i]);

  return sets->len > 0 ? sets->pdata[pp_random_below (&play->random, sets->len)] : NULL;
}

static PpCardRow *
pick_row (Play *play, PpSetDraft *draft)
{
  return draft->rows->pdata[pp_random_below (&play->random, draft->rows->len)];
}

/* Each move returns whether it replaced or removed something. */

static gboolean
import_set (Play *play)
{
  g_autofree char *name = g_strdup_printf ("<S%u>", ++play->serial);
  g_autoptr (PpSetDraft) draft = pp_set_draft_new (NULL, name);

  draft->every_tier = pp_random_below (&play->random, 3) == 0;
  for (guint i = 0; i < 7; i++)
    add_person (play, draft);
  g_assert_nonnull (play_save_set (play->party, draft, NULL));

  return FALSE;
}

/* One leaves, one joins, and one gets another name and photo. */
static gboolean
update_set (Play *play)
{
  PpCardSet *set = pick_set (play);
  g_autoptr (PpSetDraft) draft = set != NULL ? pp_card_set_to_template (set) : NULL;
  g_auto (PpSetUpdate) plan = { 0 };
  g_autofree char *name = NULL;
  g_autoptr (GBytes) photo = NULL;
  PpCardRow *row;

  if (set == NULL)
    return import_set (play);

  g_ptr_array_remove (draft->rows, pick_row (play, draft));
  row = pick_row (play, draft);
  name = g_strconcat (row->name, "+", NULL);
  photo = g_bytes_new (name, strlen (name));
  g_set_str (&row->name, name);
  pp_picture_unref (row->picture);
  row->picture = pp_picture_new (photo);
  add_person (play, draft);
  plan = pp_set_update_plan (draft, set);
  g_assert_nonnull (play_save_set (play->party, draft, NULL));

  return TRUE;
}

static gboolean
open_packs (Play *play)
{
  pp_opening_unref (play_buy_packs (play->party, pp_pack_booster (),
                                    pp_party_get_active_set (play->party), 2, &play->random, NULL));
  return FALSE;
}

static gboolean
delete_set (Play *play)
{
  PpCardSet *set = pick_set (play);

  return set != NULL && play_delete_set (play->party, set, NULL);
}

static gboolean
change_players (Play *play)
{
  g_autofree char *name = g_strdup_printf ("Guest %u", ++play->serial);

  if (play->party->players->len > 1)
    return play_delete_player (play->party, play->party->players->pdata[0], NULL);

  play_switch_player (play->party, play_add_player (play->party, name, NULL));

  return FALSE;
}

static gboolean
back_up (Play *play)
{
  g_autofree char *name = g_strdup_printf ("../%u.zip", ++play->serial);

  g_assert_true (pp_save_archive_export (play->store, save_path (name), NULL));
  g_ptr_array_add (play->backups, (char *) save_path (name));

  return FALSE;
}

static gboolean
restore (Play *play)
{
  g_autoptr (GPtrArray) points = pp_history_list (save_path (""));
  guint choice = pp_random_below (&play->random, play->backups->len + points->len);
  g_autoptr (PpGameCopy) game =
      choice < play->backups->len
          ? pp_game_file_read (play->backups->pdata[choice], NULL, NULL)
          : pp_history_read (save_path (""),
                             ((PpRestorePoint *) points->pdata[choice - play->backups->len])->id,
                             NULL);

  play_step (play->party, PP_STEP (restore, .game = game->party, .worlds = game->drafts), NULL,
             NULL);

  return TRUE;
}

/* The game is closed, and its save found damaged: it is set aside with all its files. */
static gboolean
suffer_damage (Play *play)
{
  g_clear_object (&play->store);
  write_file ("save.json", "{", -1);
  play->store = open_store (PP_STORE_READ_WRITE);
  play->party = pp_store_get_party (play->store);
  attach_store (play->store, TRUE);

  return FALSE;
}

static gboolean
keep_draft (Play *play)
{
  g_autofree char *id = g_strdup_printf ("world-%u", ++play->serial);
  g_autoptr (GBytes) bytes = g_bytes_new (id, strlen (id) + 1);

  g_assert_true (pp_draft_folder_write (save_path (""), id, bytes, NULL));
  play_step (play->party, PP_STEP (keep_world, .id = id, .text = "Cove"), NULL, NULL);

  return TRUE;
}

static void
commit (Play *play, gboolean (*move) (Play *play))
{
  g_autoptr (PpParty) before = pp_party_copy (play->party);
  PpOutcome *outcome = play_get_outcome (play->party);
  g_autoptr (PpOutcome) earlier = outcome != NULL ? pp_outcome_ref (outcome) : NULL;
  gboolean loses = move (play);
  g_autofree char *draft_id = g_strdup_printf ("world-%u", play->serial);
  gpointer point;

  g_assert_true (pp_autosaver_flush (play->store, NULL));
  outcome = play_get_outcome (play->party);
  point = outcome != NULL && outcome != earlier ? GUINT_TO_POINTER (outcome->upkeep.point) : NULL;
  g_assert_cmpint (point != NULL, ==, loses);
  if (loses)
    g_assert_true (g_hash_table_insert (play->promised, point, g_object_ref (before)));
  if (move == keep_draft)
    {
      g_assert_true (pp_draft_folder_remove (save_path (""), draft_id, FALSE, NULL));
      g_hash_table_insert (play->drafts, point, g_steal_pointer (&draft_id));
    }
}

static void
assert_pictures_load (PpParty *party)
{
  g_autoptr (PpSave) save = pp_save_encode (party, NULL);
  g_autoptr (GHashTable) by_path = pp_save_list_blobs (save);
  g_autoptr (GList) blobs = g_hash_table_get_values (by_path);

  for (GList *link = blobs; link != NULL; link = link->next)
    {
      g_autoptr (GBytes) bytes = pp_content_load (((PpBlob *) link->data)->content, NULL);

      g_assert_nonnull (bytes);
    }
}

static void
assert_promises_kept (Play *play)
{
  g_autoptr (GPtrArray) points = pp_history_list (save_path (""));

  g_assert_cmpuint (points->len, ==, g_hash_table_size (play->promised));
  for (guint i = 0; i < points->len; i++)
    {
      gpointer id = GUINT_TO_POINTER (((PpRestorePoint *) points->pdata[i])->id);
      g_autoptr (PpGameCopy) game = pp_history_read (save_path (""), GPOINTER_TO_UINT (id), NULL);
      const char *draft_id = g_hash_table_lookup (play->drafts, id);

      g_assert_cmpuint (game->n_lost, ==, 0);
      assert_same_party (game->party, g_hash_table_lookup (play->promised, id));
      assert_pictures_load (game->party);
      if (draft_id != NULL)
        g_assert_cmpstr (g_bytes_get_data (g_hash_table_lookup (game->drafts, draft_id), NULL), ==,
                         draft_id);
    }
}

static GHashTable *
list_others (PpParty *party, const char *erased_set_id, const char *erased_tag)
{
  GHashTable *others = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < party->players->len; i++)
    {
      const PpPlayer *player = party->players->pdata[i];
      g_autoptr (GPtrArray) cards = pp_player_list_cards (player);

      for (guint j = 0; j < cards->len; j++)
        {
          const PpCard *card = cards->pdata[j];

          if (erased_tag != NULL ? !g_str_has_prefix (card->name, erased_tag)
                                 : !g_str_equal (pp_card_set_get_id (card->set), erased_set_id))
            g_hash_table_add (others,
                              g_strdup_printf ("%s %s %s %" G_GINT64_FORMAT, player->name, card->id,
                                               card->name, pp_player_count_owned (player, card)));
        }
    }

  return others;
}

/* Every point has lost those cards, and no other that anyone owned. */
static void
renew_promises (Play *play, const char *set_id, const char *tag)
{
  g_autoptr (GPtrArray) points = pp_history_list (save_path (""));

  for (guint i = 0; i < points->len; i++)
    {
      gpointer id = GUINT_TO_POINTER (((PpRestorePoint *) points->pdata[i])->id);
      g_autoptr (PpGameCopy) game = pp_history_read (save_path (""), GPOINTER_TO_UINT (id), NULL);
      PpParty *promised = g_hash_table_lookup (play->promised, id);
      g_autoptr (GHashTable) expected = list_others (promised ?: game->party, set_id, tag);
      g_autoptr (GHashTable) found = list_others (game->party, "", NULL);
      g_autoptr (GList) lines = g_hash_table_get_keys (expected);

      g_assert_cmpuint (g_hash_table_size (found), ==, g_hash_table_size (expected));
      for (GList *line = lines; line != NULL; line = line->next)
        g_assert_true (g_hash_table_contains (found, line->data));
      g_hash_table_insert (play->promised, id, g_object_ref (game->party));
    }
}

static void
erase (Play *play, PpCardSet *set)
{
  g_autoptr (PpSetDraft) draft = pp_card_set_to_draft (set);
  g_autoptr (GHashTable) ids = NULL;
  g_autoptr (GPtrArray) tags = g_ptr_array_new_with_free_func (g_free);

  pp_set_draft_drop_retired (draft);
  for (guint i = 0; i < draft->rows->len; i++)
    g_ptr_array_add (
        tags, g_strdelimit (g_strdup (((PpCardRow *) draft->rows->pdata[i])->name), "+", '\0'));

  if (draft->rows->len > PP_MIN_CARDS && pp_random_below (&play->random, 2) == 0)
    {
      ids = g_hash_table_new (g_str_hash, g_str_equal);
      g_hash_table_add (ids, pp_card_set_get_card (set, 0)->row->id);
      g_ptr_array_remove_index (draft->rows, 0);
      g_ptr_array_set_size (tags, 1);
    }
  else
    g_ptr_array_add (tags, g_strdup (draft->name));

  for (guint i = 0; i < tags->len; i++)
    g_assert_true (is_on_disk (tags->pdata[i]));
  g_assert_true (ids != NULL ? play_save_set_erasing (play->party, draft, ids, NULL) != NULL
                             : play_erase_set (play->party, set, NULL));
  for (guint i = 0; i < tags->len; i++)
    g_assert_cmpstr (is_on_disk (tags->pdata[i]) ? tags->pdata[i] : NULL, ==, NULL);

  renew_promises (play, draft->id, ids != NULL ? tags->pdata[0] : NULL);
}

static void
test_any_sequence (gconstpointer seed)
{
  static gboolean (*const moves[]) (Play * play) = { import_set,     update_set, update_set,
                                                     open_packs,     open_packs, delete_set,
                                                     change_players, back_up,    restore,
                                                     suffer_damage,  keep_draft };
  g_autoptr (GHashTable) promised = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
  g_autoptr (GHashTable) drafts = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_autoptr (GPtrArray) backups = g_ptr_array_new ();
  Play play = { open_store (PP_STORE_READ_WRITE),
                NULL,
                pp_random_from_seed (GPOINTER_TO_UINT (seed)),
                0,
                promised,
                drafts,
                backups };

  play.party = pp_store_get_party (play.store);
  attach_store (play.store, TRUE);
  commit (&play, import_set);
  commit (&play, back_up);
  for (guint i = 1; i <= N_MOVES; i++)
    {
      commit (&play, moves[pp_random_below (&play.random, G_N_ELEMENTS (moves))]);
      if (i % (N_MOVES / 3) != 0)
        continue;

      assert_promises_kept (&play);
      commit (&play, update_set);
      erase (&play, pick_set (&play));
    }
  assert_promises_kept (&play);
  g_object_unref (play.store);
}

static guint
count_points (void)
{
  g_autoptr (GPtrArray) points = pp_history_list (save_path (""));

  return points->len;
}

static void
test_how_long_points_stay (void)
{
  const gint64 now = 1000 * G_TIME_SPAN_DAY;

  for (int days_ago = 40; days_ago > 0; days_ago--)
    {
      g_autoptr (PpParty) party = pp_party_new ();
      char name[] = { (char) ('0' + days_ago), '\0' };

      add_set_with_pictures (party, name);
      g_assert_cmpuint (pp_history_add (save_path (""), party, &(PpLoss){ PP_LOSS_RESTORE },
                                        now - days_ago * G_TIME_SPAN_DAY, NULL),
                        ==, 41 - days_ago);
    }

  pp_history_prune (save_path (""), now);
  g_assert_cmpuint (count_points (), ==, 29);
  pp_history_prune (save_path (""), 2 * now);
  g_assert_cmpuint (count_points (), ==, 20);
  g_assert_true (file_exists ("history/21.json"));
  g_assert_cmpuint (count_files ("history/pictures", "*"), ==, 20 * PP_N_RARITIES);
}

static void
test_old_zip_is_first_point (void)
{
  g_autoptr (PpParty) old = pp_party_new ();
  g_autoptr (PpParty) party = save_filled_party ();

  add_set_with_pictures (old, "Photos");
  g_assert_true (pp_game_file_write (old, NULL, save_path ("before-import.zip"), NULL));
  for (int is_adopted = FALSE; is_adopted <= TRUE; is_adopted++)
    {
      g_autoptr (PpStore) store =
          open_store (is_adopted ? PP_STORE_READ_WRITE : PP_STORE_READ_ONLY);
      g_autoptr (PpGameCopy) game = pp_history_read (save_path (""), 1, NULL);

      g_assert_cmpuint (count_points (), ==, 1);
      g_assert_cmpint (file_exists ("before-import.zip"), !=, is_adopted);
      assert_same_party (game->party, old);
      assert_pictures_load (game->party);
    }
}

static void
test_no_point_no_step (gconstpointer blocked)
{
  g_autoptr (PpParty) before = save_filled_party ();
  g_autoptr (PpStore) store = open_store (PP_STORE_READ_WRITE);
  PpParty *party = pp_store_get_party (store);

  block_writes (blocked);
  attach_store (store, TRUE);
  g_assert_false (play_delete_set (party, pp_party_get_active_set (party), NULL));
  assert_saved (before);
  g_assert_cmpuint (count_points (), ==, 0);
}

/* A duplicate has the same names and photos, and a stranger's set the same id. */
static void
test_erasure_spares_other_sets (void)
{
  g_autoptr (PpParty) mine = pp_party_new ();
  g_autoptr (PpParty) present = pp_party_new ();
  g_autoptr (PpSetDraft) copy = pp_card_set_to_template (add_set (present, "Family"));
  g_autoptr (PpParty) earlier = NULL;
  g_autoptr (PpErasure) erasure = pp_erasure_new (pp_party_get_active_set (present), NULL);

  add_set_with_pictures (mine, "Family");
  g_set_str (&copy->name, "Family 2");
  play_save_set (present, copy, NULL);
  earlier = pp_party_copy (present);
  play_erase_set (present, erasure->set, NULL);

  pp_erasure_learn (erasure, mine);
  g_assert_false (pp_erasure_apply (erasure, mine, present));
  g_assert_true (pp_erasure_apply (erasure, earlier, present));
  assert_same_party (earlier, present);
}

/* No card has the picture of a cover, and it must be kept all the same. */
static void
test_design_is_kept (void)
{
  g_autoptr (PpStore) store = open_store (PP_STORE_READ_WRITE);
  PpParty *party = pp_store_get_party (store);
  g_autoptr (PpSetDraft) draft = pp_card_set_to_draft (add_set (party, "Own"));
  g_autoptr (GBytes) bytes = g_bytes_new_static ("wrapper", 7);
  g_autoptr (PpParty) designed = NULL;
  g_autoptr (PpGameCopy) point = NULL;

  attach_store (store, TRUE);
  add_design (draft);
  draft->design.covers[PP_COVER_WRAPPER].picture = pp_picture_new (bytes);
  play_save_set (party, draft, NULL);
  assert_saved (party);
  g_assert_cmpuint (count_files ("pictures", "*"), ==, 1);

  designed = pp_party_copy (party);
  g_assert_true (play_delete_set (party, pp_party_find_set (party, draft->id), NULL));
  point = pp_history_read (save_path (""), count_points (), NULL);
  assert_same_party (point->party, designed);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  for (guint seed = 1; seed <= (g_test_thorough () ? 300 : N_SEEDS); seed++)
    {
      g_autofree char *path = g_strdup_printf ("/history/any-sequence/%u", seed);

      g_test_add_data_func (path, GUINT_TO_POINTER (seed), test_any_sequence);
    }
  g_test_add_func ("/history/how-long-points-stay", test_how_long_points_stay);
  g_test_add_func ("/history/old-zip-is-first-point", test_old_zip_is_first_point);
  g_test_add_data_func ("/history/no-point-no-step", "history/1.json", test_no_point_no_step);
  g_test_add_data_func ("/history/no-step-no-point", "save.json", test_no_point_no_step);
  g_test_add_func ("/history/design-is-kept", test_design_is_kept);
  g_test_add_func ("/history/erasure-spares-other-sets", test_erasure_spares_other_sets);

  return g_test_run ();
}
