/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>
#include <glib.h>

G_BEGIN_DECLS

/* In art pixels. */
#define PP_NETA_WRAPPER_WIDTH 70

/* Draws at the whole number of device pixels to an art pixel that fits @width, centred in it. */
void pp_neta_wrapper_draw (cairo_t *cr, double width);

G_END_DECLS
