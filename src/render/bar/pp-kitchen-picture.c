/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/bar/pp-kitchen-picture.h"

#include <math.h>

#include "core/kitchen/pp-tasting.h"
#include "render/bar/pp-bar-brush.h"
#include "render/neta/pp-dish-art.h"

/* The origin is the middle of the bench's far edge. */
#define HEART_TOP (-58)
#define CHEF_X (-34)
#define CHEF_Y 15
#define DISH_X 33
#define DISH_Y 6
#define STARS_Y (-44)
#define STAR_STEP 12
#define TILES_Y (-36)
#define TILE_SIZE 12
#define CURTAIN_Y (-84)
#define CURTAIN_HEIGHT 19
#define FLAP_WIDTH 26
#define BENCH_DEPTH 16
#define N_CONFETTI 70

typedef struct
{
  int left;
  int top;
  int right;
  int bottom;
} Sight;

static void
draw_wall (cairo_t *cr, const Sight *sight)
{
  int width = sight->right - sight->left;

  pp_brush_rect (cr, sight->left, sight->top, width, -sight->top, 0xb9834f);
  pp_brush_rect (cr, sight->left, TILES_Y, width, -TILES_Y, 0x1f3a44);
  for (int y = TILES_Y; y < 0; y += TILE_SIZE)
    for (int x = pp_brush_align (sight->left, TILE_SIZE); x < sight->right; x += TILE_SIZE)
      {
        guint32 glaze = pp_brush_lighten (0x2f5862, 0.03 * pp_brush_noise (x, y, 3));

        pp_brush_rect (cr, x, y + 1, TILE_SIZE - 1, TILE_SIZE - 1, glaze);
        pp_brush_rect (cr, x + 1, y + 2, 3, 1, pp_brush_lighten (glaze, 0.2));
      }
  pp_brush_wood (cr, sight->left, TILES_Y - 3, width, 3, 0x5e3320);

  for (int x = 78; x < sight->right + 8; x += 17)
    {
      pp_brush_prop (cr, "crockery", x / 17, x, TILES_Y - 3);
      pp_brush_prop (cr, "crockery", x / 17 + 3, -x, TILES_Y - 3);
    }
  pp_brush_glow (cr, DISH_X, -22, 40);
}

static void
draw_curtain (cairo_t *cr, const Sight *sight)
{
  int width = sight->right - sight->left;

  for (int y = CURTAIN_Y - 10; y > sight->top - 10; y -= 10)
    {
      pp_brush_wood (cr, sight->left, y, width, 10, 0x5e3320);
      pp_brush_rect (cr, sight->left, y + 9, width, 1, PP_BAR_INK);
    }
  pp_brush_tint (cr, sight->left, CURTAIN_Y, width, CURTAIN_HEIGHT + 3, PP_BAR_INK, 0.3);
  for (int x = pp_brush_align (sight->left, FLAP_WIDTH); x < sight->right; x += FLAP_WIDTH)
    {
      pp_brush_rect (cr, x, CURTAIN_Y, FLAP_WIDTH - 1, CURTAIN_HEIGHT, 0x2c3870);
      pp_brush_rect (cr, x, CURTAIN_Y, 1, CURTAIN_HEIGHT, 0x3c5098);
      pp_brush_rect (cr, x, CURTAIN_Y + CURTAIN_HEIGHT - 3, FLAP_WIDTH - 1, 1, PP_BAR_PAPER);
      pp_brush_oval (cr, x + 12, CURTAIN_Y + 8, 4, 4, PP_BAR_PAPER, 1);
      pp_brush_oval (cr, x + 12, CURTAIN_Y + 8, 2, 2, PP_BAR_RED, 1);
    }
}

