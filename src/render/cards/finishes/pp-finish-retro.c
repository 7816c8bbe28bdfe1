/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>

#include "render/cards/finishes/pp-finish-styles.h"
#include "render/cards/finishes/pp-study.h"
#include "render/cards/pp-field-panel.h"
#include "render/pp-path.h"

/* The card is a handheld console, and its picture a level on the screen. */

#define N_SHADES 4
#define DOT 0.76 /* in card units, before it is rounded to whole pixels */
#define PLASTIC 0xd6d2c8
#define BEZEL 0x4c4e60
#define NAVY 0x22246c

static const guint32 shades[N_SHADES] = { 0x0f2c28, 0x38704a, 0x8cb85c, 0xe0f0b4 };

static int
measure_dot (cairo_t *cr)
{
  return MAX (1, (int) lround (DOT * pp_study_measure_unit (cr)));
}

static PpStudy *
study_dots (cairo_t *cr)
{
  return pp_study_new (cr, pp_study_measure_unit (cr) / measure_dot (cr));
}

/* A tone near a shade stays flat, as a pixel artist would leave it. @seam is the share of the way
 * between two shades that is dithered. */
static int
dither (float tone, int x, int y, float seam)
{
  static const float order[2][2] = { { -0.375F, 0.125F }, { 0.375F, -0.125F } };

  return CLAMP ((int) (tone * (N_SHADES - 1) + 0.5F + seam * order[y & 1][x & 1]), 0, N_SHADES - 1);
}

/* Dots that are large enough show the gaps between them. */
static void
show_dots (const PpStudy *study, cairo_t *cr)
{
  int dot = measure_dot (cr);

  pp_study_put_back (study, cr, CAIRO_FILTER_NEAREST);
  if (dot < 4)
    return;

  cairo_identity_matrix (cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_ATOP);
  for (int x = 0; x < study->width; x++)
    cairo_rectangle (cr, x * dot, 0, 1, study->height * dot);
  pp_paint_fill (cr, shades[2], 0.2);
  for (int y = 0; y < study->height; y++)
    cairo_rectangle (cr, 0, y * dot, study->width * dot, 1);
  pp_paint_fill (cr, shades[2], 0.2);
}

static gboolean
is_in_cloud (float x, float y)
{
  return y < 2 &&
         (x * x + y * y < 16 || (fabsf (x) - 4.5F) * (fabsf (x) - 4.5F) + (y - 1) * (y - 1) < 7);
}

static int
shade_bricks (int x, int y)
{
  if (y < 3)
    return y == 1 ? 3 : 0;

  return y % 4 == 2 || (x + (y + 1) / 4 * 4) % 8 == 0 ? 0 : y % 4 == 3 ? 2 : 1;
}

static int
shade_level (const PpStudy *study, int x, int y, float shift)
{
  int ground = study->height - (int) (15 * study->unit);
  float u = x / study->unit;
  float v = y / study->unit;
  float height = (ground - y) / study->unit;
  float near = 4 + 11 * fabsf (sinf (u * 0.11F + shift)) - height;
  float far = 12 + 1.1F * fabsf (fmodf (u + 9 * shift, 30) - 15) - height;

  if (y >= ground)
    return shade_bricks (x, y - ground);
  if (near > 0)
    return near < 1.3F / study->unit ? 1 : x % 4 == y % 4 / 2 * 2 && y % 2 == 0 ? 1 : 2;
  if (far > 0)
    return far < 1.2F / study->unit || (x + y) % 2 == 0 ? 2 : 3;
  if (is_in_cloud (u - 12, v - 13) || is_in_cloud (u - 61, v - 11 - shift))
    return 3;

  return dither (0.6F + v / 70, x, y, 1);
}

static void
draw_background (cairo_t *cr, const PpCardStage *stage)
{
  PpRandom random = pp_random_from_text (stage->card->id);
  float shift = 6 * pp_random_unit (&random);
  g_autoptr (PpStudy) study = study_dots (cr);

  for (int y = 0, i = 0; y < study->height; y++)
    for (int x = 0; x < study->width; x++, i++)
      study->colors[i] = pp_tint_of (shades[shade_level (study, x, y, shift)]);
  show_dots (study, cr);
}

