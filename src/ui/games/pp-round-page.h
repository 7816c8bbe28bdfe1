/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/games/pp-game.h"

G_BEGIN_DECLS

/* One round, paid to the player who is active when it starts. */
#define PP_TYPE_ROUND_PAGE (pp_round_page_get_type ())
G_DECLARE_FINAL_TYPE (PpRoundPage, pp_round_page, PP, ROUND_PAGE, AdwNavigationPage)

AdwNavigationPage *pp_round_page_new (const PpGameRules *game);

/* The daily round of @day. */
AdwNavigationPage *pp_round_page_new_daily (gint64 day);

G_END_DECLS
