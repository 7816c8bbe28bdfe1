/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "core/print/pp-print-run.h"
#include "core/print/pp-sheet-plan.h"

G_BEGIN_DECLS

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

G_END_DECLS
