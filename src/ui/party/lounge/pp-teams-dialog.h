/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Deals the active room into teams, and moves players between them. */
#define PP_TYPE_TEAMS_DIALOG (pp_teams_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PpTeamsDialog, pp_teams_dialog, PP, TEAMS_DIALOG, AdwDialog)

/* Unless told otherwise, the first leaves the host out in a room as large as a class, and the
 * second wherever there are enough others. */
AdwDialog *pp_teams_dialog_new (void);
AdwDialog *pp_teams_dialog_new_for_class (void);

G_END_DECLS
