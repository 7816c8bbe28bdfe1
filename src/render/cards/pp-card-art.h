/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>

#include "core/cards/pp-card-set.h"

G_BEGIN_DECLS

/* How far past each edge of the window a background must reach, in card units. */
#define PP_CARD_BLEED 4

typedef struct _PpCardStyle PpCardStyle;

/* The window in a card's frame. Its top left corner is the origin. */
typedef struct
{
  const PpCard *card;
  double width;
  double height;
  gboolean breaks_out; /* the subject should stand about 8 units taller than the window */
  guint frame;
  cairo_surface_t *photo; /* nullable: the pixels of the card's picture */
  const PpCardStyle *style;
  gboolean is_pixel_art;
  double words_top;    /* where the words start on a picture that fills the card, or 0 */
  gboolean is_printed; /* the body then has no words, and no hole for the window */
} PpCardStage;

typedef void (*PpCardLayerFunc) (cairo_t *cr, const PpCardStage *stage);

/**
 * PpCardStyle:
 *
 * What a finish changes about any kind of picture. All zero is a plain card.
 */
struct _PpCardStyle
{
  PpCardLayerFunc draw_background; /* in place of the art's */
  PpCardLayerFunc rework_subject;  /* draws again what the art has drawn on the layer */
  PpCardLayerFunc draw_badge;      /* no finish keeps the art's */

  /* The outline of a photo, round the origin, and what is laid along that path afterwards. */
  void (*trace_mount) (cairo_t *cr, double width, double height);
  void (*draw_rim) (cairo_t *cr);

  /* The material round the window, from the card's corner on an empty layer, and what is on it. */
  PpCardLayerFunc draw_body;
  guint32 text_color;
  guint32 plaque_color; /* behind the name on a pixel card */

  gboolean hides_initials; /* on a portrait's shirt */
  gboolean fills_card;     /* the window is the whole card, and the words lie over it */
  double foil_loss;        /* the share of a background's foil that it gives up, to stay itself */
};

/**
 * PpCardArt:
 *
 * A kind of picture on a card. The face adds the frame and every tier's effects. For a new kind,
 * fill one in and return it from pp_card_art_find().
 */
typedef struct
{
  gboolean is_pixel_art;           /* one pixel to a unit, never smoothed */
  PpCardLayerFunc draw_background; /* opaque; its bright parts take the most foil */
  PpCardLayerFunc draw_subject;

  /* These may be NULL. */
  PpCardLayerFunc draw_foil;  /* the subject's gloss, as alpha; else it has a thin even coat */
  PpCardLayerFunc draw_badge; /* lies still, over everything */
  guint (*count_frames) (const PpCard *card);
  char *(*describe) (const PpCard *card); /* the line under the name, or NULL */

  /* What the whole card shows, in place of its back, once a player has it and turns it over. */
  void (*draw_reverse) (cairo_t *cr, const PpCard *card);
} PpCardArt;

extern const PpCardArt pp_card_art_island;
extern const PpCardArt pp_card_art_photo;
extern const PpCardArt pp_card_art_portrait;
extern const PpCardArt pp_card_art_sushi;

const PpCardArt *pp_card_art_find (const PpCard *card);

/* Whether the subject is a photo with no clear parts, which needs an edge made for it. */
gboolean pp_card_stage_has_mount (const PpCardStage *stage);

/* Lays the style's rim round such a photo. */
void pp_card_art_draw_rim (cairo_t *cr, const PpCardStage *stage);

G_END_DECLS
