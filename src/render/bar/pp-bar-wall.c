/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/bar/pp-bar-parts.h"

#include <math.h>

#define PLASTER 0xb9834f
#define TIMBER 0x5e3320
#define SHELF 0xa86a38

#define CEILING_Y (-162)
#define LINTEL_Y (-119)
#define PANEL_Y (-32)
#define DOOR_TOP (-108)
#define DOOR_LEFT (PP_BAR_DOOR_X - PP_BAR_DOOR_WIDTH / 2)
#define BAY_WIDTH 68
#define FIRST_BAY_X 206
#define PLAQUE_SPACING 9
#define TANK_Y (-72)

static void
draw_beam (cairo_t *cr, const PpBarLayout *layout, int y, int height)
{
  int width = layout->right - layout->left;

  pp_brush_wood (cr, layout->left, y, width, height, TIMBER);
  pp_brush_rect (cr, layout->left, y, width, 1, pp_brush_lighten (TIMBER, 0.2));
  pp_brush_rect (cr, layout->left, y + height - 1, width, 1, PP_BAR_INK);
  pp_brush_tint (cr, layout->left, y + height, width, 3, PP_BAR_INK, 0.25);
}

/* Above the ceiling beam, storeys of paper lattice fade into the roof. */
static void
draw_loft (cairo_t *cr, const PpBarLayout *layout)
{
  int width = layout->right - layout->left;

  for (int y = CEILING_Y, storey = 0; y > layout->top; y -= 38, storey++)
    {
      pp_brush_rect (cr, layout->left, y - 30, width, 30, 0x7a4c30);
      for (int x = pp_brush_align (layout->left, 8); x < layout->right; x += 8)
        pp_brush_rect (cr, x - 1, y - 30, x % 64 == 0 ? 4 : 2, 30, 0x3a1e18);
      pp_brush_rect (cr, layout->left, y - 11, width, 1, 0x3a1e18);
      pp_brush_rect (cr, layout->left, y - 21, width, 1, 0x3a1e18);
      draw_beam (cr, layout, y - 38, 8);
      pp_brush_tint (cr, layout->left, y - 38, width, 38, 0x1e0c14, MIN (0.8, 0.25 + 0.2 * storey));
    }
}

static void
draw_surfaces (cairo_t *cr, const PpBarLayout *layout)
{
  int width = layout->right - layout->left;

  pp_brush_rect (cr, layout->left, CEILING_Y, width, LINTEL_Y - CEILING_Y, 0x6e4228);
  pp_brush_rect (cr, layout->left, LINTEL_Y, width, -LINTEL_Y, PLASTER);
  for (int x = layout->left; x < layout->right; x++)
    pp_brush_tint (cr, x, LINTEL_Y + pp_brush_noise (x, 0, -LINTEL_Y), 2, 1, TIMBER, 0.14);

  for (int x = pp_brush_align (layout->left, 10); x < layout->right; x += 10)
    {
      pp_brush_wood (cr, x, PANEL_Y, 10, -PANEL_Y,
                     pp_brush_darken (0x7c4628, pp_brush_noise (x, 1, 3) * 0.07));
      pp_brush_rect (cr, x, PANEL_Y, 1, -PANEL_Y, 0x472618);
    }

  draw_loft (cr, layout);
  draw_beam (cr, layout, PANEL_Y - 3, 4);
  draw_beam (cr, layout, LINTEL_Y, 6);
  draw_beam (cr, layout, CEILING_Y, 9);
}

static void
draw_post (cairo_t *cr, int x)
{
  pp_brush_tint (cr, x + 4, CEILING_Y + 9, 2, -CEILING_Y, PP_BAR_INK, 0.2);
  pp_brush_rect (cr, x - 4, CEILING_Y + 9, 8, -CEILING_Y, PP_BAR_INK);
  pp_brush_wood (cr, x - 3, CEILING_Y + 9, 6, -CEILING_Y, TIMBER);
  pp_brush_rect (cr, x - 3, CEILING_Y + 9, 1, -CEILING_Y, pp_brush_lighten (TIMBER, 0.2));
  pp_brush_rect (cr, x - 1, LINTEL_Y + 2, 2, 2, 0xd9952a);
}

