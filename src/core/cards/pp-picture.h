/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/pp-content.h"

G_BEGIN_DECLS

/* The shape of a card's window, and the most pixels that are stored for it. */
#define PP_PICTURE_WIDTH 650
#define PP_PICTURE_HEIGHT 600

/* A card's picture as it is stored and shared: a small, upright, cropped JPEG or PNG with no
 * metadata. */
typedef PpContent PpPicture;

#define pp_picture_new pp_content_new
#define pp_picture_ref pp_content_ref
#define pp_picture_unref pp_content_unref
#define pp_picture_load pp_content_load

/* Either may be %NULL. */
gboolean pp_picture_equal (const PpPicture *a, const PpPicture *b);

/* Makes *@slot hold @picture. Either may be %NULL. */
void pp_picture_set (PpPicture **slot, PpPicture *picture);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PpPicture, pp_picture_unref)

G_END_DECLS
