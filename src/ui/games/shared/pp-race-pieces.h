/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/games/shared/pp-race.h"
#include "render/games/pp-race-art.h"
#include "ui/games/pp-boards.h"

G_BEGIN_DECLS

/* What the boards of the four one-button mini-games have in common. */

#define PP_RACE_GOLD 0xffd45c
#define PP_RACE_RED 0xff7a8a

guint32 pp_race_get_color (PpBoard *board, guint seat);

/* The variant of a seat's sprites. */
guint pp_race_get_style (PpBoard *board, guint seat);

void pp_race_draw_badge (
    PpBoard *board, const PpFrame *frame, guint seat, double x, double y, double size);

/* A seat's mark and name on its colour, around (@x, @y). With little room, only its mark. */
void pp_race_draw_tag (
    PpBoard *board, const PpFrame *frame, guint seat, double x, double y, double room);

/* Says so during the finale, @y down the board, after a moment in large type. */
void pp_race_draw_finale (PpBoard *board, const PpFrame *frame, double y);

/* The ring, sparks and number of a gain or a loss. */
void pp_race_show_event (PpBoard *board, const PpRoundEvent *event, PpPoint at);

G_END_DECLS