/* Brush strokes that read as a column of writing, five pixels wide. */
static void
draw_writing (cairo_t *cr, int x, int y, int letters, int seed, guint32 color)
{
  for (int i = 0; i < letters; i++, y += 5)
    {
      pp_brush_rect (cr, x, y + pp_brush_noise (seed, i, 2), 5 - pp_brush_noise (seed, i + 9, 2), 1,
                     color);
      pp_brush_rect (cr, x + 1 + pp_brush_noise (seed, i + 3, 3), y, 1, 4, color);
      pp_brush_rect (cr, x + pp_brush_noise (seed, i + 6, 4), y + 3, 2, 1, color);
    }
}

static void
draw_menu_board (cairo_t *cr, PpMenu menu)
{
  int left = -PP_N_DISHES * PLAQUE_SPACING / 2;
  int top = PP_BAR_TOP + 1;

  pp_brush_block (cr, left - 4, top, 7 - 2 * left + 1, 31,
                  pp_bar_has_decor (menu, PP_DECOR_GOLD) ? 0xe8b038 : SHELF);
  pp_brush_wood (cr, left - 1, top + 3, 2 - 2 * left, 25, 0x3e2018);

  for (int place = 0; place < PP_N_DISHES; place++)
    {
      guint dish = (place + PP_N_NETA) % PP_N_DISHES;
      guint32 tier =
          pp_dish_get (dish).is_house ? 0xd9a860 : pp_rarity_get_color (pp_dish_get (dish).rarity);
      int x = left + place * PLAQUE_SPACING;

      pp_brush_rect (cr, x, top + 5, 8, 22, 0x301814);
      if (menu & PP_MENU_DISH (dish))
        {
          pp_brush_rect (cr, x, top + 5, 8, 21, pp_color_mix (0xf6dca8, tier, 0.3));
          pp_brush_rect (cr, x, top + 5, 8, 4, tier);
          pp_brush_rect (cr, x, top + 25, 8, 1, pp_brush_darken (tier, 0.3));
          draw_writing (cr, x + 1, top + 10, 3, place, 0x4a2a20);
        }
      pp_brush_rect (cr, x + 3, top + 4, 2, 2, 0x9a7038);
    }
}

static void
draw_lantern (cairo_t *cr, int x, int y, guint32 paper)
{
  pp_brush_glow (cr, x, y, 58);
  pp_brush_rect (cr, x, CEILING_Y + 8, 1, y - CEILING_Y - 8, PP_BAR_INK);
  pp_brush_oval (cr, x, y, 12, 15, pp_brush_darken (paper, 0.55), 1);
  pp_brush_oval (cr, x, y, 11, 14, paper, 1);
  pp_brush_oval (cr, x, y, 8, 11, pp_color_mix (paper, 0xffc060, 0.5), 1);
  pp_brush_oval (cr, x, y, 5, 8, pp_color_mix (paper, 0xfff0b0, 0.85), 1);

  for (int row = -10; row <= 11; row += 3)
    {
      int half = (int) (11 * sqrt (1 - row * row / 196.0));

      pp_brush_tint (cr, x - half, y + row, 2 * half, 1, 0x9c2226, 0.22);
    }

  draw_writing (cr, x - 2, y - 7, 3, x, 0x6a1c18);
  pp_brush_block (cr, x - 6, y - 16, 12, 4, 0x3a2420);
  pp_brush_block (cr, x - 6, y + 12, 12, 4, 0x3a2420);
  pp_brush_rect (cr, x - 1, y + 16, 2, 2, PP_BAR_GOLD);
  pp_brush_rect (cr, x - 1, y + 18, 2, 6, PP_BAR_RED);
}

