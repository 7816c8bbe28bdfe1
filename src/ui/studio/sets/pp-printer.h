/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "render/print/pp-print.h"

G_BEGIN_DECLS

/* Returns: (transfer full): a print dialog that starts at the paper and the sides of @job */
GtkPrintDialog *pp_printer_create_dialog (const PpPrintJob *job);

G_END_DECLS
