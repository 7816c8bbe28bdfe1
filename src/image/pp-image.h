/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

G_BEGIN_DECLS

#define PP_MAX_MEGAPIXELS 100

/* In pixels, of a picture in a save or a shared set. The game's own are well within it. */
#define PP_STORED_PICTURE_MAX_SIDE 2048

/*
 * The game's only decoder and encoder. Each call may wait for another process, so it is a critical
 * error to make one from the main loop.
 *
 * An error in %PP_ERROR blames the picture, and does not name it. A format that this machine has no
 * decoder for is %G_IO_ERROR_NOT_SUPPORTED, and a decoder that cannot run is %G_IO_ERROR_FAILED.
 */

/* Returns: (transfer full): upright and in sRGB, with its shorter side at most @short_side */
GdkPixbuf *pp_image_decode (GBytes *bytes, int short_side, GError **error);

/* The same at full size, for a small JPEG or PNG. No other decoder sees @bytes. */
GdkPixbuf *pp_image_decode_stored (GBytes *bytes, GError **error);

/* Returns: (transfer full): a PNG if any pixel is less than opaque, or else a JPEG, with no
 * metadata */
GBytes *pp_image_encode (GdkPixbuf *image, GError **error);

G_END_DECLS
