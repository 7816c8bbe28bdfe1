/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/steps/pp-steps.h"

#include <glib/gi18n.h>

#include "core/party/pp-party-rooms.h"
#include "core/pp-error.h"

static const PpEvent *
get_event (const PpTournament *self)
{
  return pp_tournament_get_event (self, self->round);
}

static guint
count_redos (const PpTournament *self)
{
  guint count = 0;

  for (guint i = 0; i < self->n_entrants; i++)
    count += self->entrants[i].n_redos;

  return count;
}

static guint64
get_round_seed (const PpTournament *self)
{
  PpRandom random = pp_random_from_seed (self->seed);

  for (guint round = 0; round < self->round; round++)
    pp_random_next (&random);

  /* All have seen a shared round that is redone, so it is dealt anew. */
  return pp_random_next (&random) +
         (pp_event_is_shared (get_event (self)) ? count_redos (self) : 0);
}

/* Returns: (nullable): the entrant, if this round still awaits their score */
static PpEntrant *
find_awaited (PpTournament *self, PpContestant who)
{
  PpEntrant *entrant = (PpEntrant *) pp_tournament_find_entrant (self, who);

  return entrant != NULL && entrant->scores[self->round] == PP_SCORE_AWAITED ? entrant : NULL;
}

static void
score_for (PpRoom *room, PpPlayerId player, gint64 score)
{
  PpTournament *self = room->tournament;

  find_awaited (self, pp_tournament_get_side (room, player))->scores[self->round] = score;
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
add_entrant (PpTournament *self, PpContestant who)
{
  PpEntrant *entrant = &self->entrants[self->n_entrants++];

  *entrant = (PpEntrant){ who, .first_round = self->round };
  for (guint round = 0; round < PP_TOURNAMENT_MAX_ROUNDS; round++)
    entrant->scores[round] = round < self->round ? PP_SCORE_SAT_OUT : PP_SCORE_AWAITED;
}

static void
enter (PpParty *party, PpRoom *room, const PpTournamentPlan *plan, PpRandom *random)
{
  g_autoptr (GArray) playing = pp_party_list_contestants (party, room, plan->has_teams);
  PpTournament *self = g_new0 (PpTournament, 1);

  self->plan = *plan;
  self->plan.set_id = g_intern_string (plan->set_id);
  self->seed = (gint64) (pp_random_next (random) >> 1);
  for (guint i = 0; i < playing->len; i++)
    add_entrant (self, g_array_index (playing, PpContestant, i));

  g_free (room->tournament);
  room->tournament = self;
}

/* Returns: whether there were any. The order of turns depends on who is entered, so they wait
 * for a round that has not begun. */
static gboolean
admit_latecomers (PpParty *party, PpRoom *room)
{
  PpTournament *self = room->tournament;
  g_autoptr (GArray) playing = pp_party_list_contestants (party, room, FALSE);
  guint n_before = self->n_entrants;

  for (guint i = 0; i < playing->len && !pp_tournament_has_round_begun (self); i++)
    {
      PpContestant who = g_array_index (playing, PpContestant, i);

      if (pp_tournament_takes_latecomer (self) && pp_tournament_find_entrant (self, who) == NULL)
        add_entrant (self, who);
    }

  return self->n_entrants > n_before;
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
  if (!pp_tournament_check_entrants (run->party, run->room, &run->room->tournament->plan, error))
    return FALSE;

  enter (run->party, run->room, &run->room->tournament->plan, &run->chance->random);

  return TRUE;
}

static gboolean
refuse_lone_player (GError **error)
{
  return pp_run_refuse (
      error, _ ("A round needs two players. Bring someone who is skipped back in the lounge."));
}

static gboolean
begin_turn (PpRun *run, const PpStep *step, GError **error)
{
  const PpTournament *self = run->room->tournament;
  g_autoptr (GPtrArray) waiting = pp_tournament_list_waiting (run->party, run->room);
  PpTurn *turn = &run->outcome->turn;
  const PpEntrant *entrant;

  if (waiting->len == 0 || get_event (self)->game == NULL)
    return FALSE;

  *turn = (PpTurn){
    .round = self->round,
    .n_redos = count_redos (self),
    .game = get_event (self)->game,
    .setup.seed = get_round_seed (self),
    .setup.set = pp_tournament_get_set (run->party, run->room),
  };
  g_strlcpy (turn->room_code, run->room->code, sizeof turn->room_code);
  if (pp_event_is_shared (get_event (self)))
    return waiting->len >= PP_TOURNAMENT_MIN_PLAYERS || refuse_lone_player (error);

  turn->player = ((PpPlayer *) waiting->pdata[0])->id;
  turn->who = pp_tournament_get_side (run->room, turn->player);
  entrant = pp_tournament_find_entrant (self, turn->who);
  turn->setup.turn = (guint) (entrant - self->entrants) + entrant->n_redos * self->n_entrants;
  run->party->active_player = turn->player;

  return TRUE;
}

static gboolean
is_current (const PpTournament *self, const PpTurn *turn)
{
  return self != NULL && self->round == turn->round && count_redos (self) == turn->n_redos &&
         get_round_seed (self) == turn->setup.seed;
}

/* A lone turn is scored as a shared round of one seat, which pays only whoever took it. */
static gboolean
score_turn (PpRun *run, const PpStep *step, GError **error)
{
  const PpTurn *turn = &step->turn;
  PpRoom *room = pp_party_find_room (run->party, turn->room_code, NULL);
  PpTournament *self = room != NULL ? room->tournament : NULL;
  gboolean is_lone = turn->player != 0;
  PpSeatScores scores =
      is_lone ? (PpSeatScores){ 1, { turn->who }, { step->number } } : step->scores;
  PpSeatScores due = { 0 };

  if (!is_current (self, turn))
    return FALSE;
  for (guint seat = 0; seat < scores.count; seat++)
    if (find_awaited (self, scores.who[seat]) == NULL)
      return FALSE;

  for (guint seat = 0; seat < scores.count; seat++)
    {
      PpEntrant *entrant = find_awaited (self, scores.who[seat]);

      entrant->scores[self->round] = scores.scores[seat];
      if (entrant->n_redos > 0)
        continue;

      due.who[due.count] = is_lone ? (PpContestant){ turn->player } : entrant->who;
      due.scores[due.count++] = scores.scores[seat];
    }
  if (is_lone)
    close_round_if_played (run->party, room);
  else
    close_round (self);
  run->room = room;

  return pp_step_score_shared_round.apply (run,
                                           PP_STEP (score_shared_round, .id = turn->game->id,
                                                    .scores = due, .is_on = turn->setup.relaxed),
                                           error);
}

static gboolean
redo_turn (PpRun *run, const PpStep *step, GError **error)
{
  PpTournament *self = run->room->tournament;
  const PpEntrant *latest = pp_tournament_find_redoable (run->party, run->room);

  if (latest == NULL)
    return FALSE;

  for (PpEntrant *entrant = self->entrants; entrant < self->entrants + self->n_entrants; entrant++)
    if (entrant == latest || pp_event_is_shared (get_event (self)))
      {
        entrant->n_redos += entrant->scores[self->round] >= 0;
        entrant->scores[self->round] = PP_SCORE_AWAITED;
      }
  self->phase = PP_TOURNAMENT_PLAYING;

  return TRUE;
}

static gboolean
skip_turn (PpRun *run, const PpStep *step, GError **error)
{
  const PpPlayer *player = pp_tournament_get_next_player (run->party, run->room);

  if (player == NULL)
    return FALSE;

  score_for (run->room, player->id, PP_SCORE_SAT_OUT);
  if (!pp_event_has_turns (get_event (run->room->tournament)))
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

  if (self->phase != PP_TOURNAMENT_PLAYING || get_event (self)->game != NULL)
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
    score_for (run->room, run->outcome->battle->sides[i].player,
               run->outcome->battle->sides[i].points);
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

/* The only way to the podium, so the prize is paid once. Undoing it takes the prize back. */
static gboolean
crown (PpRun *run, GError **error)
{
  PpRoom *room = run->room;
  g_autoptr (GArray) winners = g_array_new (FALSE, FALSE, sizeof (PpPlayerId));
  g_autoptr (GArray) standings = NULL;

  room->tournament->phase = PP_TOURNAMENT_PODIUM;
  standings = pp_tournament_list_standings (run->party, room);
  for (guint left = standings->len; left > 0; left--)
    {
      const PpStanding *row = &g_array_index (standings, PpStanding, left - 1);
      g_autoptr (GPtrArray) members = pp_contestant_list_members (row->who, run->party, room);

      if (row->place != 1)
        continue;

      pp_room_add_champion (room, (PpChampion){ row->who, room->tournament->seed });
      for (guint i = 0; i < members->len; i++)
        g_array_append_val (winners, ((PpPlayer *) members->pdata[i])->id);
    }

  return winners->len == 0 ||
         pp_step_give_packs.apply (run,
                                   PP_STEP (give_packs, .players = winners, .number = 1,
                                            .set = pp_tournament_get_prize_set (run->party, room)),
                                   error);
}

static gboolean
end (PpRun *run, const PpStep *step, GError **error)
{
  PpTournament *self = run->room->tournament;

  if (self->phase == PP_TOURNAMENT_PODIUM)
    return FALSE;

  if (self->phase == PP_TOURNAMENT_PLAYING)
    {
      if (self->round == 0)
        return abandon (run, step, error);

      for (guint i = 0; i < self->n_entrants; i++)
        self->entrants[i].scores[self->round] = PP_SCORE_AWAITED;
      self->round--;
    }

  return crown (run, error);
}

static gboolean
settle (PpRun *run, const PpStep *step, GError **error)
{
  g_autoptr (GArray) standings = pp_tournament_list_standings (run->party, run->room);

  if (standings->len == 0)
    return abandon (run, step, error);
  if (run->room->tournament->phase != PP_TOURNAMENT_PLAYING)
    return FALSE;
  if (admit_latecomers (run->party, run->room))
    return TRUE;
  if (!pp_tournament_has_enough_players (run->party, run->room) &&
      !pp_tournament_has_round_begun (run->room->tournament))
    return end (run, step, error);

  return close_round_if_played (run->party, run->room);
}

static gboolean
go_on (PpRun *run, const PpStep *step, GError **error)
{
  PpTournament *self = run->room->tournament;
  g_autoptr (GPtrArray) playing = pp_party_list_playing (run->party, run->room);

  if (self->phase != PP_TOURNAMENT_STANDINGS)
    return FALSE;
  if (!pp_tournament_has_next_round (run->party, run->room))
    return crown (run, error);
  if (pp_tournament_count_entrants (run->room, playing) < PP_TOURNAMENT_MIN_PLAYERS)
    return refuse_lone_player (error);

  self->round++;
  self->phase = PP_TOURNAMENT_PLAYING;
  for (guint i = 0; i < self->n_entrants; i++)
    self->entrants[i].n_redos = 0;

  return TRUE;
}

#define WITH_UNDO (PP_STEP_IN_TOURNAMENT | PP_STEP_UNDOES_ROOM)

const PpStepKind pp_step_start_tournament = { start, .flags = PP_STEP_IN_ROOM };
const PpStepKind pp_step_rematch = { rematch, .flags = WITH_UNDO };
const PpStepKind pp_step_begin_turn = { begin_turn, .flags = PP_STEP_IN_TOURNAMENT };
const PpStepKind pp_step_score_turn = { score_turn, PP_SAVE_OR_KEEP };
const PpStepKind pp_step_redo_turn = { redo_turn, .flags = WITH_UNDO };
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
