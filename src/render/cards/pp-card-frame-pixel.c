/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>

#include "render/cards/pp-card-frame.h"
#include "render/cards/pp-sushi-scene.h"
#include "render/pixel/pp-pixel-art.h"
#include "render/pixel/pp-pixel-font.h"
#include "render/pp-paint.h"

#define INK 0x140c24
#define PAPER 0xfff4dc
#define GOLD 0xf0bc48
#define MIDDLE (PP_CARD_COLUMNS / 2.0)
#define PIP_STEP 6
#define LINE_WIDTH 63
#define GAIN_COLOR 0xffd44f

static guint32
lighten (guint32 color)
{
  return pp_color_mix (color, 0xffffff, 0.55);
}

static guint32
darken (guint32 color)
{
  return pp_color_mix (color, 0x301040, 0.42);
}

/* Adds a rectangle with @cut pixels off each corner. */
static void
trace_box (cairo_t *cr, int x, int y, int width, int height, int cut)
{
  for (int i = 0; i <= cut; i++)
    cairo_rectangle (cr, x + cut - i, y + i, width - 2 * (cut - i), height - 2 * i);
}

static void
fill_box (cairo_t *cr, guint32 color, int x, int y, int width, int height, int cut)
{
  pp_paint_set_color (cr, color, 1);
  trace_box (cr, x, y, width, height, cut);
  cairo_fill (cr);
}

static void
trace_inset (cairo_t *cr, int inset, int cut)
{
  trace_box (cr, inset, inset, PP_CARD_COLUMNS - 2 * inset, PP_CARD_ROWS - 2 * inset, cut);
}

static void
fill_inset (cairo_t *cr, guint32 color, int inset, int cut)
{
  pp_paint_set_color (cr, color, 1);
  trace_inset (cr, inset, cut);
  cairo_fill (cr);
}

static void
draw_border (cairo_t *cr, guint32 color)
{
  fill_inset (cr, INK, 0, 3);
  fill_inset (cr, darken (color), 1, 2);
  fill_box (cr, lighten (color), 1, 1, PP_CARD_COLUMNS - 3, PP_CARD_ROWS - 3, 2);
  fill_inset (cr, color, 2, 2);
  fill_inset (cr, INK, 4, 1);
}

static void
fill_ring (cairo_t *cr, int inset)
{
  cairo_push_group (cr);
  trace_inset (cr, 1, 2);
  cairo_fill (cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_CLEAR);
  trace_inset (cr, inset, 1);
  cairo_fill (cr);
  cairo_pop_group_to_source (cr);
  cairo_paint (cr);
}

static void
fill_border (cairo_t *cr)
{
  fill_ring (cr, 4);
}

static void
fill_thin_border (cairo_t *cr)
{
  fill_ring (cr, 3);
}

static void
draw_heading (cairo_t *cr, guint32 color)
{
  for (int i = -1; i <= 1; i++)
    fill_box (cr, pp_color_mix (INK, color, 0.45), 17 + 2 * ABS (i), 9 + 2 * i, 42 - 4 * ABS (i), 1,
              0);
}

static void
draw_number (cairo_t *cr, const PpCard *card, guint32 color)
{
  g_autofree char *number = g_strdup_printf ("%02u", card->index + 1);

  pp_paint_set_color (cr, color, 1);
  pp_pixel_font_draw (PP_PIXEL_FONT_SMALL, cr, number, 62, 7);
}

/* What follows a colon is the gain, which gets a row and a colour of its own. */
static void
draw_line (cairo_t *cr, const char *line, guint32 color, guint32 gain_color)
{
  gboolean is_small = pp_pixel_font_covers (PP_PIXEL_FONT_SMALL, line);
  g_auto (GStrv) parts = g_strsplit (line, ": ", is_small ? 2 : 1);
  g_auto (GStrv) rows = pp_pixel_font_wrap (PP_PIXEL_FONT_SMALL, parts[0], LINE_WIDTH,
                                            is_small && parts[1] == NULL ? 3 : 2);
  int step = is_small ? 7 : 10;
  int y = 88 - step * ((int) g_strv_length (rows) + (parts[1] != NULL)) / 2;

  pp_paint_set_color (cr, color, 1);
  for (int i = 0; rows[i] != NULL; i++, y += step)
    pp_pixel_font_draw_centered (PP_PIXEL_FONT_SMALL, cr, rows[i], MIDDLE, y);

  pp_paint_set_color (cr, gain_color, 1);
  if (parts[1] != NULL)
    pp_pixel_font_draw_centered (PP_PIXEL_FONT_SMALL, cr, parts[1], MIDDLE, y);
}

