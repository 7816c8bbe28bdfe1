/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>

#include "render/cards/pp-card-art.h"
#include "render/cards/pp-card-layers.h"
#include "render/cards/pp-photo.h"
#include "render/pp-paint.h"

/* A photo fills a common card's window. From uncommon up it is a mounted print that floats before
 * a background, so the strongest foil lies round it and never on a face. A cut-out needs no mount.
 */

#define INK 0x140a2e
#define RIM 1.5
#define CORNER 3

/* Width over height. In a window lower than this, a photo gets narrower and keeps its people. */
#define WIDEST 1.4

/* The size of a print, whose middle is the origin. */
typedef struct
{
  double width;
  double height;
} Print;

static double
find_width (const PpCardStage *stage)
{
  return fmin (stage->width, WIDEST * stage->height);
}

static Print
place_print (cairo_t *cr, const PpCardStage *stage)
{
  double zoom = stage->breaks_out ? 0.93 : 0.85;

  cairo_translate (cr, stage->width / 2, stage->height / 2 - (stage->breaks_out ? 6 : 0.8));
  if (stage->breaks_out)
    cairo_rotate (cr, -0.06);

  return (Print){ find_width (stage) * zoom, stage->height * zoom };
}

static void
trace_print (cairo_t *cr, Print print, double outset)
{
  pp_paint_rounded_rect (cr, -print.width / 2 - outset, -print.height / 2 - outset,
                         print.width + 2 * outset, print.height + 2 * outset, CORNER + outset);
}

static void
fill_metal (cairo_t *cr, guint32 color)
{
  static const double lights[] = { 0.9, 0.35, 0.85, 0.1, 0.7, 0.2 };
  const guint last = G_N_ELEMENTS (lights) - 1;
  g_autoptr (cairo_pattern_t) metal = NULL;
  double left, top, right, bottom;

  cairo_path_extents (cr, &left, &top, &right, &bottom);
  metal = cairo_pattern_create_linear (left, top, right, bottom);
  for (guint i = 0; i < G_N_ELEMENTS (lights); i++)
    pp_paint_add_stop (metal, (double) i / last, pp_color_mix (color, 0xffffff, lights[i]), 1);

  pp_paint_set_color (cr, INK, 0.9);
  cairo_set_line_width (cr, 0.8);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke_preserve (cr);
  cairo_set_source (cr, metal);
  cairo_fill (cr);
}

static void
draw_crown (cairo_t *cr, double y, guint32 color)
{
  static const double outline[][2] = { { -7, 0.6 }, { -9.5, -7 }, { -4, -3.6 }, { 0, -9 },
                                       { 4, -3.6 }, { 9.5, -7 },  { 7, 0.6 } };

  for (guint i = 0; i < G_N_ELEMENTS (outline); i++)
    cairo_line_to (cr, outline[i][0], y + outline[i][1]);
  cairo_close_path (cr);
  fill_metal (cr, color);

  for (guint i = 1; i < G_N_ELEMENTS (outline); i += 2)
    {
      cairo_arc (cr, outline[i][0], y + outline[i][1], 1.3, 0, 2 * G_PI);
      fill_metal (cr, color);
    }
  pp_paint_star (cr, 0, y - 2.4, 4, 2, 1.2);
  pp_paint_set_color (cr, pp_color_mix (color, INK, 0.45), 1);
  cairo_fill (cr);
}

/* Two sprays of leaves that hold the print by its lower corners. */
static void
draw_laurels (cairo_t *cr, Print print, guint32 color)
{
  for (int side = -1; side <= 1; side += 2)
    for (int leaf = 9; leaf >= 0; leaf--)
      {
        int pair = leaf / 2;
        double along = (0.5 + pair) / 5 * G_PI_2;

        cairo_save (cr);
        cairo_scale (cr, side, 1);
        cairo_translate (cr, print.width / 2 - 11 + 12 * sin (along),
                         print.height / 2 - 9 + 12 * cos (along));
        cairo_rotate (cr, (leaf % 2 == 0 ? 0.5 : -0.5) - along);
        cairo_move_to (cr, 0, 0);
        cairo_curve_to (cr, 1.5, -2, 4, -1.6, 6, 0);
        cairo_curve_to (cr, 4, 1.6, 1.5, 2, 0, 0);
        fill_metal (cr, color);
        cairo_restore (cr);
      }
}

