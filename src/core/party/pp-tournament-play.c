/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/party/pp-tournament-play.h"

#include <glib/gi18n.h>

#include "core/party/pp-party-rooms.h"
#include "core/pp-error.h"

static const PpGameRules *
get_game (const PpTournament *self)
{
  return pp_tournament_get_event (self, self->round)->game;
}

static guint64
get_round_seed (const PpTournament *self)
{
  PpRandom random = pp_random_from_seed (self->seed);

  for (guint round = 0; round < self->round; round++)
    pp_random_next (&random);

  return pp_random_next (&random);
}

/* Returns: (nullable): where the score of @player goes, if this round still awaits it */
static gint64 *
find_open_score (PpTournament *self, PpPlayerId player)
{
  for (guint i = 0; i < self->n_entrants; i++)
    if (self->entrants[i].player == player &&
        self->entrants[i].scores[self->round] == PP_SCORE_AWAITED)
      return &self->entrants[i].scores[self->round];

  return NULL;
}

static guint
count_entrants_among (const PpTournament *self, GPtrArray *players)
{
  guint count = 0;

  for (guint i = 0; i < players->len; i++)
    count += pp_tournament_find_entrant (self, ((PpPlayer *) players->pdata[i])->id) != NULL;

  return count;
}

/* Those who are skipped count, since they can come back. */
static gboolean
has_enough_players (PpParty *party, const PpRoom *room)
{
  g_autoptr (GPtrArray) present = pp_party_list_present (party, room);

  return count_entrants_among (room->tournament, present) >= PP_TOURNAMENT_MIN_PLAYERS;
}

static gboolean
has_round_begun (const PpTournament *self)
{
  for (guint i = 0; i < self->n_entrants; i++)
    if (self->entrants[i].scores[self->round] >= 0)
      return TRUE;

  return FALSE;
}

static void
close_round (PpTournament *self)
{
  for (guint i = 0; i < self->n_entrants; i++)
    if (self->entrants[i].scores[self->round] == PP_SCORE_AWAITED)
      self->entrants[i].scores[self->round] = PP_SCORE_SAT_OUT;

  self->phase = PP_TOURNAMENT_STANDINGS;
}

static gboolean
close_round_if_played (PpParty *party, PpRoom *room)
{
  if (pp_tournament_get_next_player (party, room) != NULL)
    return FALSE;

  close_round (room->tournament);

  return TRUE;
}

gboolean
pp_tournament_begin_turn (PpParty *party, PpRoom *room, PpTurn *turn)
{
  const PpTournament *self = room->tournament;
  const PpPlayer *player = pp_tournament_get_next_player (party, room);

  if (player == NULL || get_game (self) == NULL)
    return FALSE;

  *turn = (PpTurn){
    .round = self->round,
    .player = player->id,
    .game = get_game (self),
    .setup.seed = get_round_seed (self),
    .setup.set = pp_tournament_get_set (party, room),
    .setup.turn = pp_tournament_find_entrant (self, player->id) - self->entrants,
  };
  g_strlcpy (turn->room_code, room->code, sizeof turn->room_code);
  party->active_player = player->id;
  pp_party_emit_changed (party);

  return TRUE;
}

gboolean
pp_tournament_score_turn (PpParty *party, const PpTurn *turn, gint64 coins, PpRoundKind kind)
{
  PpRoom *room = pp_party_find_room (party, turn->room_code, NULL);
  PpTournament *self = room != NULL ? room->tournament : NULL;

  gint64 *score;

  g_return_val_if_fail (coins >= 0, FALSE);

  if (self == NULL || self->round != turn->round || get_round_seed (self) != turn->setup.seed)
    return FALSE;

  score = find_open_score (self, turn->player);
  if (score == NULL)
    return FALSE;

  *score = coins;
  close_round_if_played (party, room);
  if (pp_party_find_player (party, turn->player) != NULL)
    pp_reward_round (party, turn->player, turn->game->id, coins, kind);
  else
    pp_party_emit_changed (party);

  return TRUE;
}