static cairo_rectangle_int_t
find_window (const PpCard *card, const char *line)
{
  return (cairo_rectangle_int_t){ 5, 15, 65, 50 };
}

static void
draw_body (cairo_t *cr,
           const PpCardStage *stage,
           const char *line,
           const cairo_rectangle_int_t *window)
{
  const PpCard *card = stage->card;
  const PpCardStyle *style = stage->style;
  guint32 color = pp_card_set_get_tier_color (card->set, card->rarity);

  if (style->draw_body != NULL)
    {
      cairo_save (cr);
      trace_inset (cr, 5, 0);
      cairo_clip (cr);
      style->draw_body (cr, stage);
      cairo_restore (cr);
      fill_box (cr, INK, 60, 5, 10, 8, 0);
    }
  else
    {
      fill_inset (cr, pp_color_mix (0x1c1430, color, 0.13), 5, 0);
      draw_heading (cr, color);
    }

  cairo_push_group (cr);
  draw_border (cr, color);
  cairo_pop_group_to_source (cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_DEST_OVER);
  cairo_paint (cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_OVER);

  fill_box (cr, INK, 4, window->y - 1, PP_CARD_COLUMNS - 8, 1, 0);
  fill_box (cr, color, 4, window->y - 2, PP_CARD_COLUMNS - 8, 1, 0);
  draw_number (cr, card, color);
  if (line != NULL)
    draw_line (cr, line, style->draw_body != NULL ? style->text_color : PAPER,
               style->draw_body != NULL ? style->text_color : GAIN_COLOR);

  cairo_set_operator (cr, CAIRO_OPERATOR_CLEAR);
  fill_box (cr, 0, window->x, window->y, window->width, window->height, 0);
}

static void
draw_overlay (cairo_t *cr,
              const PpCard *card,
              const char *line,
              const cairo_rectangle_int_t *window)
{
  guint32 color = pp_card_set_get_tier_color (card->set, card->rarity);

  draw_border (cr, color);
  cairo_set_operator (cr, CAIRO_OPERATOR_CLEAR);
  fill_inset (cr, 0, 3, 1);
  cairo_set_operator (cr, CAIRO_OPERATOR_DEST_OVER);
  for (int top = 71; top < 79; top += 2)
    {
      cairo_rectangle (cr, 3, top, PP_CARD_COLUMNS - 6, PP_CARD_ROWS - 3 - top);
      pp_paint_fill (cr, INK, 0.3);
    }

  cairo_set_operator (cr, CAIRO_OPERATOR_OVER);
  for (int i = 0; i < 12; i++)
    {
      int row = i / 3;

      pp_paint_set_color (cr, INK, 1);
      pp_pixel_font_draw_centered (PP_PIXEL_FONT_BOLD, cr, card->name, MIDDLE + i % 3 - 1,
                                   67 + row);
    }
  pp_paint_set_color (cr, 0xffffff, 1);
  pp_pixel_font_draw_centered (PP_PIXEL_FONT_BOLD, cr, card->name, MIDDLE, 68);
  if (line != NULL)
    draw_line (cr, line, PAPER, GAIN_COLOR);
}

static void
stamp (cairo_t *cr, const PpPixelArt *shape, guint32 color, int x, int y)
{
  pp_paint_set_color (cr, color, 1);
  cairo_mask_surface (cr, shape->surface, x, y);
}

static gboolean
covers (const PpPixelArt *shape, int x, int y)
{
  return x >= 0 && y >= 0 && x < shape->width && y < shape->height &&
         shape->pixels[y * shape->width + x] != 0;
}

