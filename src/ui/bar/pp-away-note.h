/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Tells what the bar took while the game was closed or suspended. It is hidden until then. */
#define PP_TYPE_AWAY_NOTE (pp_away_note_get_type ())
G_DECLARE_FINAL_TYPE (PpAwayNote, pp_away_note, PP, AWAY_NOTE, AdwBin)

/* Shows an absence that nobody has been told of yet, if there is one. */
void pp_away_note_update (PpAwayNote *self);

G_END_DECLS
