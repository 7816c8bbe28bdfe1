/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>

#include "core/cards/pp-card-set.h"

G_BEGIN_DECLS

/**
 * PpPress:
 *
 * Draws the cards, back and wrapper of one set for print, on a PDF or on an image. It remembers
 * what it has drawn, so that a PDF holds each thing once. It belongs to one thread and one target.
 *
 * A card is drawn in millimetres round the origin, and opaque as far as @bleed past its cuts.
 */
typedef struct _PpPress PpPress;

PpPress *pp_press_new (PpCardSet *set);
void pp_press_free (PpPress *self);

/* @card is %NULL for the back. */
gboolean
pp_press_draw_card (PpPress *self, cairo_t *cr, const PpCard *card, double bleed, GError **error);

/* Fills the clip, with the booster's wrapper round the origin and @width wide. */
gboolean pp_press_draw_wrapper (PpPress *self, cairo_t *cr, double width, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PpPress, pp_press_free)

G_END_DECLS
