/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>

#include "render/cards/finishes/pp-finish-styles.h"
#include "render/cards/finishes/pp-ink-brush.h"
#include "render/cards/finishes/pp-stock.h"
#include "render/pp-path.h"

/* Brush lines over three washes and a hint of colour, before mountains in mist. */

#define PAPER 0xf5edda
#define SOOT 0x17151c
#define VERMILION 0xcf3423

#define N_TOUCHES 24

static cairo_surface_t *
create_paper (void)
{
  const PpField *noise = pp_field_get_noise ();
  cairo_surface_t *paper =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, PP_NOISE_SIDE, PP_NOISE_SIDE);
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (paper);

  for (int y = 0; y < PP_NOISE_SIDE; y++)
    for (int x = 0; x < PP_NOISE_SIDE; x++)
      *pixels++ = PAPER + 0x070707 -
                  0x010101 * (int) (7 * pp_noise (noise, x * 0.625F, y * 0.625F) +
                                    5 * pp_noise (noise, x * 0.125F, y * 0.5F) +
                                    3 * pp_noise (noise, x * 0.125F, y * 0.125F));
  cairo_surface_mark_dirty (paper);

  return paper;
}

static void
paint_paper (cairo_t *cr)
{
  static cairo_surface_t *paper;
  g_autoptr (cairo_surface_t) own = NULL;

  if (g_once_init_enter_pointer (&paper))
    g_once_init_leave_pointer (&paper, create_paper ());

  /* Threads share the pixels, but not a surface. */
  own = cairo_image_surface_create_for_data (cairo_image_surface_get_data (paper),
                                             CAIRO_FORMAT_RGB24, PP_NOISE_SIDE, PP_NOISE_SIDE,
                                             cairo_image_surface_get_stride (paper));
  cairo_save (cr);
  cairo_identity_matrix (cr);
  cairo_set_source_surface (cr, own, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_REPEAT);
  cairo_paint (cr);
  cairo_restore (cr);
}

/* Each bristle runs dry at its own place, and leaves paper between itself and the next. */
static void
sweep (cairo_t *cr, PpRandom *random, PpTouch from, PpTouch to, float bow, int n_bristles)
{
  float length = hypotf (to.x - from.x, to.y - from.y);

  for (int bristle = 0; bristle < n_bristles; bristle++)
    {
      float across = from.spread * (2 * (bristle + 0.5F) / n_bristles - 1);
      float start = 0.04 * pp_random_unit (random);
      float end = 1 - 0.4 * pp_random_unit (random) * (bristle % 2 == 0 ? 1 : 0.2);
      PpTouch touches[N_TOUCHES / 2];

      for (guint i = 0; i < G_N_ELEMENTS (touches); i++)
        {
          float along = pp_mix (start, end, powf (i / (N_TOUCHES / 2.F - 1), 1.6F));
          float aside = (across * (1 - 0.3F * along) + bow * sinf (along * 4.4F)) / length;

          touches[i] = (PpTouch){ pp_mix (from.x, to.x, along) - (to.y - from.y) * aside,
                                  pp_mix (from.y, to.y, along) + (to.x - from.x) * aside,
                                  from.spread / n_bristles * (1.9F - 1.5F * along) };
        }
      pp_ink_trace_stroke (cr, touches, G_N_ELEMENTS (touches));
    }
}

