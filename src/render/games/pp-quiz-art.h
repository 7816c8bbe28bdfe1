/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/games/pp-sprite.h"

G_BEGIN_DECLS

/* The look of an answer's plate. The first four are those of open choices, by their number. */
typedef enum
{
  PP_PLATE_RIGHT = 4,
  PP_PLATE_WRONG,
  PP_PLATE_IDLE,
} PpPlate;

void pp_quiz_art_scene (cairo_t *cr, double width, double height, guint variant);
void pp_quiz_art_banner (cairo_t *cr, double width, double height, guint variant);
void pp_quiz_art_plate (cairo_t *cr, double width, double height, guint plate);

/* A dark ground for a line of text on a plate. */
void pp_quiz_art_strip (cairo_t *cr, double width, double height, guint variant);

/* The disc on a plate: its key, or a tick or a cross. */
void pp_quiz_art_badge (cairo_t *cr, guint plate);

/* A frame of light bulbs round a sheet of paper. Every other bulb is lit, by @beat. */
void pp_quiz_art_marquee (cairo_t *cr, double width, double height, guint beat);

/* How wide the frame of a marquee of that size is. */
double pp_quiz_art_get_rim (double width, double height);

void pp_quiz_art_question_mark (cairo_t *cr, guint color);
void pp_quiz_art_coin (cairo_t *cr, guint variant);

G_END_DECLS