static void
draw_gem (cairo_t *cr, PpRarity tier, guint32 color, int left, int top)
{
  const PpPixelArt *shape = pp_pixel_art_get_frame ("cards/gems", tier);

  for (int i = 0; i < 9; i++)
    stamp (cr, shape, INK, left + i % 3 - 1, top + i / 3 - 1);

  for (int y = 0; y < shape->height; y++)
    for (int x = 0; x < shape->width; x++)
      {
        gboolean lit = !covers (shape, x - 1, y) || !covers (shape, x, y - 1);
        gboolean shaded = !covers (shape, x, y + 1) || (x > 5 && y > 5);

        if (covers (shape, x, y))
          fill_box (cr,
                    lit                ? PAPER
                    : shaded           ? darken (color)
                    : x <= 5 && y <= 5 ? lighten (color)
                                       : color,
                    left + x, top + y, 1, 1, 0);
      }
}

static void
draw_pips (cairo_t *cr, int count, guint32 color)
{
  int width = count * PIP_STEP + 3;
  int left = (PP_CARD_COLUMNS - width) / 2;

  fill_box (cr, INK, left, 97, width, 8, 1);
  for (int i = 0; i < count; i++)
    {
      fill_box (cr, color, left + 2 + i * PIP_STEP, 99, 5, 5, 2);
      fill_box (cr, 0xffffff, left + 3 + i * PIP_STEP, 100, 3, 3, 1);
    }
}

static void
draw_plaque (cairo_t *cr, const char *name, guint32 color, guint32 paper, int y)
{
  fill_box (cr, INK, 1, y, PP_CARD_COLUMNS - 2, 14, 2);
  fill_box (cr, color, 2, y + 1, PP_CARD_COLUMNS - 4, 12, 1);
  fill_box (cr, darken (color), 3, y + 12, PP_CARD_COLUMNS - 6, 1, 0);
  fill_box (cr, paper, 8, y + 1, PP_CARD_COLUMNS - 16, 11, 0);
  fill_box (cr, 0xdcc4a0, 8, y + 12, PP_CARD_COLUMNS - 16, 1, 0);
  fill_box (cr, darken (color), 4, y + 5, 2, 3, 0);
  fill_box (cr, darken (color), PP_CARD_COLUMNS - 6, y + 5, 2, 3, 0);

  pp_paint_set_color (cr, INK, 1);
  pp_pixel_font_draw_centered (PP_PIXEL_FONT_BOLD, cr, name, MIDDLE, y + 3);
}

static void
draw_tier (cairo_t *cr, const PpCard *card, guint32 color, int y)
{
  g_auto (GStrv) tier = pp_pixel_font_wrap (
      PP_PIXEL_FONT_SMALL, pp_card_set_get_tier_label (card->set, card->rarity), LINE_WIDTH - 6, 1);
  int width = pp_pixel_font_measure (PP_PIXEL_FONT_SMALL, tier[0]) + 6;

  fill_box (cr, INK, (PP_CARD_COLUMNS - width) / 2, y, width, 9, 1);
  pp_paint_set_color (cr, lighten (color), 1);
  pp_pixel_font_draw_centered (PP_PIXEL_FONT_SMALL, cr, tier[0], MIDDLE, y + 1);
}

static void
draw_marks (cairo_t *cr, const PpCardStage *stage, const cairo_rectangle_int_t *window)
{
  const PpCard *card = stage->card;
  const PpCardStyle *style = stage->style;
  guint32 color = pp_card_set_get_tier_color (card->set, card->rarity);

  if (!style->fills_card)
    {
      draw_tier (cr, card, color, 57);
      draw_plaque (cr, card->name, color, style->draw_body != NULL ? style->plaque_color : PAPER,
                   63);
    }
  draw_gem (cr, card->rarity, color, 2, 2);
  draw_pips (cr, (int) card->rarity + 1, color);
}

