/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/cards/pp-card-art.h"

G_BEGIN_DECLS

/* Calls @draw on an empty layer, or copies what it drew on the last one like it, since the cards of
 * a grid share their ornament. Of the card itself, @draw may depend only on what @variant says. */
void pp_stock_draw (cairo_t *cr, const PpCardStage *stage, PpCardLayerFunc draw, guint32 variant);

/* Gives back the extra room that printed cards may take. */
void pp_stock_trim (void);

G_END_DECLS
