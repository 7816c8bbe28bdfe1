/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>

#include "render/cards/finishes/pp-finish-styles.h"
#include "render/cards/finishes/pp-stock.h"
#include "render/cards/finishes/pp-study.h"
#include "render/pp-path.h"

/* Everything is a field of heights, lit from the top left. Ornament is drawn in greys first. */

#define LOW 0x303030
#define HIGH 0xe0e0e0
#define N_GOLDS 9

/* Returns: the gold that reflects @light, from 0 to 1. Pixel art has no tones between these. */
static inline PpTint
find_gold (float light, float alpha, gboolean is_stepped)
{
  static const PpTint golds[N_GOLDS + 1] = {
    { 0.14F, 0.06F, 0.02F }, { 0.31F, 0.15F, 0.03F }, { 0.49F, 0.27F, 0.05F },
    { 0.67F, 0.42F, 0.08F }, { 0.83F, 0.58F, 0.14F }, { 0.95F, 0.73F, 0.24F },
    { 1.00F, 0.85F, 0.42F }, { 1.00F, 0.94F, 0.66F }, { 1.00F, 0.99F, 0.90F },
    { 1.00F, 0.99F, 0.90F },
  };
  float place = pp_saturate (light) * (N_GOLDS - 1) + (is_stepped ? 0.5F : 0);
  int index = (int) place;
  PpTint gold = pp_tint_mix (golds[index], golds[index + 1], is_stepped ? 0 : place - index);

  gold.a = alpha;

  return gold;
}

/* Returns: how much a pixel faces the light, from -1 to 1. @relief is in pixels. */
static inline float
find_facing (const PpField *heights, int x, int y, float relief)
{
  const float *at = &heights->at[y * heights->width + x];
  float dx = relief / 2 * (at[x < heights->width - 1] - at[-(x > 0)]);
  float dy = relief / 2 *
             (at[y < heights->height - 1 ? heights->width : 0] - at[y > 0 ? -heights->width : 0]);

  return (0.6F * dx + 0.8F * dy) / sqrtf (1 + dx * dx + dy * dy);
}

/* Broad bands of reflection, without which gold is only yellow. */
static float
find_sheen (const PpStudy *study, int x, int y)
{
  float place = (x + 0.7F * y) / (46 * study->unit) + 0.1F;

  return pp_ease (0, 0.5F, fabsf (place - (int) place - 0.5F)) - 0.5F;
}

static void
chase (cairo_t *cr, const PpCardStage *stage, float ground)
{
  g_autoptr (PpStudy) study = pp_study_new (cr, PP_FINISH_MAX_UNIT);
  g_autoptr (PpField) heights = pp_field_blur (study->tone, 0.3F * study->unit);
  float relief = stage->is_pixel_art ? 0.6F : 1.3F * study->unit;

  for (int y = 0, i = 0; y < study->height; y++)
    for (int x = 0; x < study->width; x++, i++)
      if (study->colors[i].a > 0)
        study->colors[i] = find_gold (ground + 0.42F * study->tone->at[i] +
                                          0.42F * find_facing (heights, x, y, relief) +
                                          0.2F * find_sheen (study, x, y),
                                      study->colors[i].a, stage->is_pixel_art);
  pp_study_put_back (study, cr, CAIRO_FILTER_BILINEAR);
}

/* A tendril that winds in to a bud, with a leaf on its back. */
static void
trace_scroll (cairo_t *cr, double x, double y, double x_size, double y_size)
{
  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, x_size, y_size);
  pp_path_trace (cr,
                 "M-7 3 C-3 3 -3 -3.6 1.4 -3.6 C6 -3.6 6 3.2 1.8 3.2 C-1.2 3.2 -1.4 -1.2 1.4 -1.2 "
                 "C3.4 -1.2 3.2 1.6 1.2 1 C0.4 2.6 4.2 3 4.2 -0.2 C4.2 -3 -0.6 -3.6 -2 0 "
                 "C-3 2.6 -4.6 3.6 -7 3 Z M-4.4 1 Q-7.4 0 -7 -3.4 Q-3.8 -2.4 -4.4 1 Z");
  cairo_restore (cr);
}

