/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/steps/pp-steps.h"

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

static void
enter (PpParty *party, PpRoom *room, const PpTournamentPlan *plan, PpRandom *random)
{
  g_autoptr (GPtrArray) playing = pp_party_list_playing (party, room);
  PpTournament *self = g_new0 (PpTournament, 1);

  self->plan = *plan;
  self->plan.set_id = g_intern_string (plan->set_id);
  self->seed = (gint64) (pp_random_next (random) >> 1);
  self->n_entrants = playing->len;
  for (guint i = 0; i < playing->len; i++)
    {
      self->entrants[i].player = ((PpPlayer *) playing->pdata[i])->id;
      for (guint round = 0; round < PP_TOURNAMENT_MAX_ROUNDS; round++)
        self->entrants[i].scores[round] = PP_SCORE_AWAITED;
    }

  g_free (room->tournament);
  room->tournament = self;
}

static gboolean
start (PpRun *run, const PpStep *step, GError **error)
{
  if (!pp_tournament_check (run->party, run->room, &step->plan, error))
    return FALSE;

  enter (run->party, run->room, &step->plan, &run->chance->random);

  return TRUE;
}

/* The set is not checked again, since each round finds one that will do. */
static gboolean
rematch (PpRun *run, const PpStep *step, GError **error)
{
  if (!pp_tournament_check (run->party, run->room, NULL, error))
    return FALSE;

  enter (run->party, run->room, &run->room->tournament->plan, &run->chance->random);

  return TRUE;
}

static gboolean
begin_turn (PpRun *run, const PpStep *step, GError **error)
{
  const PpTournament *self = run->room->tournament;
  const PpPlayer *player = pp_tournament_get_next_player (run->party, run->room);
  PpTurn *turn = &run->outcome->turn;

  if (player == NULL || get_game (self) == NULL)
    return FALSE;

  *turn = (PpTurn){
    .round = self->round,
    .player = player->id,
    .game = get_game (self),
    .setup.seed = get_round_seed (self),
    .setup.set = pp_tournament_get_set (run->party, run->room),
    .setup.turn = pp_tournament_find_entrant (self, player->id) - self->entrants,
  };
  g_strlcpy (turn->room_code, run->room->code, sizeof turn->room_code);
  run->party->active_player = player->id;

  return TRUE;
}

static gboolean
score_turn (PpRun *run, const PpStep *step, GError **error)
{
  const PpTurn *turn = &step->turn;
  PpRoom *room = pp_party_find_room (run->party, turn->room_code, NULL);
  PpTournament *self = room != NULL ? room->tournament : NULL;
  gint64 *score =
      self != NULL && self->round == turn->round && get_round_seed (self) == turn->setup.seed
          ? find_open_score (self, turn->player)
          : NULL;

  if (score == NULL)
    return FALSE;

  *score = step->number;
  close_round_if_played (run->party, room);
  run->player = pp_party_find_player (run->party, turn->player);
  if (run->player == NULL)
    return TRUE;

  run->room = pp_party_get_room_of (run->party, run->player);

  return pp_step_score_round.apply (run,
                                    PP_STEP (score_round, .id = turn->game->id,
                                             .number = step->number, .is_on = turn->setup.relaxed),
                                    error);
}

static gboolean
skip_turn (PpRun *run, const PpStep *step, GError **error)
{
  const PpPlayer *player = pp_tournament_get_next_player (run->party, run->room);

  if (player == NULL)
    return FALSE;

  *find_open_score (run->room->tournament, player->id) = PP_SCORE_SAT_OUT;
  if (get_game (run->room->tournament) == NULL)
    close_round (run->room->tournament);
  else
    close_round_if_played (run->party, run->room);

  return TRUE;
}

