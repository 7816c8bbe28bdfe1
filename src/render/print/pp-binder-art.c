/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/print/pp-binder-art.h"

#include "core/pp-random.h"
#include "render/pp-paint.h"

#define POCKET_WIDTH 108.0
#define POCKET_HEIGHT 148.0
#define STRIP 24.0 /* of a sheet, where its holes are */
#define HEM 6.0
#define SHEET_WIDTH (STRIP + PP_POCKET_COLUMNS * POCKET_WIDTH + HEM)
#define SHEET_HEIGHT (PP_POCKET_COLUMNS * POCKET_HEIGHT + 2 * HEM)
#define BORDER 17.0
#define GUTTER 9.0 /* from the middle of the spine to a sheet */
#define STUB 8.0   /* what shows of the left half, beside a lone page */
#define REACH (GUTTER + STRIP / 2)
#define HOLE 4.6
#define N_RINGS 3
#define RADIUS 16.0

#define LEATHER_LIT 0x7a2550
#define LEATHER 0x3a0f30
#define GOLD 0xf0c668
#define OLD_GOLD 0x9a6a1e
#define SHEET_LIT 0x262a52
#define SHEET 0x14162f
#define PLASTIC 0xdfe6ff

static double
get_spine (guint n_pages)
{
  return n_pages > 1 ? BORDER + SHEET_WIDTH + GUTTER : STUB;
}

cairo_rectangle_t
pp_binder_art_get_cover (guint n_pages)
{
  return (cairo_rectangle_t){ 0, 0, get_spine (n_pages) + GUTTER + SHEET_WIDTH + BORDER,
                              SHEET_HEIGHT + 2 * BORDER };
}

cairo_rectangle_t
pp_binder_art_get_rings (guint n_pages)
{
  double left = MAX (0, get_spine (n_pages) - GUTTER - STRIP);

  return (cairo_rectangle_t){ left, BORDER, get_spine (n_pages) + GUTTER + STRIP - left,
                              SHEET_HEIGHT };
}

gboolean
pp_binder_art_is_left (guint n_pages, guint sheet)
{
  return n_pages > 1 && sheet == 0;
}

cairo_rectangle_t
pp_binder_art_get_sheet (guint n_pages, guint nth)
{
  double x = pp_binder_art_is_left (n_pages, nth) ? BORDER : get_spine (n_pages) + GUTTER;

  return (cairo_rectangle_t){ x, BORDER, SHEET_WIDTH, SHEET_HEIGHT };
}

static cairo_rectangle_t
get_pocket_in_sheet (gboolean is_left, guint nth)
{
  guint row = nth / PP_POCKET_COLUMNS;

  return (cairo_rectangle_t){ (is_left ? HEM : STRIP) + nth % PP_POCKET_COLUMNS * POCKET_WIDTH,
                              HEM + row * POCKET_HEIGHT, POCKET_WIDTH, POCKET_HEIGHT };
}

cairo_rectangle_t
pp_binder_art_get_pocket (guint n_pages, guint nth)
{
  guint sheet = nth / PP_POCKETS_A_PAGE;
  cairo_rectangle_t pocket =
      get_pocket_in_sheet (pp_binder_art_is_left (n_pages, sheet), nth % PP_POCKETS_A_PAGE);

  pocket.x += pp_binder_art_get_sheet (n_pages, sheet).x;
  pocket.y += BORDER;

  return pocket;
}

static double
get_ring_y (guint nth)
{
  return HEM + (nth + 0.5) * POCKET_HEIGHT;
}

static void
draw_leather (cairo_t *cr, cairo_rectangle_t cover)
{
  PpRandom random = pp_random_from_seed (9);

  pp_paint_set_gradient (cr, 0, 0, LEATHER_LIT, cover.width / 3, cover.height * 1.2, LEATHER);
  cairo_paint (cr);
  for (guint i = 0; i < (guint) cover.width * 14; i++)
    {
      double x = pp_random_below (&random, (guint) cover.width * 4) / 4.0;
      double y = pp_random_below (&random, (guint) cover.height * 4) / 4.0;

      cairo_rectangle (cr, x, y, 1.6, 1);
      pp_paint_fill (cr, i % 3 == 0 ? 0xffc0d8 : 0x000000, i % 3 == 0 ? 0.07 : 0.15);
    }
}

/* Draws the one at the top right of the origin. */
static void
draw_corner_guard (cairo_t *cr)
{
  cairo_move_to (cr, -46, 0);
  cairo_line_to (cr, 0, 0);
  cairo_line_to (cr, 0, 46);
  cairo_curve_to (cr, -14, 40, -4, 20, -12, 12);
  cairo_curve_to (cr, -20, 4, -40, 14, -46, 0);
  pp_paint_set_gradient (cr, -30, -6, 0xffeaa8, 4, 40, OLD_GOLD);
  cairo_fill_preserve (cr);
  pp_paint_stroke (cr, 0.8, 0x3a2000, 0.7);
}

