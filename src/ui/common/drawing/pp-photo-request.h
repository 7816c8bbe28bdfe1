/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "core/cards/pp-picture.h"

G_BEGIN_DECLS

/**
 * PpPhotoRequest:
 *
 * The pixels of a picture, which a worker decodes and nobody waits for. It emits `done` once. They
 * are large, so hold it no longer than it takes to draw them.
 */
#define PP_TYPE_PHOTO_REQUEST (pp_photo_request_get_type ())
G_DECLARE_FINAL_TYPE (PpPhotoRequest, pp_photo_request, PP, PHOTO_REQUEST, GObject)

/* Returns: (transfer full) (nullable): a request that may be shared, and done already; %NULL for no
 * @picture. The rest take %NULL as a request that is done, with no pixels. */
PpPhotoRequest *pp_photo_request_new (PpPicture *picture);

/* Returns: whether it is done. If not, @widget (nullable) is drawn again when it is. */
gboolean pp_photo_request_poll (PpPhotoRequest *self, GtkWidget *widget);

/* Returns: (transfer none) (nullable): the pixels, which any thread may read; %NULL until it is
 * done, or if the picture could not be decoded */
cairo_surface_t *pp_photo_request_get_photo (PpPhotoRequest *self);

/* The last few requests are kept for whoever asks again. This lets them go. */
void pp_photo_requests_forget (void);

G_END_DECLS