static void
draw_garland (cairo_t *cr, const PpBarLayout *layout, int top)
{
  static const guint32 colors[] = { 0xff6a50, 0xffe0a0, 0xff9ec0, 0xffc040 };

  for (int x = layout->left - 8; x < layout->right + 8; x++)
    {
      int y = top + (int) lround (5 * fabs (sin (x * G_PI / 88)));

      pp_brush_rect (cr, x, y, 1, 1, PP_BAR_INK);
      if (abs (x) % 22 != 11)
        continue;

      pp_brush_glow (cr, x, y + 5, 12);
      pp_brush_oval (cr, x, y + 5, 4, 4, colors[abs (x) / 22 % G_N_ELEMENTS (colors)], 1);
      pp_brush_oval (cr, x, y + 5, 2, 2, PP_BAR_PAPER, 0.8);
      pp_brush_rect (cr, x - 2, y + 9, 4, 1, PP_BAR_INK);
    }
}

static void
draw_doorway (cairo_t *cr)
{
  pp_brush_block (cr, DOOR_LEFT - 4, DOOR_TOP - 4, PP_BAR_DOOR_WIDTH + 8, 8 - DOOR_TOP, TIMBER);
  pp_brush_rect (cr, DOOR_LEFT, DOOR_TOP, PP_BAR_DOOR_WIDTH, -DOOR_TOP, 0x1b2358);

  /* The house across the lane. */
  pp_brush_rect (cr, DOOR_LEFT, -58, 40, 42, 0x161838);
  for (int row = 0; row < 5; row++)
    pp_brush_rect (cr, DOOR_LEFT, -63 + row, 36 + 2 * row, 1, row % 2 ? 0x323a78 : 0x262c62);
  for (int pane = 0; pane < 10; pane++)
    pp_brush_rect (cr, DOOR_LEFT + 5 + pane % 5 * 5, -50 + pane / 5 * 9, 4, 8,
                   pane % 3 ? 0xe8a850 : 0xffcf78);
  pp_brush_oval (cr, DOOR_LEFT + 44, -50, 8, 8, 0xff6a50, 0.2);
  pp_brush_oval (cr, DOOR_LEFT + 44, -50, 3, 5, 0xff6a50, 1);

  pp_brush_rect (cr, DOOR_LEFT, -18, PP_BAR_DOOR_WIDTH, 18, 0x262a54);
  for (int stone = 0; stone < 20; stone++)
    pp_brush_pill (cr, DOOR_LEFT + stone % 5 * 10 + stone / 5 % 2 * 5 + 1, -17 + stone / 5 * 4, 9,
                   3, stone % 5 < 3 ? 0x54486a : 0x383c6a);
}

static void
draw_bottle (cairo_t *cr, int x, int y, int seed)
{
  static const guint32 glass[] = { 0x2f7a4a, 0x6a3418, 0x3a6cc0, 0xe8e0d0, 0x8c2430 };
  guint32 color = glass[abs (seed) % G_N_ELEMENTS (glass)];
  int height = 13 + pp_brush_noise (seed, 1, 4);

  pp_brush_block (cr, x + 2, y - height - 7, 4, 9, color);
  pp_brush_block (cr, x, y - height, 8, height + 1, color);
  pp_brush_rect (cr, x + 3, y - height - 1, 2, 2, color);
  pp_brush_rect (cr, x + 2, y - height - 8, 4, 2, seed % 2 ? PP_BAR_GOLD : PP_BAR_RED);
  pp_brush_rect (cr, x + 2, y - height + 2, 1, 2, PP_BAR_PAPER);
  pp_brush_rect (cr, x + 1, y - 9, 6, 6, 0xf6e6c0);
  pp_brush_rect (cr, x + 3, y - 8, 2, 4, seed % 3 ? 0x4a2a20 : PP_BAR_RED);
}

static void
draw_shelf (cairo_t *cr, int x, int y, int width, int bottles)
{
  pp_brush_tint (cr, x + 1, y + 4, width - 1, 3, PP_BAR_INK, 0.25);
  for (int i = 0; i < MIN (bottles, (width - 4) / 9); i++)
    draw_bottle (cr, x + width - 11 - 9 * i, y, x + y + i);
  pp_brush_block (cr, x, y, width, 4, SHELF);
}

