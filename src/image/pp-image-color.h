/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

G_BEGIN_DECLS

/* Applies the colour profile that a loader left on @image. One that has converted leaves none. A
 * profile that is damaged, or is for neither RGB nor grey, changes nothing. */
void pp_image_convert_to_srgb (GdkPixbuf *image);

G_END_DECLS
