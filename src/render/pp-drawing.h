/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>
#include <glib.h>

G_BEGIN_DECLS

/* Paints `resources/drawings/NAME.txt`, whose format is in docs/contributing/drawing.md.
 * @tint: the 0xRRGGBB of whatever it colours `tint` */
void pp_drawing_paint (cairo_t *cr, const char *name, guint32 tint);

G_END_DECLS
