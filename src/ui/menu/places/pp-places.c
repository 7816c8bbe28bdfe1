/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/menu/places/pp-places.h"

#include <glib/gi18n.h>

#include "ui/common/session/pp-session.h"

#define VISITED_KEY "visited-places"

/* The map shows three to a row. */
static const PpDestination places[] = {
  { "home", N_ ("Home"), "🏠", "everyday" },
  { "shop", N_ ("Shop"), "🎁", "everyday" },
  { "goals", N_ ("Goals"), "🎯", "everyday" },
  { "games", N_ ("Mini-games"), "🕹️", "playing" },
  { "together", N_ ("Play together"), "🎉", "playing" },
  { "rooms", N_ ("Room lounge"), "🏆", "playing" },
  { "collection", N_ ("Collection"), "💎", "collecting" },
  { "binder", N_ ("Binder"), "📒", "collecting" },
  { "sets", N_ ("Sets"), "📷", "collecting" },
  { "sushi-bar", N_ ("Sushi bar"), "🍣", "cooking" },
  { "kitchen", N_ ("Kitchen"), "🍚", "cooking" },
  { "omakase", N_ ("Omakase"), "🏮", "cooking" },
  { "islands", N_ ("Tinyverse"), "🌴", "exploring" },
  { "build", N_ ("My Worlds"), "🏰", "exploring" },
};

G_STATIC_ASSERT (G_N_ELEMENTS (places) == PP_N_PLACES);

const PpDestination *
pp_places_get (guint index)
{
  return &places[index];
}

const PpDestination *
pp_places_find (const char *name)
{
  for (guint i = 0; i < PP_N_PLACES; i++)
    if (g_strcmp0 (places[i].name, name) == 0)
      return &places[i];

  return NULL;
}

void
pp_places_note_visit (const char *name)
{
  g_autoptr (GSettings) settings = g_settings_new (PP_APP_ID);
  g_auto (GStrv) before = g_settings_get_strv (settings, VISITED_KEY);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) after = NULL;

  if (!pp_agenda_invites_to (name) || g_strv_contains ((const char *const *) before, name))
    return;

  g_strv_builder_addv (builder, (const char **) before);
  g_strv_builder_add (builder, name);
  after = g_strv_builder_end (builder);
  g_settings_set_strv (settings, VISITED_KEY, (const char *const *) after);
}

GArray *
pp_places_list_errands (void)
{
  g_autoptr (GSettings) settings = g_settings_new (PP_APP_ID);
  g_auto (GStrv) visited = g_settings_get_strv (settings, VISITED_KEY);

  return pp_agenda_list (pp_current_party (), pp_store_get_day (pp_current_store ()),
                         (const char *const *) visited);
}
