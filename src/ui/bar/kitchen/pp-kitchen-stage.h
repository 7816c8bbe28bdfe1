/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/kitchen/pp-tasting.h"
#include "ui/bar/kitchen/pp-pixel-view.h"

G_BEGIN_DECLS

/* The chef at his bench. It emits `judged` once he has given all the stars of a tasting. */
#define PP_TYPE_KITCHEN_STAGE (pp_kitchen_stage_get_type ())
G_DECLARE_FINAL_TYPE (PpKitchenStage, pp_kitchen_stage, PP, KITCHEN_STAGE, PpPixelView)

/* He makes @recipe, if it is not what he has, and drops any tasting of that. @stars are those that
 * it is known to have. */
void pp_kitchen_stage_show (PpKitchenStage *self, const PpRecipe *recipe, guint stars);

void pp_kitchen_stage_taste (PpKitchenStage *self, gboolean is_triumph);

/* Skips to the end of a tasting. */
void pp_kitchen_stage_finish (PpKitchenStage *self);

G_END_DECLS