static void
draw_spine (cairo_t *cr, double spine, double height)
{
  g_autoptr (cairo_pattern_t) fold = cairo_pattern_create_linear (spine - 34, 0, spine + 34, 0);
  g_autoptr (cairo_pattern_t) steel = cairo_pattern_create_linear (spine - 7, 0, spine + 7, 0);

  pp_paint_add_stop (fold, 0, 0x000000, 0);
  pp_paint_add_stop (fold, 0.2, 0x000000, 0.5);
  pp_paint_add_stop (fold, 0.5, 0xffc0d8, 0.08);
  pp_paint_add_stop (fold, 0.8, 0x000000, 0.5);
  pp_paint_add_stop (fold, 1, 0x000000, 0);
  cairo_set_source (cr, fold);
  cairo_paint (cr);

  pp_paint_add_stop (steel, 0, 0x4a4e68, 1);
  pp_paint_add_stop (steel, 0.35, 0xeef1fb, 1);
  pp_paint_add_stop (steel, 0.6, 0x9ba1bc, 1);
  pp_paint_add_stop (steel, 1, 0x3a3d55, 1);
  pp_paint_rounded_rect (cr, spine - 7, BORDER + 8, 14, height - 2 * BORDER - 16, 7);
  cairo_set_source (cr, steel);
  cairo_fill (cr);
  for (guint end = 0; end < 2; end++)
    {
      double y = end == 0 ? BORDER + 20 : height - BORDER - 20;

      pp_paint_disc (cr, spine, y, 3.4, 0x3a3d55, 1);
      pp_paint_disc (cr, spine - 0.4, y - 0.5, 2.3, 0xdfe3f2, 1);
    }
}

/* The sheets under the open one, whose edges show. */
static void
draw_stack (cairo_t *cr, cairo_rectangle_t sheet, double outward)
{
  for (int depth = 3; depth >= 0; depth--)
    {
      pp_paint_rounded_rect (cr, sheet.x + outward * 1.7 * depth, sheet.y + 1.2 * depth,
                             sheet.width, sheet.height, 6);
      pp_paint_stroke_preserve (cr, depth == 3 ? 4 : 1.2, depth == 3 ? 0x000000 : PLASTIC, 0.3);
      pp_paint_fill (cr, SHEET, 1);
    }
}

void
pp_binder_art_draw_cover (cairo_t *cr, double width, double height, guint n_pages)
{
  cairo_rectangle_t cover = pp_binder_art_get_cover (n_pages);
  double left = n_pages > 1 ? 0 : -4 * RADIUS;

  cairo_scale (cr, width / cover.width, height / cover.height);
  pp_paint_rounded_rect (cr, left, 0, cover.width - left, cover.height, RADIUS);
  cairo_clip (cr);
  draw_leather (cr, cover);
  pp_paint_rounded_rect (cr, left, 0, cover.width - left, cover.height, RADIUS);
  pp_paint_stroke (cr, 3, 0xffc0d8, 0.22);

  pp_paint_rounded_rect (cr, left + 6, 6, cover.width - left - 12, cover.height - 12, RADIUS - 5);
  cairo_set_dash (cr, (double[]){ 5, 3 }, 2, 0);
  pp_paint_stroke (cr, 1.2, GOLD, 0.85);
  cairo_set_dash (cr, NULL, 0, 0);

  for (guint corner = 0; corner < 2 * n_pages; corner++)
    {
      cairo_save (cr);
      cairo_translate (cr, corner < 2 ? cover.width : 0, corner % 2 * cover.height);
      cairo_scale (cr, corner < 2 ? 1 : -1, corner % 2 == 0 ? 1 : -1);
      draw_corner_guard (cr);
      cairo_restore (cr);
    }

  draw_spine (cr, get_spine (n_pages), cover.height);
  for (guint i = 0; i < n_pages; i++)
    draw_stack (cr, pp_binder_art_get_sheet (n_pages, i),
                pp_binder_art_is_left (n_pages, i) ? -1 : 1);
}

