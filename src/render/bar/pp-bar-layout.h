/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/bar/pp-bar.h"

G_BEGIN_DECLS

/* The room is measured in art pixels from the middle of the counter's far edge. This much of it is
 * its heart, and it goes on in every direction. */
#define PP_BAR_WIDTH 336
#define PP_BAR_TOP (-152)
#define PP_BAR_BOTTOM 118

#define PP_BAR_SEAT_SPACING 66
#define PP_BAR_DOOR_X (-126)
#define PP_BAR_COUNTER_DEPTH 38
#define PP_BAR_BENCH_Y 108

/* The part of the room that a picture shows. */
typedef struct
{
  int left;
  int top;
  int right;
  int bottom;
  int scale; /* device pixels to an art pixel */
} PpBarLayout;

/* Covers @width by @height device pixels, as large as leaves the heart of the room in view. */
PpBarLayout pp_bar_layout_fit (int width, int height);

int pp_bar_seat_x (int seat);

/* Returns: the seat whose guest, bubble or board is at that device pixel, or %PP_BAR_NO_SEAT */
int pp_bar_layout_pick (const PpBarLayout *self, double x, double y);

G_END_DECLS
