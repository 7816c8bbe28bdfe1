/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "ui/games/shared/pp-lineup.h"

G_BEGIN_DECLS

/* Each seat's mark, name, button and score. It emits `pressed`, with the seat, for a tap of that
 * button or on that seat's tile. */
#define PP_TYPE_SEAT_STRIP (pp_seat_strip_get_type ())
G_DECLARE_FINAL_TYPE (PpSeatStrip, pp_seat_strip, PP, SEAT_STRIP, AdwBin)

void pp_seat_strip_set_lineup (PpSeatStrip *self, const PpLineup *lineup);

/* With a crown for whoever leads. */
void pp_seat_strip_show_scores (PpSeatStrip *self, const gint64 scores[PP_MAX_SEATS]);

G_END_DECLS
