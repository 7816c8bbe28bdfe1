/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Where a night of omakase is chosen, with its supplier. */
#define PP_TYPE_NIGHT_LOBBY (pp_night_lobby_get_type ())
G_DECLARE_FINAL_TYPE (PpNightLobby, pp_night_lobby, PP, NIGHT_LOBBY, AdwBin)

void pp_night_lobby_focus (PpNightLobby *self);

G_END_DECLS
