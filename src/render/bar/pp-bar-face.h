/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>

#include "core/cards/pp-card-set.h"

G_BEGIN_DECLS

#define PP_BAR_GUEST_WIDTH 48
#define PP_BAR_GUEST_HEIGHT 64

/* The head of a guest who is a card, in the bar's pixels. */
typedef struct
{
  cairo_surface_t *head; /* as large as a whole guest */
  guint32 paws;          /* 0xRRGGBB */
} PpBarFace;

/* @photo (nullable) is the pixels of the card's picture. */
PpBarFace *pp_bar_face_new (const PpCard *card, cairo_surface_t *photo);
void pp_bar_face_free (PpBarFace *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PpBarFace, pp_bar_face_free)

G_END_DECLS
