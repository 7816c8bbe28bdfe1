/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>

#include "core/cards/pp-card-set.h"

G_BEGIN_DECLS

/* For workers; a widget makes a PpPhotoRequest. Returns: (transfer full): the pixels of @picture,
 * with alpha only if it is a cut-out */
cairo_surface_t *pp_photo_decode (PpPicture *picture, GError **error);

/* Whether its picture is all of it, with no frame of ours. */
gboolean pp_card_is_whole (const PpCard *card);

/* Returns: (transfer full) (nullable): @photo, which may be %NULL. Of one that is the whole of
 * @card, only the part where cards have their picture, without the name and rules round it. */
cairo_surface_t *pp_photo_cut_subject (cairo_surface_t *photo, const PpCard *card);

/* Sets the source to @photo, just large enough to cover the rectangle. */
void pp_photo_set_source (
    cairo_t *cr, cairo_surface_t *photo, double x, double y, double width, double height);

G_END_DECLS
