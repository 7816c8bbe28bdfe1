/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/steps/pp-steps.h"

#include <glib/gi18n.h>

#include "core/party/pp-binder.h"

static gboolean
check_pocket (guint place, GError **error)
{
  return place < PP_BINDER_POCKETS || pp_run_refuse (error, _ ("The binder has no such pocket"));
}

static gboolean
fill_pocket (PpRun *run, const PpStep *step, GError **error)
{
  if (!check_pocket (step->pocket, error))
    return FALSE;
  if (step->card != NULL && !pp_binder_takes (run->player, step->card))
    return pp_run_refuse (error, _ ("Only your own cards can go in your binder"));

  pp_pockets_put (run->player->binder, step->pocket, step->card);
  pp_binder_tidy (run->player);
  if (step->card != NULL)
    pp_outcome_tell (run->outcome,
                     (PpNews){ PP_NEWS_POCKET_FILLED, run->player->id, 1, .card = step->card });

  return TRUE;
}

static gboolean
swap_pockets (PpRun *run, const PpStep *step, GError **error)
{
  if (!check_pocket (step->pocket, error) || !check_pocket (step->other_pocket, error))
    return FALSE;

  pp_pockets_swap (run->player->binder, step->pocket, step->other_pocket);

  return TRUE;
}

const PpStepKind pp_step_fill_pocket = { fill_pocket };
const PpStepKind pp_step_swap_pockets = { swap_pockets };
