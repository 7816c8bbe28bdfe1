/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>

#include "render/cards/finishes/pp-cames.h"
#include "render/cards/finishes/pp-finish-styles.h"
#include "render/cards/finishes/pp-stock.h"

/* Panes carry the colour and lead carries the drawing. Features are painted on, as a glazier's
 * are, since lead across a face would scar it. */

#define LEAD 0x16121e
#define CUTTING_UNIT 1.6 /* pixels to a card unit */

static void
lay_lead (cairo_t *cr, double width)
{
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_BEVEL);
  pp_paint_stroke_preserve (cr, width, LEAD, 1);
  /* The light on its crown, where there is room to see it. */
  if (width * pp_study_measure_unit (cr) > 3)
    pp_paint_stroke_preserve (cr, width * 0.25, 0x484454, 1);
  cairo_new_path (cr);
}

/* Returns: how much light comes through, which varies in streaks that each pane has its own way */
static inline float
find_streak (const PpField *noise, float u, float v, int pane)
{
  float slant = pane % 5 * 0.5F - 1;

  return pp_noise (noise, 0.36F * (u + slant * v) + 64 + pane, 0.1F * (v - slant * u) + 64) +
         0.3F * pp_noise (noise, 1.3F * u, 1.3F * v) - 0.65F;
}

/* Thin glass is paler, and thick glass deeper rather than greyer. */
static inline PpTint
light_up (PpTint color, float light)
{
  if (light > 0)
    return pp_tint_mix (pp_tint_scale (color, 1 + 0.7F * light), pp_tint_of (0xfffae0),
                        0.4F * light);

  return pp_tint_mix (
      color,
      (PpTint){ 0.7F * color.r * color.r, 0.7F * color.g * color.g, 0.8F * color.b * color.b },
      pp_least (-light, 1));
}

/* Where a point is in a pattern: which pane, and how far inside it, in card units. */
typedef struct
{
  int pane;
  guint32 color;
  float inset;
} Place;

typedef Place (*PatternFunc) (float x, float y, const PpCardStage *stage, guint32 accent);

static float
measure_to_whole (float value)
{
  return 0.5F - fabsf (value - (int) value - 0.5F);
}

/* A halo, and round it petals where two sets of spirals cross. */
static Place
place_in_rose (float x, float y, const PpCardStage *stage, guint32 accent)
{
  static const guint32 halo[] = { 0xffd860, 0xffb030 };
  static const guint32 band[] = { 0xe01c40, 0xfff0d0 };
  const float inner = 21;
  const float outer = 25;
  float dx = x - PP_CARD_BLEED - stage->width / 2;
  float dy = y - PP_CARD_BLEED - stage->height * 0.45F;
  float radius = sqrtf (dx * dx + dy * dy);
  float turn = (atan2f (dx, dy) / (float) G_PI + 1) * 8;
  float arc = radius * (float) G_PI / 8;
  float rise = (radius - outer) / 15;
  int one = (int) (turn + rise + 8);
  int other = (int) (turn - rise + 8);
  const guint32 petals[] = { accent, 0x1c48e0, 0x14a8c8, 0x5428c8 };

  if (radius < inner)
    return (Place){ (int) turn, halo[(int) turn % 2],
                    pp_least (inner - radius, measure_to_whole (turn) * arc) };
  if (radius < outer)
    return (Place){ 20 + (int) (2 * turn), band[(int) (2 * turn) % 4 == 0],
                    pp_least (pp_least (radius - inner, outer - radius),
                              measure_to_whole (2 * turn) * arc / 2) };

  return (Place){ 7 * one + 3 * other, petals[(one - other) % G_N_ELEMENTS (petals)],
                  pp_least (radius - outer, 9 * pp_least (measure_to_whole (turn + rise + 8),
                                                          measure_to_whole (turn - rise + 8))) };
}

