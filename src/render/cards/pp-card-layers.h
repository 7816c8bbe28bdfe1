/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/cards/pp-card-frame.h"
#include "render/cards/pp-card-side.h"
#include "render/cards/pp-shine.h"

G_BEGIN_DECLS

/* The ladder: the lowest tier that has each effect. */
#define PP_TIER_OF_DEPTH PP_RARITY_UNCOMMON
#define PP_TIER_OF_FOIL PP_RARITY_RARE
#define PP_TIER_OF_MOTION PP_RARITY_EPIC
#define PP_TIER_OF_GLARE PP_RARITY_LEGENDARY
#define PP_TIER_OF_AURA PP_RARITY_MYTHIC

/* An image, its place on the canvas in pixels, and what shines on it. Any pointer may be NULL. */
typedef struct
{
  cairo_surface_t *image;
  int x;
  int y;
  PpShine *foil;
  PpShine *flare; /* the aura of a subject, or the lights of a border */
} PpCardLayer;

/* The parts of a card's face, each drawn once, for PpCardFace alone. */
typedef struct
{
  const PpCardFrame *frame;
  PpRarity effects; /* the tier whose effects it has */
  const PpCardStyle *style;
  gboolean is_whole; /* the body is a picture, and there is no window */
  PpShineGrain grain;

  /* In pixels. */
  int margin;
  cairo_rectangle_int_t canvas;
  cairo_rectangle_int_t window;
  cairo_rectangle_int_t opening; /* the window in card units */

  PpCardLayer background;
  PpCardLayer body; /* with the card's shadow and glow */
  PpCardLayer marks;
  PpCardLayer glare;
  PpCardLayer *subjects; /* one for each frame */
  guint n_subjects;
} PpCardLayers;

/* Pixel art is drawn at art size, whatever @width is. */
void pp_card_layers_init (
    PpCardLayers *self, const PpCard *card, cairo_surface_t *photo, PpCardSide side, int width);
void pp_card_layers_clear (PpCardLayers *self);

G_END_DECLS
