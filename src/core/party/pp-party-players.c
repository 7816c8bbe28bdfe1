/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/party/pp-party-players.h"

#include <glib/gi18n.h>

#include "core/pp-error.h"
#include "core/pp-name.h"
#include "core/party/pp-party-sets.h"

PpPlayer *
pp_party_find_player_by_name (PpParty *self, const char *name)
{
  g_autofree char *clean = pp_name_clean (name, PP_MAX_PLAYER_NAME, NULL);

  for (guint i = 0; clean != NULL && i < self->players->len; i++)
    if (pp_name_equal (((PpPlayer *) self->players->pdata[i])->name, clean))
      return self->players->pdata[i];

  return NULL;
}

char *
pp_party_claim_name (PpParty *self, const PpPlayer *claimant, const char *name, GError **error)
{
  PpPlayer *holder = pp_party_find_player_by_name (self, name);

  if (holder != NULL && holder != claimant)
    {
      g_set_error (error, PP_ERROR, PP_ERROR_NAME_TAKEN,
                   /* Translators: %s is a player’s name. */
                   _ ("There is already a player called “%s”"), holder->name);
      return NULL;
    }

  return pp_name_clean (name, PP_MAX_PLAYER_NAME, error);
}

PpPlayer *
pp_party_get_unnamed_player (PpParty *self)
{
  PpPlayer *first = self->players->pdata[0];

  if (self->players->len == 1 &&
      (g_str_equal (first->name, _ ("Player")) || g_str_equal (first->name, "Player")))
    return first;

  return NULL;
}

const char *
pp_party_get_portable_name (PpParty *self, const PpPlayer *player)
{
  return player == pp_party_get_unnamed_player (self) ? "Player" : player->name;
}

void
pp_party_translate_unnamed_player (PpParty *self)
{
  PpPlayer *player = pp_party_get_unnamed_player (self);

  if (player != NULL)
    g_set_str (&player->name, _ ("Player"));
}

const PpCard *
pp_party_find_face (PpParty *self, const PpPlayer *player)
{
  PpCardSet *set = player->face_set != NULL ? pp_party_find_set (self, player->face_set) : NULL;

  if (set == NULL || pp_card_set_get_kind (set) == PP_SET_DELETED)
    return NULL;

  for (guint i = 0; i < pp_card_set_get_size (set); i++)
    {
      const PpCard *card = pp_card_set_get_card (set, i);

      if (!card->retired && card->picture != NULL &&
          g_strcmp0 (card->row->id, player->face_row) == 0)
        return card;
    }

  return NULL;
}

static char *
dup_sort_key (const PpPlayer *player)
{
  g_autofree char *folded = pp_name_fold (player->name);

  return g_utf8_collate_key_for_filename (folded, -1);
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  g_autofree char *first = dup_sort_key (a);
  g_autofree char *second = dup_sort_key (b);

  return strcmp (first, second);
}

void
pp_players_sort_by_name (GPtrArray *players)
{
  g_ptr_array_sort_values (players, compare_names);
}
