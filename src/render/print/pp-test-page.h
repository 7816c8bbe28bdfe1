/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>

#include "core/print/pp-sheet-plan.h"

G_BEGIN_DECLS

/* One side of the sheet that shows how far a printer shifts its backs. */
void pp_test_page_draw (cairo_t *cr, const PpSheetPlan *plan, gboolean is_reverse);

/* Words on a page, in the current source, wrapped and centred on (@x, @y). All is in millimetres.
 */
void pp_print_label (cairo_t *cr, const char *text, double x, double y, double size, double width);

G_END_DECLS
