/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/steps/pp-steps.h"

#include <glib/gi18n.h>

#include "core/party/pp-party-guests.h"
#include "core/party/pp-party-players.h"
#include "core/party/pp-party-rooms.h"
#include "core/party/pp-party-sets.h"
#include "core/party/pp-teams.h"
#include "core/pp-error.h"

/* Where there are teams, a newcomer joins the smallest. */
static void
seat (PpParty *party, PpPlayer *player, PpRoom *room)
{
  PpSeat *theirs = pp_room_ensure_seat (room, player->id);

  theirs->skipped = FALSE;
  if (theirs->team == 0)
    theirs->team = pp_teams_find_smallest (party, room);
  g_set_str (&player->room_code, room->code);
}

static gboolean
join_room (PpRun *run, const PpStep *step, GError **error)
{
  seat (run->party, run->player, run->room);
  run->party->active_player = run->player->id;
  pp_party_settle_hosts (run->party);

  return TRUE;
}

static gboolean
create_room (PpRun *run, const PpStep *step, GError **error)
{
  g_autofree char *code = NULL;

  do
    {
      g_free (code);
      code = pp_room_roll_code (&run->chance->random);
    }
  while (pp_party_find_room (run->party, code, NULL) != NULL);

  run->room = pp_room_new (code, run->player->id,
                           pp_card_set_get_id (pp_party_get_set_of (run->party, run->player)));
  g_ptr_array_add (run->party->rooms, run->room);

  return join_room (run, step, error);
}

static gboolean
add_guests (PpRun *run, const PpStep *step, GError **error)
{
  PpParty *party = run->party;
  GArray *guests = run->outcome->guests =
      pp_party_preview_guests (party, run->room, step->text, step->set);

  for (guint i = 0; i < guests->len; i++)
    {
      const PpInvitee *guest = &g_array_index (guests, PpInvitee, i);
      PpPlayer *player;

      if (guest->kind == PP_INVITEE_NEW)
        g_ptr_array_add (party->players, pp_player_new (++party->last_player_id, guest->name));
      player = pp_party_find_player_by_name (party, guest->name);
      if (pp_invitee_is_joining (guest))
        seat (party, player, run->room);
      if (guest->card != NULL)
        {
          g_set_str (&player->face_set, pp_card_set_get_id (step->set));
          g_set_str (&player->face_row, guest->card->row->id);
        }
    }
  pp_party_settle_hosts (party);

  return TRUE;
}

static gboolean
leave_room (PpRun *run, const PpStep *step, GError **error)
{
  g_clear_pointer (&run->player->room_code, g_free);
  pp_party_settle_hosts (run->party);

  return TRUE;
}

static gboolean
remove_guest (PpRun *run, const PpStep *step, GError **error)
{
  g_autoptr (GPtrArray) company = pp_party_list_present (run->party, run->room);

  g_ptr_array_remove (company, run->player);
  if (run->party->active_player == run->player->id && company->len > 0)
    run->party->active_player = ((PpPlayer *) company->pdata[0])->id;

  return leave_room (run, step, error);
}

static gboolean
skip_guest (PpRun *run, const PpStep *step, GError **error)
{
  PpSeat *seat = pp_room_find_seat (run->room, run->player->id);

  if (seat == NULL)
    return FALSE;

  seat->skipped = step->is_on;
  /* A host who sits out has no team, unless a tournament has them in one. */
  if (seat->skipped && seat->player == run->room->host && !pp_tournament_is_under_way (run->room))
    seat->team = 0;
  else if (!seat->skipped && seat->team == 0)
    seat->team = pp_teams_find_smallest (run->party, run->room);

  return TRUE;
}

static gboolean
make_teams (PpRun *run, const PpStep *step, GError **error)
{
  g_autoptr (GPtrArray) dealt = pp_teams_list_dealt (run->party, run->room);

  if (pp_tournament_is_under_way (run->room) && run->room->tournament->plan.has_teams)
    return pp_run_refuse (
        error, _ ("These teams are in a tournament. End it first, or move players one by one."));
  if (step->number != 0 &&
      (step->number < PP_MIN_TEAMS || step->number > MIN (dealt->len, PP_MAX_SEATS)))
    {
      g_set_error (error, PP_ERROR, PP_ERROR_LIMIT,
                   /* Translators: the fewest teams, and the most */
                   _ ("A room has %d to %d teams, with someone in each"), PP_MIN_TEAMS,
                   PP_MAX_SEATS);
      return FALSE;
    }

  pp_teams_deal (run->party, run->room, (guint) step->number,
                 step->is_on ? &run->chance->random : NULL);

  return TRUE;
}

static gboolean
move_to_team (PpRun *run, const PpStep *step, GError **error)
{
  PpSeat *theirs = pp_room_find_seat (run->room, run->player->id);

  if (theirs == NULL || step->number < 1 || step->number > PP_MAX_SEATS)
    return FALSE;

  theirs->team = step->number;

  return TRUE;
}

