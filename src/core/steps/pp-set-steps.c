/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/steps/pp-steps.h"

#include <glib/gi18n.h>

#include "core/party/pp-editions.h"
#include "core/party/pp-party-sets.h"

#define NOT_CHANGED N_ ("Nothing was changed, because the game could not be saved")

static void
choose_set (PpRun *run, PpCardSet *set)
{
  g_set_str (&run->player->set_id, pp_card_set_get_id (set));
  if (run->room != NULL && run->room->host == run->player->id)
    g_set_str (&run->room->set_id, pp_card_set_get_id (set));
}

static gboolean
use_set (PpRun *run, const PpStep *step, GError **error)
{
  if (!pp_card_set_is_playable (step->set))
    /* Translators: %s is the name of a set. */
    return pp_run_refuse (error, _ ("“%s” cannot be the active set"),
                          pp_card_set_get_name (step->set));
  if (run->room != NULL && run->room->host != run->player->id)
    /* Translators: %s is a player’s name. */
    return pp_run_refuse (error, _ ("The host, %s, picks the set in this room"),
                          pp_party_find_player (run->party, run->room->host)->name);

  choose_set (run, step->set);

  return TRUE;
}

static void
note_loss (PpRun *run, PpLossKind kind, PpCardSet *set)
{
  if (pp_card_set_get_kind (set) == PP_SET_CUSTOM)
    run->outcome->upkeep.loss =
        pp_loss_new (kind, pp_card_set_get_name (set), pp_card_set_get_id (set));
}

static gboolean
save_set (PpRun *run, const PpStep *step, GError **error)
{
  PpCardSet *old = pp_party_find_set (run->outcome->upkeep.before, step->draft->id);
  PpCardSet *set = pp_party_put_set (run->party, step->draft, step->erased, error);

  if (set == NULL)
    return FALSE;

  run->outcome->set = g_object_ref (set);
  if (step->is_on)
    choose_set (run, set);
  if (old != NULL)
    note_loss (run, PP_LOSS_UPDATE_SET, old);
  else
    pp_outcome_tell (run->outcome, (PpNews){ PP_NEWS_SET_MADE, run->player->id, 1 });
  if (old != NULL && step->erased != NULL && g_hash_table_size (step->erased) > 0)
    run->outcome->upkeep.erasure = pp_erasure_new (old, step->erased);

  return TRUE;
}

static gboolean
delete_set (PpRun *run, const PpStep *step, GError **error)
{
  g_autoptr (GHashTable) erased = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; step->is_on && i < pp_card_set_get_size (step->set); i++)
    g_hash_table_add (erased, pp_card_set_get_card (step->set, i)->row->id);
  if (!pp_party_remove_set (run->party, step->set, erased, error))
    return FALSE;

  /* Without the set that is erased, the game from before is the game that there is. */
  if (step->is_on)
    run->outcome->upkeep.erasure = pp_erasure_new (step->set, NULL);
  else
    note_loss (run, PP_LOSS_DELETE_SET, step->set);

  return TRUE;
}

const PpStepKind pp_step_use_set = { use_set };
const PpStepKind pp_step_save_set = { save_set, PP_SAVE_FIRST, .if_undone = NOT_CHANGED };
const PpStepKind pp_step_delete_set = { delete_set, PP_SAVE_FIRST, .if_undone = NOT_CHANGED };
