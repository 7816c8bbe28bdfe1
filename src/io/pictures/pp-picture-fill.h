/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

G_BEGIN_DECLS

/* Returns: (transfer full): a small image to stretch behind @image where a frame is larger. It is
 * clear round a cut-out, the colour of an even edge, or else a blur of the picture. */
GdkPixbuf *pp_picture_make_fill (GdkPixbuf *image);

G_END_DECLS