static gboolean
is_at_same_turn (const PpTournament *a, const PpTournament *b)
{
  if (a == NULL || b == NULL)
    return a == b;
  if (a->seed != b->seed || a->phase != b->phase || a->round != b->round)
    return FALSE;

  for (guint i = 0; i < a->n_entrants; i++)
    if (a->entrants[i].scores[a->round] != b->entrants[i].scores[a->round] ||
        a->entrants[i].n_redos != b->entrants[i].n_redos)
      return FALSE;

  return TRUE;
}

static const char *
locate_player (PpParty *party, PpPlayerId id)
{
  return pp_party_find_player (party, id)->room_code;
}

static gboolean
has_moved_on (const PpStep *step, PpParty *party)
{
  const PpRoom *now = pp_party_find_room (party, step->room, NULL);
  const PpRoom *then = pp_party_find_room (step->later_game, step->room, NULL);

  if (now == NULL || now->seats->len != then->seats->len ||
      !is_at_same_turn (now->tournament, then->tournament))
    return TRUE;

  for (guint i = 0; i < now->seats->len; i++)
    {
      PpPlayerId id = g_array_index (now->seats, PpSeat, i).player;

      if (id != g_array_index (then->seats, PpSeat, i).player ||
          g_strcmp0 (locate_player (party, id), locate_player (step->later_game, id)) != 0)
        return TRUE;
    }

  return FALSE;
}

static gint64
count_sealed (PpParty *party, PpPlayerId id, PpCardSet *set)
{
  const PpPlayer *player = pp_party_find_player (party, id);
  const PpAlbum *album = player != NULL ? pp_player_find_album (player, set) : NULL;

  return album != NULL ? album->handed : 0;
}

/* If the step led to the podium. Returns: %FALSE, with nothing taken, if a prize has been opened */
static gboolean
take_back_prizes (PpRun *run, const PpStep *step)
{
  const PpRoom *earlier = pp_party_find_room (step->game, step->room, NULL);
  const PpRoom *later = pp_party_find_room (step->later_game, step->room, NULL);
  g_autoptr (GPtrArray) albums = g_ptr_array_new ();
  PpCardSet *set;

  if (!pp_tournament_is_under_way (earlier) || !pp_room_has_crowned (later))
    return TRUE;

  set = pp_tournament_get_prize_set (step->later_game, later);
  for (guint i = 0; i < run->room->seats->len; i++)
    {
      PpPlayerId id = g_array_index (run->room->seats, PpSeat, i).player;
      gint64 sealed = count_sealed (step->later_game, id, set);

      if (sealed == count_sealed (step->game, id, set))
        continue;
      if (count_sealed (run->party, id, set) < sealed)
        return FALSE;
      g_ptr_array_add (albums, pp_player_find_album (pp_party_find_player (run->party, id), set));
    }

  for (guint i = 0; i < albums->len; i++)
    ((PpAlbum *) albums->pdata[i])->handed--;
  run->room->champions = earlier->champions;

  return TRUE;
}

static gboolean
undo_in_room (PpRun *run, const PpStep *step, GError **error)
{
  PpParty *party = run->party;
  PpRoom *room = run->room;
  const PpRoom *earlier = pp_party_find_room (step->game, step->room, NULL);
  const PpRoom *later = pp_party_find_room (step->later_game, step->room, NULL);

  if (has_moved_on (step, party))
    return pp_run_refuse (error, _ ("That cannot be undone, because the room has changed since"));
  if (!take_back_prizes (run, step))
    return pp_run_refuse (error, _ ("That cannot be undone, because the prize has been opened"));

  room->host = earlier->host;
  g_free (room->tournament);
  room->tournament = g_memdup2 (earlier->tournament, sizeof *earlier->tournament);
  for (guint i = 0; i < room->seats->len; i++)
    {
      PpPlayerId id = g_array_index (room->seats, PpSeat, i).player;
      gint64 team = pp_room_find_seat (earlier, id)->team;

      if (team != pp_room_find_seat (later, id)->team)
        pp_room_find_seat (room, id)->team = team;
      g_set_str (&pp_party_find_player (party, id)->room_code, locate_player (step->game, id));
    }
  if (party->active_player == step->later_game->active_player &&
      pp_room_find_seat (room, step->game->active_player) != NULL)
    party->active_player = step->game->active_player;

  return TRUE;
}

const PpStepKind pp_step_create_room = { create_room };
const PpStepKind pp_step_join_room = { join_room, .flags = PP_STEP_IN_ROOM };
const PpStepKind pp_step_add_guests = { add_guests, .flags = PP_STEP_IN_ROOM };
const PpStepKind pp_step_leave_room = { leave_room,
                                        .flags = PP_STEP_IN_ROOM | PP_STEP_UNDOES_ROOM };
const PpStepKind pp_step_remove_guest = { remove_guest,
                                          .flags = PP_STEP_IN_ROOM | PP_STEP_UNDOES_ROOM };
const PpStepKind pp_step_skip_guest = { skip_guest, .flags = PP_STEP_IN_ROOM };
const PpStepKind pp_step_make_teams = { make_teams,
                                        .flags = PP_STEP_IN_ROOM | PP_STEP_UNDOES_ROOM };
const PpStepKind pp_step_move_to_team = { move_to_team,
                                          .flags = PP_STEP_IN_ROOM | PP_STEP_UNDOES_ROOM };
const PpStepKind pp_step_undo_in_room = { undo_in_room };
