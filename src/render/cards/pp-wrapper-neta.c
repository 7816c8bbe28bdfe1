/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/cards/pp-wrapper-neta.h"

#include <math.h>

#include "render/cards/pp-wrapper-shape.h"
#include "render/neta/pp-neta-art.h"
#include "render/pp-paint.h"

#define WIDTH PP_NETA_WRAPPER_WIDTH
#define HEIGHT ((int) (WIDTH * PP_WRAPPER_ASPECT + 0.5))
#define TEAR ((int) (HEIGHT * PP_WRAPPER_TEAR_LINE))
#define SEAL 8
#define SUN_Y 40
#define SUN_RADIUS 24
#define SEA_Y 62

#define INK 0x141238
#define PAPER 0xfff3d6
#define RED 0xe8323c
#define GOLD 0xffd23f

/* clang-format off */
static const char *const logo[] = {
  "##...##.######.######...###..",
  "###..##.######.######..#####.",
  "####.##.##.......##...##...##",
  "#######.#####....##...##...##",
  "##.####.#####....##...#######",
  "##..###.##.......##...#######",
  "##...##.######...##...##...##",
  "##...##.######...##...##...##",
};
/* clang-format on */

static void
fill (cairo_t *cr, int x, int y, int width, int height, guint32 color)
{
  pp_paint_set_color (cr, color, 1);
  cairo_rectangle (cr, x, y, width, height);
  cairo_fill (cr);
}

static guint32
sky_at (int x, int y)
{
  double across = x + 0.5 - WIDTH / 2.0;
  double up = SUN_Y - y - 0.5;
  double distance = hypot (across, up);
  gboolean in_ray = (int) floor (atan2 (up, across) / G_PI * 14 + 28.5) % 2 == 0;

  if (distance < SUN_RADIUS)
    return up + (x + y) % 2 * 3 > 13 ? 0xff5a48 : RED;
  if (distance < SUN_RADIUS + 1.5)
    return PAPER;

  return in_ray ? 0xffc878 : PAPER;
}

/* Rows of ringed fans, each overlapping the one behind. */
static gboolean
sea_at (int x, int y, guint32 *color)
{
  static const guint32 rings[] = { 0xe8f8ff, 0x2f7fe0, 0x1c4fb0, 0x7fd0ff, 0x2f7fe0,
                                   0x1c4fb0, 0x7fd0ff, 0x2f7fe0, 0x1c4fb0, 0x1c4fb0 };
  const int radius = G_N_ELEMENTS (rings);

  for (int row = (HEIGHT - SEA_Y) / 6; row >= 0; row--)
    {
      double across = (x + 1 + row % 2 * 9) % 18 - 8.5;
      double up = SEA_Y + radius + 6 * row - y - 0.5;
      int ring = radius - 1 - (int) hypot (across, MAX (up, 0));

      if (ring >= 0)
        {
          *color = pp_color_mix (rings[ring], INK, row < 3 ? 0 : 0.55);
          return TRUE;
        }
    }

  return FALSE;
}

static void
draw_scene (cairo_t *cr)
{
  for (int y = SEAL; y < HEIGHT - SEAL; y++)
    for (int x = 0; x < WIDTH; x++)
      {
        guint32 color;

        if (y < SEA_Y || !sea_at (x, y, &color))
          color = sky_at (x, y);
        fill (cr, x, y, 1, 1, color);
      }
}

static void
draw_dish (cairo_t *cr)
{
  const PpPixelArt *dish = pp_neta_art_get ("salmon", 0);
  const int board = 66;

  fill (cr, 14, board + 3, 7, 6, INK);
  fill (cr, WIDTH - 21, board + 3, 7, 6, INK);
  fill (cr, 15, board + 3, 5, 5, 0xa8662e);
  fill (cr, WIDTH - 20, board + 3, 5, 5, 0xa8662e);
  fill (cr, 6, board - 4, WIDTH - 12, 9, INK);
  fill (cr, 7, board - 3, WIDTH - 14, 7, 0xc98a45);
  fill (cr, 7, board - 3, WIDTH - 14, 5, 0xf0c27c);
  pp_pixel_art_paint (dish, cr, floor ((WIDTH - dish->width) / 2.0), board - dish->height, 1);
}

static void
draw_sparkle (cairo_t *cr, int x, int y)
{
  fill (cr, x - 2, y, 5, 1, 0xffffff);
  fill (cr, x, y - 2, 1, 5, 0xffffff);
}