/* Wet at the ridge, and fading into mist below. */
static void
draw_range (cairo_t *cr, const PpCardStage *stage, float row, float top, double strength)
{
  const PpField *noise = pp_field_get_noise ();
  g_autoptr (cairo_pattern_t) mist = cairo_pattern_create_linear (0, top - 4, 0, top + 22);
  PpTouch ridge[2 * N_TOUCHES];

  for (guint i = 0; i < G_N_ELEMENTS (ridge); i++)
    {
      float x = -5 + 1.6F * i;

      ridge[i] = (PpTouch){ x,
                            top - 6 + 19 * pp_noise (noise, i * 0.125F + 0.01F, row) +
                                3.5F * pp_noise (noise, i * 0.5F, row + 3),
                            0.1F + 0.4F * pp_noise (noise, i * 0.375F, row + 5) };
      cairo_line_to (cr, ridge[i].x, ridge[i].y);
    }
  cairo_line_to (cr, stage->width + 5, top + 22);
  cairo_line_to (cr, -5, top + 22);
  pp_paint_add_stop (mist, 0, pp_color_mix (PAPER, 0x283444, strength), 1);
  pp_paint_add_stop (mist, 0.75, pp_color_mix (PAPER, 0x283444, strength / 6), 0.9);
  pp_paint_add_stop (mist, 1, PAPER, 0);
  cairo_set_source (cr, mist);
  cairo_fill (cr);
  for (int i = 0; i < 4; i++)
    pp_ink_trace_stroke (cr, ridge + (gsize) i * N_TOUCHES / 2, N_TOUCHES / 2);
  pp_paint_fill (cr, SOOT, strength);
}

/* A photo would leave only scraps of a landscape. */
static void
wash_under_photo (cairo_t *cr, const PpCardStage *stage)
{
  PpRandom random = pp_random_from_seed (2);

  paint_paper (cr);
  sweep (cr, &random, (PpTouch){ -5, 24, 6 }, (PpTouch){ 30, -5 }, -2, 7);
  sweep (cr, &random, (PpTouch){ stage->width + 5, 34, 5 }, (PpTouch){ stage->width - 20, -4 }, 3,
         7);
  pp_paint_fill (cr, 0x485060, 0.14);
}

static void
draw_background (cairo_t *cr, const PpCardStage *stage)
{
  PpRandom random = pp_random_from_text (stage->card->id);
  float row = pp_random_below (&random, 32);

  if (pp_card_stage_has_mount (stage))
    {
      pp_stock_draw (cr, stage, wash_under_photo, 0);
      return;
    }

  paint_paper (cr);
  pp_paint_disc (cr, stage->width - 12, 12, 9, VERMILION, 0.8);
  draw_range (cr, stage, row, stage->height * 0.27F, 0.35);
  draw_range (cr, stage, row + 9, stage->height * 0.56F, 0.7);
  pp_path_trace (cr, "M3 6 Q6 5 7 7.4 Q8 4.6 11.5 4.4 Q8.4 5.6 7.1 8.8 Q5.8 6 3 6 Z "
                     "M9 11 Q11 10.4 11.7 12 Q12.5 10.2 15 10 Q12.8 11 11.8 13 Q11 11.2 9 11 Z");
  /* Drops that fell from the brush. */
  for (int i = 0; i < 9; i++)
    {
      double x = 2 + 9 * pp_random_unit (&random);

      pp_paint_oval (cr, x, 30 + 16 * pp_random_unit (&random), 1.6 / (i + 2), 1.6 / (i + 2));
    }
  pp_paint_fill (cr, SOOT, 0.85);
}

/* Returns: how much ink lies on a tone. Each wash pools at its rim, as it does in drying. */
static float
find_wash (float tone, float softness)
{
  static const struct
  {
    float below;
    float ink;
  } washes[] = { { 0.66F, 0.11F }, { 0.4F, 0.2F }, { 0.2F, 0.3F } };
  float ink = 0.24F * pp_saturate (1 - 1.25F * tone);

  for (guint i = 0; i < G_N_ELEMENTS (washes); i++)
    {
      float under = washes[i].below - tone;

      if (under > -softness)
        ink += washes[i].ink * pp_ease (-softness, softness, under) *
               (1.25F - 0.25F * pp_saturate (under * 9));
    }

  return ink;
}

/* The picture's colour, as thin paint on the paper. */
static PpTint
stain (PpTint color, float strength)
{
  float most = pp_tint_get_peak (color);
  float gain = strength / (most + 0.25F);
  PpTint paper = pp_tint_of (PAPER + 0x050709);

  return (PpTint){ paper.r * (1 - (most - color.r) * gain), paper.g * (1 - (most - color.g) * gain),
                   paper.b * (1 - (most - color.b) * gain), color.a };
}

