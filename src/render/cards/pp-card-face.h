/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>

#include "core/cards/pp-card-set.h"
#include "render/cards/pp-card-side.h"

G_BEGIN_DECLS

/* Height over width. */
#define PP_CARD_ASPECT 1.4

/* All zero is a card at rest. */
typedef struct
{
  double x;     /* which way the card leans: -1 is fully to the left, 1 to the right */
  double y;     /* -1 to the top, 1 to the bottom */
  double time;  /* in seconds */
  gboolean lit; /* whether there is a pointer to glare under */
} PpCardLight;

/**
 * PpCardFace:
 *
 * One side of a card at one size. Making it draws all its layers, which is slow. Composing a
 * picture from them is quick enough for every frame.
 */
typedef struct _PpCardFace PpCardFace;

gboolean pp_card_is_pixel_art (const PpCard *card);

/* Whether it has something of its own to show on its other side. */
gboolean pp_card_has_reverse (const PpCard *card);

/* The widest, up to @max_width pixels, at which each art pixel is a whole number of them. */
int pp_card_face_fit_width (const PpCard *card, int max_width);

/* The width nearest to @width that a face can have. */
int pp_card_face_round_width (const PpCard *card, double width);

/* Whether the picture depends on the light's time. */
gboolean pp_card_face_is_animated (const PpCard *card, PpCardSide side);

/* @width is in pixels, from pp_card_face_round_width(). @photo is the card's picture, decoded;
 * with %NULL, and on a silhouette, the card has its portrait instead. For the back, it is
 * that of pp_card_back_get_picture(). */
PpCardFace *
pp_card_face_new (const PpCard *card, cairo_surface_t *photo, PpCardSide side, int width);
void pp_card_face_free (PpCardFace *self);

/* Returns: (transfer full): a new image with the card in its middle, and room around it for the
 * shadow, the glow and the sparkles */
cairo_surface_t *pp_card_face_compose (PpCardFace *self, const PpCardLight *light);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PpCardFace, pp_card_face_free)

G_END_DECLS
