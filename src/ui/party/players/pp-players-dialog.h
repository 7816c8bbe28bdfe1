/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Switches, adds, renames and deletes players. */
#define PP_TYPE_PLAYERS_DIALOG (pp_players_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PpPlayersDialog, pp_players_dialog, PP, PLAYERS_DIALOG, AdwDialog)

AdwDialog *pp_players_dialog_new (void);

G_END_DECLS
