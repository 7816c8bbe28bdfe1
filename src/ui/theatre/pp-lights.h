/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/theatre/pp-shot.h"

G_BEGIN_DECLS

typedef enum
{
  PP_LIGHT_GLOW,
  PP_LIGHT_HALO,
  PP_LIGHT_RAY,
  PP_LIGHT_RING,
  PP_LIGHT_SPARK,
} PpLight;

/* Around (@x, @y), which is the foot of a ray. */
typedef struct
{
  double x;
  double y;
  double width;
  double height;
  double degrees;
  double alpha;
} PpLightPose;

void pp_lights_shine (const PpShot *shot, PpLight light, guint32 color, PpLightPose pose);

/* From back to front. The cards go between the second and the third. */
void pp_lights_draw_hall (const PpShot *shot);
void pp_lights_draw_behind (const PpShot *shot);
void pp_lights_draw_in_front (const PpShot *shot);

G_END_DECLS
