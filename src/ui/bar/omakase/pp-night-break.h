/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/omakase/pp-career.h"

G_BEGIN_DECLS

/* What takes the hand's place between guests and after the last: the specials, or the reckoning. */
#define PP_TYPE_NIGHT_BREAK (pp_night_break_get_type ())
G_DECLARE_FINAL_TYPE (PpNightBreak, pp_night_break, PP, NIGHT_BREAK, AdwBin)

void pp_night_break_show (PpNightBreak *self, const PpCareer *career, gboolean is_compact);

void pp_night_break_focus (PpNightBreak *self);

/* Takes no choice for a moment, since a click or a key meant to skip the tally may still come. */
void pp_night_break_hold (PpNightBreak *self);

/* Picks the special at @place, if there is one. */
void pp_night_break_pick (PpNightBreak *self, guint place);

G_END_DECLS
