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

gboolean
pp_tournament_has_round_begun (const PpTournament *self)
{
  for (guint i = 0; i < self->n_entrants; i++)
    if (self->entrants[i].scores[self->round] >= 0)
      return TRUE;

  return FALSE;
}

const PpEntrant *
pp_tournament_find_entrant (const PpTournament *self, PpContestant who)
{
  for (guint i = 0; i < self->n_entrants; i++)
    if (pp_contestant_equal (self->entrants[i].who, who))
      return &self->entrants[i];

  return NULL;
}

PpTournamentPlan
pp_tournament_plan_evening (PpCardSet *set)
{
  PpTournamentPlan plan = { .set_id = pp_card_set_get_id (set) };

  for (guint i = 0; i < pp_events_count (); i++)
    if (pp_event_is_shared (pp_events_get (i)) && pp_event_can_play (pp_events_get (i), set, NULL))
      plan.events[plan.n_events++] = pp_events_get (i);
  plan.n_rounds = plan.n_events;

  return plan;
}

PpContestant
pp_tournament_get_side (const PpRoom *room, PpPlayerId player)
{
  const PpSeat *seat = pp_room_find_seat (room, player);

  if (room->tournament->plan.has_teams && seat != NULL)
    return (PpContestant){ .team = (guint) seat->team };

  return (PpContestant){ player };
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
          pp_tournament_find_entrant (room->tournament,
                                      pp_tournament_get_side (room, party->active_player)) != NULL)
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

/* A latecomer does not change what the earlier rounds were worth. */
static guint
points_for_place (const PpTournament *self, guint round, guint place)
{
  guint n_entered = 0;

  for (guint i = 0; i < self->n_entrants; i++)
    n_entered += self->entrants[i].first_round <= round;

  return place > 0 ? n_entered + 1 - place : 0;
}

