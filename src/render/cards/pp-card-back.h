/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>

#include "core/cards/pp-card-set.h"

G_BEGIN_DECLS

/* Whether its maker has changed anything about the back of @set's cards. */
gboolean pp_card_back_is_own (PpCardSet *set);

/* Returns: (nullable) */
PpPicture *pp_card_back_get_picture (PpCardSet *set);

/**
 * pp_card_back_draw:
 * @photo: (nullable): that picture, decoded; without it the back has its pattern
 * @bleed: how many units it runs past each edge; with none, its corners are round
 *
 * Draws the back of any set but one of pixel art, in card units, on any kind of surface.
 */
void pp_card_back_draw (cairo_t *cr, PpCardSet *set, cairo_surface_t *photo, double bleed);

G_END_DECLS
