/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "ui/games/shared/pp-lineup.h"

G_BEGIN_DECLS

/* Where players take a button each. It emits `ready` when the host starts. Buttons are remembered
 * for as long as the game runs. */
#define PP_TYPE_LOBBY (pp_lobby_get_type ())
G_DECLARE_FINAL_TYPE (PpLobby, pp_lobby, PP, LOBBY, AdwBin)

/* For just those of @contestants (element-type PpContestant). With %NULL, anyone may join, and
 * picks a name. */
GtkWidget *pp_lobby_new (GArray *contestants);

const PpLineup *pp_lobby_get_lineup (PpLobby *self);

/* Fills @lineup without asking. Returns: whether each of @contestants still has a button */
gboolean pp_lobby_recall (GArray *contestants, PpLineup *lineup);

G_END_DECLS
