/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/party/pp-tournament.h"

#include <glib/gi18n.h>

#include "core/cards/pp-built-in-sets.h"
#include "core/party/pp-battle.h"
#include "core/party/pp-party-rooms.h"
#include "core/party/pp-party-sets.h"
#include "core/pp-error.h"

const PpEvent *
pp_tournament_get_event (const PpTournament *self, guint round)
{
  return self->plan.events[round % self->plan.n_events];
}

guint
pp_tournament_count_finished (const PpTournament *self)
{
  return self->round + (self->phase != PP_TOURNAMENT_PLAYING);
}

const PpEntrant *
pp_tournament_find_entrant (const PpTournament *self, PpPlayerId player)
{
  for (guint i = 0; i < self->n_entrants; i++)
    if (self->entrants[i].player == player)
      return &self->entrants[i];

  return NULL;
}

gboolean
pp_tournament_is_under_way (const PpRoom *room)
{
  return room != NULL && room->tournament != NULL &&
         room->tournament->phase != PP_TOURNAMENT_PODIUM;
}

PpRoom *
pp_tournament_find_room (PpParty *party)
{
  PpRoom *active = pp_party_get_active_room (party);

  if (active != NULL)
    return active->tournament != NULL ? active : NULL;

  for (guint i = 0; i < party->rooms->len; i++)
    {
      PpRoom *room = party->rooms->pdata[i];

      if (pp_tournament_is_under_way (room) &&
          pp_tournament_find_entrant (room->tournament, party->active_player) != NULL)
        return room;
    }

  return NULL;
}

/* Returns: 0 for someone who did not play, or scored nothing */
static guint
place_in_round (const PpTournament *self, const PpEntrant *entrant, guint round)
{
  guint place = 1;

  if (entrant->scores[round] <= 0)
    return 0;

  for (guint i = 0; i < self->n_entrants; i++)
    place += self->entrants[i].scores[round] > entrant->scores[round];

  return place;
}

static guint
points_for_place (const PpTournament *self, guint place)
{
  return place > 0 ? self->n_entrants + 1 - place : 0;
}

static PpStanding
tally (const PpTournament *self, const PpEntrant *entrant)
{
  guint n_finished = pp_tournament_count_finished (self);
  PpStanding row = { entrant->player, .place = 1, .earlier_place = 1,
                     .round_score = PP_SCORE_SAT_OUT };

  for (guint round = 0; round < n_finished; round++)
    {
      row.round_score = entrant->scores[round];
      row.round_place = place_in_round (self, entrant, round);
      row.round_points = points_for_place (self, row.round_place);
      row.points += row.round_points;
    }

  return row;
}

static void
rank (PpStanding *row, const PpStanding *rows, guint n_rows)
{
  for (guint i = 0; i < n_rows; i++)
    {
      row->place += rows[i].points > row->points;
      row->earlier_place += rows[i].points - rows[i].round_points > row->points - row->round_points;
    }

  if (row->points == 0)
    row->place = 0;
}

static int
compare_points (gconstpointer a, gconstpointer b)
{
  return (int) ((const PpStanding *) b)->points - (int) ((const PpStanding *) a)->points;
}

GArray *
pp_tournament_list_standings (PpParty *party, const PpRoom *room)
{
  const PpTournament *self = room->tournament;
  PpStanding rows[PP_TOURNAMENT_MAX_PLAYERS];
  guint n_rows = 0;
  GArray *standings = g_array_new (FALSE, FALSE, sizeof (PpStanding));

  for (guint i = 0; i < self->n_entrants; i++)
    if (pp_party_find_player (party, self->entrants[i].player) != NULL)
      rows[n_rows++] = tally (self, &self->entrants[i]);

  for (guint i = 0; i < n_rows; i++)
    rank (&rows[i], rows, n_rows);

  g_array_append_vals (standings, rows, n_rows);
  g_array_sort (standings, compare_points);

  return standings;
}

GPtrArray *
pp_tournament_list_round_winners (PpParty *party, const PpRoom *room, guint round)
{
  const PpTournament *self = room->tournament;
  GPtrArray *winners = g_ptr_array_new ();

  for (guint i = 0; i < self->n_entrants && round < pp_tournament_count_finished (self); i++)
    {
      PpPlayer *player = pp_party_find_player (party, self->entrants[i].player);

      if (player != NULL && place_in_round (self, &self->entrants[i], round) == 1)
        g_ptr_array_add (winners, player);
    }

  return winners;
}

GPtrArray *
pp_tournament_list_waiting (PpParty *party, const PpRoom *room)
{
  const PpTournament *self = room->tournament;
  g_autoptr (GPtrArray) playing = pp_party_list_playing (party, room);
  GPtrArray *waiting = g_ptr_array_new ();

  /* It helps to have watched the others, so each round starts one seat further on. */
  for (guint i = 0; i < self->n_entrants; i++)
    {
      const PpEntrant *entrant = &self->entrants[(self->round + i) % self->n_entrants];
      PpPlayer *player = pp_party_find_player (party, entrant->player);

      if (entrant->scores[self->round] == PP_SCORE_AWAITED &&
          g_ptr_array_find (playing, player, NULL))
        g_ptr_array_add (waiting, player);
    }

  return waiting;
}

