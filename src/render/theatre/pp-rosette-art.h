/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>
#include <glib.h>

G_BEGIN_DECLS

/* The award for a set, in a square, with room for a number in its middle. For a mastered set it
 * @is_crowned, and has a gem for each finish. */
void pp_rosette_draw (cairo_t *cr, double width, double height, guint is_crowned);

G_END_DECLS
