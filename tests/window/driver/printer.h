/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "driver.h"

G_BEGIN_DECLS

/* Stands in for the desktop's print dialog, as file-chooser.h does for its chooser. It takes each
 * job at once. */

/* Returns: (transfer full) (nullable): the latest document, and in @settings what was asked for */
GBytes *printer_take_job (GtkPrintSettings **settings);

G_END_DECLS