static PpStanding
tally (const PpTournament *self, const PpEntrant *entrant, guint first_round)
{
  guint n_finished = pp_tournament_count_finished (self);
  PpStanding row = { entrant->who, .place = 1, .earlier_place = 1,
                     .round_score = PP_SCORE_SAT_OUT };

  for (guint round = first_round; round < n_finished; round++)
    {
      row.round_score = entrant->scores[round];
      row.round_place = place_in_round (self, entrant, round);
      row.round_points = points_for_place (self, round, row.round_place);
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

static GArray *
list_standings_from (PpParty *party, const PpTournament *self, guint first_round)
{
  PpStanding rows[PP_TOURNAMENT_MAX_PLAYERS];
  guint n_rows = 0;
  GArray *standings = g_array_new (FALSE, FALSE, sizeof (PpStanding));

  for (guint i = 0; i < self->n_entrants; i++)
    if (pp_contestant_get_name (self->entrants[i].who, party) != NULL)
      rows[n_rows++] = tally (self, &self->entrants[i], first_round);

  for (guint i = 0; i < n_rows; i++)
    rank (&rows[i], rows, n_rows);

  g_array_append_vals (standings, rows, n_rows);
  g_array_sort (standings, compare_points);

  return standings;
}

GArray *
pp_tournament_list_standings (PpParty *party, const PpRoom *room)
{
  return list_standings_from (party, room->tournament, 0);
}

GArray *
pp_tournament_list_round_results (PpParty *party, const PpRoom *room)
{
  return list_standings_from (party, room->tournament,
                              pp_tournament_count_finished (room->tournament) - 1);
}

GArray *
pp_tournament_list_round_winners (PpParty *party, const PpRoom *room, guint round)
{
  const PpTournament *self = room->tournament;
  GArray *winners = g_array_new (FALSE, FALSE, sizeof (PpContestant));

  for (guint i = 0; i < self->n_entrants && round < pp_tournament_count_finished (self); i++)
    if (pp_contestant_get_name (self->entrants[i].who, party) != NULL &&
        place_in_round (self, &self->entrants[i], round) == 1)
      g_array_append_val (winners, self->entrants[i].who);

  return winners;
}

/* It helps to have watched the others, so each round starts one seat further on. */
static const PpEntrant *
get_in_turn (const PpTournament *self, guint nth)
{
  return &self->entrants[(self->round + nth) % self->n_entrants];
}

/* Returns: (nullable): who plays this round for @entrant. The seed says where a team starts, so
 * that it is not with the same few in every tournament. */
static PpPlayer *
find_player_for (PpParty *party, const PpRoom *room, const PpEntrant *entrant)
{
  const PpTournament *self = room->tournament;
  g_autoptr (GPtrArray) playing = pp_party_list_playing (party, room);
  guint64 turn = self->seed;

  for (guint left = playing->len; left > 0; left--)
    if (!pp_contestant_equal (entrant->who, pp_tournament_get_side (
                                                room, ((PpPlayer *) playing->pdata[left - 1])->id)))
      g_ptr_array_remove_index (playing, left - 1);
  for (guint round = 0; round < self->round; round++)
    turn += !pp_event_is_shared (pp_tournament_get_event (self, round));

  return playing->len > 0 ? playing->pdata[turn % playing->len] : NULL;
}

GArray *
pp_tournament_list_unscored (PpParty *party, const PpRoom *room)
{
  const PpTournament *self = room->tournament;
  GArray *unscored = g_array_new (FALSE, FALSE, sizeof (PpContestant));

  for (guint i = 0; i < self->n_entrants; i++)
    if (self->entrants[i].scores[self->round] == PP_SCORE_AWAITED &&
        find_player_for (party, room, &self->entrants[i]) != NULL)
      g_array_append_val (unscored, self->entrants[i].who);

  return unscored;
}

const PpEntrant *
pp_tournament_find_redoable (PpParty *party, const PpRoom *room)
{
  const PpTournament *self = room->tournament;

  if (self->phase == PP_TOURNAMENT_PODIUM ||
      pp_tournament_get_event (self, self->round)->game == NULL)
    return NULL;

  for (guint left = self->n_entrants; left > 0; left--)
    {
      const PpEntrant *entrant = get_in_turn (self, left - 1);

      if (entrant->scores[self->round] >= 0 && find_player_for (party, room, entrant) != NULL)
        return entrant;
    }

  return NULL;
}

GPtrArray *
pp_tournament_list_waiting (PpParty *party, const PpRoom *room)
{
  const PpTournament *self = room->tournament;
  GPtrArray *waiting = g_ptr_array_new ();

  for (guint i = 0; i < self->n_entrants; i++)
    {
      const PpEntrant *entrant = get_in_turn (self, i);
      PpPlayer *player = find_player_for (party, room, entrant);

      if (entrant->scores[self->round] == PP_SCORE_AWAITED && player != NULL)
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

PpCardSet *
pp_tournament_get_prize_set (PpParty *party, const PpRoom *room)
{
  PpCardSet *set = find_playable_set (party, room->tournament->plan.set_id);

  return set != NULL ? set : pp_party_find_set (party, PP_DEFAULT_SET_ID);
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
check_event_has_room (const PpEvent *event, guint n_entrants, GError **error)
{
  if (pp_event_is_shared (event) && n_entrants > PP_MAX_SEATS)
    g_set_error (error, PP_ERROR, PP_ERROR_LIMIT,
                 /* Translators: the most players at a shared game, and how many there are */
                 _ ("Up to %d can play at once, so these %u need teams"), PP_MAX_SEATS, n_entrants);
  else if (event->game == NULL && n_entrants > PP_BATTLE_MAX_SIDES)
    g_set_error (error, PP_ERROR, PP_ERROR_LIMIT,
                 /* Translators: the most players in a battle, and how many there are */
                 _ ("Up to %d can battle, so these %u need teams"), PP_BATTLE_MAX_SIDES,
                 n_entrants);
  else
    return TRUE;

  return FALSE;
}

static gboolean
check_plan_has_room (const PpTournamentPlan *plan, guint n_entrants, GError **error)
{
  for (guint i = 0; i < MIN (plan->n_events, plan->n_rounds); i++)
    if (!check_event_has_room (plan->events[i], n_entrants, error))
      return FALSE;

  return TRUE;
}

gboolean
pp_tournament_takes_latecomer (const PpTournament *self)
{
  gboolean is_between =
      self->phase == PP_TOURNAMENT_PLAYING && !pp_tournament_has_round_begun (self);

  return self->phase != PP_TOURNAMENT_PODIUM && !self->plan.has_teams &&
         (is_between || self->round + 1 < self->plan.n_rounds) &&
         self->n_entrants < PP_TOURNAMENT_MAX_PLAYERS &&
         check_plan_has_room (&self->plan, self->n_entrants + 1, NULL);
}

gboolean
pp_tournament_check_entrants (PpParty *party,
                              const PpRoom *room,
                              const PpTournamentPlan *plan,
                              GError **error)
{
  g_autoptr (GArray) entrants = pp_party_list_contestants (party, room, plan->has_teams);

  if (entrants->len < PP_TOURNAMENT_MIN_PLAYERS || entrants->len > PP_TOURNAMENT_MAX_PLAYERS)
    {
      if (plan->has_teams)
        g_set_error (error, PP_ERROR, PP_ERROR_LIMIT,
                     _ ("At least two teams need someone who is playing"));
      else
        g_set_error (error, PP_ERROR, PP_ERROR_LIMIT,
                     /* Translators: the fewest players, the most, and how many there are */
                     _ ("A tournament takes %d to %d players, and this room has %u"),
                     PP_TOURNAMENT_MIN_PLAYERS, PP_TOURNAMENT_MAX_PLAYERS, entrants->len);
      return FALSE;
    }

  return check_plan_has_room (plan, entrants->len, error);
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
  return check_plan (plan, error) && pp_tournament_check_entrants (party, room, plan, error) &&
         check_set (party, plan, error);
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
pp_tournament_count_entrants (const PpRoom *room, GPtrArray *players)
{
  g_autoptr (GHashTable) entrants = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < players->len; i++)
    {
      PpContestant side = pp_tournament_get_side (room, ((PpPlayer *) players->pdata[i])->id);

      g_hash_table_add (entrants, (gpointer) pp_tournament_find_entrant (room->tournament, side));
    }
  g_hash_table_remove (entrants, NULL);

  return g_hash_table_size (entrants);
}

gboolean
pp_tournament_has_enough_players (PpParty *party, const PpRoom *room)
{
  g_autoptr (GPtrArray) present = pp_party_list_present (party, room);

  return pp_tournament_count_entrants (room, present) >= PP_TOURNAMENT_MIN_PLAYERS;
}

gboolean
pp_tournament_has_next_round (PpParty *party, const PpRoom *room)
{
  return room->tournament->round + 1 < room->tournament->plan.n_rounds &&
         pp_tournament_has_enough_players (party, room);
}
