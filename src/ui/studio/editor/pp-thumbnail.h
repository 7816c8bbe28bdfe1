/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "core/cards/pp-picture.h"

G_BEGIN_DECLS

/* A small copy of a picture. It is made when it is first drawn, and is a blank tile until then. */
#define PP_TYPE_THUMBNAIL (pp_thumbnail_get_type ())
G_DECLARE_FINAL_TYPE (PpThumbnail, pp_thumbnail, PP, THUMBNAIL, GObject)

/* Returns: (transfer none): good until the next call */
GdkPaintable *pp_picture_get_thumbnail (PpPicture *picture);

void pp_thumbnails_forget (void);

G_END_DECLS
