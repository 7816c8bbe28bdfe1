/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/steps/pp-steps.h"

#include <glib/gi18n.h>

#include "core/party/pp-holdings.h"

static gboolean
taste (PpRun *run, const PpStep *step, GError **error)
{
  PpPlayer *player = run->player;
  PpTasting tasting;

  if (!pp_player_can_cook (player, &step->recipe))
    return pp_run_refuse (error, _ ("You can cook only with cards that you own"));

  tasting = pp_kitchen_taste (&player->kitchen, &step->recipe);
  pp_outcome_tell (run->outcome, (PpNews){ PP_NEWS_DISH_TASTED, player->id, tasting.praise,
                                           .is_first = tasting.is_best });
  if (tasting.is_new_classic)
    pp_outcome_tell (run->outcome, (PpNews){ PP_NEWS_CLASSIC_FOUND, player->id, 1,
                                             pp_classic_of (&step->recipe)->name });

  return TRUE;
}

static gboolean
name_dish (PpRun *run, const PpStep *step, GError **error)
{
  return pp_kitchen_name (&run->player->kitchen, &step->recipe, step->text, error);
}

static gboolean
open_pantry_pack (PpRun *run, const PpStep *step, GError **error)
{
  PpKitchen *kitchen = &run->player->kitchen;

  if (!pp_kitchen_has_pack (kitchen))
    return pp_run_refuse (error, _ ("Praise wins pantry packs. Any new dish earns some, and a new "
                                    "best or a classic earns most."));

  kitchen->praise -= pp_pantry_get_pack_price (kitchen->pantry);
  for (guint i = 0; i < PP_PANTRY_PACK_SIZE && kitchen->pantry != PP_PANTRY_WHOLE; i++)
    {
      PpIngredient card =
          pp_pantry_draw (kitchen->pantry, pp_menu_of (run->player), &run->chance->random);

      kitchen->pantry |= PP_INGREDIENT_BIT (card);
      pp_outcome_tell (run->outcome, (PpNews){ PP_NEWS_INGREDIENT_GAINED, run->player->id, card });
    }

  return TRUE;
}

const PpStepKind pp_step_taste = { taste };
const PpStepKind pp_step_name_dish = { name_dish };
const PpStepKind pp_step_open_pantry_pack = {
  open_pantry_pack, PP_SAVE_FIRST,
  .if_undone = N_ ("Nothing was opened, because the game could not be saved")
};