static void
draw_scroll (cairo_t *cr, int x)
{
  pp_brush_tint (cr, x - 12, -105, 28, 64, PP_BAR_INK, 0.2);
  pp_brush_block (cr, x - 14, -108, 28, 64, 0x4a6e62);
  pp_brush_rect (cr, x - 10, -100, 20, 48, 0xf6e6c0);
  pp_brush_oval (cr, x + 3, -90, 5, 5, PP_BAR_RED, 1);
  draw_writing (cr, x - 8, -97, 4, x, 0x4a2a20);
  pp_brush_prop (cr, "wave", 0, x, -52);
  pp_brush_block (cr, x - 16, -46, 32, 4, TIMBER);
}

static void
draw_paper_window (cairo_t *cr, int x)
{
  pp_brush_oval (cr, x, -76, 25, 25, PP_BAR_INK, 1);
  pp_brush_oval (cr, x, -76, 24, 24, TIMBER, 1);
  pp_brush_oval (cr, x, -76, 22, 22, 0xf0c880, 1);
  pp_brush_oval (cr, x, -76, 15, 15, 0xffe2a4, 1);

  for (int offset = -14; offset <= 14; offset += 7)
    {
      int half = (int) sqrt (23 * 23 - offset * offset);

      pp_brush_rect (cr, x + offset, -76 - half, 1, 2 * half, SHELF);
      if (offset % 2 == 0)
        pp_brush_rect (cr, x - half, -76 + offset, 2 * half, 1, SHELF);
    }
}

static void
draw_tank (cairo_t *cr, int x)
{
  pp_brush_block (cr, x - 26, TANK_Y, 52, 31, 0x30485a);
  pp_brush_rect (cr, x - 24, TANK_Y + 3, 48, 26, 0x2a9ab8);
  pp_brush_rect (cr, x - 24, TANK_Y + 3, 48, 9, 0x48bcd0);
  pp_brush_rect (cr, x - 24, TANK_Y + 3, 48, 1, 0xc0f4f4);
  pp_brush_rect (cr, x - 24, TANK_Y + 26, 48, 3, 0xe0c890);
  pp_brush_prop (cr, "tank", 0, x, TANK_Y + 29);
}

/* The bays are numbered outwards, left and right by turns. */
static void
draw_bay (cairo_t *cr, int x, int bay, PpMenu menu)
{
  int dishes = pp_bar_count_card_dishes (menu);

  if (bay % 5 == 0)
    draw_scroll (cr, x);
  else if (bay % 5 == 1 || bay % 5 == 4)
    {
      gboolean has_tank = bay == 1 && pp_bar_has_decor (menu, PP_DECOR_FISH_TANK);

      draw_shelf (cr, x - 28, -80, 56, 2 + dishes / 4);
      draw_shelf (cr, x - 28, -42, 56, has_tank ? 0 : 1 + dishes / 3);
      if (has_tank)
        draw_tank (cr, x);
    }
  else
    draw_paper_window (cr, x);
}

