/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>

#include "render/cards/pp-card-art.h"

G_BEGIN_DECLS

/* A card is drawn in units, whatever its size. On a pixel-art card each is one art pixel. */
#define PP_CARD_COLUMNS 75
#define PP_CARD_ROWS 105

/* Everything on a card but its picture. */
typedef struct
{
  /* Where the picture goes, which is less tall over a long text or fields. @line may be NULL.
   * With no @card either, it is the tallest. */
  cairo_rectangle_int_t (*find_window) (const PpCard *card, const char *line);

  /* Border, body and text, with the window left clear. */
  void (*draw_body) (cairo_t *cr,
                     const PpCardStage *stage,
                     const char *line,
                     const cairo_rectangle_int_t *window);

  /* What lies over even a subject that breaks out: the name, the gem and the pips. */
  void (*draw_marks) (cairo_t *cr, const PpCardStage *stage, const cairo_rectangle_int_t *window);

  /* Fills, with the current source, the part of the border that shines. */
  void (*fill_border) (cairo_t *cr);

  /* For a picture that fills the card, in place of the body and its border: a thinner border, and
   * words on a shade. @window is still the plain card's, which says where the words start. */
  void (*draw_overlay) (cairo_t *cr,
                        const PpCard *card,
                        const char *line,
                        const cairo_rectangle_int_t *window);
  void (*fill_thin_border) (cairo_t *cr);

  void (*draw_back) (cairo_t *cr);

  /* A plus shape with arms of @reach units, in the current source. */
  void (*draw_sparkle) (cairo_t *cr, double x, double y, double reach);
} PpCardFrame;

extern const PpCardFrame pp_card_frame_pixel;
extern const PpCardFrame pp_card_frame_vector;

/* For print: the words that a printed body lacks, and the border's metal over all of the clip. */
void pp_card_frame_vector_draw_words (cairo_t *cr,
                                      const PpCardStage *stage,
                                      const char *line,
                                      const cairo_rectangle_int_t *window);
void pp_card_frame_vector_paint_metal (cairo_t *cr, const PpCard *card);

/* The pixel frame for what is no #PpCard, round a picture that has been drawn. */
void
pp_card_frame_pixel_draw_plain (cairo_t *cr, guint32 color, const char *heading, const char *name);

G_END_DECLS
