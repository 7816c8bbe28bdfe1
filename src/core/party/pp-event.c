/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/party/pp-event.h"

#include <glib/gi18n.h>

#include "core/cards/pp-earned-set.h"
#include "core/pp-error.h"

static const PpEvent battle = {
  .id = PP_BATTLE_EVENT_ID,
  .title = N_ ("Pack Battle"),
  .blurb = N_ ("Everyone buys a booster, and the best cards win."),
};

static PpEvent *
list_events (void)
{
  PpEvent *events = g_new (PpEvent, pp_events_count ());

  for (guint i = 0; i < pp_games_count (); i++)
    {
      const PpGameRules *game = pp_games_get (i);

      events[i] = (PpEvent){ game->id, game->title, game->blurb, game };
    }
  events[pp_games_count ()] = battle;

  return events;
}

guint
pp_events_count (void)
{
  return pp_games_count () + 1;
}

const PpEvent *
pp_events_get (guint index)
{
  static PpEvent *events;

  g_return_val_if_fail (index < pp_events_count (), NULL);

  if (g_once_init_enter_pointer (&events))
    g_once_init_leave_pointer (&events, list_events ());

  return &events[index];
}

const PpEvent *
pp_events_find (const char *id)
{
  for (guint i = 0; i < pp_events_count (); i++)
    if (g_str_equal (pp_events_get (i)->id, id))
      return pp_events_get (i);

  return NULL;
}

gboolean
pp_event_can_play (const PpEvent *self, PpCardSet *set, GError **error)
{
  if (self->game != NULL)
    return pp_game_can_play (self->game, set, error);
  if (pp_card_set_allows (set, PP_USE_PLAY))
    return pp_card_set_check_sold (set, error);

  g_set_error (error, PP_ERROR, PP_ERROR_NOT_ALLOWED,
               _ ("A battle needs a set that is sold for coins, and “%s” is not"),
               pp_card_set_get_name (set));

  return FALSE;
}
