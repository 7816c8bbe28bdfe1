/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/cards/pp-picture.h"

G_BEGIN_DECLS

#define PP_CROP_MAX_ZOOM 8

/* The most pixels that are stored for a whole card: 300 to the inch. */
#define PP_WHOLE_CARD_WIDTH 750
#define PP_WHOLE_CARD_HEIGHT 1050

/* A frame in the shape of a card's window, or of a whole card, in the pixels of the image that it
 * lies on. It leaves the image only where it is the larger, and then by as much on either side. */
typedef struct
{
  int image_width;
  int image_height;
  double x;
  double y;
  double width;
  double height;
  gboolean is_whole_card;
} PpCrop;

/* The largest frame: in the middle, but a little high, where faces are. */
PpCrop pp_crop_for_image (int width, int height);

/* The same for a whole card. It leaves out the bleed of an image in a print shop's proportions. */
PpCrop pp_crop_for_whole_card (int width, int height);

/* Whether an image has a playing card's proportions, with or without bleed. */
gboolean pp_crop_is_card_shaped (int width, int height);

void pp_crop_move (PpCrop *self, double dx, double dy);

/* 1 is the largest frame within the image. Zooming keeps the frame's middle where it can. */
double pp_crop_get_zoom (const PpCrop *self);
void pp_crop_set_zoom (PpCrop *self, double zoom);

/* The zoom at which all of the image is in the frame. */
double pp_crop_get_least_zoom (const PpCrop *self);

/* Follows the image through a quarter turn clockwise. */
void pp_crop_turn (PpCrop *self);

G_END_DECLS