void
pp_card_frame_pixel_draw_plain (cairo_t *cr, guint32 color, const char *heading, const char *name)
{
  const int room = PP_CARD_COLUMNS - 16;
  PpPixelFont font = pp_pixel_font_measure (PP_PIXEL_FONT_BOLD, name) <= room ? PP_PIXEL_FONT_BOLD
                                                                              : PP_PIXEL_FONT_SMALL;
  g_auto (GStrv) title = pp_pixel_font_wrap (font, name, room, 1);

  cairo_push_group (cr);
  draw_border (cr, color);
  fill_box (cr, color, 4, 16, PP_CARD_COLUMNS - 8, 1, 0);
  cairo_set_operator (cr, CAIRO_OPERATOR_CLEAR);
  fill_box (cr, 0, 5, 18, PP_CARD_COLUMNS - 10, PP_CARD_ROWS - 23, 0);
  cairo_pop_group_to_source (cr);
  cairo_paint (cr);

  draw_plaque (cr, "", color, PAPER, 84);
  pp_pixel_font_draw_centered (font, cr, title[0], MIDDLE, font == PP_PIXEL_FONT_BOLD ? 87 : 88);
  pp_paint_set_color (cr, lighten (color), 1);
  pp_pixel_font_draw_centered (PP_PIXEL_FONT_SMALL, cr, heading, MIDDLE, 8);
}

static void
fill_disc (cairo_t *cr, guint32 color, double x, double y, double radius)
{
  pp_paint_set_color (cr, color, 1);
  cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
  cairo_fill (cr);
}

/* A slice of a roll, as a family crest. */
static void
draw_crest (cairo_t *cr, double x, double y)
{
  static const struct
  {
    guint32 color;
    double radius;
  } rings[] = {
    { INK, 24.4 }, { GOLD, 23.4 },     { INK, 21.4 },      { 0xd8343c, 20.4 },
    { INK, 15.4 }, { 0x24503c, 14.4 }, { 0xdcd0c0, 12.4 }, { 0xfffaf0, 11.4 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rings); i++)
    fill_disc (cr, rings[i].color, x, y, rings[i].radius);
  for (int i = 0; i < 14; i++)
    fill_box (cr, 0xdcd0c0, (int) (x - 0.5 + (8 + i % 2 * 1.5) * cos (i * G_PI / 7)),
              (int) (y + (8 + i % 2 * 1.5) * sin (i * G_PI / 7)), 2, 1, 0);

  fill_box (cr, 0x58b048, (int) x, (int) y - 5, 6, 7, 1);
  fill_box (cr, 0xffd040, (int) x - 2, (int) y + 1, 7, 5, 1);
  fill_box (cr, 0xf0683c, (int) x - 5, (int) y - 5, 7, 9, 1);
  fill_box (cr, 0xffb488, (int) x - 4, (int) y - 3, 4, 1, 0);
  fill_box (cr, 0xffb488, (int) x - 3, (int) y, 4, 1, 0);
}

static void
draw_back (cairo_t *cr)
{
  static const guint32 sea[] = { 0x6c88d8, 0x1c2868, 0x141c50, 0x30449c };

  draw_border (cr, GOLD);
  cairo_save (cr);
  trace_inset (cr, 5, 0);
  cairo_clip (cr);
  cairo_translate (cr, -8, -5);
  pp_sushi_scene_draw_waves (cr, sea, PP_CARD_COLUMNS + 8, PP_CARD_ROWS + 5);
  cairo_restore (cr);

  draw_crest (cr, MIDDLE, 45.5);
  fill_box (cr, INK, 18, 73, 39, 15, 2);
  fill_box (cr, GOLD, 19, 74, 37, 13, 1);
  fill_box (cr, INK, 20, 75, 35, 11, 1);
  pp_paint_set_color (cr, PAPER, 1);
  pp_pixel_font_draw_centered (PP_PIXEL_FONT_BOLD, cr, "NETA", MIDDLE, 77);
}

static void
draw_sparkle (cairo_t *cr, double x, double y, double reach)
{
  double arm = round (reach);

  cairo_rectangle (cr, floor (x) - arm, floor (y), 2 * arm + 1, 1);
  cairo_rectangle (cr, floor (x), floor (y) - arm, 1, 2 * arm + 1);
  cairo_fill (cr);
}

const PpCardFrame pp_card_frame_pixel = {
  .find_window = find_window,
  .draw_body = draw_body,
  .draw_marks = draw_marks,
  .fill_border = fill_border,
  .draw_overlay = draw_overlay,
  .fill_thin_border = fill_thin_border,
  .draw_back = draw_back,
  .draw_sparkle = draw_sparkle,
};
