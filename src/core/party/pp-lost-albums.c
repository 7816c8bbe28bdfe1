/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/party/pp-lost-albums.h"

#include "core/pp-number.h"

PpAlbum *
pp_lost_albums_add (PpPlayer *player, const char *set_id, GList *card_ids)
{
  g_autoptr (PpSetDraft) draft = pp_set_draft_new (set_id, "");
  g_autoptr (PpCardSet) stand_in = NULL;
  PpAlbum *album;

  for (GList *id = card_ids; id != NULL; id = id->next)
    pp_set_draft_add (draft, id->data, "", PP_RARITY_COMMON);
  stand_in = pp_card_set_new (draft);
  album = pp_album_new (stand_in);
  g_ptr_array_add (player->lost_albums, album);

  return album;
}

static GPtrArray *
list_stand_ins (PpParty *party)
{
  GPtrArray *sets = g_ptr_array_new ();

  for (guint i = 0; i < party->players->len; i++)
    {
      GPtrArray *albums = ((PpPlayer *) party->players->pdata[i])->lost_albums;

      for (guint j = 0; j < albums->len; j++)
        g_ptr_array_add (sets, ((PpAlbum *) albums->pdata[j])->set);
    }

  return sets;
}

gboolean
pp_lost_albums_know_set (PpParty *party, const char *set_id)
{
  g_autoptr (GPtrArray) sets = list_stand_ins (party);

  for (guint i = 0; i < sets->len; i++)
    if (g_str_equal (pp_card_set_get_id (sets->pdata[i]), set_id))
      return TRUE;

  return FALSE;
}

static gboolean
has_card_of (PpCardSet *stand_in, const PpCardRow *row)
{
  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    {
      g_autofree char *id = pp_card_row_dup_card_id (row, tier);

      if (pp_card_set_find (stand_in, id) != NULL)
        return TRUE;
    }

  return FALSE;
}

const char *
pp_lost_albums_recognise (PpParty *party, const PpSetDraft *draft, const char *likely_id)
{
  g_autoptr (GPtrArray) sets = list_stand_ins (party);

  for (guint i = 0; i < sets->len; i++)
    for (guint j = 0; j < draft->rows->len; j++)
      {
        const PpCardRow *row = draft->rows->pdata[j];
        const char *id = pp_card_set_get_id (sets->pdata[i]);

        if ((pp_card_id_is_unique (row->id) || g_str_equal (id, likely_id)) &&
            has_card_of (sets->pdata[i], row))
          return id;
      }

  return NULL;
}

/* Returns: whether @lost is now empty */
static gboolean
move_over (PpAlbum *lost, PpAlbum *album)
{
  album->pearls = pp_number_add (album->pearls, lost->pearls);
  album->boosters = pp_number_add (album->boosters, lost->boosters);
  album->since_epic = MAX (album->since_epic, lost->since_epic);
  album->since_legendary = MAX (album->since_legendary, lost->since_legendary);
  album->sealed = pp_number_add (album->sealed, lost->sealed);
  album->handed = pp_number_add (album->handed, lost->handed);
  album->honour = MAX (album->honour, lost->honour);
  lost->sealed = lost->handed = lost->pearls = lost->boosters = 0;
  lost->since_epic = lost->since_legendary = 0;

  for (guint i = 0; i < pp_card_set_get_size (lost->set); i++)
    {
      const PpCard *stand_in = pp_card_set_get_card (lost->set, i);
      const PpCard *card = pp_card_set_find (album->set, stand_in->id);

      if (card == NULL)
        continue;

      pp_album_add_all (album, lost, stand_in, card);
      for (PpFinish finish = 0; finish < PP_N_FINISHES; finish++)
        pp_album_add (lost, pp_card_in_finish (stand_in, finish),
                      -pp_album_count_copies (lost, pp_card_in_finish (stand_in, finish)));
    }

  return pp_album_count_found (lost) == 0;
}

void
pp_lost_albums_return (PpParty *party, PpCardSet *set)
{
  for (guint i = 0; i < party->players->len; i++)
    {
      PpPlayer *player = party->players->pdata[i];

      for (guint left = player->lost_albums->len; left > 0; left--)
        {
          PpAlbum *lost = player->lost_albums->pdata[left - 1];

          if (g_str_equal (pp_card_set_get_id (lost->set), pp_card_set_get_id (set)) &&
              move_over (lost, pp_player_ensure_album (player, set)))
            g_ptr_array_remove_index (player->lost_albums, left - 1);
        }
    }
}
