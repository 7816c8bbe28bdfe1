/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/cards/pp-picture.h"

G_BEGIN_DECLS

#define PP_CROP_MAX_ZOOM 8

/* A frame in the shape of a card's window, in the pixels of the image that it lies on. No function
 * lets it leave the image. */
typedef struct
{
  int image_width;
  int image_height;
  double x;
  double y;
  double width;
  double height;
} PpCrop;

/* The largest frame: in the middle, but a little high, where faces are. */
PpCrop pp_crop_for_image (int width, int height);

void pp_crop_move (PpCrop *self, double dx, double dy);

/* 1 is the largest frame. Zooming keeps the frame's middle where it can. */
double pp_crop_get_zoom (const PpCrop *self);
void pp_crop_set_zoom (PpCrop *self, double zoom);

/* Follows the image through a quarter turn clockwise. */
void pp_crop_turn (PpCrop *self);

G_END_DECLS
