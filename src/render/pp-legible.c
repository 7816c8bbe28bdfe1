/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/pp-legible.h"

#include <math.h>

#include "render/pp-paint.h"

/* White on this luminance has a contrast of 5.5 to 1. */
#define DARK 0.14
#define STEP 0.04

static double
linearize (guint32 channel)
{
  double value = (channel & 0xff) / 255.0;

  return value <= 0.04045 ? value / 12.92 : pow ((value + 0.055) / 1.055, 2.4);
}

gboolean
pp_color_is_dark (guint32 color)
{
  return 0.2126 * linearize (color >> 16) + 0.7152 * linearize (color >> 8) +
             0.0722 * linearize (color) <
         DARK;
}

static guint32
cross (guint32 color, guint32 toward)
{
  guint32 mixed = color;

  for (int i = 1; pp_color_is_dark (mixed) != pp_color_is_dark (toward); i++)
    mixed = pp_color_mix (color, toward, STEP * i);

  return mixed;
}

guint32
pp_color_lift (guint32 color)
{
  return cross (color, 0xffffff);
}

guint32
pp_color_deepen (guint32 color)
{
  return cross (color, 0x0e0c2a);
}
