/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Deals the active room into teams, and moves players between them. */
#define PP_TYPE_TEAMS_DIALOG (pp_teams_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PpTeamsDialog, pp_teams_dialog, PP, TEAMS_DIALOG, AdwDialog)

AdwDialog *pp_teams_dialog_new (void);

G_END_DECLS
