/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/party/pp-binder.h"

#include "core/party/pp-book.h"

static const PpCard *
find_in_albums (const PpPlayer *player, guint place, GPtrArray *albums)
{
  const PpPocket *pocket;

  if (place >= player->binder->len)
    return NULL;

  pocket = &g_array_index (player->binder, PpPocket, place);
  for (guint i = 0; i < albums->len; i++)
    {
      const PpAlbum *album = albums->pdata[i];
      const PpCard *card = pp_pocket_find_in (pocket, album->set);

      if (card != NULL && pp_album_count_copies (album, card) > 0)
        return card;
    }

  return pocket->island;
}

const PpCard *
pp_binder_get_card (const PpPlayer *player, guint place)
{
  return find_in_albums (player, place, player->albums);
}

const PpCard *
pp_binder_get_kept (const PpPlayer *player, guint place)
{
  const PpCard *card = pp_binder_get_card (player, place);

  return card != NULL ? card : find_in_albums (player, place, player->lost_albums);
}

gboolean
pp_binder_takes (const PpPlayer *player, const PpCard *card)
{
  return card->island != NULL ? g_ptr_array_find (player->islands, card->island, NULL)
                              : pp_player_count_copies (player, card) > 0;
}

static int
compare_rarest_first (gconstpointer a, gconstpointer b)
{
  return (int) ((const PpCard *) b)->rarity - (int) ((const PpCard *) a)->rarity;
}

GPtrArray *
pp_binder_find_cards (PpParty *party, const PpPlayer *player, const char *words)
{
  PpBookQuery query = { .words = words, .show = PP_BOOK_OWNED, .lists_finishes = TRUE };
  g_autoptr (GPtrArray) owned = pp_book_find_cards (party, player, &query);
  GPtrArray *cards = pp_book_find_islands (player, &query);

  for (guint i = 0; i < owned->len; i++)
    g_ptr_array_add (cards, (gpointer) pp_card_ref (owned->pdata[i]));
  g_ptr_array_sort_values (cards, compare_rarest_first);

  return cards;
}

void
pp_binder_tidy (PpPlayer *player)
{
  for (guint place = 0; place < player->binder->len; place++)
    pp_pockets_put (player->binder, place, pp_binder_get_kept (player, place));
}