/* Returns: how strongly to stain. Warm middle tones take most, so that dark skin is not grey. */
static float
find_photo_paint (PpTint color, float tone)
{
  return 0.25F + pp_ease (0, 0.12F, color.r - color.b) *
                     (0.12F + 2.3F * pp_saturate (0.7F - tone) * pp_saturate (4 * tone - 0.8F));
}

static void
lay_washes (PpStudy *study, gboolean is_photo)
{
  const PpField *noise = pp_field_get_noise ();
  g_autoptr (PpField) tone = pp_field_blur (study->tone, 0.25F * study->unit);
  g_autoptr (PpField) around = is_photo ? pp_field_blur (tone, 0.9F * study->unit) : NULL;
  float step = 1 / study->unit;

  for (int y = 0, i = 0; y < study->height; y++)
    for (int x = 0; x < study->width; x++, i++)
      if (study->colors[i].a > 0)
        {
          float u = x * step;
          float v = y * step;
          float bloom = pp_noise (noise, 0.3F * u + 0.1F * v, 0.3F * v) - 0.5F;
          float tooth = pp_noise (noise, 2.3F * u, 2.3F * v) - 0.5F;
          float streak = pp_noise (noise, 1.1F * (u + 0.8F * v), 0.12F * (v - u) + 20) - 0.5F;
          float lifted = tone->at[i] + (is_photo ? 0 : 0.1F + 0.14F * bloom + 0.1F * streak);
          float paint = is_photo ? find_photo_paint (study->colors[i], lifted) + 0.2F * bloom
                                 : 0.55F * pp_ease (-0.4F, 0.1F, bloom + 0.5F * streak);
          float ink = find_wash (lifted + 0.035F * (bloom + tooth), 0.025F);

          ink *= 1 + 0.1F * tooth + 0.35F * ink * streak + 0.2F * bloom;
          /* A pupil or a nostril is too small for a stroke, and a likeness needs them. */
          if (is_photo)
            ink = pp_mix (ink, 1, 0.8F * pp_ease (0.04F, 0.3F, around->at[i] - study->tone->at[i]));
          study->colors[i] =
              pp_tint_mix (stain (study->colors[i], paint), pp_tint_of (SOOT), pp_saturate (ink));
        }
}

/* A sprite has no room for a stroke, so its own outline is inked, and swells on the shaded side. */
static void
ink_sprite (PpStudy *study)
{
  static const float washes[] = { 0.88F, 0.6F, 0.3F, 0.08F, 0 };
  g_autoptr (PpField) alpha = pp_study_dup_alpha (study);
  g_autoptr (PpField) around = pp_field_blur (study->tone, 1.3F);
  const PpField *noise = pp_field_get_noise ();

  for (int y = 0, i = 0; y < study->height; y++)
    for (int x = 0; x < study->width; x++, i++)
      {
        float tone = study->tone->at[i];
        float pressure = pp_noise (noise, x * 0.2F, y * 0.2F);
        gboolean is_rim = pp_field_get (alpha, x - 1, y) * pp_field_get (alpha, x + 1, y) *
                              pp_field_get (alpha, x, y - 1) * pp_field_get (alpha, x, y + 1) ==
                          0;
        gboolean is_dry = pp_noise (noise, 0.7F * (x + y), 0.07F * (y - x) + 20) > 0.7F;
        float ink = washes[CLAMP ((int) (tone * 5.2F) + is_dry, 0, 4)];

        if (alpha->at[i] == 0 && pressure > 0.4F &&
            pp_field_get (alpha, x, y - 1) + pp_field_get (alpha, x - 1, y) +
                    (pressure > 0.65F) * pp_field_get (alpha, x, y + 1) >
                0)
          {
            study->colors[i] = pp_tint_of (SOOT);
            continue;
          }

        if (is_rim)
          ink = pressure > 0.25F ? 1 : 0.5F;
        else if (tone < around->at[i] - 0.06F)
          ink = pp_most (ink, tone < around->at[i] - 0.115F ? 0.92F : 0.42F);
        study->colors[i] = pp_tint_mix (
            stain (study->colors[i], tone > 0.8F || is_dry ? 0.1F : 0.5F), pp_tint_of (SOOT), ink);
      }
}