void
pp_binder_art_draw_sheet (cairo_t *cr, double width, double height, guint is_left)
{
  double hole_x = is_left ? SHEET_WIDTH - STRIP / 2 : STRIP / 2;

  cairo_scale (cr, width / SHEET_WIDTH, height / SHEET_HEIGHT);
  pp_paint_rounded_rect (cr, 0.5, 0.5, SHEET_WIDTH - 1, SHEET_HEIGHT - 1, 6);
  pp_paint_set_gradient (cr, SHEET_WIDTH - hole_x, 0, SHEET_LIT, hole_x, SHEET_HEIGHT / 3, SHEET);
  cairo_fill_preserve (cr);
  pp_paint_stroke (cr, 1, PLASTIC, 0.3);
  pp_paint_rounded_rect (cr, hole_x - STRIP / 2 + 2, 2, STRIP - 4, SHEET_HEIGHT - 4, 4);
  pp_paint_fill (cr, PLASTIC, 0.1);

  for (guint i = 0; i < N_RINGS; i++)
    {
      pp_paint_disc (cr, hole_x, get_ring_y (i), HOLE + 2.4, PLASTIC, 0.25);
      pp_paint_disc (cr, hole_x, get_ring_y (i), HOLE, 0x05040c, 1);
    }
  for (guint i = 0; i < PP_POCKETS_A_PAGE; i++)
    {
      cairo_rectangle_t pocket = get_pocket_in_sheet (is_left, i);

      pp_paint_rounded_rect (cr, pocket.x + 3, pocket.y + 3, pocket.width - 6, pocket.height - 6,
                             5);
      pp_paint_fill (cr, 0x05040c, 0.3);
    }
}

static void
draw_sleeve (cairo_t *cr, cairo_rectangle_t pocket)
{
  double left = pocket.x + 2, right = pocket.x + pocket.width - 2, middle = (left + right) / 2;
  double top = pocket.y + 10, bottom = pocket.y + pocket.height - 2;
  g_autoptr (cairo_pattern_t) sheen =
      cairo_pattern_create_linear (left, top, right + 20, bottom - 30);

  pp_paint_add_stop (sheen, 0, PLASTIC, 0.15);
  pp_paint_add_stop (sheen, 0.2, PLASTIC, 0.03);
  pp_paint_add_stop (sheen, 0.25, PLASTIC, 0.11);
  pp_paint_add_stop (sheen, 0.34, PLASTIC, 0.02);
  pp_paint_add_stop (sheen, 0.8, PLASTIC, 0);
  pp_paint_add_stop (sheen, 1, PLASTIC, 0.07);

  /* Its mouth sags a little, as plastic does. */
  cairo_move_to (cr, left, top - 3);
  cairo_curve_to (cr, middle - 20, top + 1, middle + 20, top + 1, right, top - 3);
  pp_paint_stroke_preserve (cr, 0.8, PLASTIC, 0.4);
  cairo_line_to (cr, right, bottom);
  cairo_line_to (cr, left, bottom);
  cairo_set_source (cr, sheen);
  cairo_fill (cr);
}

void
pp_binder_art_draw_sleeves (cairo_t *cr, double width, double height, guint is_left)
{
  cairo_rectangle_t first = get_pocket_in_sheet (is_left, 0);

  cairo_scale (cr, width / SHEET_WIDTH, height / SHEET_HEIGHT);
  for (guint i = 0; i < PP_POCKETS_A_PAGE; i++)
    draw_sleeve (cr, get_pocket_in_sheet (is_left, i));

  for (guint seam = 0; seam <= PP_POCKET_COLUMNS; seam++)
    {
      cairo_move_to (cr, first.x + seam * POCKET_WIDTH, first.y);
      cairo_rel_line_to (cr, 0, PP_POCKET_COLUMNS * POCKET_HEIGHT);
      cairo_move_to (cr, first.x, first.y + seam * POCKET_HEIGHT);
      cairo_rel_line_to (cr, PP_POCKET_COLUMNS * POCKET_WIDTH, 0);
    }
  cairo_set_dash (cr, (double[]){ 1.6, 2.4 }, 2, 0);
  pp_paint_stroke (cr, 1.6, PLASTIC, 0.3);
}

void
pp_binder_art_draw_rings (cairo_t *cr, double width, double height, guint n_pages)
{
  static const struct
  {
    double drop;
    double width;
    guint32 color;
    double alpha;
  } strokes[] = {
    { 4, 7, 0x000000, 0.35 },
    { 0, 7, 0x34374e, 1 },
    { -0.6, 5, 0xa9afc9, 1 },
    { -1.6, 1.8, 0xffffff, 0.95 },
  };
  cairo_rectangle_t rings = pp_binder_art_get_rings (n_pages);
  double spine = get_spine (n_pages) - rings.x;

  cairo_scale (cr, width / rings.width, height / rings.height);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  for (guint i = 0; i < N_RINGS; i++)
    for (guint j = 0; j < G_N_ELEMENTS (strokes); j++)
      {
        double y = get_ring_y (i) + MIN (strokes[j].drop, 1);
        double arch = y - 11 + 3 * MAX (strokes[j].drop, 0);

        cairo_move_to (cr, spine - REACH, y);
        cairo_curve_to (cr, spine - REACH + 6, arch, spine + REACH - 6, arch, spine + REACH, y);
        pp_paint_stroke (cr, strokes[j].width, strokes[j].color, strokes[j].alpha);
      }
}
