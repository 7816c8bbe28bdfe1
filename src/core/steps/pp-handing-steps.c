/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/steps/pp-steps.h"

#include <glib/gi18n.h>

#include "core/party/pp-editions.h"
#include "core/party/pp-party-sets.h"
#include "core/pp-error.h"
#include "core/pp-number.h"

#define NOT_CHANGED N_ ("Nothing was changed, because the game could not be saved")

/* Returns: (nullable): the present edition of the step's set, which may have been edited since a
 *   prize or an undo was offered */
static PpCardSet *
find_set (PpRun *run, const PpStep *step, GError **error)
{
  PpCardSet *set = pp_party_find_set (run->party, pp_card_set_get_id (step->set));

  return pp_party_check_set (run->party, set != NULL ? set : step->set, error) ? set : NULL;
}

static gboolean
check_gift (PpCardSet *set, gint64 count, GError **error)
{
  g_autofree char *limit = NULL;

  if (!pp_card_set_is_playable (set))
    /* Translators: %s is the name of a set. */
    return pp_run_refuse (error, _ ("Boosters of “%s” cannot be handed out"),
                          pp_card_set_get_name (set));
  if (count >= 1 && count <= PP_MAX_PACKS_AT_ONCE)
    return TRUE;

  limit = pp_number_format (PP_MAX_PACKS_AT_ONCE);
  /* Translators: %s is the limit, a large number. */
  g_set_error (error, PP_ERROR, PP_ERROR_LIMIT, _ ("From 1 to %s packs can be handed out at once"),
               limit);

  return FALSE;
}

/* Returns: whether any of the step's players is still there */
static gboolean
add_to_each (PpRun *run, const PpStep *step, PpCardSet *set, gint64 count)
{
  gboolean has_met_anyone = FALSE;

  for (guint i = 0; i < step->players->len; i++)
    {
      PpPlayer *player =
          pp_party_find_player (run->party, g_array_index (step->players, PpPlayerId, i));
      PpAlbum *album;

      if (player == NULL)
        continue;

      has_met_anyone = TRUE;
      album = pp_player_ensure_album (player, set);
      album->handed = pp_number_add (album->handed, count);
      if (count > 0)
        pp_outcome_tell (run->outcome, (PpNews){ PP_NEWS_PACKS_GIVEN, player->id, count,
                                                 .card = pp_card_set_get_card (set, 0) });
    }

  return has_met_anyone;
}

static gboolean
give_packs (PpRun *run, const PpStep *step, GError **error)
{
  PpCardSet *set = find_set (run, step, error);

  if (set == NULL || !check_gift (set, step->number, error) ||
      !add_to_each (run, step, set, step->number))
    return FALSE;

  /* A prize that is part of another step is not undone by itself. */
  if (step == run->outcome->step)
    run->outcome->undo = pp_step_copy (
        PP_STEP (take_back_packs, .set = set, .players = step->players, .number = step->number));

  return TRUE;
}

static gboolean
take_back_packs (PpRun *run, const PpStep *step, GError **error)
{
  PpCardSet *set = find_set (run, step, error);

  return set != NULL && check_gift (set, step->number, error) &&
         add_to_each (run, step, set, -step->number);
}

static gboolean
mark_earned (PpRun *run, const PpStep *step, GError **error)
{
  PpCardSet *set = find_set (run, step, error);

  return set != NULL && pp_party_mark_earned (run->party, set, step->is_on, error);
}

const PpStepKind pp_step_give_packs = { give_packs, PP_SAVE_FIRST, .if_undone = NOT_CHANGED };
const PpStepKind pp_step_take_back_packs = { take_back_packs, PP_SAVE_FIRST,
                                             .if_undone = NOT_CHANGED };
const PpStepKind pp_step_mark_earned = { mark_earned, PP_SAVE_FIRST, .if_undone = NOT_CHANGED };
