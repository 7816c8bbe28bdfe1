/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/common/widgets/pp-still.h"

G_BEGIN_DECLS

/* A hand of cards, face down, for wherever a trade has none to show. */
#define PP_TYPE_TRADE_HAND (pp_trade_hand_get_type ())
G_DECLARE_FINAL_TYPE (PpTradeHand, pp_trade_hand, PP, TRADE_HAND, PpStill)

G_END_DECLS
