/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>
#include <gio/gio.h>

#include "render/print/pp-print-job.h"

G_BEGIN_DECLS

/* Cards on paper, for a print shop and for Tabletop Simulator. Any thread may call these. */

/* What the user's region prints on. */
PpPaper pp_paper_get_default (void);

/* In a folder, each picture is a page, and the back is the last. */
guint pp_print_count_pages (const PpPrintJob *job);

/* Writes the pages, or the test page. */
gboolean pp_print_pdf (GOutputStream *stream, PpPrintJob *job, GError **error);

/* Returns: (transfer full) (nullable): an opaque image of one page, to fit in that many pixels */
cairo_surface_t *
pp_print_draw_preview (PpPrintJob *job, guint page, int width, int height, GError **error);

/* The PpPictureMaker of a PpPrintJob: a PNG of 825×1125 pixels for a print shop, or a JPEG for
 * Tabletop Simulator. */
GBytes *pp_print_picture (const PpCard *const *cards, guint n_cards, gpointer job, GError **error);

G_END_DECLS
