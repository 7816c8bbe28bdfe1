/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/islands/pp-blocks.h"

G_BEGIN_DECLS

/* Places all that stands on @cell, as its neighbours in @world shape it. It looks no further than
 * %PP_MODELS_REACH cells, less one for whatever casts a shadow. */
void pp_models_place (PpBlocks *blocks, const PpWorld *world, const PpCell *cell);

#define PP_MODELS_REACH 3

/* Adds what the ground has of itself: its texture, steps, fish, boats and falls. */
void pp_models_dress_ground (PpBlocks *blocks, const PpWorld *world, const PpCell *cell);

/* The rest is for the files that place models. */

/* In the middle of @cell, on its ground, facing as it does. */
PpPlacing pp_models_stand_on (const PpBlocks *blocks, const PpCell *cell);

/* The colour that was chosen for @cell, or else @usual. */
guint32 pp_models_get_tint (const PpCell *cell, guint32 usual);

void pp_models_place_building (PpBlocks *blocks, const PpWorld *world, const PpCell *cell);
void pp_models_place_terrace (PpBlocks *blocks,
                              const PpWorld *world,
                              const PpCell *cell,
                              PpPlacing placing);
void pp_models_place_ramparts (PpBlocks *blocks,
                               const PpWorld *world,
                               const PpCell *cell,
                               PpPlacing placing);
void pp_models_place_bridge (PpBlocks *blocks, const PpWorld *world, const PpCell *cell);
void pp_models_dress_water (PpBlocks *blocks, const PpWorld *world, const PpCell *cell);

G_END_DECLS
