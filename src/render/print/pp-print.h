/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>
#include <gio/gio.h>

#include "core/print/pp-print-run.h"
#include "core/print/pp-sheet-plan.h"

G_BEGIN_DECLS

/* Cards on paper, for a print shop and for Tabletop Simulator. Any thread may call these. */

typedef enum
{
  PP_PRODUCT_PAGES,
  PP_PRODUCT_SHOP,
  PP_PRODUCT_TABLETOP,
  PP_PRODUCT_TEST_PAGE, /* which needs no cards */
} PpPrintProduct;

typedef struct
{
  PpCardSet *set;
  GPtrArray *cards; /* of PpCard, as from pp_print_run_list() */
  PpSheetOptions sheet;
  guint booster_size; /* 0 unless the cards are boosters, which get wrappers */
  PpPrintProduct product;
  GCancellable *cancellable; /* nullable */
  int n_done;                /* pages so far; another thread may read it atomically */
} PpPrintJob;

/* Returns: one that holds the same set and cards, and has no cancellable */
PpPrintJob pp_print_job_copy (const PpPrintJob *self);

/* For one that holds its set, cards and cancellable. */
void pp_print_job_clear (PpPrintJob *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PpPrintJob, pp_print_job_clear)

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
GBytes *
pp_print_picture (const PpCard *const *cards, guint n_cards, gpointer job, GError **error);

G_END_DECLS
