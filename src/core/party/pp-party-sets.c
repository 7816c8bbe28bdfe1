/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/party/pp-party-sets.h"

#include <glib/gi18n.h>

#include "core/cards/pp-built-in-sets.h"
#include "core/cards/pp-earned-set.h"
#include "core/party/pp-party-rooms.h"
#include "core/pp-error.h"
#include "core/pp-name.h"

gboolean
pp_card_set_is_playable (PpCardSet *set)
{
  return pp_card_set_allows (set, PP_USE_PLAY) && pp_card_set_get_kind (set) != PP_SET_DELETED;
}

gboolean
pp_party_check_set (PpParty *self, PpCardSet *set, GError **error)
{
  PpCardSet *current = pp_party_find_set (self, pp_card_set_get_id (set));

  if (current == set && pp_card_set_get_kind (set) != PP_SET_DELETED)
    return TRUE;

  /* Translators: %s is the name of a set. */
  g_set_error (error, PP_ERROR, PP_ERROR_NOT_FOUND, _ ("“%s” has been changed or deleted"),
               pp_card_set_get_name (set));

  return FALSE;
}

PpCardSet *
pp_party_find_set (PpParty *self, const char *id)
{
  for (guint i = 0; i < self->sets->len; i++)
    if (g_strcmp0 (pp_card_set_get_id (self->sets->pdata[i]), id) == 0)
      return self->sets->pdata[i];

  return NULL;
}

PpCardSet *
pp_party_find_set_by_name (PpParty *self, const char *name, GError **error)
{
  g_autofree char *clean = pp_name_clean (name, PP_MAX_NAME, error);

  if (clean == NULL)
    return NULL;

  for (guint i = 0; i < self->sets->len; i++)
    {
      PpCardSet *set = self->sets->pdata[i];

      if (pp_card_set_get_kind (set) != PP_SET_DELETED &&
          pp_name_equal (pp_card_set_get_name (set), clean))
        return set;
    }

  /* Translators: %s is the name of a set. */
  g_set_error (error, PP_ERROR, PP_ERROR_NOT_FOUND, _ ("There is no set called “%s”"), clean);

  return NULL;
}

GPtrArray *
pp_party_list_playable_sets (PpParty *self)
{
  GPtrArray *sets = g_ptr_array_new ();

  for (guint i = 0; i < self->sets->len; i++)
    if (pp_card_set_is_playable (self->sets->pdata[i]))
      g_ptr_array_add (sets, self->sets->pdata[i]);

  return sets;
}

PpCardSet *
pp_party_get_set_of (PpParty *self, const PpPlayer *player)
{
  PpRoom *room = pp_party_get_room_of (self, player);
  PpCardSet *set = pp_party_find_set (self, room != NULL ? room->set_id : player->set_id);

  /* The id of a lost set is left in place, so that the choice comes back with the set. */
  return set != NULL && pp_card_set_is_playable (set) ? set
                                                      : pp_party_find_set (self, PP_DEFAULT_SET_ID);
}

PpCardSet *
pp_party_get_sold_set_of (PpParty *self, const PpPlayer *player)
{
  PpCardSet *set = pp_party_get_set_of (self, player);

  return pp_card_set_is_earned (set) ? pp_party_find_set (self, PP_DEFAULT_SET_ID) : set;
}

PpCardSet *
pp_party_get_active_set (PpParty *self)
{
  return pp_party_get_set_of (self, pp_party_get_active_player (self));
}

char *
pp_party_suggest_set_name (PpParty *self, const char *name)
{
  /* With room for the number. */
  g_autofree char *stem =
      g_utf8_substring (name, 0, MIN (g_utf8_strlen (name, -1), PP_MAX_NAME - 8));
  char *suggestion = g_strdup (name);

  for (guint serial = 2; pp_party_find_set_by_name (self, suggestion, NULL) != NULL; serial++)
    {
      g_free (suggestion);
      suggestion = g_strdup_printf ("%s %u", stem, serial);
    }

  return suggestion;
}
