/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/cards/pp-pattern.h"

#include <math.h>

#include "render/pp-legible.h"
#include "render/pp-paint.h"

#define DEFAULT_COLOR 0x2456c8
#define NIGHT 0x0e0c2a
#define REACH 125

/* A ground, a tone near it, and one that stands out from both. */
typedef struct
{
  guint32 ground;
  guint32 tone;
  guint32 accent;
} Inks;

/* The cells of a lattice that the clip touches. */
typedef struct
{
  int left, top, right, bottom;
} Cells;

static Cells
find_cells (cairo_t *cr, double width, double height)
{
  double left, top, right, bottom;

  cairo_clip_extents (cr, &left, &top, &right, &bottom);

  return (Cells){ (int) floor (fmax (left, -REACH) / width) - 1,
                  (int) floor (fmax (top, -REACH) / height),
                  (int) ceil (fmin (right, REACH) / width),
                  (int) ceil (fmin (bottom, REACH) / height) + 1 };
}

static void
draw_rays (cairo_t *cr, const Inks *inks)
{
  for (int i = 0; i < 20; i++)
    {
      cairo_move_to (cr, 0, 0);
      cairo_arc (cr, 0, 0, REACH, (i - 0.25) * G_PI / 10, (i + 0.25) * G_PI / 10);
    }
  pp_paint_fill (cr, inks->tone, 1);
  for (int i = 0; i < 20; i++)
    {
      cairo_move_to (cr, 0, 0);
      cairo_arc (cr, 0, 0, REACH, (i + 0.47) * G_PI / 10, (i + 0.53) * G_PI / 10);
    }
  pp_paint_fill (cr, inks->accent, 0.8);
}

/* Rows of fans, each over the feet of the last. */
static void
draw_waves (cairo_t *cr, const Inks *inks)
{
  const double radius = 10;
  Cells cells = find_cells (cr, 2 * radius, radius / 2);

  for (int y = cells.top; y <= cells.bottom + 1; y++)
    for (int ring = 0; ring < 4; ring++)
      {
        for (int x = cells.left; x <= cells.right; x++)
          {
            cairo_new_sub_path (cr);
            cairo_arc (cr, (2 * x + (y & 1)) * radius, y * radius / 2, radius - 2.3 * ring, G_PI,
                       2 * G_PI);
          }
        pp_paint_set_color (cr, ring % 2 == 0 ? inks->ground : inks->tone, 1);
        cairo_fill_preserve (cr);
        pp_paint_stroke (cr, ring == 0 ? 0.6 : 0.25, inks->accent, 1);
      }
}

static void
draw_diamonds (cairo_t *cr, const Inks *inks)
{
  const double width = 14;
  const double height = 22;
  Cells cells = find_cells (cr, width, height);

  for (int pass = 0; pass < 2; pass++)
    {
      for (int y = cells.top; y <= cells.bottom; y++)
        for (int x = cells.left; x <= cells.right; x++)
          {
            cairo_move_to (cr, x * width, (y - 0.5 - pass / 2.0) * height);
            cairo_rel_line_to (cr, width / 2, height / 2);
            cairo_rel_line_to (cr, -width / 2, height / 2);
            cairo_rel_line_to (cr, -width / 2, -height / 2);
            cairo_close_path (cr);
          }
      if (pass == 0)
        pp_paint_fill (cr, inks->tone, 1);
      else
        pp_paint_stroke (cr, 0.35, inks->accent, 0.9);
    }
}

static void
draw_stars (cairo_t *cr, const Inks *inks)
{
  const double step = 18;
  Cells cells = find_cells (cr, step, step);

  for (int y = cells.top; y <= cells.bottom; y++)
    for (int x = cells.left; x <= cells.right; x++)
      pp_paint_star (cr, x * step, y * step, 5, 6.4, 2.9);
  pp_paint_set_color (cr, inks->tone, 1);
  cairo_fill_preserve (cr);
  pp_paint_stroke (cr, 0.3, inks->accent, 0.7);

  for (int y = cells.top; y <= cells.bottom; y++)
    for (int x = cells.left; x <= cells.right; x++)
      pp_paint_star (cr, (x + 0.5) * step, (y + 0.5) * step, 4, 3.2, 0.9);
  pp_paint_fill (cr, inks->accent, 1);
}

/* A tartan: broad bands that deepen where they cross, and threads between them. */
static void
draw_grid (cairo_t *cr, const Inks *inks)
{
  const double step = 18;
  Cells cells = find_cells (cr, step, step);

  for (int x = cells.left; x <= cells.right; x++)
    cairo_rectangle (cr, x * step - 4.5, -REACH, 9, 2 * REACH);
  pp_paint_fill (cr, inks->accent, 0.2);
  for (int y = cells.top; y <= cells.bottom; y++)
    cairo_rectangle (cr, -REACH, y * step - 4.5, 2 * REACH, 9);
  pp_paint_fill (cr, inks->accent, 0.2);

  for (int x = cells.left; x <= cells.right; x++)
    cairo_rectangle (cr, (x + 0.5) * step - 0.25, -REACH, 0.5, 2 * REACH);
  for (int y = cells.top; y <= cells.bottom; y++)
    cairo_rectangle (cr, -REACH, (y + 0.5) * step - 0.25, 2 * REACH, 0.5);
  pp_paint_fill (cr, inks->accent, 0.9);
}

guint32
pp_pattern_get_color (const PpCover *cover)
{
  return cover->color != 0 ? cover->color : DEFAULT_COLOR;
}

void
pp_pattern_paint (cairo_t *cr, PpPattern pattern, guint32 color)
{
  static void (*const patterns[PP_N_PATTERNS]) (cairo_t *, const Inks *) = {
    [PP_PATTERN_OURS] = draw_rays,   [PP_PATTERN_RAYS] = draw_rays,
    [PP_PATTERN_WAVES] = draw_waves, [PP_PATTERN_DIAMONDS] = draw_diamonds,
    [PP_PATTERN_STARS] = draw_stars, [PP_PATTERN_GRID] = draw_grid,
  };
  gboolean is_pale = !pp_color_is_dark (pp_color_mix (color, 0, 0.4));
  guint32 far = is_pale ? NIGHT : 0xffffff;
  Inks inks = { color, pp_color_mix (color, far, 0.15), pp_color_mix (color, far, 0.55) };

  cairo_save (cr);
  pp_paint_wash (cr, color, 1);
  patterns[pattern](cr, &inks);
  cairo_restore (cr);
}
