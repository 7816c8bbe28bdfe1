/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/steps/pp-steps.h"

static gboolean
restore (PpRun *run, const PpStep *step, GError **error)
{
  run->outcome->upkeep.drafts = step->worlds;
  if (step->game != NULL)
    {
      run->outcome->upkeep.loss = pp_loss_new (PP_LOSS_RESTORE, step->text, NULL);
      pp_party_assign (run->party, step->game);
    }

  return TRUE;
}

static gboolean
keep_world (PpRun *run, const PpStep *step, GError **error)
{
  run->outcome->upkeep.loss = pp_loss_new (PP_LOSS_DELETE_DRAFT, step->text, step->id);

  return TRUE;
}

const PpStepKind pp_step_restore = { restore, PP_SAVE_FIRST };
const PpStepKind pp_step_keep_world = { keep_world, PP_SAVE_FIRST };