static gboolean
battle (PpRun *run, const PpStep *step, GError **error)
{
  PpTournament *self = run->room->tournament;
  g_autoptr (GArray) fighters = pp_tournament_list_fighters (run->party, run->room);

  if (self->phase != PP_TOURNAMENT_PLAYING || get_game (self) != NULL)
    return pp_run_refuse (error, _ ("No battle is next"));
  if (fighters->len < PP_TOURNAMENT_MIN_PLAYERS)
    {
      g_set_error (error, PP_ERROR, PP_ERROR_FUNDS,
                   _ ("A battle needs two players who can pay for a booster"));
      return FALSE;
    }
  if (!pp_step_battle.apply (run,
                             PP_STEP (battle, .players = fighters,
                                      .set = pp_tournament_get_set (run->party, run->room)),
                             error))
    return FALSE;

  for (guint i = 0; i < fighters->len; i++)
    *find_open_score (self, run->outcome->battle->sides[i].player) =
        run->outcome->battle->sides[i].points;
  close_round (self);

  return TRUE;
}

static gboolean
hand_back (PpRun *run, const PpStep *step, GError **error)
{
  if (pp_party_get_room_of (run->party, pp_party_find_player (run->party, run->room->host)) ==
      run->room)
    run->party->active_player = run->room->host;

  return TRUE;
}

static gboolean
abandon (PpRun *run, const PpStep *step, GError **error)
{
  g_clear_pointer (&run->room->tournament, g_free);

  return hand_back (run, step, error);
}

static gboolean
end (PpRun *run, const PpStep *step, GError **error)
{
  PpTournament *self = run->room->tournament;

  if (self->phase == PP_TOURNAMENT_PLAYING)
    {
      if (self->round == 0)
        return abandon (run, step, error);

      for (guint i = 0; i < self->n_entrants; i++)
        self->entrants[i].scores[self->round] = PP_SCORE_AWAITED;
      self->round--;
    }
  self->phase = PP_TOURNAMENT_PODIUM;

  return TRUE;
}

static gboolean
settle (PpRun *run, const PpStep *step, GError **error)
{
  g_autoptr (GArray) standings = pp_tournament_list_standings (run->party, run->room);

  if (standings->len == 0)
    return abandon (run, step, error);
  if (run->room->tournament->phase != PP_TOURNAMENT_PLAYING)
    return FALSE;
  if (!pp_tournament_has_enough_players (run->party, run->room) &&
      !has_round_begun (run->room->tournament))
    return end (run, step, error);

  return close_round_if_played (run->party, run->room);
}

static gboolean
go_on (PpRun *run, const PpStep *step, GError **error)
{
  PpTournament *self = run->room->tournament;
  g_autoptr (GPtrArray) playing = pp_party_list_playing (run->party, run->room);
  gboolean has_next = pp_tournament_has_next_round (run->party, run->room);

  if (self->phase != PP_TOURNAMENT_STANDINGS)
    return FALSE;
  if (has_next && pp_tournament_count_entrants (self, playing) < PP_TOURNAMENT_MIN_PLAYERS)
    return pp_run_refuse (
        error, _ ("A round needs two players. Bring someone who is skipped back in the lounge."));

  self->round += has_next;
  self->phase = has_next ? PP_TOURNAMENT_PLAYING : PP_TOURNAMENT_PODIUM;

  return TRUE;
}

#define WITH_UNDO (PP_STEP_IN_TOURNAMENT | PP_STEP_UNDOES_ROOM)

const PpStepKind pp_step_start_tournament = { start, .flags = PP_STEP_IN_ROOM };
const PpStepKind pp_step_rematch = { rematch, .flags = WITH_UNDO };
const PpStepKind pp_step_begin_turn = { begin_turn, .flags = PP_STEP_IN_TOURNAMENT };
const PpStepKind pp_step_score_turn = { score_turn, PP_SAVE_OR_KEEP };
const PpStepKind pp_step_skip_turn = { skip_turn, .flags = WITH_UNDO };
const PpStepKind pp_step_tournament_battle = {
  battle, PP_SAVE_FIRST, PP_STEP_IN_TOURNAMENT,
  N_ ("Nothing was bought, because the game could not be saved")
};
const PpStepKind pp_step_settle_tournament = { settle, .flags = PP_STEP_IN_TOURNAMENT };
const PpStepKind pp_step_continue_tournament = { go_on, .flags = PP_STEP_IN_TOURNAMENT };
const PpStepKind pp_step_end_tournament = { end, .flags = WITH_UNDO };
const PpStepKind pp_step_hand_back = { hand_back, .flags = PP_STEP_IN_ROOM };
const PpStepKind pp_step_abandon_tournament = { abandon, .flags = WITH_UNDO };