void
pp_bar_draw_wall (cairo_t *cr, const PpBarLayout *layout, PpMenu menu)
{
  int dishes = pp_bar_count_card_dishes (menu);
  int reach = layout->right + BAY_WIDTH;

  draw_surfaces (cr, layout);
  draw_doorway (cr);
  pp_bar_draw_window (cr, menu);
  draw_menu_board (cr, menu);
  draw_shelf (cr, 92, -80, 74, 1 + dishes / 3);
  draw_shelf (cr, 92, -42, 74, dishes / 7);
  if (pp_bar_has_decor (menu, PP_DECOR_DARUMA))
    pp_brush_prop (cr, "daruma", 0, -33, -40);
  if (pp_bar_has_decor (menu, PP_DECOR_BONSAI))
    pp_brush_prop (cr, "bonsai", 0, 33, -40);

  for (int x = FIRST_BAY_X, bay = 0; x < reach; x += BAY_WIDTH, bay += 2)
    for (int side = -1; side <= 1; side += 2)
      {
        draw_post (cr, side * (x - BAY_WIDTH / 2));
        draw_bay (cr, side * x, bay + (side > 0), menu);
      }

  for (int side = -1; side <= 1; side += 2)
    {
      draw_lantern (cr, side * 156, -134, PP_BAR_RED);
      for (int x = FIRST_BAY_X, bay = 0; x < reach; x += BAY_WIDTH, bay++)
        draw_lantern (cr, side * x, -137, bay % 2 ? PP_BAR_RED : 0xf0c880);
    }

  if (pp_bar_has_decor (menu, PP_DECOR_GARLAND))
    draw_garland (cr, layout, CEILING_Y - 4);
}

static void
draw_noren (cairo_t *cr, guint32 cloth, int beat)
{
  static const int sway[] = { 0, 1, 1, 0, -1, -1 };
  int x = PP_BAR_DOOR_X;

  pp_brush_rect (cr, DOOR_LEFT, DOOR_TOP, PP_BAR_DOOR_WIDTH, 8, cloth);
  for (int panel = 0; panel < 3; panel++)
    for (int part = 0; part < 2; part++)
      {
        int left = DOOR_LEFT + panel * 19 + part * sway[(beat / 3 + panel) % G_N_ELEMENTS (sway)];
        int top = DOOR_TOP + part * 30;

        pp_brush_rect (cr, left, top, 18, part ? 11 : 30, cloth);
        pp_brush_rect (cr, left + 15, top, 3, part ? 11 : 30, pp_brush_darken (cloth, 0.25));
        for (int wave = 0; wave < 18 && part; wave++)
          pp_brush_rect (cr, left + wave, top + 6 + wave / 3 % 2, 1, 2, 0xdfe4ff);
      }

  /* The crest is a fish in a ring. */
  pp_brush_oval (cr, x, DOOR_TOP + 17, 11, 11, PP_BAR_PAPER, 1);
  pp_brush_oval (cr, x, DOOR_TOP + 17, 9, 9, cloth, 1);
  pp_brush_oval (cr, x - 2, DOOR_TOP + 17, 5, 3, PP_BAR_PAPER, 1);
  for (int fin = 1; fin <= 3; fin++)
    pp_brush_rect (cr, x + 2 + fin, DOOR_TOP + 17 - fin, 1, 2 * fin, PP_BAR_PAPER);
  pp_brush_rect (cr, x - 5, DOOR_TOP + 16, 1, 1, cloth);
  pp_brush_block (cr, DOOR_LEFT - 6, DOOR_TOP - 1, PP_BAR_DOOR_WIDTH + 12, 4, 0xd9b060);
}

static void
draw_fish (cairo_t *cr, int beat, int y)
{
  int lap = beat % 72;

  cairo_save (cr);
  cairo_translate (cr, FIRST_BAY_X, y);
  cairo_scale (cr, lap < 36 ? 1 : -1, 1);
  pp_brush_prop (cr, "fish", beat / 2, lap % 36 - 18, 0);
  cairo_restore (cr);
}

void
pp_bar_animate_wall (cairo_t *cr, PpMenu menu, double beats)
{
  int beat = (int) beats;
  gboolean is_famous = pp_bar_has_decor (menu, PP_DECOR_GOLD);

  pp_bar_animate_window (cr, menu, beats);
  draw_noren (cr, is_famous ? 0x9c2230 : 0x30509a, beat);
  pp_brush_prop (cr, is_famous ? "gold-cat" : "cat", beat / 2, 103, -42);

  if (pp_bar_has_decor (menu, PP_DECOR_FISH_TANK))
    {
      draw_fish (cr, beat, TANK_Y + 13);
      draw_fish (cr, beat * 2 / 3 + 50, TANK_Y + 22);
    }
}
