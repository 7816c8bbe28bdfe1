/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/checkout/pp-checkout.h"

#include "core/party/pp-holdings.h"
#include "ui/common/session/pp-play.h"
#include "ui/common/session/pp-shell.h"
#include "ui/common/session/pp-sound.h"

static void
on_bought (gpointer unused, PpOutcome *outcome)
{
  if (!outcome->opening->was_sealed)
    pp_sound_play (PP_CUE_PURCHASE);
  pp_shell_reveal (outcome->opening);
}

void
pp_checkout (const PpStep *step)
{
  /* A double click buys once. */
  if (!pp_store_is_running (pp_current_store (), step->kind))
    pp_play (NULL, step, G_CALLBACK (on_bought));
}

void
pp_checkout_packs (PpPack pack, PpCardSet *set, guint count)
{
  PpStep step = { &pp_step_buy_packs, .pack = pack, .set = set, .number = count };

  if (pack.type->kind == PP_PACK_ISLAND)
    step.kind = &pp_step_buy_island;
  if (pp_player_count_held (pp_current_player (), pack, set) >= count)
    step.kind = &pp_step_open_sealed;
  pp_checkout (&step);
}