/* A row of jewels above the window, and dark diamonds under the words. */
static Place
place_in_body (float x, float y, const PpCardStage *stage, guint32 accent)
{
  static const guint32 jewels[] = { 0xe01c40, 0xffb030, 0x14b070, 0x2878f0 };
  static const guint32 night[] = { 0x14207c, 0x281670, 0x0e2c74 };
  gboolean is_jewel = y < 20 || y > 97;
  float size = y < 20 ? 11 : 13;
  float one = (x - 37.5F + y - 9) / size + 16.5F;
  float other = (x - 37.5F - y + 9) / size + 16.5F;
  int pane = (int) one + 2 * (int) other;

  return (Place){ pane, is_jewel ? jewels[pane % 4] : night[((int) one + (int) other) % 3],
                  pp_least (is_jewel && y > 20 ? y - 97 : size,
                            0.7F * size *
                                pp_least (measure_to_whole (one), measure_to_whole (other))) };
}

static guint32
find_accent (const PpCardStage *stage)
{
  return pp_card_set_get_tier_color (stage->card->set, stage->card->rarity);
}

/* Glazes what has been drawn on, with @pattern placed from (@left, @top) in the units of @cr. */
static void
glaze (cairo_t *cr, const PpCardStage *stage, PatternFunc pattern, double left, double top)
{
  const PpField *noise = pp_field_get_noise ();
  g_autoptr (PpStudy) study = pp_study_new (cr, PP_FINISH_MAX_UNIT);
  guint32 accent = find_accent (stage);
  float step = 1 / study->unit;

  cairo_user_to_device (cr, &left, &top);
  for (int y = 0, i = 0; y < study->height; y++)
    for (int x = 0; x < study->width; x++, i++)
      if (study->colors[i].a > 0)
        {
          float u = (x + 0.5F - left / study->zoom) * step;
          float v = (y + 0.5F - top / study->zoom) * step;
          Place place = pattern (u, v, stage, accent);
          PpTint glass = pp_tint_of (place.color);
          float light = 0.6F * find_streak (noise, fabsf (u), fabsf (v), place.pane) +
                        0.26F * pp_least (place.inset, 2.6F) - 0.5F +
                        0.09F * (place.pane * 7 % 5 - 2);
          float lead = pp_saturate ((0.42F - place.inset) * study->unit + 0.5F);

          if (stage->is_pixel_art)
            {
              light = roundf (light * 2) / 3 - 0.15F;
              lead = place.inset < 0.48F;
            }
          glass = light_up (glass, light * pp_saturate (4 * pp_tint_get_tone (glass)));
          glass = pp_tint_mix (
              glass, pp_tint_of (place.inset < 0.12F && study->unit > 3 ? 0x403c4c : LEAD), lead);
          glass.a = study->colors[i].a;
          study->colors[i] = glass;
        }
  pp_study_put_back (study, cr, CAIRO_FILTER_BILINEAR);
}

static void
glaze_background (cairo_t *cr, const PpCardStage *stage)
{
  cairo_paint (cr);
  glaze (cr, stage, place_in_rose, -PP_CARD_BLEED, -PP_CARD_BLEED);
}

static void
glaze_body (cairo_t *cr, const PpCardStage *stage)
{
  cairo_paint (cr);
  glaze (cr, stage, place_in_body, 0, 0);
}

/* There is no black or grey glass: the dark is blue or violet, and every colour is purer. */
static PpTint
choose_glass (const PpPane *pane, int index, gboolean is_photo)
{
  static const guint32 darks[] = { 0x1c2c98, 0x40208c, 0x144c8c };
  static const guint32 pales[] = { 0x98dcff, 0xffe8a0, 0xc4c0ff, 0xa8f0d8 };
  PpTint color = pane->color;
  float tone = pp_tint_get_tone (color);
  float peak = pp_tint_get_peak (color);
  float purity = (peak - pp_least (pp_least (color.r, color.g), color.b)) / (peak + 0.12F);
  PpTint grey = { tone, tone, tone, 1 };

  if (pane->is_face && is_photo)
    return pp_tint_mix (color, (PpTint){ 1.35F * tone, 0.98F * tone, 0.66F * tone }, 0.55F);

  color = pp_tint_scale (pp_tint_mix (grey, color, 1.55F), (0.8F * tone + 0.24F) / (tone + 0.04F));
  color = (PpTint){ pp_saturate (color.r), pp_saturate (color.g), pp_saturate (color.b) };

  return pp_tint_mix (color,
                      pp_tint_mix (pp_tint_of (darks[index % 3]), pp_tint_of (pales[index % 4]),
                                   pp_ease (0.15F, 0.9F, tone)),
                      (is_photo ? 0.85F : 0.5F) * pp_ease (0.3F, 0.1F, purity));
}

