/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/party/pp-room.h"

G_BEGIN_DECLS

/* Plans a tournament for a room, and starts it. */
#define PP_TYPE_TOURNAMENT_DIALOG (pp_tournament_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PpTournamentDialog, pp_tournament_dialog, PP, TOURNAMENT_DIALOG, AdwDialog)

/* Opens it for the active player's room, or says that there is none. */
void pp_tournament_dialog_open (GtkWidget *parent);

G_END_DECLS