/* The brush stops short of a photo's edge, raggedly. */
static void
fray (PpStudy *study)
{
  const PpField *noise = pp_field_get_noise ();
  g_autoptr (PpField) alpha = pp_study_dup_alpha (study);
  g_autoptr (PpField) inside = pp_field_blur (alpha, 3 * study->unit);

  for (int y = 0, i = 0; y < study->height; y++)
    for (int x = 0; x < study->width; x++, i++)
      if (alpha->at[i] > 0 && inside->at[i] < 0.97F)
        {
          float u = x / study->unit;
          float v = y / study->unit;
          float dry = 0.5F + 0.24F * pp_noise (noise, 0.9F * (u + 0.8F * v), 0.1F * (v - u) + 20) +
                      0.18F * pp_noise (noise, 0.22F * (u + 0.8F * v), 0.06F * (v - u) + 9);
          float kept = pp_ease (dry, dry + 0.05F, inside->at[i]);

          study->colors[i].a *= kept;
        }
}

static void
rework_subject (cairo_t *cr, const PpCardStage *stage)
{
  g_autoptr (PpStudy) study = pp_study_new (cr, PP_FINISH_MAX_UNIT);
  gboolean is_photo = stage->photo != NULL;

  pp_study_expose (study, stage);
  if (stage->is_pixel_art)
    {
      ink_sprite (study);
      pp_study_put_back (study, cr, CAIRO_FILTER_NEAREST);
      return;
    }

  if (is_photo)
    pp_study_clarify (study, 4, 0.45F);
  if (pp_card_stage_has_mount (stage))
    fray (study);
  lay_washes (study, is_photo);
  pp_study_put_back (study, cr, CAIRO_FILTER_BILINEAR);
  pp_ink_follow_edges (cr, study, SOOT, is_photo ? 0.023F : 0.016F, is_photo ? 0.9F : 1.75F);
}

static void
trace_mount (cairo_t *cr, double width, double height)
{
  pp_paint_rounded_rect (cr, -width / 2 - 2, -height / 2 - 2.5, width + 4, height + 8, 13);
}

static void
wash_body (cairo_t *cr, const PpCardStage *stage)
{
  PpRandom random = pp_random_from_seed (3);

  paint_paper (cr);
  sweep (cr, &random, (PpTouch){ 14, 8.6F, 2.3F }, (PpTouch){ 70, 9.2F }, 0.9F, 5);
  pp_paint_fill (cr, SOOT, 0.92);
  sweep (cr, &random, (PpTouch){ 2, 92, 8 }, (PpTouch){ 76, 86 }, -1.5F, 7);
  pp_paint_fill (cr, 0x485060, 0.11);
}

static void
draw_body (cairo_t *cr, const PpCardStage *stage)
{
  pp_stock_draw (cr, stage, wash_body, 0);
}

/* The game's initials, cut like a seal's script. */
static void
draw_seal (cairo_t *cr, const PpCardStage *stage)
{
  cairo_translate (cr, stage->width - 10, stage->height - 12);
  pp_paint_rounded_rect (cr, 0, 0, 9, 9, stage->is_pixel_art ? 0 : 1.1);
  pp_paint_fill (cr, VERMILION, 1);
  pp_path_trace (cr, "M1.5 7.5 L1.5 1.5 L3.5 1.5 L3.5 4.5 L1.5 4.5 M3.5 6.5 L3.5 7.5 "
                     "M5.5 5.5 L5.5 1.5 L7.5 1.5 L7.5 3.5 L5.5 3.5 M7.5 5.5 L7.5 7.5 L5.5 7.5");
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_SQUARE);
  pp_paint_stroke (cr, stage->is_pixel_art ? 1 : 0.65, PAPER, 1);
}

const PpCardStyle pp_style_ink = {
  .draw_background = draw_background,
  .rework_subject = rework_subject,
  .trace_mount = trace_mount,
  .draw_body = draw_body,
  .draw_badge = draw_seal,
  .text_color = SOOT,
  .plaque_color = PAPER,
  .foil_loss = 0.55,
};
