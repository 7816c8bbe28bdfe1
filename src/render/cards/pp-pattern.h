/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>

#include "core/cards/pp-set-design.h"

G_BEGIN_DECLS

/* The colour of @cover, which has one even before it is chosen. */
guint32 pp_pattern_get_color (const PpCover *cover);

/* Paints all of the clip, which may reach 90 units from the origin: the pattern's middle. */
void pp_pattern_paint (cairo_t *cr, PpPattern pattern, guint32 color);

G_END_DECLS
