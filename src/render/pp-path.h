/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>
#include <glib.h>

G_BEGIN_DECLS

/**
 * pp_path_trace:
 * @path: SVG's absolute `M`, `L`, `Q`, `C` and `Z`, each letter given every time, and also
 *   `O x y rx ry` (an oval), `R x y width height radius` and `S x y radius` (a star)
 *
 * Adds @path to the current path.
 */
void pp_path_trace (cairo_t *cr, const char *path);

/* Adds @path and, if @is_pair, its mirror image across x = 0. */
void pp_path_trace_pair (cairo_t *cr, const char *path, gboolean is_pair);

G_END_DECLS