/* Returns: (transfer full): 1 along the lead, falling away into each pane */
static PpField *
find_seams (const PpPanes *panes)
{
  PpField *seams = pp_field_new (panes->width, panes->height);

  for (int i = panes->width; i < panes->width * (panes->height - 1); i++)
    seams->at[i] =
        panes->map[i - 1] == 0 || panes->map[i - panes->width] == 0
            ? panes->map[i] != 0
            : panes->map[i] != panes->map[i + 1] || panes->map[i] != panes->map[i + panes->width];

  return seams;
}

/* What differs much from its pane, such as an eye, is painted in its own colour. */
static PpTint
paint_pane (PpTint glass, const PpPane *pane, PpTint color, const PpCardStage *stage)
{
  float shade = pp_tint_get_tone (color) - pp_tint_get_tone (pane->color);

  if (stage->is_pixel_art)
    return pp_tint_mix (glass, color, 0.45F);
  if (stage->photo == NULL)
    return pp_tint_mix (glass, color,
                        pp_ease (0.2F, 0.5F, pp_tint_measure_difference (color, pane->color)));
  if (!pane->is_face)
    return pp_tint_mix (glass, color, 0.7F * pp_ease (0.15F, 0.5F, fabsf (shade)));

  /* A face is modelled in two coats of brown, with its lights wiped out. */
  glass = pp_tint_mix (glass, color, 0.4F + 0.25F * pp_ease (0.1F, 0.35F, fabsf (shade)));
  glass = pp_tint_mix (glass, (PpTint){ 0.7F * glass.r, 0.48F * glass.g, 0.36F * glass.b },
                       0.4F * (pp_ease (-0.03F, -0.08F, shade) + pp_ease (-0.18F, -0.24F, shade)));

  return pp_tint_scale (glass, 1 + 0.05F * pp_ease (0.05F, 0.12F, shade));
}

static void
fill_panes (PpStudy *study, const PpPanes *panes, float shrink, const PpCardStage *stage)
{
  const PpField *noise = pp_field_get_noise ();
  g_autofree PpTint *glasses = g_new0 (PpTint, panes->n_panes);
  g_autoptr (PpField) seams = find_seams (panes);
  g_autoptr (PpField) shade = pp_field_blur (seams, 1.1F * study->unit * shrink);
  g_autoptr (PpField) around = pp_field_blur (study->tone, 1.1F * study->unit);
  float step = 1 / study->unit;

  for (int i = 0; i < panes->n_panes; i++)
    glasses[i] = choose_glass (&panes->panes[i], i, stage->photo != NULL);

  for (int y = 0, i = 0; y < study->height; y++)
    for (int x = 0; x < study->width; x++, i++)
      {
        int cell = MIN ((int) ((y + 0.5F) * shrink), panes->height - 1) * panes->width +
                   MIN ((int) ((x + 0.5F) * shrink), panes->width - 1);
        int index = panes->map[cell];
        const PpPane *pane = &panes->panes[index];
        float tone = study->tone->at[i];
        float light, paint, near_lead;
        PpTint glass;

        /* What moves on a sprite has no pane, and is left as it is. */
        if (stage->is_pixel_art && (index == 0 || study->colors[i].a == 0))
          continue;
        if (index == 0 || (stage->is_pixel_art && seams->at[cell] > 0))
          {
            study->colors[i] = index != 0 ? pp_tint_of (LEAD) : (PpTint){ 0 };
            continue;
          }

        near_lead = shrink < 0.5F
                        ? pp_field_sample (shade, (x + 0.5F) * shrink - 1, (y + 0.5F) * shrink - 1)
                        : shade->at[cell];
        light = 0.65F * find_streak (noise, x * step, y * step, index) + 0.3F +
                0.1F * (index * 7 % 5 - 2) - 1.15F * study->unit * shrink * near_lead;
        paint = pp_ease (0.04F, 0.26F, around->at[i] - tone);
        glass = paint_pane (glasses[index], pane, study->colors[i], stage);
        if (pane->is_face)
          light = stage->photo != NULL ? 0.45F * light + 0.05F : 1.35F * light - 0.15F;
        if (stage->is_pixel_art)
          light = roundf (light * 3 + 0.2F) / 3;
        glass = pp_tint_mix (light_up (glass, light), pp_tint_of (0x281418),
                             paint * (stage->is_pixel_art ? 0.15F : 0.8F));
        glass.a = 1;
        study->colors[i] = glass;
      }
}

