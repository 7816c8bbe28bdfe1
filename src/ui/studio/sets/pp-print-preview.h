/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "render/print/pp-print.h"

G_BEGIN_DECLS

/* One page of a print job, as large as fits. It is drawn on a worker, and the last one stays until
 * then. */
#define PP_TYPE_PRINT_PREVIEW (pp_print_preview_get_type ())
G_DECLARE_FINAL_TYPE (PpPrintPreview, pp_print_preview, PP, PRINT_PREVIEW, GtkWidget)

/* Copies @job, which is %NULL to show nothing. */
void pp_print_preview_show (PpPrintPreview *self, const PpPrintJob *job, guint page);

/* Whether what it shows is the latest that was asked for. */
gboolean pp_print_preview_is_ready (PpPrintPreview *self);

G_END_DECLS
