/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/party/pp-trade.h"

G_BEGIN_DECLS

/* The finest cards of each side of a trade cross the table and land in the other's hand. */
#define PP_TYPE_TRADE_SWAP (pp_trade_swap_get_type ())
G_DECLARE_FINAL_TYPE (PpTradeSwap, pp_trade_swap, PP, TRADE_SWAP, GtkWidget)

/* It plays once it is on screen. */
void pp_trade_swap_load (PpTradeSwap *self, PpTrade *trade);

/* Whether the hands are above each other instead of side by side. */
void pp_trade_swap_set_stacked (PpTradeSwap *self, gboolean stacked);

G_END_DECLS
