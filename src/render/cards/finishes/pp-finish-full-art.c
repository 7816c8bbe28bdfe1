/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>

#include "render/cards/finishes/pp-finish-styles.h"
#include "render/cards/finishes/pp-study.h"

/* The picture fills the card. A drawn subject steps out under an open sky, lit from behind. */

#define SUN_Y 40

typedef struct
{
  guint32 zenith;
  guint32 middle;
  guint32 horizon;
} Sky;

/* Morning, then on through the day, each near its tier's colour. */
static const Sky skies[PP_N_RARITIES] = {
  { 0x3058a8, 0x90c0e8, 0xffe8c8 }, { 0x0c5868, 0x38c0a0, 0xf8f8a8 },
  { 0x101c88, 0x2890f0, 0xb8fcff }, { 0x1c0c58, 0x8838e0, 0xffa8d8 },
  { 0x581858, 0xf06838, 0xffe878 }, { 0x200838, 0xd82068, 0xffc070 },
};

/* A bank that climbs to either side, with the sun on its crests. */
static void
draw_clouds (cairo_t *cr, PpRandom *random, double width, double y, guint32 lit, guint32 shaded)
{
  for (int i = 0; i < 10; i++)
    {
      int from_middle = 4 - i / 2;
      double radius = 5 + 4.5 * pp_random_unit (random);
      double x = width / 2 + (i % 2 * 2 - 1) * (4 + 8 * from_middle + 3 * pp_random_unit (random));
      double top = y - 1.3 * from_middle * from_middle + 3 * pp_random_unit (random);

      cairo_new_sub_path (cr);
      cairo_arc (cr, x, top + radius, radius, 0, 2 * G_PI);
      cairo_rectangle (cr, x - radius, top + radius, 2 * radius, 34);
    }
  pp_paint_set_gradient (cr, 0, y - 22, lit, 0, y + 8, shaded);
  cairo_fill (cr);
}

static void
draw_sky (cairo_t *cr, const PpCardStage *stage)
{
  const Sky *sky = &skies[stage->card->rarity];
  PpRandom random = pp_random_from_text (stage->card->id);
  g_autoptr (cairo_pattern_t) air = cairo_pattern_create_linear (0, -4, 0, 62);
  double middle = stage->width / 2;

  pp_paint_add_stop (air, 0, sky->zenith, 1);
  pp_paint_add_stop (air, 0.5, sky->middle, 1);
  pp_paint_add_stop (air, 1, sky->horizon, 1);
  cairo_set_source (cr, air);
  cairo_paint (cr);

  for (int i = 0; i < 11; i++)
    {
      double angle = G_PI * (0.95 + 0.1 * i + 0.04 * pp_random_unit (&random));

      cairo_move_to (cr, middle, SUN_Y + 8);
      cairo_arc (cr, middle, SUN_Y + 8, 70, angle, angle + 0.05 + 0.1 * pp_random_unit (&random));
    }
  pp_paint_fill (cr, sky->horizon, 0.17);
  pp_paint_disc (cr, middle, SUN_Y, 32, sky->horizon, 0.25);
  pp_paint_disc (cr, middle, SUN_Y, 27, pp_color_mix (sky->horizon, 0xffffff, 0.5), 0.8);
  for (int i = 0; i < 22; i++)
    {
      double x = stage->width * pp_random_unit (&random);

      pp_paint_star (cr, x, 26 * pp_random_unit (&random), 5, 0.25 + 0.02 * i, 1);
    }
  pp_paint_fill (cr, 0xffffff, 0.8);

  draw_clouds (cr, &random, stage->width, 60, 0xffffff, sky->middle);
  draw_clouds (cr, &random, stage->width, 74, sky->horizon,
               pp_color_mix (sky->middle, sky->zenith, 0.5));
  draw_clouds (cr, &random, stage->width, 88, sky->middle, sky->zenith);
}

static void
draw_petals (cairo_t *cr, const PpCardStage *stage)
{
  PpRandom random = pp_random_from_text (stage->card->id);

  for (int i = 0; i < 12; i++)
    {
      int x = i * 29 % 66 + (int) pp_random_below (&random, 5);
      int y = 6 + 4 * i + (int) pp_random_below (&random, 4);

      cairo_rectangle (cr, x, y, 2, 2);
      pp_paint_fill (cr, 0xffe4ec, 1);
      cairo_rectangle (cr, x + i % 2 * 2 - 1, y + 1, 2, 2);
      pp_paint_fill (cr, 0xff90b4, 1);
    }
}

static void
draw_background (cairo_t *cr, const PpCardStage *stage)
{
  if (stage->is_pixel_art)
    {
      cairo_save (cr);
      pp_card_art_sushi.draw_background (cr, stage);
      cairo_restore (cr);
      draw_petals (cr, stage);
    }
  else if (!pp_card_stage_has_mount (stage))
    draw_sky (cr, stage);
}

/* The sky's light catches the subject's upper edges. */
static void
rework_subject (cairo_t *cr, const PpCardStage *stage)
{
  g_autoptr (cairo_pattern_t) subject = NULL;
  g_autoptr (cairo_pattern_t) rim = NULL;
  double reach = MAX (1, round (0.9 * pp_study_measure_unit (cr)));

  if (stage->is_pixel_art || stage->photo != NULL)
    return;

  cairo_identity_matrix (cr);
  cairo_push_group (cr);
  cairo_set_source_surface (cr, cairo_get_target (cr), 0, 0);
  cairo_paint (cr);
  subject = cairo_pop_group (cr);

  cairo_push_group (cr);
  pp_paint_wash (cr, skies[stage->card->rarity].horizon, 1);
  cairo_set_operator (cr, CAIRO_OPERATOR_DEST_OUT);
  cairo_translate (cr, -reach, 2 * reach);
  cairo_set_source (cr, subject);
  cairo_paint (cr);
  rim = cairo_pop_group (cr);

  cairo_set_operator (cr, CAIRO_OPERATOR_ATOP);
  cairo_set_source (cr, rim);
  cairo_paint_with_alpha (cr, 0.3);
}

const PpCardStyle pp_style_full_art = {
  .draw_background = draw_background,
  .rework_subject = rework_subject,
  .hides_initials = TRUE,
  .fills_card = TRUE,
  .foil_loss = 0.4,
};