/* Fills each cell of the logo, grown by @spread on every side. */
static void
stamp_logo (cairo_t *cr, int top, int spread, guint32 upper, guint32 lower)
{
  int left = (WIDTH - 2 * (int) strlen (logo[0])) / 2;

  for (int row = 0; row < (int) G_N_ELEMENTS (logo); row++)
    for (int column = 0; logo[row][column] != '\0'; column++)
      if (logo[row][column] == '#')
        fill (cr, left + 2 * column - spread, top + 2 * row - spread, 2 + 2 * spread,
              2 + 2 * spread, row < 4 ? upper : lower);
}

static void
draw_seals (cairo_t *cr)
{
  for (int x = 0; x < WIDTH; x++)
    {
      guint32 color = x % 2 == 0 ? RED : 0xa81e3c;
      int tooth = ABS (x % 4 - 2);

      if (x > 10 && x < 24)
        color = pp_color_mix (color, PAPER, 0.35);
      fill (cr, x, tooth, 1, SEAL - tooth, color);
      fill (cr, x, HEIGHT - SEAL, 1, SEAL - tooth, color);
      if (x % 4 < 2)
        fill (cr, x, TEAR, 1, 1, RED);
    }

  fill (cr, 0, SEAL - 1, WIDTH, 1, GOLD);
  fill (cr, 0, HEIGHT - SEAL, WIDTH, 1, GOLD);
}

/* Bands of light and shade that puff the pouch, and its sides cut in below the seals. */
static void
draw_sides (cairo_t *cr)
{
  static const struct
  {
    int x;
    int width;
    guint32 color;
    double alpha;
  } bands[] = { { 0, 2, INK, 0.5 },
                { 3, 1, 0xffffff, 0.45 },
                { WIDTH - 5, 5, INK, 0.18 },
                { WIDTH - 2, 2, INK, 0.45 } };

  for (guint i = 0; i < G_N_ELEMENTS (bands); i++)
    {
      pp_paint_set_color (cr, bands[i].color, bands[i].alpha);
      cairo_rectangle (cr, bands[i].x, SEAL, bands[i].width, HEIGHT - 2 * SEAL);
      cairo_fill (cr);
    }

  cairo_set_operator (cr, CAIRO_OPERATOR_CLEAR);
  fill (cr, 0, SEAL + 3, 1, HEIGHT - 2 * SEAL - 6, INK);
  fill (cr, WIDTH - 1, SEAL + 3, 1, HEIGHT - 2 * SEAL - 6, INK);
}

static cairo_surface_t *
create_art (void)
{
  cairo_surface_t *art = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
  g_autoptr (cairo_t) cr = cairo_create (art);

  draw_scene (cr);
  draw_dish (cr);
  draw_sparkle (cr, 25, 27);
  draw_sparkle (cr, 49, 32);
  draw_seals (cr);
  draw_sides (cr);

  cairo_set_operator (cr, CAIRO_OPERATOR_OVER);
  stamp_logo (cr, 84, 2, INK, INK);
  stamp_logo (cr, 82, 2, INK, INK);

  stamp_logo (cr, 82, 0, PAPER, GOLD);

  return art;
}

void
pp_neta_wrapper_draw (cairo_t *cr, double width)
{
  g_autoptr (cairo_surface_t) art = create_art ();
  double x = width / 2;
  double y = width * PP_WRAPPER_ASPECT / 2;
  double across = width;
  double down = 0;
  double room;
  double zoom;
  cairo_matrix_t placement;
  double scale_x;
  double scale_y;

  cairo_user_to_device (cr, &x, &y);
  cairo_user_to_device_distance (cr, &across, &down);
  cairo_surface_get_device_scale (cairo_get_group_target (cr), &scale_x, &scale_y);
  room = hypot (across, down) * scale_x / WIDTH;

  /* With less than a pixel for each of its own, it can only be a smooth thumbnail. */
  zoom = room < 1 - 1e-6 ? room : floor (room + 1e-6);
  cairo_matrix_init (&placement, zoom / scale_x, 0, 0, zoom / scale_y,
                     round (x * scale_x - zoom * WIDTH / 2) / scale_x,
                     round (y * scale_y - zoom * HEIGHT / 2) / scale_y);

  cairo_save (cr);
  cairo_set_matrix (cr, &placement);
  cairo_set_source_surface (cr, art, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr),
                            zoom < 1 ? CAIRO_FILTER_GOOD : CAIRO_FILTER_NEAREST);
  cairo_paint (cr);
  cairo_restore (cr);
}
