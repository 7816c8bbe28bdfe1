/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>

#include "core/cards/pp-picture.h"

G_BEGIN_DECLS

/* Returns: (transfer full) (nullable): the pixels of @picture, with alpha only if it is a cut-out;
 * %NULL if it is %NULL, damaged, or far larger than a stored picture is */
cairo_surface_t *pp_photo_decode (PpPicture *picture);

/* Sets the source to @photo, just large enough to cover the rectangle. */
void pp_photo_set_source (
    cairo_t *cr, cairo_surface_t *photo, double x, double y, double width, double height);

G_END_DECLS
