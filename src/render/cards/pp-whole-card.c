/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/cards/pp-whole-card.h"

#include <math.h>

#include "core/pp-random.h"
#include "render/cards/pp-card-frame.h"
#include "render/pp-paint.h"

#define CORNER 4
#define GROUND 0x0e0c2a

/* How much of its own light and shade artwork keeps under a finish, so that its words can be read.
 */
#define KEPT_TONE 0.52

void
pp_whole_card_trace (cairo_t *cr, double inset)
{
  pp_paint_rounded_rect (cr, inset, inset, PP_CARD_COLUMNS - 2 * inset, PP_CARD_ROWS - 2 * inset,
                         CORNER - inset);
}

static void
set_photo (cairo_t *cr, const PpCardStage *stage)
{
  pp_photo_set_source (cr, stage->photo, 0, 0, PP_CARD_COLUMNS, PP_CARD_ROWS);
}

static void
paint_photo (cairo_t *cr, const PpCardStage *stage)
{
  if (!pp_card_stage_has_mount (stage))
    pp_paint_wash (cr, GROUND, 1);
  set_photo (cr, stage);
  cairo_paint (cr);
}

/* It is full art already, so that finish gives it its sunlight. */
static void
draw_sunlight (cairo_t *cr, const PpCardStage *stage)
{
  PpRandom random = pp_random_from_text (stage->card->id);
  g_autoptr (cairo_pattern_t) light = cairo_pattern_create_radial (4, -6, 0, 4, -6, 115);

  for (int i = 0; i < 8; i++)
    {
      double angle = 0.15 + 0.19 * i + 0.06 * pp_random_unit (&random);

      cairo_move_to (cr, 4, -6);
      cairo_arc (cr, 4, -6, 140, angle, angle + 0.04 + 0.07 * pp_random_unit (&random));
    }
  pp_paint_add_stop (light, 0, 0xfff0c0, 0.55);
  pp_paint_add_stop (light, 1, 0xfff0c0, 0.04);
  cairo_set_source (cr, light);
  cairo_fill (cr);

  for (int i = 0; i < 14; i++)
    {
      double x = 2 + 7 * pp_random_unit (&random);
      double size = 1.2 + 2.2 * pp_random_unit (&random);

      pp_paint_star (cr, i % 2 == 0 ? x : PP_CARD_COLUMNS - x, 6 + 7 * i, 4, size, size / 4);
    }
  pp_paint_fill (cr, 0xffffff, 0.9);
}

static void
rework (cairo_t *cr, const PpCardStage *stage)
{
  cairo_save (cr);
  stage->style->rework_subject (cr, stage);
  cairo_restore (cr);

  cairo_set_operator (cr, CAIRO_OPERATOR_DEST_OVER);
  paint_photo (cr, stage);
  cairo_set_operator (cr, CAIRO_OPERATOR_HSL_LUMINOSITY);
  cairo_paint_with_alpha (cr, KEPT_TONE);
  cairo_set_operator (cr, CAIRO_OPERATOR_OVER);

  if (stage->style->draw_rim != NULL)
    {
      pp_whole_card_trace (cr, 1);
      stage->style->draw_rim (cr);
    }
}

void
pp_whole_card_draw (cairo_t *cr, const PpCardStage *stage)
{
  cairo_save (cr);
  paint_photo (cr, stage);
  if (stage->style->fills_card)
    draw_sunlight (cr, stage);
  else if (stage->style->rework_subject != NULL)
    rework (cr, stage);
  cairo_restore (cr);
}
