/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "core/party/pp-tournament.h"
#include "io/save/pp-save-sections.h"

static const char *const phase_names[] = {
  [PP_TOURNAMENT_PLAYING] = "playing",
  [PP_TOURNAMENT_STANDINGS] = "standings",
  [PP_TOURNAMENT_PODIUM] = "podium",
};

static void
write_plan (PpJsonWriter *json, const PpTournamentPlan *plan)
{
  pp_json_begin_list (json, "events");
  for (guint i = 0; i < plan->n_events; i++)
    pp_json_put_string (json, NULL, plan->events[i]->id);
  pp_json_end_list (json);

  pp_json_put_int (json, "n_rounds", plan->n_rounds);
  pp_json_put_string (json, "set", plan->set_id);
  if (plan->has_teams)
    pp_json_put_boolean (json, "teams", TRUE);
}

static void
read_plan (const PpJson *object, PpTournamentPlan *plan)
{
  PpJson events = pp_json_member (object, "events");

  plan->n_events = pp_json_length (&events, PP_TOURNAMENT_MAX_ROUNDS);
  if (plan->n_events == 0)
    pp_json_fail (object, "events", _ ("At least one event is needed"));

  for (guint i = 0; i < plan->n_events; i++)
    {
      PpJson item = pp_json_item (&events, i);
      const char *id = pp_json_string (&item, NULL, PP_SAVE_MAX_ID);

      plan->events[i] = pp_events_find (id);
      if (plan->events[i] == NULL)
        /* Translators: %s is an identifier found in a file. */
        pp_json_fail (&item, NULL, _ ("There is no event called “%s”"), id);
    }

  plan->n_rounds = pp_json_int (object, "n_rounds", 1, PP_TOURNAMENT_MAX_ROUNDS);
  plan->set_id = g_intern_string (pp_json_string (object, "set", PP_SAVE_MAX_ID));
  plan->has_teams = pp_json_boolean_or (object, "teams", FALSE);
}

static PpTournamentPhase
read_phase (const PpJson *object)
{
  const char *name = pp_json_string (object, "phase", PP_SAVE_MAX_ID);

  for (guint phase = 0; phase < G_N_ELEMENTS (phase_names); phase++)
    if (g_str_equal (phase_names[phase], name))
      return phase;

  /* Translators: %s is an identifier found in a file. */
  pp_json_fail (object, "phase", _ ("There is no phase called “%s”"), name);

  return PP_TOURNAMENT_PLAYING;
}

static void
write_contestant (PpJsonWriter *json, PpContestant who)
{
  pp_json_put_int (json, who.team > 0 ? "team" : "player", who.team > 0 ? who.team : who.player);
}

static PpContestant
read_contestant (PpSaveReader *reader, const PpJson *object, gboolean is_team)
{
  if (is_team)
    return (PpContestant){ .team = pp_json_int (object, "team", 1, PP_MAX_SEATS) };

  return (PpContestant){ pp_json_int (object, "player", 1, reader->party->last_player_id) };
}

static void
write_entrant (PpJsonWriter *json, const PpEntrant *entrant)
{
  pp_json_begin_object (json, NULL);
  write_contestant (json, entrant->who);
  if (entrant->n_redos > 0)
    pp_json_put_int (json, "redos", entrant->n_redos);
  if (entrant->first_round > 0)
    pp_json_put_int (json, "first_round", entrant->first_round);
  pp_json_begin_list (json, "scores");
  for (guint round = 0; round < PP_TOURNAMENT_MAX_ROUNDS; round++)
    if (entrant->scores[round] == PP_SCORE_SAT_OUT)
      pp_json_put_string (json, NULL, NULL);
    else if (entrant->scores[round] != PP_SCORE_AWAITED)
      pp_json_put_int (json, NULL, entrant->scores[round]);
  pp_json_end_list (json);
  pp_json_end_object (json);
}

