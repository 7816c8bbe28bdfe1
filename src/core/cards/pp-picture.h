/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The shape of a card's window, and the most pixels that are stored for it. */
#define PP_PICTURE_WIDTH 650
#define PP_PICTURE_HEIGHT 600

/**
 * PpPicture:
 *
 * A card's picture as it is stored and shared: a small, upright, cropped JPEG or PNG with no
 * metadata. It never changes, so threads can share it.
 */
typedef struct
{
  GBytes *bytes;
  char *hash; /* SHA-256, in hex */
} PpPicture;

PpPicture *pp_picture_new (GBytes *bytes);

/* For bytes whose hash is known. */
PpPicture *pp_picture_new_with_hash (GBytes *bytes, const char *hash);

PpPicture *pp_picture_ref (PpPicture *self);
void pp_picture_unref (PpPicture *self);

/* Makes *@slot hold @picture. Either may be %NULL. */
void pp_picture_set (PpPicture **slot, PpPicture *picture);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PpPicture, pp_picture_unref)

G_END_DECLS
