/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>

#include "render/cards/finishes/pp-cames.h"
#include "render/cards/finishes/pp-finish-styles.h"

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
    pp_paint_stroke_preserve (cr, width * 0.28, 0x6c6878, 1);
  cairo_new_path (cr);
}

/* Returns: how much light comes through, which varies in streaks that each pane has its own way */
static float
find_streak (const PpField *noise, float u, float v, int pane)
{
  float slant = pane % 5 * 0.5F - 1;

  return pp_noise (noise, 0.36F * (u + slant * v) + 64 + pane, 0.1F * (v - slant * u) + 64) +
         0.3F * pp_noise (noise, 1.3F * u, 1.3F * v) - 0.65F;
}

/* Thin glass is paler, and thick glass deeper rather than greyer. */
static PpTint
light_up (PpTint color, float light)
{
  if (light > 0)
    return pp_tint_mix (pp_tint_scale (color, 1 + 0.7F * light), pp_tint_of (0xfffae0),
                        0.4F * light);

  return pp_tint_mix (
      color,
      (PpTint){ 0.7F * color.r * color.r, 0.7F * color.g * color.g, 0.8F * color.b * color.b },
      fminf (-light, 1));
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
                    fminf (inner - radius, measure_to_whole (turn) * arc) };
  if (radius < outer)
    return (Place){ 20 + (int) (2 * turn), band[(int) (2 * turn) % 4 == 0],
                    fminf (fminf (radius - inner, outer - radius),
                           measure_to_whole (2 * turn) * arc / 2) };

  return (Place){ 7 * one + 3 * other, petals[(one - other) % G_N_ELEMENTS (petals)],
                  fminf (radius - outer, 9 * fminf (measure_to_whole (turn + rise + 8),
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
                  fminf (is_jewel && y > 20 ? y - 97 : size,
                         0.7F * size * fminf (measure_to_whole (one), measure_to_whole (other))) };
}

/* Glazes what has been drawn on, with @pattern placed from (@left, @top) in the units of @cr. */
static void
glaze (cairo_t *cr, const PpCardStage *stage, PatternFunc pattern, double left, double top)
{
  const PpField *noise = pp_field_get_noise ();
  g_autoptr (PpStudy) study = pp_study_new (cr, PP_FINISH_MAX_UNIT);
  guint32 accent = pp_card_set_get_tier_color (stage->card->set, stage->card->rarity);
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
                        0.26F * fminf (place.inset, 2.6F) - 0.5F + 0.09F * (place.pane * 7 % 5 - 2);
          float lead = pp_saturate ((0.42F - place.inset) * study->unit + 0.5F);

          if (stage->is_pixel_art)
            {
              light = roundf (light * 3) / 3;
              lead = place.inset < 0.48F;
            }
          glass = light_up (glass, light * pp_saturate (4 * pp_tint_get_tone (glass)));
          glass = pp_tint_mix (
              glass, pp_tint_of (place.inset < 0.12F && study->unit > 3 ? 0x585464 : LEAD), lead);
          glass.a = study->colors[i].a;
          study->colors[i] = glass;
        }
  pp_study_put_back (study, cr, CAIRO_FILTER_BILINEAR);
}

static void
draw_background (cairo_t *cr, const PpCardStage *stage)
{
  cairo_paint (cr);
  glaze (cr, stage, place_in_rose, -PP_CARD_BLEED, -PP_CARD_BLEED);
}

static void
draw_body (cairo_t *cr, const PpCardStage *stage)
{
  cairo_paint (cr);
  glaze (cr, stage, place_in_body, 0, 0);
}

