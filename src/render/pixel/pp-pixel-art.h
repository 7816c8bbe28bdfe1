/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>
#include <glib.h>

G_BEGIN_DECLS

#define PP_PIXEL_ART_MAX_SIZE 512

#define PP_PIXEL_ART_N_TONES 6

/* What a pixel of a dish is made of, as the note on its colour says. Bits, to make sets of. */
typedef enum
{
  PP_MATERIAL_FLESH = 1 << 0, /* whatever is none of the others */
  PP_MATERIAL_RICE = 1 << 1,
  PP_MATERIAL_NORI = 1 << 2,
  PP_MATERIAL_TRIM = 1 << 3,
} PpMaterial;

typedef struct
{
  guint8 material; /* A PpMaterial; 0 where it is clear */
  guint8 tone;     /* From 0, the outline, to 5, the wet highlight */
} PpPixelNote;

/* One frame of a sprite. docs/contributing/pixel-art.md describes the files. */
typedef struct
{
  int width;
  int height;
  guint32 *pixels;          /* Cairo's ARGB32, row after row; alpha is 0 or 255 */
  guint8 *foil;             /* How glossy each pixel is, from 0 to 255; 0 where it is clear */
  PpPixelNote *notes;       /* What the palette says of each pixel */
  cairo_surface_t *surface; /* The same pixels; do not draw on it */
} PpPixelArt;

/* Returns the frames, at least one and all of one size. An error names the line and the cause. */
GPtrArray *pp_pixel_art_parse (const char *text, GError **error);

/* A clear frame. After changing its pixels, call cairo_surface_mark_dirty(). */
PpPixelArt *pp_pixel_art_new (int width, int height);

/* For that, or a frame taken out of a parsed array. */
void pp_pixel_art_free (PpPixelArt *art);

/* These read resources/sprites/NAME.txt once and keep it, from any thread. Frames wrap around.
 * A missing or bad file is a bug in the program: it logs a critical, and gives NULL or 0. */
const PpPixelArt *pp_pixel_art_get_frame (const char *name, guint frame);
guint pp_pixel_art_count_frames (const char *name);

/* Paints without smoothing, with the top left corner at x, y. */
void pp_pixel_art_paint (const PpPixelArt *art, cairo_t *cr, double x, double y, double scale);

G_END_DECLS