static void
draw_bench (cairo_t *cr, const Sight *sight)
{
  int width = sight->right - sight->left;

  pp_brush_rect (cr, sight->left, -1, width, MAX (sight->bottom, 0) + 1, PP_BAR_INK);
  pp_brush_wood (cr, sight->left, 0, width, BENCH_DEPTH, 0xe9bf82);
  pp_brush_rect (cr, sight->left, 0, width, 1, 0xffe6b4);
  pp_brush_rect (cr, sight->left, BENCH_DEPTH - 1, width, 1, 0xffe6b4);
  pp_brush_wood (cr, sight->left, BENCH_DEPTH, width, 5, 0xb87c44);
  for (int y = BENCH_DEPTH + 6; y < sight->bottom; y += 18)
    for (int x = pp_brush_align (sight->left, 44); x < sight->right; x += 44)
      {
        pp_brush_block (cr, x, y, 43, 17, 0x6b3a22);
        pp_brush_block (cr, x + 16, y + 6, 11, 4, 0xd9952a);
      }

  pp_brush_prop (cr, "soy", 0, 74, 9);
  pp_brush_prop (cr, "cup", 0, -58, 12);
  pp_brush_prop (cr, "rice-tub", 0, -96, 13);
  pp_brush_prop (cr, "boards", 1, 114, 14);

  pp_brush_tint (cr, DISH_X - 28, DISH_Y + 4, 60, 3, 0x5a2408, 0.25);
  pp_brush_block (cr, DISH_X - 30, DISH_Y - 8, 60, 13, 0x8c2a26);
  pp_brush_oval (cr, DISH_X, DISH_Y - 2, 25, 3, 0x3f8a44, 1);
}

static void
draw_stars (cairo_t *cr, const PpKitchenView *view)
{
  for (guint i = 0; i < PP_MAX_STARS; i++)
    {
      gboolean is_landing = view->is_star_landing && i + 1 == view->stars;
      int x = DISH_X + ((int) i - PP_MAX_STARS / 2) * STAR_STEP;

      pp_brush_prop (cr, "star", (i < view->stars) + is_landing, x, STARS_Y - 2 * is_landing);
      for (int side = -1; is_landing && side <= 1; side += 2)
        pp_brush_prop (cr, "sparkle", 1, x + 8 * side, STARS_Y - 3 + 4 * side);
    }
}

/* It bursts from the dish, and flutters down. */
static void
draw_confetti (cairo_t *cr, double seconds)
{
  static const guint32 colors[] = { PP_BAR_GOLD, PP_BAR_PAPER, 0xff9cb0, 0x60c058, 0x6cc8ff };
  double burst = 1 - exp (-4 * seconds);

  for (int i = 0; i < N_CONFETTI; i++)
    {
      double x = DISH_X + (pp_brush_noise (i, 1, 170) - 105) * burst + 3 * sin (5 * seconds + i);
      double y = -14 - pp_brush_noise (i, 2, 80) * burst + (14 + i % 9) * seconds * seconds;
      int turn = (int) (8 * seconds + i) % 2;

      if (y < BENCH_DEPTH)
        pp_brush_rect (cr, (int) x, (int) y, 1 + turn, 2 - turn, colors[i % G_N_ELEMENTS (colors)]);
    }
}

void
pp_kitchen_picture_draw (cairo_t *cr, int width, int height, const PpKitchenView *view)
{
  int top = HEART_TOP - (height - PP_KITCHEN_HEIGHT) * 2 / 3;
  Sight sight = { -width / 2, top, width - width / 2, top + height };

  cairo_translate (cr, -sight.left, -sight.top);
  draw_wall (cr, &sight);
  draw_curtain (cr, &sight);
  pp_bar_draw_chef (cr, CHEF_X, CHEF_Y, view->pose, view->frame, FALSE);
  draw_bench (cr, &sight);
  pp_brush_art (cr, pp_dish_art_get (&view->recipe, view->frame), DISH_X, DISH_Y - view->hop);
  draw_stars (cr, view);
  if (view->confetti > 0)
    draw_confetti (cr, view->confetti);
}
