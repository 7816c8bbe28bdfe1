/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fuzz.h"

#include <glib/gstdio.h>

#include "../play.h"
#include "core/islands/pp-island.h"
#include "core/party/pp-party-players.h"
#include "core/party/pp-party-sets.h"
#include "core/party/pp-tournament.h"
#include "core/steps/pp-steps.h"
#include "io/pp-zip.h"
#include "io/save/pp-save-archive.h"
#include "io/save/pp-save.h"
#include "io/worlds/pp-world-file.h"
#include "save-fixture.h"
#include "zips.h"

/* A bundle with a file of this name is read as a backup. */
#define BACKUP_FLAG "zip"

static GBytes *
read_bytes (const PpContent *content, gpointer bytes, GError **error)
{
  return g_bytes_ref (bytes);
}

/* Takes a file's name for its hash, or no change to a set or an island would reach its parser. */
static PpBlob *
fetch_unchecked (PpBlobSource *source, PpBlobKind kind, const char *hash, GError **error)
{
  g_autofree char *path = pp_blob_build_path (kind, hash);
  GBytes *bytes = g_hash_table_lookup (source->data, path);
  g_autoptr (PpContent) content =
      bytes != NULL ? pp_content_new_elsewhere (hash, g_bytes_get_size (bytes), read_bytes,
                                                g_bytes_ref (bytes), (GDestroyNotify) g_bytes_unref)
                    : NULL;

  return pp_blob_new_checked (kind, hash, content, error);
}

static PpParty *
read_backup (GBytes *input, GError **error)
{
  g_autoptr (GBytes) zip = bundle_to_zip (input);
  g_autoptr (PpGameCopy) game = NULL;
  g_autofree char *path = NULL;
  g_autofd int file = g_file_open_tmp (NULL, &path, NULL);

  g_assert_cmpint (write (file, g_bytes_get_data (zip, NULL), g_bytes_get_size (zip)), ==,
                   g_bytes_get_size (zip));
  game = pp_game_file_read (path, NULL, error);
  g_assert_no_errno (g_unlink (path));

  return game != NULL ? g_object_ref (game->party) : NULL;
}

static PpParty *
read_party (GBytes *input, GError **error)
{
  g_autoptr (GHashTable) files = bundle_split (input);
  GBytes *json = g_hash_table_lookup (files, PP_SAVE_NAME);

  if (pp_zip_has_signature (input) || g_hash_table_contains (files, BACKUP_FLAG))
    return read_backup (input, error);

  return pp_save_decode (json != NULL ? json : input, &(PpBlobSource){ fetch_unchecked, files },
                         error);
}

static void
advance_tournament (PpParty *party, PpRoom *room)
{
  PpTurn turn;

  play_settle_tournament (party, room);
  if (room->tournament == NULL)
    return;

  g_array_unref (pp_tournament_list_standings (party, room));
  if (room->tournament->phase == PP_TOURNAMENT_STANDINGS)
    play_continue_tournament (party, room, NULL);
  else if (play_begin_turn (party, room, &turn))
    play_score_turn (party, &turn, 100);
  else if (room->tournament->phase == PP_TOURNAMENT_PLAYING)
    play_skip_turn (party, room);
}

/* A save that loads must also be one that can be played on. */
static void
play (PpParty *party)
{
  g_assert_nonnull (pp_party_get_active_set (party));

  for (guint i = 0; i < party->rooms->len; i++)
    {
      PpRoom *room = party->rooms->pdata[i];

      for (guint step = 0; step < 3 && room->tournament != NULL; step++)
        advance_tournament (party, room);
    }

  play_score_round (party, party->active_player, "coin-drop", 250);
  play_add_player (party, "Newcomer", NULL);
  play_delete_player (party, party->players->pdata[0], NULL);
}

static gboolean
run (GBytes *input)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PpParty) party = read_party (input, &error);

  if (!check_outcome (party, error))
    return FALSE;

  check_party (party);
  play (party);
  check_party (party);

  return TRUE;
}

static GHashTable *
list_save (PpParty *party)
{
  g_autoptr (PpSave) save = pp_save_encode (party, NULL);
  g_autoptr (GHashTable) by_path = pp_save_list_blobs (save);
  g_autoptr (GList) blobs = g_hash_table_get_values (by_path);
  GHashTable *files = pp_zip_entries_new ();

  g_hash_table_insert (files, g_strdup (PP_SAVE_NAME), g_bytes_ref (save->json));
  for (GList *link = blobs; link != NULL; link = link->next)
    {
      PpBlob *blob = link->data;

      g_hash_table_insert (files, g_strdup (blob->path), pp_content_load (blob->content, NULL));
    }

  return files;
}

static void
add_party (GPtrArray *seeds, PpParty *party)
{
  g_autoptr (GHashTable) files = list_save (party);

  g_ptr_array_add (seeds, bundle_join (files));
}

static void
add_backups (GPtrArray *seeds, PpParty *party)
{
  g_autoptr (GHashTable) files = list_save (party);

  g_hash_table_insert (files, g_strdup ("worlds/draft.json"), g_bytes_new ("{}", 2));
  g_ptr_array_add (seeds, zip_pack (files));
  g_hash_table_insert (files, g_strdup (BACKUP_FLAG), g_bytes_new ("1", 1));
  g_ptr_array_add (seeds, bundle_join (files));
}

static void
add_seeds (GPtrArray *seeds)
{
  g_autoptr (PpParty) fresh = pp_party_new ();
  g_autoptr (PpParty) filled = pp_party_new ();
  g_autoptr (PpSetDraft) draft = make_sample_draft ();

  add_party (seeds, fresh);
  g_assert_nonnull (play_save_set (fresh, draft, NULL));
  add_party (seeds, fresh);
  add_backups (seeds, fresh);

  fill_party (filled);
  add_party (seeds, filled);

  /* An island is most of the bytes, and would take most of the changes. */
  for (guint i = 0; i < filled->players->len; i++)
    g_ptr_array_set_size (((PpPlayer *) filled->players->pdata[i])->islands, 0);
  add_party (seeds, filled);

  add_rocks (pp_party_get_active_player (fresh), "In an atlas", 250);
  add_party (seeds, fresh);
}

const FuzzTarget fuzz_save = { "save", run, add_seeds };
