/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "image/pp-image.h"
#include "io/pictures/pp-crop.h"

G_BEGIN_DECLS

#define PP_MAX_PICTURE_BYTES ((gsize) 512 << 20)

/* These four are for workers, and fail as pp_image_decode() does. */

/* Returns: (transfer full): the image upright, and no larger than cropping has use for */
GdkPixbuf *pp_picture_decode (GBytes *bytes, GError **error);

/* Returns: (transfer full): what @crop frames, scaled down, with nothing but its pixels */
PpPicture *pp_picture_cut (GdkPixbuf *image, const PpCrop *crop, GError **error);

/* Both steps, with the default frame. A picture that they have made comes back unchanged. */
PpPicture *pp_picture_import (GBytes *bytes, GError **error);

/* The same. If the picture is card-shaped, it also sets @whole_card (nullable) to all of it. */
PpPicture *pp_picture_import_both (GBytes *bytes, PpPicture **whole_card, GError **error);

/* Whether @name ends as a picture's does, even in a format that cannot be decoded. */
gboolean pp_picture_has_ending (const char *name);

G_END_DECLS
