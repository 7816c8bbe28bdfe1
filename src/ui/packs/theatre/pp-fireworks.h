/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/packs/theatre/pp-shot.h"

G_BEGIN_DECLS

/* The hall and all that glows, bursts and flashes around the cards, which go between the two. */
void pp_fireworks_draw_behind (const PpShot *shot);
void pp_fireworks_draw_in_front (const PpShot *shot);

G_END_DECLS
