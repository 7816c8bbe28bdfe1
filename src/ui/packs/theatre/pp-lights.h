/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/packs/theatre/pp-shot.h"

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

PpLights *pp_lights_new (void);
void pp_lights_free (PpLights *self);

void pp_lights_shine (const PpShot *shot, PpLight light, guint32 color, PpLightPose pose);

/* Covers the stage with a flat colour. */
void pp_lights_wash (const PpShot *shot, guint32 color, double alpha);

/**
 * pp_lights_begin_haze:
 *
 * Starts a small, out-of-focus picture of the hall, into which all lights shine until it is ended
 * and stretched over the stage. Software GL has time to cover the window about once a frame, and
 * this way any number of large lights cost just that.
 */
void pp_lights_begin_haze (const PpShot *shot);
void pp_lights_end_haze (const PpShot *shot);

/* Has a worker start on the slow drawing that the first haze would do. */
void pp_lights_prepare (const PpShot *shot);

G_END_DECLS
