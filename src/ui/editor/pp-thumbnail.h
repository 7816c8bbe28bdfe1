/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "core/cards/pp-picture.h"

G_BEGIN_DECLS

/* Returns: (transfer none) (nullable): a small copy, good until the next call; %NULL if @picture
 * does not decode */
GdkTexture *pp_picture_get_thumbnail (PpPicture *picture);

void pp_thumbnails_forget (void);

G_END_DECLS
