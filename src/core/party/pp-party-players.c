/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/party/pp-party-players.h"

#include <glib/gi18n.h>

#include "core/party/pp-party-rooms.h"
#include "core/party/pp-party-sets.h"
#include "core/pp-error.h"
#include "core/pp-name.h"

PpPlayer *
pp_party_find_player_by_name (PpParty *self, const char *name)
{
  g_autofree char *clean = pp_name_clean (name, PP_MAX_PLAYER_NAME, NULL);

  for (guint i = 0; clean != NULL && i < self->players->len; i++)
    if (pp_name_equal (((PpPlayer *) self->players->pdata[i])->name, clean))
      return self->players->pdata[i];

  return NULL;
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

static char *
claim_name (PpParty *self, const PpPlayer *claimant, const char *name, GError **error)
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

/* A save may claim that the last id is taken. Only then is a deleted player's id used again. */
static PpPlayerId
take_id (PpParty *self)
{
  PpPlayerId id = 1;

  if (self->last_player_id < G_MAXINT)
    return ++self->last_player_id;

  while (pp_party_find_player (self, id) != NULL)
    id++;

  return id;
}

PpPlayer *
pp_party_add_player (PpParty *self, const char *name, GError **error)
{
  g_autofree char *clean = claim_name (self, NULL, name, error);
  PpPlayer *player;

  if (clean == NULL)
    return NULL;

  player = pp_player_new (take_id (self), clean);
  g_ptr_array_add (self->players, player);
  pp_party_emit_changed (self);

  return player;
}

gboolean
pp_party_rename_player (PpParty *self, PpPlayer *player, const char *name, GError **error)
{
  g_autofree char *clean = claim_name (self, player, name, error);

  if (clean == NULL)
    return FALSE;

  g_set_str (&player->name, clean);
  pp_party_emit_changed (self);

  return TRUE;
}

gboolean
pp_party_delete_player (PpParty *self, PpPlayer *player, GError **error)
{
  PpPlayerId id = player->id;
  PpRoom *room = pp_party_get_room_of (self, player);
  g_autoptr (GPtrArray) company =
      room != NULL ? pp_party_list_present (self, room) : g_ptr_array_new ();

  if (self->players->len == 1)
    {
      g_set_error (error, PP_ERROR, PP_ERROR_NOT_ALLOWED, _ ("The last player cannot be deleted"));
      return FALSE;
    }

  g_ptr_array_remove (company, player);
  g_ptr_array_remove (self->players, player);

  /* The laptop stays in the room if anyone is left there. */
  if (self->active_player == id)
    self->active_player = ((PpPlayer *) (company->len > 0 ? company : self->players)->pdata[0])->id;

  pp_party_clear_seats (self, id);
  pp_party_drop_unowned_sets (self);
  pp_party_emit_changed (self);

  return TRUE;
}

void
pp_party_switch_player (PpParty *self, PpPlayer *player)
{
  self->active_player = player->id;
  pp_party_emit_changed (self);
}
