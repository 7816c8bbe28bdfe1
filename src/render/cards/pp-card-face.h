/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>

#include "core/cards/pp-card-set.h"

G_BEGIN_DECLS

/* Height over width. */
#define PP_CARD_ASPECT 1.4

void pp_card_face_draw (cairo_t *cr, const PpCard *card, double width);

G_END_DECLS
