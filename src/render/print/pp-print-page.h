/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/print/pp-sheet-plan.h"
#include "render/print/pp-press.h"
#include "render/print/pp-print-job.h"

G_BEGIN_DECLS

/* Draws one page of @job in millimetres. */
gboolean
pp_print_page_draw (cairo_t *cr, PpPress *press, PpPrintJob *job, guint page, GError **error);

G_END_DECLS
