/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/party/pp-trade.h"

G_BEGIN_DECLS

/* One side of the trading table: who, their offer and their confirmation. It emits `pick` when they
 * want to add cards, and `confirmed` when they have confirmed. */
#define PP_TYPE_TRADE_PANEL (pp_trade_panel_get_type ())
G_DECLARE_FINAL_TYPE (PpTradePanel, pp_trade_panel, PP, TRADE_PANEL, GtkBox)

/* Call once. */
void pp_trade_panel_attach (PpTradePanel *self, PpTrade *trade, PpTradeSide side);

void pp_trade_panel_refresh (PpTradePanel *self);
void pp_trade_panel_focus (PpTradePanel *self);

G_END_DECLS
