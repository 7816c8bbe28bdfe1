/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/games/pp-round.h"
#include "ui/common/drawing/pp-canvas.h"

G_BEGIN_DECLS

/**
 * PpEffects:
 *
 * Sparks, rings, floating numbers and shakes over a board. They have a random stream of their own,
 * and under reduced motion only what stays in place is shown.
 */
typedef struct _PpEffects PpEffects;

PpEffects *pp_effects_new (void);
void pp_effects_free (PpEffects *self);

void
pp_effects_burst (PpEffects *self, PpPoint at, PpSpriteFunc sprite, guint32 color, guint count);
void pp_effects_ring (PpEffects *self, PpPoint at, PpSpriteFunc sprite, guint32 color, double size);
void pp_effects_number (PpEffects *self, PpPoint at, int coins, guint32 color);

/* For a board on which many score at once, side by side. */
void pp_effects_small_number (PpEffects *self, PpPoint at, int coins, guint32 color);

void pp_effects_confetti (PpEffects *self);
void pp_effects_shake (PpEffects *self, double strength);

void pp_effects_advance (PpEffects *self, double elapsed);
void pp_effects_draw (PpEffects *self, PpCanvas *canvas, double width, double height);

/* How far the board is shaken to the side now, in pixels. */
double pp_effects_get_shake (PpEffects *self);

G_END_DECLS
