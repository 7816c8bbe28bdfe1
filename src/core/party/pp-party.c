/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/party/pp-party.h"

#include <glib/gi18n.h>

#include "core/cards/pp-built-in-sets.h"

G_DEFINE_FINAL_TYPE (PpParty, pp_party, G_TYPE_OBJECT)

static void
pp_party_finalize (GObject *object)
{
  PpParty *self = PP_PARTY (object);

  g_ptr_array_unref (self->players);
  g_ptr_array_unref (self->rooms);
  g_ptr_array_unref (self->sets);
  g_ptr_array_unref (self->lost_sets);

  G_OBJECT_CLASS (pp_party_parent_class)->finalize (object);
}

static void
pp_party_class_init (PpPartyClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pp_party_finalize;
}

static void
pp_party_init (PpParty *self)
{
  self->players = g_ptr_array_new_with_free_func ((GDestroyNotify) pp_player_free);
  self->rooms = g_ptr_array_new_with_free_func ((GDestroyNotify) pp_room_free);
  self->sets = g_ptr_array_new_with_free_func (g_object_unref);
  self->lost_sets = g_ptr_array_new_with_free_func (g_free);
}

static void
copy_sets (GPtrArray *to, GPtrArray *from)
{
  g_ptr_array_set_size (to, 0);
  for (guint i = 0; i < from->len; i++)
    g_ptr_array_add (to, g_object_ref (from->pdata[i]));
}

void
pp_party_assign (PpParty *self, PpParty *source)
{
  g_ptr_array_set_size (self->players, 0);
  for (guint i = 0; i < source->players->len; i++)
    g_ptr_array_add (self->players, pp_player_copy (source->players->pdata[i]));

  g_ptr_array_set_size (self->rooms, 0);
  for (guint i = 0; i < source->rooms->len; i++)
    g_ptr_array_add (self->rooms, pp_room_copy (source->rooms->pdata[i]));

  copy_sets (self->sets, source->sets);
  g_ptr_array_set_size (self->lost_sets, 0);
  for (guint i = 0; i < source->lost_sets->len; i++)
    g_ptr_array_add (self->lost_sets, g_strdup (source->lost_sets->pdata[i]));
  self->active_player = source->active_player;
  self->last_player_id = source->last_player_id;
  self->bar_settled_at = source->bar_settled_at;
}

PpParty *
pp_party_new (void)
{
  PpParty *self = g_object_new (PP_TYPE_PARTY, NULL);

  copy_sets (self->sets, pp_built_in_sets ());
  self->active_player = self->last_player_id = 1;
  /* Translators: the name of the first player, until they choose one. */
  g_ptr_array_add (self->players, pp_player_new (self->active_player, _ ("Player")));

  return self;
}

PpParty *
pp_party_copy (PpParty *self)
{
  PpParty *copy = g_object_new (PP_TYPE_PARTY, NULL);

  pp_party_assign (copy, self);

  return copy;
}

PpPlayer *
pp_party_find_player (PpParty *self, PpPlayerId id)
{
  for (guint i = 0; i < self->players->len; i++)
    if (((PpPlayer *) self->players->pdata[i])->id == id)
      return self->players->pdata[i];

  return NULL;
}

PpPlayer *
pp_party_get_active_player (PpParty *self)
{
  PpPlayer *player = pp_party_find_player (self, self->active_player);

  g_assert (player != NULL);

  return player;
}
