/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/collection/pp-finish-marks.h"

#include "render/pp-paint.h"

/* A sign is traced round the origin, in a square of this side. */
#define SIDE 14.0

struct _PpFinishMarks
{
  PpStill parent_instance;

  PpFinish first;
  PpFinish last;
  guint owned;
};

G_DEFINE_FINAL_TYPE (PpFinishMarks, pp_finish_marks, PP_TYPE_STILL)

static void
trace_disc (cairo_t *cr)
{
  pp_paint_oval (cr, 0, 0, 4.5, 4.5);
}

static void
trace_drop (cairo_t *cr)
{
  cairo_move_to (cr, 0, -5.5);
  cairo_arc (cr, 0, 1.6, 3.9, -0.5, G_PI + 0.5);
}

static void
trace_pixels (cairo_t *cr)
{
  cairo_move_to (cr, -2, -5);
  for (guint arm = 0; arm < 4; arm++)
    {
      cairo_line_to (cr, 2, -5);
      cairo_line_to (cr, 2, -2);
      cairo_line_to (cr, 5, -2);
      cairo_rotate (cr, G_PI / 2);
    }
}

static void
trace_arch (cairo_t *cr)
{
  cairo_move_to (cr, -4, 5.5);
  cairo_curve_to (cr, -4, -1, -4.5, -3, 0, -5.5);
  cairo_curve_to (cr, 4.5, -3, 4, -1, 4, 5.5);
}

static void
trace_crown (cairo_t *cr)
{
  static const double points[][2] = { { -4.2, 4.5 }, { -5.2, -3.5 }, { -2.2, -0.5 }, { 0, -5 },
                                      { 2.2, -0.5 }, { 5.2, -3.5 },  { 4.2, 4.5 } };

  for (guint i = 0; i < G_N_ELEMENTS (points); i++)
    cairo_line_to (cr, points[i][0], points[i][1]);
}

static void
trace_star (cairo_t *cr)
{
  pp_paint_star (cr, 0, 0.5, 5, 6, 2.9);
}

static const struct
{
  void (*trace) (cairo_t *cr);
  guint32 color;
} signs[PP_N_FINISHES] = {
  [PP_FINISH_PLAIN] = { trace_disc, 0xcbc8f0 },
  [PP_FINISH_INK] = { trace_drop, 0xf6efdc },
  [PP_FINISH_RETRO] = { trace_pixels, 0xa6e05a },
  [PP_FINISH_STAINED_GLASS] = { trace_arch, 0x5cc8ff },
  [PP_FINISH_GILDED] = { trace_crown, 0xffd45c },
  [PP_FINISH_FULL_ART] = { trace_star, 0xff8ad8 },
};

static void
pp_finish_marks_draw (PpStill *still, cairo_t *cr, double width, double height)
{
  PpFinishMarks *self = PP_FINISH_MARKS (still);
  double step = width / (self->last - self->first + 1);
  double scale = MIN (step, height) / SIDE;

  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  for (PpFinish finish = self->first; finish <= self->last; finish++)
    {
      gboolean is_owned = (self->owned & 1U << finish) != 0;

      cairo_save (cr);
      cairo_translate (cr, (finish - self->first + 0.5) * step, height / 2);
      cairo_scale (cr, scale, scale);
      signs[finish].trace (cr);
      cairo_close_path (cr);
      pp_paint_stroke_preserve (cr, 1, is_owned ? signs[finish].color : 0x8783b4, 1);
      pp_paint_fill (cr, signs[finish].color, is_owned);
      cairo_restore (cr);
    }
}

static void
pp_finish_marks_class_init (PpFinishMarksClass *klass)
{
  PP_STILL_CLASS (klass)->draw = pp_finish_marks_draw;
}

static void
pp_finish_marks_init (PpFinishMarks *self)
{
}

void
pp_finish_marks_show (PpFinishMarks *self, PpFinish first, PpFinish last, guint owned)
{
  if (self->first == first && self->last == last && self->owned == owned)
    return;

  self->first = first;
  self->last = last;
  self->owned = owned;
  pp_still_invalidate (PP_STILL (self));
}