static void
chase_background (cairo_t *cr, const PpCardStage *stage)
{
  const int n_rays = stage->is_pixel_art ? 12 : 28;
  const int n_beads = stage->is_pixel_art ? 0 : 48; /* they would be only noise */

  pp_paint_wash (cr, LOW, 1);
  cairo_translate (cr, stage->width / 2, stage->height * 0.46);
  for (int i = 0; i < n_rays; i++)
    {
      cairo_move_to (cr, 0, 0);
      cairo_line_to (cr, 60 * cos (2 * G_PI * i / n_rays), 60 * sin (2 * G_PI * i / n_rays));
      cairo_line_to (cr, 60 * cos (2 * G_PI * (i + 0.5) / n_rays),
                     60 * sin (2 * G_PI * (i + 0.5) / n_rays));
    }
  pp_paint_fill (cr, 0x686868, 1);

  cairo_arc (cr, 0, 0, 27, 0, 2 * G_PI);
  pp_paint_stroke_preserve (cr, 5, 0xb0b0b0, 1);
  pp_paint_stroke (cr, 3.4, 0x101010, 1);
  for (int i = 0; i < n_beads; i++)
    pp_paint_star (cr, 27 * cos (2 * G_PI * i / n_beads), 27 * sin (2 * G_PI * i / n_beads), 6, 1.2,
                   1.2);
  for (int corner = 0; corner < 4 && !stage->is_pixel_art; corner++)
    {
      double x = corner % 2 == 0 ? -1 : 1;
      double y = corner < 2 ? -1 : 1;

      trace_scroll (cr, x * (stage->width / 2 - 6.5), y * (stage->height / 2 - 5) + 2.4, x, -y);
    }
  pp_paint_fill (cr, HIGH, 1);
  chase (cr, stage, 0.11F);
}

/* Returns: (transfer full): how much detail there is round each pixel. Skin counts as detail. */
static PpField *
find_bustle (const PpStudy *study, const PpField *forms)
{
  g_autoptr (PpField) detail = pp_field_new (study->width, study->height);

  for (int i = 0; i < study->width * study->height; i++)
    if (study->colors[i].a > 0)
      detail->at[i] = pp_least (fabsf (study->tone->at[i] - forms->at[i]), 0.07F) +
                      (pp_tint_is_skin (study->colors[i]) ? 0.03F : 0);

  return pp_field_blur (detail, 1.1F * study->unit);
}

/* Returns: the light on rings cut by a lathe, which sink a photo's empty parts behind its people.
 * They stop short of the middle. */
static float
find_turning (const PpStudy *study, int x, int y)
{
  float dx = (x - study->width / 2.F) / study->unit;
  float dy = (y - study->height * 0.53F) / study->unit;
  float radius = sqrtf (dx * dx + dy * dy) + 0.01F;
  float ring = radius / 1.9F;
  float groove = fabsf (ring - (int) ring - 0.5F) - 0.25F;

  return pp_ease (9, 15, radius) * (0.45F * groove * pp_saturate (study->unit - 1) - 0.17F +
                                    0.24F * dx * dy / (radius * radius));
}

/* The outline swells like a coin's, and the tones add the features. They also tarnish the hollows,
 * which is what keeps a likeness: heights alone would make eyes into holes. */
