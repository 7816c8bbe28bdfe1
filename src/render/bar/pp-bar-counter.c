/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/bar/pp-bar-parts.h"

#include "render/neta/pp-dish-art.h"

#define CYPRESS 0xe9bf82
#define LACQUER 0x8c2a26
#define EDGE_HEIGHT 13
#define CASE_Y (PP_BAR_COUNTER_DEPTH + EDGE_HEIGHT + 3)
#define CASE_WIDTH 164
#define CASE_HEIGHT 42
#define TRAYS_IN_ROW 7
#define SAMPLE_STEP 3 /* pixels of a dish to each of its sample in the case */
#define BENCH_DEPTH 34
#define CUP_OFFSET 32

static void
draw_top (cairo_t *cr, const PpBarLayout *layout)
{
  int left = layout->left;
  int width = layout->right - left;

  pp_brush_tint (cr, left, -5, width, 5, PP_BAR_INK, 0.25);
  pp_brush_wood (cr, left, 0, width, PP_BAR_COUNTER_DEPTH, CYPRESS);
  pp_brush_rect (cr, left, -1, width, 1, PP_BAR_INK);
  pp_brush_rect (cr, left, 0, width, 1, 0xffe6b4);
  pp_brush_wood (cr, left, PP_BAR_COUNTER_DEPTH, width, EDGE_HEIGHT, 0xb87c44);
  pp_brush_rect (cr, left, PP_BAR_COUNTER_DEPTH - 1, width, 1, 0xffe6b4);
  pp_brush_rect (cr, left, PP_BAR_COUNTER_DEPTH + EDGE_HEIGHT - 1, width, 1, PP_BAR_INK);
}

static void
draw_place (cairo_t *cr, int x)
{
  pp_brush_oval (cr, x, 20, 32, 15, 0xfff0c8, 0.25);
  pp_brush_tint (cr, x - 26, 32, 56, 3, 0x5a2408, 0.25);
  pp_brush_block (cr, x - 22, 29, 7, 5, 0x6b3a22);
  pp_brush_block (cr, x + 15, 29, 7, 5, 0x6b3a22);
  pp_brush_block (cr, x - 28, 15, 56, 16, 0xa86a38);
  pp_brush_wood (cr, x - 27, 17, 54, 10, 0xc88c4c);

  /* A bamboo leaf, with ginger and wasabi. */
  pp_brush_oval (cr, x, 22, 21, 4, 0x3f8a44, 1);
  pp_brush_rect (cr, x - 24, 22, 46, 1, 0x6cb45a);
  pp_brush_oval (cr, x + 23, 20, 3, 2, 0xffb0a8, 1);
  pp_brush_oval (cr, x - 23, 19, 2, 2, 0xa8d860, 1);

  pp_brush_rect (cr, x + 9, 5, 3, 6, 0x4a72b8);
  pp_brush_rect (cr, x - 16, 6, 32, 1, LACQUER);
  pp_brush_rect (cr, x - 16, 8, 32, 1, LACQUER);
}

/* The mean colour of the square of @art at @left, @top. It fails where that is mostly clear. */
static gboolean
sample_square (const PpPixelArt *art, int left, int top, guint32 *color)
{
  int count = 0;

  for (int y = MAX (top, 0); y < top + SAMPLE_STEP; y++)
    for (int x = left; x < MIN (left + SAMPLE_STEP, art->width); x++)
      {
        guint32 pixel = art->pixels[y * art->width + x];

        if (pixel >> 24 != 0)
          *color = pp_color_mix (*color, pixel & 0xffffff, 1.0 / ++count);
      }

  return 2 * count > SAMPLE_STEP * SAMPLE_STEP;
}

/* A small copy of a dish, with its bottom centre at @x, @y. */
static void
draw_sample (cairo_t *cr, const PpPixelArt *art, int x, int y)
{
  int columns = (art->width + SAMPLE_STEP - 1) / SAMPLE_STEP;

  for (int row = 1; (row - 1) * SAMPLE_STEP < art->height; row++)
    for (int column = 0; column < columns; column++)
      {
        guint32 color = 0;

        if (sample_square (art, column * SAMPLE_STEP, art->height - row * SAMPLE_STEP, &color))
          pp_brush_rect (cr, x - columns / 2 + column, y - row, 1, 1, color);
      }
}

static void
draw_tray (cairo_t *cr, int x, int y, PpRecipe recipe, gboolean is_stocked)
{
  pp_brush_pill (cr, x, y + 11, 20, 4, is_stocked ? 0x24503c : 0x86aab4);
  if (is_stocked)
    draw_sample (cr, pp_dish_art_get (&recipe, 0), x + 10, y + 14);
}

/* It has a tray for each of the dishes from @first on. */
static void
draw_case (cairo_t *cr, int x, guint first, PpMenu menu, const PpRecipe *recipes)
{
  pp_brush_block (cr, x, CASE_Y, CASE_WIDTH, CASE_HEIGHT, 0x8a5430);
  pp_brush_rect (cr, x + 3, CASE_Y + 3, CASE_WIDTH - 6, CASE_HEIGHT - 6, 0x24404e);

  for (int row = 0; row < 2; row++)
    {
      int y = CASE_Y + 5 + row * 17;

      pp_brush_rect (cr, x + 3, y + 12, CASE_WIDTH - 6, 4, 0xb4d4d8);
      for (int ice = 0; ice < 50; ice++)
        pp_brush_rect (cr, x + 3 + pp_brush_noise (ice, row, CASE_WIDTH - 8), y + 11 + ice % 4, 2,
                       1, 0xecfafa);

      for (int column = 0; column < TRAYS_IN_ROW; column++)
        {
          guint dish = first + 2 * column + row;

          draw_tray (cr, x + 6 + column * 22, y, recipes[dish], (menu & PP_MENU_DISH (dish)) != 0);
        }
    }

  pp_brush_rect (cr, x + 3, CASE_Y + 3, CASE_WIDTH - 6, 1, 0xecfafa);
  for (int row = 3; row < CASE_HEIGHT - 3; row++)
    for (int glint = 44; glint < CASE_WIDTH; glint += 84)
      {
        pp_brush_tint (cr, x + glint - row / 2, CASE_Y + row, 7, 1, 0xffffff, 0.16);
        pp_brush_tint (cr, x + glint + 10 - row / 2, CASE_Y + row, 2, 1, 0xffffff, 0.16);
      }
}

