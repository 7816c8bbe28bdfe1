/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <math.h>

#include "core/reveal/pp-reveal.h"
#include "ui/common/drawing/pp-canvas.h"
#include "ui/common/drawing/pp-perspective.h"

G_BEGIN_DECLS

typedef struct _PpLights PpLights;

/* What all that is on the stage needs to draw one frame. */
typedef struct
{
  GtkWidget *widget;
  GtkSnapshot *snapshot;
  PpCanvas *canvas;
  PpLights *lights;
  const PpReveal *reveal;
  double progress; /* of the current step */
  double time;     /* stands still under reduced motion */
  double width;
  double height;
  double x; /* of the current card's centre, shaken */
  double y;
  double card_width;
  double card_height;
  double pack_width;
  double caption_y;
  double tilt_x; /* in degrees */
  double tilt_y;
  double swipe;  /* how far the player has pulled the current card aside */
  guint32 color; /* of the best card until the cards are out, then of the current one */
} PpShot;

/* These take any number, and treat it as from 0 to 1. */
static inline double
pp_ease_in (double t)
{
  return pow (CLAMP (t, 0, 1), 2);
}

static inline double
pp_ease_out (double t)
{
  return 1 - pow (1 - CLAMP (t, 0, 1), 3);
}

static inline double
pp_ease (double t)
{
  return (1 - cos (G_PI * CLAMP (t, 0, 1))) / 2;
}

/* Up to 1 and back. */
static inline double
pp_swell (double t)
{
  return sin (G_PI * CLAMP (t, 0, 1));
}

static inline double
pp_mix (double from, double to, double amount)
{
  return from + (to - from) * amount;
}

static inline void
pp_shot_move (const PpShot *shot, double x, double y, double degrees)
{
  gtk_snapshot_translate (shot->snapshot, &GRAPHENE_POINT_INIT ((float) x, (float) y));
  pp_snapshot_roll (shot->snapshot, degrees);
}

G_END_DECLS
