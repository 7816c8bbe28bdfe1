/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/cards/pp-card-set.h"

#include <cairo.h>

G_BEGIN_DECLS

/* Returns: (transfer full): what @card shows, in the shape of a stored picture, with nothing that
 * tells its name or its tier. @photo (nullable) is its picture, decoded. */
cairo_surface_t *pp_quiz_picture_new (const PpCard *card, cairo_surface_t *photo);

/* Returns: (transfer full): @picture averaged down to @columns pixels across */
cairo_surface_t *pp_quiz_picture_coarsen (cairo_surface_t *picture, int columns);

G_END_DECLS
