/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* The game in a minute: its currencies, and a card for each thing to do. */
#define PP_TYPE_HOW_TO_PLAY (pp_how_to_play_get_type ())
G_DECLARE_FINAL_TYPE (PpHowToPlay, pp_how_to_play, PP, HOW_TO_PLAY, AdwDialog)

void pp_how_to_play_present (void);

G_END_DECLS