/* Every frame of a sprite is cut as its first is, or the lead would crawl. */
static PpStudy *
study_first_frame (cairo_t *cr, PpCardStage stage)
{
  cairo_surface_t *layer = cairo_get_target (cr);
  g_autoptr (cairo_surface_t) image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, cairo_image_surface_get_width (layer),
                                  cairo_image_surface_get_height (layer));
  g_autoptr (cairo_t) first = cairo_create (image);
  cairo_matrix_t place;

  cairo_get_matrix (cr, &place);
  cairo_set_matrix (first, &place);
  stage.frame = 0;
  pp_card_art_find (stage.card)->draw_subject (first, &stage);

  return pp_study_new (first, CUTTING_UNIT);
}

static void
rework_subject (cairo_t *cr, const PpCardStage *stage)
{
  g_autoptr (PpStudy) study = pp_study_new (cr, PP_FINISH_MAX_UNIT);
  g_autoptr (PpStudy) plan =
      stage->frame > 0 ? study_first_frame (cr, *stage) : pp_study_new (cr, CUTTING_UNIT);
  g_autoptr (PpPanes) panes = NULL;

  if (stage->photo != NULL)
    {
      pp_study_expose (study, stage);
      pp_study_expose (plan, stage);
    }
  panes = pp_panes_cut (plan, stage->photo != NULL  ? PP_PANES_OF_PHOTO
                              : stage->is_pixel_art ? PP_PANES_OF_SPRITE
                                                    : PP_PANES_OF_DRAWING);
  fill_panes (study, panes, plan->unit / study->unit, stage);
  pp_study_put_back (study, cr, CAIRO_FILTER_BILINEAR);
  if (stage->is_pixel_art)
    return;

  pp_study_enter (plan, cr);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_FAST);
  pp_cames_trace (cr, panes);
  lay_lead (cr, 0.95 * plan->unit);
}

/* A low pointed arch, which leaves room for heads at the sides. */
static void
trace_mount (cairo_t *cr, double width, double height)
{
  double x = width / 2 - 1;
  double y = height / 2;

  cairo_move_to (cr, -x, y + 2);
  cairo_line_to (cr, -x, -0.3 * y);
  cairo_curve_to (cr, -x, -0.9 * y, -0.4 * x, -0.9 * y, 0, -y - 1);
  cairo_curve_to (cr, 0.4 * x, -0.9 * y, x, -0.9 * y, x, -0.3 * y);
  cairo_line_to (cr, x, y + 2);
  cairo_close_path (cr);
}

static void
draw_rim (cairo_t *cr)
{
  static const double pieces[] = { 4.4, 0.7 };

  pp_paint_stroke_preserve (cr, 3, LEAD, 1);
  cairo_set_dash (cr, pieces, G_N_ELEMENTS (pieces), 0);
  pp_paint_stroke_preserve (cr, 1.5, 0xffb428, 1);
  pp_paint_stroke (cr, 0.6, 0xfff0a0, 1);
}

static void
draw_background (cairo_t *cr, const PpCardStage *stage)
{
  pp_stock_draw (cr, stage, glaze_background, find_accent (stage));
}

static void
draw_body (cairo_t *cr, const PpCardStage *stage)
{
  pp_stock_draw (cr, stage, glaze_body, 0);
}

const PpCardStyle pp_style_glass = {
  .draw_background = draw_background,
  .rework_subject = rework_subject,
  .trace_mount = trace_mount,
  .draw_rim = draw_rim,
  .draw_body = draw_body,
  .text_color = 0xfff6dc,
  .plaque_color = 0xffe8a8,
  .hides_initials = TRUE,
  .foil_loss = 0.45,
};