static void
rework_subject (cairo_t *cr, const PpCardStage *stage)
{
  g_autoptr (PpStudy) study = pp_study_new (cr, PP_FINISH_MAX_UNIT);
  g_autoptr (PpField) alpha = pp_study_dup_alpha (study);
  g_autoptr (PpField) swell = pp_field_blur (alpha, 1.6F * study->unit);
  g_autoptr (PpField) forms = NULL;
  g_autoptr (PpField) heights = NULL;
  float tarnish = stage->is_pixel_art ? 0.55F : stage->photo != NULL ? 0.4F : 0.3F;
  gboolean is_photo = stage->photo != NULL;
  g_autoptr (PpField) bustle = NULL;
  float depth = is_photo ? 4 : 3.2F;

  pp_study_expose (study, stage);
  forms = pp_field_blur (study->tone, 1.5F * study->unit);
  heights = pp_field_blur (study->tone, 0.36F * study->unit);
  bustle = is_photo ? find_bustle (study, forms) : NULL;
  for (int i = 0; i < study->width * study->height; i++)
    heights->at[i] =
        alpha->at[i] * (0.9F * heights->at[i] + depth * forms->at[i]) + 3 * swell->at[i];

  for (int y = 0, i = 0; y < study->height; y++)
    for (int x = 0; x < study->width; x++, i++)
      if (alpha->at[i] > 0)
        {
          float tone = study->tone->at[i];
          float facing = find_facing (heights, x, y, 1.25F * study->unit);
          float light = 0.66F + tarnish * (tone - 0.6F) +
                        0.6F * pp_least (tone - forms->at[i], 0.03F) + 0.46F * facing +
                        0.14F * find_sheen (study, x, y);

          if (is_photo)
            light += pp_ease (0.035F, 0.015F, bustle->at[i]) * find_turning (study, x, y);
          study->colors[i] = find_gold (light, alpha->at[i], stage->is_pixel_art);
        }
  pp_study_put_back (study, cr, CAIRO_FILTER_BILINEAR);
}

static void
trace_mount (cairo_t *cr, double width, double height)
{
  pp_paint_rounded_rect (cr, -width / 2, -height / 2, width, height, 0.36 * height);
}

static void
draw_rim (cairo_t *cr)
{
  static const double beads[] = { 0, 2 };

  cairo_set_tolerance (cr, 0.25);
  pp_paint_stroke_preserve (cr, 3.2, 0x3c1c04, 1);
  pp_paint_set_gradient (cr, -20, -25, 0xffe488, 20, 25, 0xb87414);
  cairo_set_line_width (cr, 2.5);
  cairo_stroke_preserve (cr);
  pp_paint_stroke_preserve (cr, 1.4, 0x704008, 1);
  cairo_set_dash (cr, beads, G_N_ELEMENTS (beads), 0);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  pp_paint_stroke (cr, 1.3, 0xfff0b0, 1);
}

static void
chase_body (cairo_t *cr, const PpCardStage *stage)
{
  double top = stage->height + (stage->is_pixel_art ? 27 : 17.4);

  pp_paint_wash (cr, LOW, 1);
  for (int side = -1; side <= 1; side += 2)
    {
      for (int i = 0; i < (stage->is_pixel_art ? 1 : 2); i++)
        trace_scroll (cr, 37.5 + side * (12 + 13 * i), 9, side, i == 0 ? 1 : -1);
      trace_scroll (cr, 37.5 + side * 28, 99.8, 0.8 * side, 0.5);
    }
  pp_paint_star (cr, 37.5, 9, 8, 4.6, 2.4);
  pp_paint_rounded_rect (cr, 4.6, top, 65.8, 97.6 - top, stage->is_pixel_art ? 0 : 3);
  pp_paint_fill (cr, HIGH, 1);
  chase (cr, stage, 0.36F);
}

static void
draw_background (cairo_t *cr, const PpCardStage *stage)
{
  pp_stock_draw (cr, stage, chase_background, 0);
}

static void
draw_body (cairo_t *cr, const PpCardStage *stage)
{
  pp_stock_draw (cr, stage, chase_body, 0);
}

const PpCardStyle pp_style_gilded = {
  .draw_background = draw_background,
  .rework_subject = rework_subject,
  .trace_mount = trace_mount,
  .draw_rim = draw_rim,
  .draw_body = draw_body,
  .text_color = 0x341604,
  .plaque_color = 0xffe488,
  .foil_loss = 0.55,
};
