/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>
#include <glib.h>

G_BEGIN_DECLS

#define PP_STAMP_ASPECT 1.2

/* A postage stamp, @width wide. One that is not earned is only the place where it will go. */
void pp_badge_draw_stamp (
    cairo_t *cr, double width, guint index, const char *emblem, gboolean is_earned);

/* In a square of @size, with @rank stars. */
void pp_badge_draw_medal (cairo_t *cr, double size, guint32 color, guint rank, gboolean is_won);

G_END_DECLS
