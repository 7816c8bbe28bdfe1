/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/islands/pp-postcard.h"

#include <glib/gi18n.h>

#include "render/pp-paint.h"

#define PAPER 0xfffaf0
#define INK 0x1d2150
#define BORDER 48
#define WIDTH (PP_POSTCARD_WIDTH - 2 * BORDER)
#define HEIGHT (PP_POSTCARD_HEIGHT - 2 * BORDER)
#define TITLE_WIDTH 860
#define STAMP_WIDTH 230
#define STAMP_HEIGHT 280
#define TOOTH 25

static void
draw_words (cairo_t *cr, const char *text, double y, double size, guint32 color)
{
  g_autoptr (PangoLayout) layout = pp_paint_fit_layout (cr, text, size, TITLE_WIDTH, size * 2.5);

  pango_layout_set_alignment (layout, PANGO_ALIGN_LEFT);
  cairo_move_to (cr, 70, y);
  pango_cairo_layout_path (cr, layout);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  pp_paint_stroke (cr, size * 0.2, INK, 1);
  cairo_move_to (cr, 70, y);
  pp_paint_set_color (cr, color, 1);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

/* It bears the island's tallest piece. */
static void
draw_stamp (cairo_t *cr, const PpWorld *world)
{
  PpCell tallest = pp_cell_blank (0, 0);
  double most = 0;

  for (guint i = 0; i < pp_world_count_cells (world); i++)
    {
      PpCell cell = *pp_world_get_nth (world, i);
      double height;

      cell.terrain_floors = 1;
      height = pp_island_top_height (&cell);
      tallest = height > most ? cell : tallest;
      most = MAX (most, height);
    }

  cairo_translate (cr, WIDTH - STAMP_WIDTH - 70, 50);
  cairo_rotate (cr, 0.07);
  cairo_rectangle (cr, 0, 0, STAMP_WIDTH, STAMP_HEIGHT);
  pp_paint_set_color (cr, PAPER, 1);
  cairo_fill_preserve (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_dash (cr, (double[]){ 0, TOOTH + 0.5 }, 2, 0);
  pp_paint_stroke (cr, TOOTH * 0.7, PAPER, 1);

  cairo_rectangle (cr, 14, 14, STAMP_WIDTH - 28, STAMP_HEIGHT - 28);
  pp_paint_set_gradient (cr, 0, 0, 0x6a4fe0, 0, STAMP_HEIGHT, 0xff9fd0);
  cairo_fill (cr);
  cairo_translate (cr, 0, (STAMP_HEIGHT - STAMP_WIDTH) / 2.0);
  pp_island_iso_draw_cell (cr, &tallest, STAMP_WIDTH);
}

cairo_surface_t *
pp_postcard_draw (const PpWorld *world, const PpIslandScene *scene, const char *name)
{
  cairo_surface_t *card =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, PP_POSTCARD_WIDTH, PP_POSTCARD_HEIGHT);
  g_autoptr (cairo_t) cr = cairo_create (card);
  PpIslandStyle style = { pp_detail_for_scale (WIDTH / 1.8 / world->size), scene->season };
  g_autoptr (PpIslandMesh) mesh =
      pp_island_mesh_new_for_square (world, 0, 0, (int) world->size, style);
  PpIsoView view =
      pp_iso_view_fit (mesh, scene->camera.yaw, MIN (scene->camera.pitch, 0.6), WIDTH, HEIGHT);
  PpIslandScene from_above = *scene;

  from_above.camera.walking = FALSE;
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_BEST);
  pp_paint_wash (cr, PAPER, 1);
  cairo_translate (cr, BORDER, BORDER);
  pp_paint_rounded_rect (cr, 0, 0, WIDTH, HEIGHT, 28);
  cairo_clip (cr);
  pp_island_scene_draw (&from_above, cr, mesh, view, WIDTH, HEIGHT);

  /* Translators: on a postcard, above the name of an island. */
  draw_words (cr, _ ("Greetings from"), 46, 60, 0xffffff);
  draw_words (cr, name, 122, 124, 0xffd45c);
  draw_stamp (cr, world);

  return card;
}
