/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* The mini-games, with the latest result and personal bests. */
#define PP_TYPE_GAMES_PAGE (pp_games_page_get_type ())
G_DECLARE_FINAL_TYPE (PpGamesPage, pp_games_page, PP, GAMES_PAGE, AdwNavigationPage)

G_END_DECLS
