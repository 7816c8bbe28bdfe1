/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/economy/pp-pack.h"

G_BEGIN_DECLS

/* All that decides what a pack holds, computed from the tables that roll it. */
#define PP_TYPE_ODDS_DIALOG (pp_odds_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PpOddsDialog, pp_odds_dialog, PP, ODDS_DIALOG, AdwDialog)

AdwDialog *pp_odds_dialog_new (PpPack pack, PpCardSet *set);

G_END_DECLS
