/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "core/games/pp-round.h"
#include "ui/games/shared/pp-lineup.h"

G_BEGIN_DECLS

/* The card that ends a round: its verdict, and the coins won or the seats' places. */
#define PP_TYPE_ROUND_OUTRO (pp_round_outro_get_type ())
G_DECLARE_FINAL_TYPE (PpRoundOutro, pp_round_outro, PP, ROUND_OUTRO, GtkBox)

/* Tells how @round ended, by its last @event. @lineup is empty for a lone player. */
void pp_round_outro_show_verdict (PpRoundOutro *self,
                                  const PpRound *round,
                                  const PpRoundEvent *event,
                                  const PpLineup *lineup);

/* The winnings are hidden until this. */
void pp_round_outro_show_winnings (PpRoundOutro *self);

G_END_DECLS