/* Returns: how many dots a dot is from the clear, or 3 if it is further */
static int
measure_depth (const PpField *alpha, int x, int y)
{
  for (int depth = 1; depth < 3; depth++)
    if (pp_field_get (alpha, x - depth, y) < 0.5F || pp_field_get (alpha, x + depth, y) < 0.5F ||
        pp_field_get (alpha, x, y - depth) < 0.5F || pp_field_get (alpha, x, y + depth) < 0.5F)
      return depth;

  return 3;
}

static gboolean
touches_figure (const PpField *alpha, int x, int y)
{
  return pp_field_get (alpha, x - 1, y) >= 0.5F || pp_field_get (alpha, x + 1, y) >= 0.5F ||
         pp_field_get (alpha, x, y + 1) >= 0.5F;
}

static void
rework_subject (cairo_t *cr, const PpCardStage *stage)
{
  g_autoptr (PpStudy) study = study_dots (cr);
  g_autoptr (PpField) alpha = pp_study_dup_alpha (study);
  gboolean has_mount = pp_card_stage_has_mount (stage);
  float seam = stage->photo != NULL ? 0.7F : 0.5F;

  pp_study_expose (study, stage);
  pp_study_clarify (study, 1.2F, 0.75F);
  if (stage->photo != NULL)
    pp_study_clarify (study, 4, 0.35F);

  for (int y = 0, i = 0; y < study->height; y++)
    for (int x = 0; x < study->width; x++, i++)
      {
        int depth = alpha->at[i] < 0.5F ? 0 : measure_depth (alpha, x, y);
        int shade = depth == 1                ? 0
                    : depth == 2 && has_mount ? N_SHADES - 1
                                              : dither (study->tone->at[i], x, y, seam);

        /* With so few shades, a figure needs a pale line to stand clear of the level. */
        if (depth == 0 && !has_mount && touches_figure (alpha, x, y))
          study->colors[i] = pp_tint_of (shades[N_SHADES - 1]);
        else
          study->colors[i] = depth > 0 ? pp_tint_of (shades[shade]) : (PpTint){ 0 };
      }
  show_dots (study, cr);
}

static void
trace_mount (cairo_t *cr, double width, double height)
{
  pp_paint_rounded_rect (cr, -width / 2, -height / 2, width, height, 3);
}

static void
draw_body (cairo_t *cr, const PpCardStage *stage)
{
  static const struct
  {
    guint32 color;
    const char *path;
    const char *pixel_path; /* where it differs */
    const char *low_path;   /* the same, to be clear of fields */
  } parts[] = {
    { 0xd83c7c, "R16 7 43 1 0" },
    { 0x7c94f0, "R16 9 43 1 0" },
    { 0x2a2a34,
      "M8 96 L10 96 L10 94 L12 94 L12 96 L14 96 L14 98 L12 98 L12 100 L10 100 L10 98 L8 98 Z", NULL,
      "R7 98.4 4.5 1.5 0 R8.5 96.9 1.5 4.5 0" },
    { 0xb02460, "O62 98 2 2 O67 97 2 2", "R60 97 4 2 0 R61 96 2 4 0 R65 95 4 2 0 R66 94 2 4 0",
      "O62.5 99.4 1.6 1.6 O66.8 98.8 1.6 1.6" },
  };
  gboolean has_fields = pp_field_panel_is_needed (stage->card);

  pp_paint_wash (cr, PLASTIC, 1);
  cairo_rectangle (cr, 0, 0, 75, stage->height + 15);
  pp_paint_fill (cr, BEZEL, 1);
  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    {
      const char *other = stage->is_pixel_art ? parts[i].pixel_path
                          : has_fields        ? parts[i].low_path
                                              : NULL;

      pp_path_trace (cr, other != NULL ? other : parts[i].path);
      pp_paint_fill (cr, parts[i].color, 1);
    }

  /* A pixel card has its number there. */
  if (!stage->is_pixel_art)
    {
      pp_paint_disc (cr, 65, 8.6, 2, 0x24242c, 1);
      pp_paint_disc (cr, 65, 8.6, 1.4, 0xff4838, 1);
      pp_paint_disc (cr, 64.6, 8.2, 0.5, 0xffd8c8, 1);
    }
}

const PpCardStyle pp_style_retro = {
  .draw_background = draw_background,
  .rework_subject = rework_subject,
  .trace_mount = trace_mount,
  .draw_body = draw_body,
  .text_color = NAVY,
  .plaque_color = 0xe0f0b4,
  .foil_loss = 0.6,
};
