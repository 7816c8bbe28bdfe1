/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/steps/pp-steps.h"

#include <glib/gi18n.h>

#include "core/party/pp-editions.h"
#include "core/party/pp-party-players.h"
#include "core/party/pp-party-rooms.h"
#include "core/pp-error.h"

/* A save may claim that the last id is taken. Only then is a deleted player's id used again. */
static PpPlayerId
take_id (PpParty *party)
{
  PpPlayerId id = 1;

  if (party->last_player_id < G_MAXINT)
    return ++party->last_player_id;

  while (pp_party_find_player (party, id) != NULL)
    id++;

  return id;
}

static gboolean
add_player (PpRun *run, const PpStep *step, GError **error)
{
  g_autofree char *name = pp_party_claim_name (run->party, NULL, step->text, error);

  if (name == NULL)
    return FALSE;

  run->outcome->player = take_id (run->party);
  g_ptr_array_add (run->party->players, pp_player_new (run->outcome->player, name));

  return TRUE;
}

static gboolean
rename_player (PpRun *run, const PpStep *step, GError **error)
{
  g_autofree char *name = pp_party_claim_name (run->party, run->player, step->text, error);

  if (name != NULL)
    g_set_str (&run->player->name, name);

  return name != NULL;
}

static gboolean
switch_player (PpRun *run, const PpStep *step, GError **error)
{
  run->party->active_player = run->player->id;

  return TRUE;
}

static void
clear_seats (PpParty *party, PpPlayerId player)
{
  for (guint left = party->rooms->len; left > 0; left--)
    {
      PpRoom *room = party->rooms->pdata[left - 1];

      pp_room_forget_player (room, player);
      if (room->seats->len == 0)
        g_ptr_array_remove_index (party->rooms, left - 1);
    }
  pp_party_settle_hosts (party);
}

static gboolean
delete_player (PpRun *run, const PpStep *step, GError **error)
{
  PpParty *party = run->party;
  PpPlayerId id = run->player->id;
  g_autoptr (GPtrArray) company =
      run->room != NULL ? pp_party_list_present (party, run->room) : g_ptr_array_new ();

  if (party->players->len == 1)
    return pp_run_refuse (error, _ ("The last player cannot be deleted"));

  run->outcome->upkeep.loss = pp_loss_new (PP_LOSS_DELETE_PLAYER, run->player->name, NULL);
  g_ptr_array_remove (company, run->player);
  g_ptr_array_remove (party->players, run->player);

  /* The laptop stays in the room if anyone is left there. */
  if (party->active_player == id)
    party->active_player =
        ((PpPlayer *) (company->len > 0 ? company : party->players)->pdata[0])->id;
  clear_seats (party, id);
  pp_party_drop_unowned_sets (party);

  return TRUE;
}

const PpStepKind pp_step_add_player = { add_player };
const PpStepKind pp_step_rename_player = { rename_player };
const PpStepKind pp_step_switch_player = { switch_player };
const PpStepKind pp_step_delete_player = { delete_player, PP_SAVE_FIRST };
