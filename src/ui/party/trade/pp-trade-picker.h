/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/party/pp-trade.h"

G_BEGIN_DECLS

/* The page on which one side of a trade searches their collection for cards to offer. */
#define PP_TYPE_TRADE_PICKER (pp_trade_picker_get_type ())
G_DECLARE_FINAL_TYPE (PpTradePicker, pp_trade_picker, PP, TRADE_PICKER, AdwNavigationPage)

AdwNavigationPage *pp_trade_picker_new (PpTrade *trade, PpTradeSide side);

G_END_DECLS
