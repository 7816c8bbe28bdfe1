/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Swells a figure of a round for a moment, unless motion is reduced. */
void pp_pulse (GtkLabel *label);

G_END_DECLS
