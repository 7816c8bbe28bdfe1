/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gstdio.h>

#include "../play.h"
#include "core/party/pp-party-sets.h"
#include "io/save/pp-save-archive.h"

static PpCardSet *
save_family (PpParty *party)
{
  const char *const names[] = { "Mum", "Dad", "Secret Sam", "Zoë" };
  g_autoptr (PpSetDraft) draft = pp_set_draft_new (NULL, "Family");
  PpCardSet *set;

  draft->every_tier = TRUE;
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      PpCardRow *row = pp_set_draft_add (draft, NULL, names[i], PP_RARITY_COMMON);
      g_autoptr (GBytes) bytes =
          g_bytes_new_take (g_strconcat ("Photo of ", names[i], NULL), 9 + strlen (names[i]));

      row->picture = pp_picture_new (bytes);
      row->text = g_strdup ("Likes tea");
    }

  set = play_save_set (party, draft, NULL);
  for (guint i = 0; i < pp_card_set_get_size (set); i++)
    pp_album_add (pp_player_ensure_album (pp_party_get_active_player (party), set),
                  pp_card_set_get_card (set, i), 1);

  return set;
}

static gint64
count_owned (PpParty *party)
{
  return pp_player_count_cards (pp_party_get_active_player (party)).total;
}

static void
test_export_has_pictures (void)
{
  g_autoptr (PpStore) store = pp_store_open (NULL, PP_STORE_READ_WRITE, NULL);
  g_autofree char *zip = g_build_filename (g_get_user_data_dir (), "game.zip", NULL);
  g_autofree char *elsewhere = g_build_filename (g_get_user_data_dir (), "elsewhere", NULL);
  g_autoptr (PpStore) other = NULL;
  g_autoptr (GBytes) photo = NULL;
  const PpCard *card;

  save_family (pp_store_get_party (store));
  g_assert_true (pp_autosaver_flush (store, NULL));
  g_assert_true (pp_save_archive_export (store, zip, NULL));
  other = pp_store_open (elsewhere, PP_STORE_READ_WRITE, NULL);
  g_assert_true (pp_save_archive_import (other, zip, NULL));
  g_assert_true (pp_autosaver_flush (other, NULL));
  g_clear_object (&other);

  other = pp_store_open (elsewhere, PP_STORE_READ_ONLY, NULL);
  card = pp_card_set_get_of_tier (pp_party_get_active_set (pp_store_get_party (other)),
                                  PP_RARITY_MYTHIC, 1);
  g_assert_cmpint (count_owned (pp_store_get_party (other)), ==, 24);
  g_assert_cmpstr (card->text, ==, "Likes tea");
  photo = pp_picture_load (card->picture, NULL);
  g_assert_cmpmem (g_bytes_get_data (photo, NULL), g_bytes_get_size (photo), "Photo of Dad", 12);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/set-pictures/export", test_export_has_pictures);

  return g_test_run ();
}
