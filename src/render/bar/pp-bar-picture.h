/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>

#include "render/bar/pp-bar-layout.h"
#include "render/bar/pp-bar-view.h"

G_BEGIN_DECLS

/* Composes the sushi bar at art size, and keeps what stands still from one frame to the next. */
typedef struct _PpBarPicture PpBarPicture;

PpBarPicture *pp_bar_picture_new (void);
void pp_bar_picture_free (PpBarPicture *self);

/* Returns: (transfer full): an opaque image, or %NULL if it would be the same as the last */
cairo_surface_t *
pp_bar_picture_draw (PpBarPicture *self, const PpBarLayout *layout, const PpBarView *view);

/* The same in two halves, for other goings-on in the room. @recipes (nullable) fill the case.
 * Returns: (transfer full): a context in the room's coordinates, on which the empty room is drawn
 */
cairo_t *pp_bar_picture_begin (PpBarPicture *self,
                               const PpBarLayout *layout,
                               PpMenu menu,
                               const PpRecipe *recipes,
                               double beats);
cairo_surface_t *pp_bar_picture_end (PpBarPicture *self, cairo_t *cr);

/* Returns: (transfer none): covers every pixel in which the latest image differs from the one
 * before it */
cairo_region_t *pp_bar_picture_get_changes (PpBarPicture *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PpBarPicture, pp_bar_picture_free)

G_END_DECLS
