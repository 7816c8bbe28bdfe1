/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/party/pp-trade.h"

G_BEGIN_DECLS

typedef enum
{
  PP_TRADE_TILE_OWNED,   /* in a collection: pressing it offers a copy */
  PP_TRADE_TILE_OFFERED, /* on the table: pressing it takes one back */
} PpTradeTileKind;

/* A card of one side of a trade, marked as spare, a last copy or new to the other side. */
#define PP_TYPE_TRADE_TILE (pp_trade_tile_get_type ())
G_DECLARE_FINAL_TYPE (PpTradeTile, pp_trade_tile, PP, TRADE_TILE, GtkBox)

/* Makes @grid, whose model holds a PpCardList, show tiles and press the one that is activated. */
void
pp_trade_tiles_attach (GtkGridView *grid, PpTrade *trade, PpTradeSide side, PpTradeTileKind kind);

G_END_DECLS