/* There is no black or grey glass: the dark is blue or violet, and every colour is purer. */
static PpTint
choose_glass (const PpPane *pane, int index)
{
  static const guint32 darks[] = { 0x2038c0, 0x5028b0, 0x1060a8 };
  static const guint32 pales[] = { 0xd0f0ff, 0xfff0c0, 0xe0d8ff, 0xd0f8e0 };
  PpTint color = pane->color;
  float tone = pp_tint_get_tone (color);
  float chroma = MAX (MAX (color.r, color.g), color.b) - MIN (MIN (color.r, color.g), color.b);
  PpTint grey = { tone, tone, tone, 1 };

  if (pane->is_face)
    return pp_tint_mix (color, (PpTint){ 1.25F * tone, 0.95F * tone, 0.62F * tone }, 0.3F);

  color = pp_tint_scale (pp_tint_mix (grey, color, 1.55F), (0.8F * tone + 0.24F) / (tone + 0.04F));
  color = (PpTint){ pp_saturate (color.r), pp_saturate (color.g), pp_saturate (color.b) };

  return pp_tint_mix (color,
                      pp_tint_mix (pp_tint_of (darks[index % 3]), pp_tint_of (pales[index % 4]),
                                   pp_ease (0.15F, 0.9F, tone)),
                      0.8F * pp_ease (0.3F, 0.04F, chroma));
}

/* Returns: (transfer full): 1 along the lead, falling away into each pane */
static PpField *
find_seams (const PpPanes *panes)
{
  PpField *seams = pp_field_new (panes->width, panes->height);

  for (int i = 0; i < panes->width * (panes->height - 1); i++)
    seams->at[i] =
        panes->map[i] != panes->map[i + 1] || panes->map[i] != panes->map[i + panes->width];

  return seams;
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
    glasses[i] = choose_glass (&panes->panes[i], i);

  for (int y = 0, i = 0; y < study->height; y++)
    for (int x = 0; x < study->width; x++, i++)
      {
        int cell = MIN ((int) ((y + 0.5F) * shrink), panes->height - 1) * panes->width +
                   MIN ((int) ((x + 0.5F) * shrink), panes->width - 1);
        int index = panes->map[cell];
        const PpPane *pane = &panes->panes[index];
        float tone = study->tone->at[i];
        float light, paint;
        PpTint glass;

        if (index == 0 || (stage->is_pixel_art && seams->at[cell] > 0))
          {
            gboolean is_lead = stage->is_pixel_art && seams->at[cell] > 0;

            study->colors[i] = is_lead ? pp_tint_of (LEAD) : (PpTint){ 0 };
            continue;
          }

        light = 0.65F * find_streak (noise, x * step, y * step, index) + 0.3F +
                0.1F * (index * 7 % 5 - 2) - 1.9F * study->unit * shrink * 0.6F * shade->at[cell];
        paint = pp_ease (0.025F, 0.2F, around->at[i] - tone);
        /* What differs much from its pane, such as an eye, keeps its own colour. */
        glass = pp_tint_mix (
            glasses[index], study->colors[i],
            pane->is_face
                ? 0.62F
                : 0.12F +
                      0.75F * pp_ease (0.1F, 0.4F, fabsf (tone - pp_tint_get_tone (pane->color))));
        if (pane->is_face)
          light = 0.4F * light + 0.08F;
        if (stage->is_pixel_art)
          light = roundf (light * 3 + 0.6F) / 3;
        glass = pp_tint_mix (light_up (glass, light), pp_tint_of (0x281418),
                             paint * (stage->is_pixel_art ? 0.3F : 0.85F));
        glass.a = 1;
        study->colors[i] = glass;
      }
}

static void
rework_subject (cairo_t *cr, const PpCardStage *stage)
{
  g_autoptr (PpStudy) study = pp_study_new (cr, PP_FINISH_MAX_UNIT);
  g_autoptr (PpStudy) cartoon = pp_study_new (cr, CUTTING_UNIT);
  g_autoptr (PpPanes) panes = NULL;

  if (stage->photo != NULL)
    {
      pp_study_expose (study);
      pp_study_expose (cartoon);
    }
  panes = pp_panes_cut (cartoon, stage->photo != NULL);
  fill_panes (study, panes, cartoon->unit / study->unit, stage);
  pp_study_put_back (study, cr, CAIRO_FILTER_BILINEAR);
  if (stage->is_pixel_art)
    return;

  pp_study_enter (cartoon, cr);
  pp_cames_trace (cr, panes);
  lay_lead (cr, 0.85 * cartoon->unit);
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

const PpCardStyle pp_style_glass = {
  .draw_background = draw_background,
  .rework_subject = rework_subject,
  .trace_mount = trace_mount,
  .draw_rim = draw_rim,
  .draw_body = draw_body,
  .text_color = 0xfff6dc,
  .plaque_color = 0xffe8a8,
  .foil_loss = 0.45,
};