static void
read_entrant (PpSaveReader *reader, const PpJson *object, PpTournament *tournament)
{
  PpEntrant entrant = { read_contestant (reader, object, tournament->plan.has_teams) };
  PpJson scores = pp_json_member (object, "scores");
  guint n_scores = pp_json_length (&scores, tournament->round + 1);

  entrant.n_redos = pp_json_int_or (object, "redos", 0, G_MAXINT, 0);
  entrant.first_round = pp_json_int_or (object, "first_round", 0, n_scores, 0);
  if (pp_tournament_find_entrant (tournament, entrant.who) != NULL)
    pp_json_fail (object, entrant.who.team > 0 ? "team" : "player", _ ("It is listed twice"));
  if (n_scores < pp_tournament_count_finished (tournament))
    pp_json_fail (object, "scores", _ ("Each finished round needs a score"));

  for (guint round = 0; round < PP_TOURNAMENT_MAX_ROUNDS; round++)
    entrant.scores[round] = PP_SCORE_AWAITED;
  for (guint round = 0; round < n_scores; round++)
    {
      PpJson score = pp_json_item (&scores, round);

      entrant.scores[round] = pp_json_int_or (&score, NULL, 0, G_MAXINT64, PP_SCORE_SAT_OUT);
      if (entrant.scores[round] != PP_SCORE_SAT_OUT)
        entrant.first_round = MIN (entrant.first_round, round);
    }

  tournament->entrants[tournament->n_entrants++] = entrant;
}

/* No round may have more than it has seats for. */
static guint
count_most_entrants (const PpTournamentPlan *plan)
{
  guint most = PP_TOURNAMENT_MAX_PLAYERS;

  for (guint i = 0; i < MIN (plan->n_events, plan->n_rounds); i++)
    if (plan->events[i] != NULL && pp_event_is_shared (plan->events[i]))
      most = PP_MAX_SEATS;

  return most;
}

void
pp_save_write_tournament (PpJsonWriter *json, const PpRoom *room)
{
  const PpTournament *tournament = room->tournament;

  if (tournament == NULL)
    return;

  pp_json_begin_object (json, "tournament");
  write_plan (json, &tournament->plan);
  pp_json_put_int (json, "seed", tournament->seed);
  pp_json_put_string (json, "phase", phase_names[tournament->phase]);
  pp_json_put_int (json, "round", tournament->round);
  pp_json_begin_list (json, "entrants");
  for (guint i = 0; i < tournament->n_entrants; i++)
    write_entrant (json, &tournament->entrants[i]);
  pp_json_end_list (json);
  pp_json_end_object (json);
}

void
pp_save_read_tournament (PpSaveReader *reader, const PpJson *parent, PpRoom *room)
{
  PpJson object = pp_json_member (parent, "tournament");
  PpJson entrants;
  PpTournament tournament = { 0 };

  if (!pp_json_has (parent, "tournament"))
    return;

  read_plan (&object, &tournament.plan);
  tournament.seed = pp_json_int (&object, "seed", 0, G_MAXINT64);
  tournament.phase = read_phase (&object);
  tournament.round = pp_json_int (&object, "round", 0, tournament.plan.n_rounds - 1);

  entrants = pp_json_member (&object, "entrants");
  for (guint i = 0; i < pp_json_length (&entrants, count_most_entrants (&tournament.plan)); i++)
    {
      PpJson item = pp_json_item (&entrants, i);

      read_entrant (reader, &item, &tournament);
    }
  if (tournament.n_entrants < PP_TOURNAMENT_MIN_PLAYERS)
    pp_json_fail (&object, "entrants", _ ("At least two players are needed"));

  if (pp_json_ok (&object))
    room->tournament = g_memdup2 (&tournament, sizeof tournament);
}

void
pp_save_write_champions (PpJsonWriter *json, const PpChampions *champions)
{
  if (champions->count == 0)
    return;

  pp_json_begin_list (json, "champions");
  for (guint i = 0; i < champions->count; i++)
    {
      pp_json_begin_object (json, NULL);
      write_contestant (json, champions->latest[i].who);
      pp_json_put_int (json, "seed", champions->latest[i].seed);
      pp_json_end_object (json);
    }
  pp_json_end_list (json);
}

void
pp_save_read_champions (PpSaveReader *reader, const PpJson *parent, PpChampions *champions)
{
  PpJson list = pp_json_member (parent, "champions");

  champions->count = pp_json_length (&list, PP_MAX_CHAMPIONS);
  for (guint i = 0; i < champions->count; i++)
    {
      PpJson item = pp_json_item (&list, i);

      champions->latest[i].who = read_contestant (reader, &item, pp_json_has (&item, "team"));
      champions->latest[i].seed = pp_json_int (&item, "seed", 0, G_MAXINT64);
    }
}
