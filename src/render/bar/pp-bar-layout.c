/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/bar/pp-bar-layout.h"

#include <math.h>

#define HEIGHT (PP_BAR_BOTTOM - PP_BAR_TOP)
#define LEAST_HEIGHT 244 /* cropping the menu board and the bench beats the smallest scale */
#define SEAT_TOP (-124)
#define SEAT_BOTTOM (PP_BAR_COUNTER_DEPTH + 12)

PpBarLayout
pp_bar_layout_fit (int width, int height)
{
  int down = MAX (height / HEIGHT, MIN (height / LEAST_HEIGHT, 2));
  int scale = MAX (1, MIN (width / PP_BAR_WIDTH, down));
  int columns = MAX (1, (width + scale - 1) / scale);
  int rows = MAX (1, (height + scale - 1) / scale);
  int left = -columns / 2;
  int top = PP_BAR_TOP - (rows - HEIGHT) * 11 / 20;

  return (PpBarLayout){ left, top, left + columns, top + rows, scale };
}

int
pp_bar_seat_x (int seat)
{
  return (seat - PP_BAR_SEATS / 2) * PP_BAR_SEAT_SPACING;
}

int
pp_bar_layout_pick (const PpBarLayout *self, double x, double y)
{
  double row = self->top + y / self->scale;
  double seat =
      floor ((self->left + x / self->scale - pp_bar_seat_x (0)) / PP_BAR_SEAT_SPACING + 0.5);

  if (row < SEAT_TOP || row >= SEAT_BOTTOM || seat < 0 || seat >= PP_BAR_SEATS)
    return PP_BAR_NO_SEAT;

  return (int) seat;
}