static void
draw_crockery (cairo_t *cr, int x)
{
  int first = pp_brush_noise (x, 0, 6);

  pp_brush_block (cr, x, CASE_Y, 58, CASE_HEIGHT, 0x8a5430);
  pp_brush_rect (cr, x + 3, CASE_Y + 3, 52, CASE_HEIGHT - 6, 0x301814);
  pp_brush_rect (cr, x + 3, CASE_Y + 20, 52, 2, 0x8a5430);

  for (int piece = 0; piece < 6; piece++)
    pp_brush_prop (cr, "crockery", first + piece, x + 12 + piece % 3 * 17,
                   CASE_Y + 20 + piece / 3 * 19);
}

/* Boards stand in pairs between the rice tubs, so each of the four comes once in six places. */
static guint
choose_board (int x)
{
  static const guint frames[] = { 0, 0, 1, 2, 0, 3 };

  return frames[(x - pp_brush_align (x, 6 * PP_BAR_SEAT_SPACING)) / PP_BAR_SEAT_SPACING];
}

static void
draw_bench (cairo_t *cr, const PpBarLayout *layout)
{
  int width = layout->right - layout->left;
  int front = PP_BAR_BENCH_Y + BENCH_DEPTH;

  pp_brush_wood (cr, layout->left, PP_BAR_BENCH_Y, width, BENCH_DEPTH, 0x9a5e34);
  pp_brush_rect (cr, layout->left, PP_BAR_BENCH_Y, width, 1, 0xd09858);
  pp_brush_rect (cr, layout->left, front - 4, width, 4, 0x6b3a22);

  for (int x = pp_brush_align (layout->left, PP_BAR_SEAT_SPACING) - 33; x < layout->right + 33;
       x += PP_BAR_SEAT_SPACING)
    {
      if (abs (x) % 198 == 99)
        pp_brush_prop (cr, "rice-tub", 0, x, PP_BAR_BENCH_Y + 28);
      else
        pp_brush_prop (cr, "boards", choose_board (x), x, PP_BAR_BENCH_Y + 26);

      for (int y = front + 2, row = 0; y < layout->bottom; y += 26, row++)
        {
          double shade = MIN (0.7, 0.15 * row);

          pp_brush_block (cr, x - 32, y, 64, 25, pp_brush_darken (0x6b3a22, shade));
          pp_brush_block (cr, x - 6, y + 10, 12, 4, pp_brush_darken (0xd9952a, shade));
        }
    }
}

void
pp_bar_draw_counter (cairo_t *cr, const PpBarLayout *layout, PpMenu menu, const PpRecipe *recipes)
{
  int width = layout->right - layout->left;

  pp_brush_rect (cr, layout->left, 0, width, layout->bottom, 0x301814);
  pp_brush_wood (cr, layout->left, CASE_Y - 1, width, CASE_HEIGHT + 5, 0x4a2a1c);
  draw_top (cr, layout);
  for (int seat = 0; seat < PP_BAR_SEATS; seat++)
    draw_place (cr, pp_bar_seat_x (seat));

  draw_case (cr, -CASE_WIDTH - 1, 0, menu, recipes);
  draw_case (cr, 1, 2 * TRAYS_IN_ROW, menu, recipes);
  for (int x = CASE_WIDTH + 3; x < layout->right; x += 60)
    {
      draw_crockery (cr, x);
      draw_crockery (cr, -x - 58);
    }

  draw_bench (cr, layout);
}

/* Each puff fades from where it is on this beat to where it will be on the next. */
static void
draw_steam (cairo_t *cr, int x, int y, double beats)
{
  static const int curl[] = { 0, 1, 1, 0, -1, -1 };
  int beat = (int) beats;

  for (int puff = 0; puff < 6; puff++)
    for (int ahead = 0; ahead < 2; ahead++)
      pp_brush_tint (cr, x + curl[(beat + ahead + 6 - puff) % 6], y - 2 * puff, 1 + puff / 3, 2,
                     0xffffff, (0.7 - 0.1 * puff) * pp_brush_fade (beats, ahead));
}

void
pp_bar_animate_counter (cairo_t *cr, const PpBarView *view, double beats)
{
  for (int seat = 0; seat < PP_BAR_SEATS; seat++)
    {
      PpGuestPhase phase = view->bar->guests[seat].phase;
      int x = pp_bar_seat_x (seat);

      if (phase < PP_GUEST_CHOOSING || phase > PP_GUEST_PAYING)
        continue;

      pp_brush_prop (cr, "cup", 0, x + CUP_OFFSET - 3, 13);
      draw_steam (cr, x + CUP_OFFSET - 4, 1, beats + seat);
    }

  for (int side = -1; side <= 1; side += 2)
    {
      pp_brush_prop (cr, "soy", 0, side * 174, 26);
      if (pp_bar_has_decor (view->bar->menu, PP_DECOR_BLOSSOMS))
        pp_brush_prop (cr, "blossoms", 0, side * 194, 18);
    }
}