void
pp_tournament_skip_turn (PpParty *party, PpRoom *room)
{
  const PpPlayer *player = pp_tournament_get_next_player (party, room);

  if (player == NULL)
    return;

  *find_open_score (room->tournament, player->id) = PP_SCORE_SAT_OUT;
  if (get_game (room->tournament) == NULL)
    close_round (room->tournament);
  else
    close_round_if_played (party, room);

  pp_party_emit_changed (party);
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

PpBattle *
pp_tournament_play_battle (PpParty *party, PpRoom *room, PpRandom *random, GError **error)
{
  PpTournament *self = room->tournament;
  g_autoptr (GArray) fighters = pp_tournament_list_fighters (party, room);
  PpBattle *battle;

  if (self->phase != PP_TOURNAMENT_PLAYING || get_game (self) != NULL)
    {
      g_set_error (error, PP_ERROR, PP_ERROR_NOT_ALLOWED, _ ("No battle is next"));
      return NULL;
    }
  if (fighters->len < PP_TOURNAMENT_MIN_PLAYERS)
    {
      g_set_error (error, PP_ERROR, PP_ERROR_FUNDS,
                   _ ("A battle needs two players who can pay for a booster"));
      return NULL;
    }

  battle = pp_battle_play (party, &g_array_index (fighters, PpPlayerId, 0), fighters->len,
                           pp_tournament_get_set (party, room), random, error);
  if (battle == NULL)
    return NULL;

  for (guint i = 0; i < battle->n_sides; i++)
    *find_open_score (self, battle->sides[i].player) = battle->sides[i].points;
  close_round (self);
  pp_party_emit_changed (party);

  return battle;
}

gboolean
pp_tournament_settle (PpParty *party, PpRoom *room)
{
  g_autoptr (GArray) standings = pp_tournament_list_standings (party, room);

  if (standings->len > 0 && room->tournament->phase != PP_TOURNAMENT_PLAYING)
    return FALSE;

  if (standings->len == 0)
    pp_tournament_abandon (party, room);
  else if (!has_enough_players (party, room) && !has_round_begun (room->tournament))
    pp_tournament_end (party, room);
  else if (close_round_if_played (party, room))
    pp_party_emit_changed (party);
  else
    return FALSE;

  return TRUE;
}

gboolean
pp_tournament_has_next_round (PpParty *party, const PpRoom *room)
{
  return room->tournament->round + 1 < room->tournament->plan.n_rounds &&
         has_enough_players (party, room);
}

gboolean
pp_tournament_continue (PpParty *party, PpRoom *room, GError **error)
{
  PpTournament *self = room->tournament;
  g_autoptr (GPtrArray) playing = pp_party_list_playing (party, room);

  if (self->phase != PP_TOURNAMENT_STANDINGS)
    return TRUE;

  if (!pp_tournament_has_next_round (party, room))
    self->phase = PP_TOURNAMENT_PODIUM;
  else if (count_entrants_among (self, playing) < PP_TOURNAMENT_MIN_PLAYERS)
    {
      g_set_error (
          error, PP_ERROR, PP_ERROR_NOT_ALLOWED,
          _ ("A round needs two players. Bring someone who is skipped back in the lounge."));
      return FALSE;
    }
  else
    {
      self->round++;
      self->phase = PP_TOURNAMENT_PLAYING;
    }

  pp_party_emit_changed (party);

  return TRUE;
}

void
pp_tournament_end (PpParty *party, PpRoom *room)
{
  PpTournament *self = room->tournament;

  if (self->phase == PP_TOURNAMENT_PLAYING)
    {
      if (self->round == 0)
        {
          pp_tournament_abandon (party, room);
          return;
        }

      for (guint i = 0; i < self->n_entrants; i++)
        self->entrants[i].scores[self->round] = PP_SCORE_AWAITED;
      self->round--;
    }

  self->phase = PP_TOURNAMENT_PODIUM;
  pp_party_emit_changed (party);
}