static void
draw_print (cairo_t *cr, const PpCardStage *stage)
{
  const PpCard *card = stage->card;
  guint32 color = pp_card_set_get_tier_color (card->set, card->rarity);
  Print print = place_print (cr, stage);

  trace_print (cr, print, RIM);
  fill_metal (cr, color);
  trace_print (cr, print, 0);
  pp_photo_set_source (cr, stage->photo, -print.width / 2, -print.height / 2, print.width,
                       print.height);
  cairo_fill_preserve (cr);
  pp_paint_set_color (cr, INK, 0.6);
  cairo_set_line_width (cr, 0.35);
  cairo_stroke (cr);

  if (card->rarity >= PP_RARITY_LEGENDARY)
    draw_crown (cr, -print.height / 2 - 0.5, color);
  if (card->rarity >= PP_RARITY_MYTHIC)
    draw_laurels (cr, print, 0xffc93f);
}

/* It stands a little below the sill, which hides its edge as it bobs. */
static void
draw_unmounted (cairo_t *cr, const PpCardStage *stage)
{
  double zoom = stage->breaks_out ? 1.25 : 1.03;
  double width = find_width (stage) * zoom;
  double height = stage->height * zoom;
  double x = (stage->width - width) / 2;
  double y = stage->height - height + (stage->breaks_out ? 3 : 0.9);

  pp_photo_set_source (cr, stage->photo, x, y, width, height);
  cairo_rectangle (cr, x, y, width, height);
  cairo_fill (cr);
}

/* A finish's mount is upright and has no ornament, which leaves more room for the photo. */
static void
trace_finish_mount (cairo_t *cr, const PpCardStage *stage)
{
  double rise = stage->breaks_out ? 7 : 0;

  cairo_translate (cr, stage->width / 2, (stage->height - rise) / 2);
  stage->style->trace_mount (cr, find_width (stage) - 7, stage->height - 5 + rise);
}

static void
fill_with_photo (cairo_t *cr, cairo_surface_t *photo)
{
  double left, top, right, bottom;

  cairo_path_extents (cr, &left, &top, &right, &bottom);
  pp_photo_set_source (cr, photo, left, top, right - left, bottom - top);
  cairo_fill (cr);
}

void
pp_card_art_draw_rim (cairo_t *cr, const PpCardStage *stage)
{
  trace_finish_mount (cr, stage);
  stage->style->draw_rim (cr);
}

/* A wide photo would lose the people at its sides if it were as tall as the card. It ends behind
 * the words instead, and its reflection fills the rest, and any gap as it is shifted. */
static void
draw_full_bleed (cairo_t *cr, const PpCardStage *stage)
{
  const double bleed = 1;
  double width = stage->width + 2 * bleed;
  double height = width * cairo_image_surface_get_height (stage->photo) /
                  cairo_image_surface_get_width (stage->photo);

  pp_photo_set_source (cr, stage->photo, -bleed, -bleed, width,
                       CLAMP (height, 0.83 * stage->height, stage->height + 2 * bleed));
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_REFLECT);
  cairo_paint (cr);
}

static void
draw_background (cairo_t *cr, const PpCardStage *stage)
{
  pp_card_art_portrait.draw_background (cr, stage);
}

static void
draw_subject (cairo_t *cr, const PpCardStage *stage)
{
  gboolean has_mount = pp_card_stage_has_mount (stage);

  if (stage->style->fills_card)
    draw_full_bleed (cr, stage);
  else if (has_mount && stage->style->trace_mount != NULL)
    {
      trace_finish_mount (cr, stage);
      fill_with_photo (cr, stage->photo);
    }
  else if (!has_mount ||
           (stage->card->rarity < PP_TIER_OF_DEPTH && find_width (stage) == stage->width))
    draw_unmounted (cr, stage);
  else
    draw_print (cr, stage);
}

/* The gloss fades out towards the middle, so that skin keeps its colour. */
static void
draw_foil (cairo_t *cr, const PpCardStage *stage)
{
  double x = stage->width / 2;
  double y = stage->height * 0.4;
  g_autoptr (cairo_pattern_t) fade =
      cairo_pattern_create_radial (x, y, 0, x, y, stage->width * 0.62);

  pp_paint_add_stop (fade, 0.45, 0xffffff, 0.04);
  pp_paint_add_stop (fade, 0.75, 0xffffff, 0.35);
  pp_paint_add_stop (fade, 1, 0xffffff, 0.8);
  cairo_push_group (cr);
  draw_subject (cr, stage);
  cairo_pop_group_to_source (cr);
  cairo_mask (cr, fade);
}

static char *
describe (const PpCard *card)
{
  return pp_card_art_portrait.describe (card);
}

const PpCardArt pp_card_art_photo = {
  .draw_background = draw_background,
  .draw_subject = draw_subject,
  .draw_foil = draw_foil,
  .describe = describe,
};
