/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Free play of the shared games: the lobby, a choice of game, its round, and the evening's tally.
 */
#define PP_TYPE_TOGETHER_PAGE (pp_together_page_get_type ())
G_DECLARE_FINAL_TYPE (PpTogetherPage, pp_together_page, PP, TOGETHER_PAGE, AdwNavigationPage)

G_END_DECLS
