/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/party/pp-agenda.h"

#include "core/party/pp-holdings.h"
#include "core/party/pp-party-rooms.h"
#include "core/party/pp-tournament.h"
#include "core/pp-number.h"

/* Whoever has opened so many knows the bar, the shop and the collection. */
#define SEASONED_PACKS 10

static gboolean
is_seasoned (PpParty *party, const PpPlayer *player)
{
  return player->packs_opened >= SEASONED_PACKS;
}

static gboolean
has_scored (PpParty *party, const PpPlayer *player)
{
  return player->bests->len > 0;
}

static gboolean
has_played_daily_round (PpParty *party, const PpPlayer *player)
{
  return player->progress.round_day > 0;
}

static gboolean
has_island (PpParty *party, const PpPlayer *player)
{
  return player->islands->len > 0;
}

static gboolean
has_cooked (PpParty *party, const PpPlayer *player)
{
  return player->kitchen.book->len > 0;
}

static gboolean
has_filled_pocket (PpParty *party, const PpPlayer *player)
{
  return player->binder->len > 0;
}

static gboolean
has_served (PpParty *party, const PpPlayer *player)
{
  return player->career.best_course > 0 || player->career.night.phase != PP_NIGHT_NONE;
}

static gboolean
has_own_set (PpParty *party, const PpPlayer *player)
{
  for (guint i = 0; i < party->sets->len; i++)
    if (pp_card_set_get_kind (party->sets->pdata[i]) == PP_SET_CUSTOM)
      return TRUE;

  return FALSE;
}

static gboolean
has_room (PpParty *party, const PpPlayer *player)
{
  return party->rooms->len > 0;
}

/* In the order in which a newcomer meets them: each needs only what came before. */
static const struct
{
  const char *place;
  gboolean (*has_used) (PpParty *party, const PpPlayer *player); /* nullable */
} path[] = {
  { "sushi-bar", is_seasoned },
  { "shop", is_seasoned },
  { "games", has_scored },
  { "collection", is_seasoned },
  { "goals", has_played_daily_round },
  { "islands", has_island },
  { "kitchen", has_cooked },
  { "binder", has_filled_pocket },
  { "omakase", has_served },
  { "build" },
  { "sets", has_own_set },
  { "together" },
  { "rooms", has_room },
};

/* Returns: its index in the path, or -1 */
static int
find_stop (const char *place)
{
  for (int i = 0; i < (int) G_N_ELEMENTS (path); i++)
    if (g_strcmp0 (path[i].place, place) == 0)
      return i;

  return -1;
}

gboolean
pp_agenda_invites_to (const char *place)
{
  return find_stop (place) >= 0;
}

static gboolean
has_met (PpParty *party, const char *const *visited, const char *place)
{
  int stop = find_stop (place);

  return stop < 0 || g_strv_contains (visited, place) ||
         (path[stop].has_used != NULL &&
          path[stop].has_used (party, pp_party_get_active_player (party)));
}

/* Returns: (nullable) */
static const char *
find_unmet (PpParty *party, const char *const *visited)
{
  for (guint i = 0; i < G_N_ELEMENTS (path); i++)
    if (!has_met (party, visited, path[i].place))
      return path[i].place;

  return NULL;
}

static gboolean
has_open_goal (const PpProgress *progress)
{
  for (guint slot = 0; slot < PP_N_DAILY_GOALS; slot++)
    if (progress->efforts[slot].goal != NULL && !progress->efforts[slot].is_collected)
      return TRUE;

  return FALSE;
}

GArray *
pp_agenda_list (PpParty *party, gint64 day, const char *const *visited)
{
  const PpPlayer *player = pp_party_get_active_player (party);
  const PpRoom *room = pp_party_get_active_room (party);
  const char *unmet = find_unmet (party, visited);
  gboolean has_begun = player->packs_opened > 0;
  gint64 n_handed = pp_player_count_handed (player, NULL);
  gint64 n_sealed = pp_number_add (n_handed, pp_player_count_sealed (player, NULL));
  guint n_ready = pp_progress_count_ready (&player->progress);
  const struct
  {
    PpErrand errand;
    gboolean waits;
  } all[] = {
    { { PP_ERRAND_TOURNAMENT, "rooms", 1 }, pp_tournament_is_under_way (room) },
    { { PP_ERRAND_GIFT, "home", 1 }, pp_purchase_has_free_sushi (player) },
    { { PP_ERRAND_SEALED, "home", n_sealed }, n_handed > 0 || (has_begun && n_sealed > 0) },
    { { PP_ERRAND_REWARDS, "goals", n_ready }, n_ready > 0 },
    { { PP_ERRAND_INVITATION, unmet }, has_begun && unmet != NULL },
    { { PP_ERRAND_GOALS, "goals" }, n_ready == 0 && has_open_goal (&player->progress) },
    { { PP_ERRAND_DAILY_ROUND, "goals" }, player->progress.round_day < day },
    { { PP_ERRAND_NIGHT, "omakase", 1 }, pp_night_is_in_play (&player->career.night) },
    { { PP_ERRAND_PANTRY, "kitchen", 1 }, pp_kitchen_has_pack (&player->kitchen) },
    { { PP_ERRAND_TOMORROW, "home" }, has_begun && n_sealed == 0 },
  };
  GArray *errands = g_array_new (FALSE, FALSE, sizeof (PpErrand));

  for (guint i = 0; i < G_N_ELEMENTS (all); i++)
    if (all[i].waits && (all[i].errand.kind <= PP_ERRAND_INVITATION ||
                         (has_begun && has_met (party, visited, all[i].errand.place))))
      g_array_append_val (errands, all[i].errand);

  return errands;
}
