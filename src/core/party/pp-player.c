/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/party/pp-player.h"

#include "core/cards/pp-built-in-sets.h"
#include "core/islands/pp-island.h"

#define STARTING_COINS 1000000000
#define STARTING_TICKETS 500

PpPlayer *
pp_player_new (PpPlayerId id, const char *name)
{
  PpPlayer *self = g_new0 (PpPlayer, 1);

  self->id = id;
  self->name = g_strdup (name);
  self->coins = STARTING_COINS;
  self->tickets = STARTING_TICKETS;
  self->progress = pp_progress_new ();
  self->set_id = g_strdup (PP_DEFAULT_SET_ID);
  self->albums = g_ptr_array_new_with_free_func ((GDestroyNotify) pp_album_free);
  self->lost_albums = g_ptr_array_new_with_free_func ((GDestroyNotify) pp_album_free);
  self->islands = g_ptr_array_new_with_free_func (g_object_unref);
  self->binder = pp_pockets_new ();
  self->kitchen = pp_kitchen_new ();
  self->bests = g_array_new (FALSE, FALSE, sizeof (PpResult));

  return self;
}

static gpointer
copy_album (gconstpointer data, gpointer unused)
{
  const PpAlbum *album = data;

  return pp_album_copy_for (album, album->set);
}

static gpointer
share_island (gconstpointer island, gpointer unused)
{
  return g_object_ref ((PpIsland *) island);
}

PpPlayer *
pp_player_copy (const PpPlayer *self)
{
  PpPlayer *copy = g_memdup2 (self, sizeof *self);

  copy->name = g_strdup (self->name);
  copy->set_id = g_strdup (self->set_id);
  copy->room_code = g_strdup (self->room_code);
  copy->face_set = g_strdup (self->face_set);
  copy->face_row = g_strdup (self->face_row);
  copy->albums = g_ptr_array_copy (self->albums, copy_album, NULL);
  copy->lost_albums = g_ptr_array_copy (self->lost_albums, copy_album, NULL);
  copy->islands = g_ptr_array_copy (self->islands, share_island, NULL);
  copy->binder = pp_pockets_copy (self->binder);
  copy->kitchen = pp_kitchen_copy (&self->kitchen);
  copy->bests = g_array_copy (self->bests);

  return copy;
}

void
pp_player_free (PpPlayer *self)
{
  g_free (self->name);
  g_free (self->set_id);
  g_free (self->room_code);
  g_free (self->face_set);
  g_free (self->face_row);
  g_ptr_array_unref (self->albums);
  g_ptr_array_unref (self->lost_albums);
  g_ptr_array_unref (self->islands);
  g_array_unref (self->binder);
  pp_kitchen_clear (&self->kitchen);
  g_array_unref (self->bests);
  g_free (self);
}

PpAlbum *
pp_player_find_album (const PpPlayer *self, PpCardSet *set)
{
  for (guint i = 0; i < self->albums->len; i++)
    {
      PpAlbum *album = self->albums->pdata[i];

      if (album->set == set ||
          g_str_equal (pp_card_set_get_id (album->set), pp_card_set_get_id (set)))
        return album;
    }

  return NULL;
}

PpAlbum *
pp_player_ensure_album (PpPlayer *self, PpCardSet *set)
{
  PpAlbum *album = pp_player_find_album (self, set);

  if (album == NULL)
    {
      album = pp_album_new (set);
      g_ptr_array_add (self->albums, album);
    }

  return album;
}

gint64
pp_player_count_owned (const PpPlayer *self, const PpCard *card)
{
  PpAlbum *album = pp_player_find_album (self, card->set);

  if (album != NULL && album->set != card->set)
    card = pp_card_set_find_heir (album->set, card);

  return album != NULL && card != NULL ? album->owned[card->index] : 0;
}

gint64
pp_player_count_copies (const PpPlayer *self, const PpCard *card)
{
  PpAlbum *album = pp_player_find_album (self, card->set);

  if (album != NULL && album->set != card->set)
    card = pp_card_set_find_heir (album->set, card);

  return album != NULL && card != NULL ? pp_album_count_copies (album, card) : 0;
}

PpCardCounts
pp_player_count_cards (const PpPlayer *self)
{
  PpCardCounts counts = { 0 };

  for (guint i = 0; i < self->albums->len; i++)
    pp_album_tally (self->albums->pdata[i], &counts);

  return counts;
}

static void
list_tier (const PpAlbum *album, PpRarity tier, GPtrArray *cards)
{
  guint size = pp_card_set_get_size (album->set);

  for (guint i = 0; i < size; i++)
    {
      const PpCard *card = pp_card_set_get_card (album->set, i);

      if (album->owned[i] > 0 && card->rarity == tier)
        g_ptr_array_add (cards, (gpointer) card);
    }
}

GPtrArray *
pp_player_list_cards (const PpPlayer *self)
{
  GPtrArray *cards = g_ptr_array_new ();

  for (int tier = PP_RARITY_MYTHIC; tier >= 0; tier--)
    for (guint i = 0; i < self->albums->len; i++)
      list_tier (self->albums->pdata[i], tier, cards);

  return cards;
}

const PpResult *
pp_player_get_best (const PpPlayer *self, const char *game_id)
{
  for (guint i = 0; i < self->bests->len; i++)
    if (g_str_equal (g_array_index (self->bests, PpResult, i).game_id, game_id))
      return &g_array_index (self->bests, PpResult, i);

  return NULL;
}

static const char *
intern_relaxed_id (const char *game_id)
{
  g_autofree char *id = g_strconcat (game_id, "/relaxed", NULL);

  return g_intern_string (id);
}

const PpResult *
pp_player_get_relaxed_best (const PpPlayer *self, const char *game_id)
{
  return pp_player_get_best (self, intern_relaxed_id (game_id));
}

gboolean
pp_player_record_result (PpPlayer *self, PpResult result, gboolean relaxed)
{
  PpResult *best;

  self->latest = result;
  if (relaxed)
    result.game_id = intern_relaxed_id (result.game_id);
  best = (PpResult *) pp_player_get_best (self, result.game_id);

  if (result.coins <= (best != NULL ? best->coins : 0))
    return FALSE;

  if (best != NULL)
    *best = result;
  else
    g_array_append_val (self->bests, result);

  return TRUE;
}
