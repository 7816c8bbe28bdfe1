/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/steps/pp-steps.h"

#include "core/islands/pp-island.h"
#include "core/party/pp-binder.h"
#include "core/party/pp-editions.h"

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

static void
drop_islands (PpPlayer *player, GHashTable *files)
{
  for (guint place = 0; place < player->binder->len; place++)
    {
      const PpCard *card = pp_binder_get_card (player, place);

      if (card != NULL && card->island != NULL && g_hash_table_contains (files, card->island->file))
        pp_pockets_put (player->binder, place, NULL);
    }
  for (guint left = player->islands->len; left > 0; left--)
    if (g_hash_table_contains (files, ((PpIsland *) player->islands->pdata[left - 1])->file))
      g_ptr_array_remove_index (player->islands, left - 1);
}

static gboolean
drop_lost (PpRun *run, const PpStep *step, GError **error)
{
  if (step->lost == NULL)
    return FALSE;

  pp_party_drop_pictures (run->party, step->lost);
  for (guint i = 0; i < run->party->players->len; i++)
    drop_islands (run->party->players->pdata[i], step->lost);

  return TRUE;
}

const PpStepKind pp_step_restore = { restore, PP_SAVE_FIRST };
const PpStepKind pp_step_keep_world = { keep_world, PP_SAVE_FIRST };
const PpStepKind pp_step_drop_lost = { drop_lost, PP_SAVE_OR_KEEP, PP_STEP_UNASKED };
