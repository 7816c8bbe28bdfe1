/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* The day's goals and round, and every stamp. */
#define PP_TYPE_GOALS_PAGE (pp_goals_page_get_type ())
G_DECLARE_FINAL_TYPE (PpGoalsPage, pp_goals_page, PP, GOALS_PAGE, AdwNavigationPage)

G_END_DECLS