PpPlayer *
pp_tournament_get_next_player (PpParty *party, const PpRoom *room)
{
  g_autoptr (GPtrArray) waiting = pp_tournament_list_waiting (party, room);

  return waiting->len > 0 ? waiting->pdata[0] : NULL;
}

static PpCardSet *
find_playable_set (PpParty *party, const char *id)
{
  g_autoptr (GPtrArray) playable = pp_party_list_playable_sets (party);
  PpCardSet *set = pp_party_find_set (party, id);

  return g_ptr_array_find (playable, set, NULL) ? set : NULL;
}

PpCardSet *
pp_tournament_get_set (PpParty *party, const PpRoom *room)
{
  const PpTournament *self = room->tournament;
  PpCardSet *set = find_playable_set (party, self->plan.set_id);

  if (set != NULL && pp_event_can_play (pp_tournament_get_event (self, self->round), set, NULL))
    return set;

  return pp_party_find_set (party, PP_DEFAULT_SET_ID);
}

gboolean
pp_tournament_has_stand_in_set (PpParty *party, const PpRoom *room)
{
  const PpTournament *self = room->tournament;
  const PpGameRules *game = pp_tournament_get_event (self, self->round)->game;
  gboolean uses_cards = game == NULL || game->check_set != NULL;

  return uses_cards &&
         !g_str_equal (pp_card_set_get_id (pp_tournament_get_set (party, room)), self->plan.set_id);
}

static gboolean
check_players (PpParty *party, const PpRoom *room, GError **error)
{
  g_autoptr (GPtrArray) playing = pp_party_list_playing (party, room);

  if (playing->len >= PP_TOURNAMENT_MIN_PLAYERS && playing->len <= PP_TOURNAMENT_MAX_PLAYERS)
    return TRUE;

  g_set_error (error, PP_ERROR, PP_ERROR_LIMIT,
               /* Translators: the fewest players, the most, and how many there are */
               _ ("A tournament takes %d to %d players, and this room has %u"),
               PP_TOURNAMENT_MIN_PLAYERS, PP_TOURNAMENT_MAX_PLAYERS, playing->len);

  return FALSE;
}

static gboolean
check_plan (const PpTournamentPlan *plan, GError **error)
{
  if (plan->n_events == 0)
    g_set_error (error, PP_ERROR, PP_ERROR_INVALID, _ ("Pick at least one event"));
  else if (plan->n_rounds == 0 || MAX (plan->n_rounds, plan->n_events) > PP_TOURNAMENT_MAX_ROUNDS)
    /* Translators: %d is the most rounds */
    g_set_error (error, PP_ERROR, PP_ERROR_LIMIT, _ ("A tournament has 1 to %d rounds"),
                 PP_TOURNAMENT_MAX_ROUNDS);
  else
    return TRUE;

  return FALSE;
}

static gboolean
check_set (PpParty *party, const PpTournamentPlan *plan, GError **error)
{
  PpCardSet *set = find_playable_set (party, plan->set_id);

  if (set == NULL)
    {
      g_set_error (error, PP_ERROR, PP_ERROR_NOT_FOUND, _ ("That set has been deleted"));
      return FALSE;
    }

  for (guint i = 0; i < plan->n_events; i++)
    if (!pp_event_can_play (plan->events[i], set, error))
      return FALSE;

  return TRUE;
}

gboolean
pp_tournament_check (PpParty *party,
                     const PpRoom *room,
                     const PpTournamentPlan *plan,
                     GError **error)
{
  return check_players (party, room, error) &&
         (plan == NULL || (check_plan (plan, error) && check_set (party, plan, error)));
}

GArray *
pp_tournament_list_fighters (PpParty *party, const PpRoom *room)
{
  g_autoptr (GPtrArray) waiting = pp_tournament_list_waiting (party, room);
  gint64 price = pp_battle_get_price (pp_tournament_get_set (party, room));
  GArray *fighters = g_array_new (FALSE, FALSE, sizeof (PpPlayerId));

  for (guint i = 0; i < waiting->len; i++)
    {
      const PpPlayer *player = waiting->pdata[i];

      if (player->coins >= price)
        g_array_append_val (fighters, player->id);
    }

  return fighters;
}

guint
pp_tournament_count_entrants (const PpTournament *self, GPtrArray *players)
{
  guint count = 0;

  for (guint i = 0; i < players->len; i++)
    count += pp_tournament_find_entrant (self, ((PpPlayer *) players->pdata[i])->id) != NULL;

  return count;
}

gboolean
pp_tournament_has_enough_players (PpParty *party, const PpRoom *room)
{
  g_autoptr (GPtrArray) present = pp_party_list_present (party, room);

  return pp_tournament_count_entrants (room->tournament, present) >= PP_TOURNAMENT_MIN_PLAYERS;
}

gboolean
pp_tournament_has_next_round (PpParty *party, const PpRoom *room)
{
  return room->tournament->round + 1 < room->tournament->plan.n_rounds &&
         pp_tournament_has_enough_players (party, room);
}
