/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/**
 * PpTournamentPage:
 *
 * Runs the room's tournament, showing whichever screen its phase calls for. It cannot be popped
 * during a turn or a battle.
 */
#define PP_TYPE_TOURNAMENT_PAGE (pp_tournament_page_get_type ())
G_DECLARE_FINAL_TYPE (PpTournamentPage, pp_tournament_page, PP, TOURNAMENT_PAGE, AdwNavigationPage)

G_END_DECLS
