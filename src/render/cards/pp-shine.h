/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>
#include <glib.h>

G_BEGIN_DECLS

/* The colour of an aura's brightest waves. */
#define PP_SHINE_AURA_COLOR 0xe4fcff

/**
 * PpShine:
 *
 * Light that runs over a picture. Each pixel has a strength and a place on a looped ramp of
 * colours, both worked out once. A frame only turns the ramp, which costs one look-up a pixel.
 */
typedef struct _PpShine PpShine;

typedef struct
{
  double unit;      /* pixels to a card unit */
  gboolean stepped; /* colours come in a few flat bands, for pixel art */
} PpShineGrain;

/* Rainbow bands, through the alpha of @mask times @strength. Surfaces are ARGB32 images. */
PpShine *pp_shine_new_foil (cairo_surface_t *mask, double strength, PpShineGrain grain);

/* Rainbow facets on the opaque @picture, strongest where it is bright. */
PpShine *pp_shine_new_facets (cairo_surface_t *picture, double strength, PpShineGrain grain);

/* Lights that chase each other round the middle of @mask. */
PpShine *pp_shine_new_chase (cairo_surface_t *mask, guint32 color, PpShineGrain grain);

/* Waves of light that spread from the outline of @subject. */
PpShine *pp_shine_new_aura (cairo_surface_t *subject, PpShineGrain grain);

void pp_shine_free (PpShine *self);

/* Shines on the part of @target in @clip, from the corner (@x, @y). The ramp loops as @turns goes
 * from 0 to 1. */
void pp_shine_apply (const PpShine *self,
                     cairo_surface_t *target,
                     const cairo_rectangle_int_t *clip,
                     int x,
                     int y,
                     double turns);

G_END_DECLS
