/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/islands/pp-blocks.h"

G_BEGIN_DECLS

/* Places all that stands on @cell. With no @world, neighbours and fish are left out. */
void pp_models_place (PpBlocks *blocks, const PpWorld *world, const PpCell *cell);

G_END_DECLS
