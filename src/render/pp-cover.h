/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>
#include <glib.h>

G_BEGIN_DECLS

#define PP_COVER_COLUMNS 64

/* What it costs to paint @area, which is in cells. */
typedef double (*PpCoverCost) (const cairo_rectangle_int_t *area, gconstpointer data);

/* Covers the marked cells of a grid with few rectangles, as cheaply as it finds a way to. It
 * uses fewer than it may where that costs less.
 * @rows: a bit for each cell, with the leftmost lowest
 * @most: at least 1
 * Returns: (transfer full): a region of at most @most rectangles */
cairo_region_t *
pp_cover_find (const guint64 *rows, int n_rows, int most, PpCoverCost cost, gconstpointer data);

/* The bits from @left up to, and without, @right. Either may lie outside the grid. */
guint64 pp_cover_span (int left, int right);

G_END_DECLS
