/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* A trade between two players of the active room, at first the active player and the next. */
#define PP_TYPE_TRADE_DIALOG (pp_trade_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PpTradeDialog, pp_trade_dialog, PP, TRADE_DIALOG, AdwDialog)

AdwDialog *pp_trade_dialog_new (void);

G_END_DECLS
