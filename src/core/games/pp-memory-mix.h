/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/games/pp-round.h"

G_BEGIN_DECLS

#define PP_N_PAIRS 6
#define PP_N_TILES 12

typedef enum
{
  PP_TILE_HIDDEN,
  PP_TILE_SHOWN,
  PP_TILE_MISMATCHED, /* about to turn back */
  PP_TILE_MATCHED,
} PpTileState;

typedef struct
{
  guint symbols[PP_N_TILES]; /* each below PP_N_PAIRS */
  PpTileState tiles[PP_N_TILES];
  guint pairs_found;
  guint mismatch_ticks;
} PpMemoryMix;

extern const PpGameRules pp_memory_mix_rules;

G_END_DECLS
