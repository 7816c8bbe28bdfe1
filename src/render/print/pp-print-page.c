/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/print/pp-print-page.h"

#include <glib/gi18n.h>
#include <math.h>

#include "render/pp-paint.h"
#include "render/print/pp-test-page.h"

#define LINE_WIDTH 0.15

/* Even with no bleed, a cut round the outside may stray this far and show no white. */
#define LEAST_BLEED 1.0

static void
enter_spot (cairo_t *cr, PpSpot spot)
{
  /* Exact, where a sine would leave pictures a hair askew. */
  static const int cosines[] = { 1, 0, -1, 0 };
  int cosine = cosines[spot.turns], sine = cosines[(spot.turns + 3) % 4];

  cairo_transform (cr, &(cairo_matrix_t){ cosine, sine, -sine, cosine, spot.x, spot.y });
}

/* A card's bleed stops halfway to its neighbour. */
static void
clip_to_share (cairo_t *cr, const PpSheetPlan *plan, guint nth, guint count, gboolean is_back)
{
  PpSpot (*find) (const PpSheetPlan *, guint) =
      is_back ? pp_sheet_plan_get_back : pp_sheet_plan_get_front;
  PpSpot spot = find (plan, nth);
  double x = plan->card_width / 2, y = plan->card_height / 2;
  double far = PP_MAX_BLEED + 1, near = plan->gutter / 2;
  PpSegment share = { -x - far, -y - far, x + far, y + far };

  for (guint i = 0; i < count; i++)
    {
      PpSpot other = find (plan, i);

      if (other.y == spot.y && other.x != spot.x)
        *(other.x < spot.x ? &share.x0 : &share.x1) = copysign (x + near, other.x - spot.x);
      if (other.x == spot.x && other.y != spot.y)
        *(other.y < spot.y ? &share.y0 : &share.y1) = copysign (y + near, other.y - spot.y);
    }
  cairo_rectangle (cr, spot.x + share.x0, spot.y + share.y0, share.x1 - share.x0,
                   share.y1 - share.y0);
  cairo_clip (cr);
  enter_spot (cr, spot);
}

static gboolean
draw_side (cairo_t *cr,
           PpPress *press,
           PpPrintJob *job,
           const PpSheetPlan *plan,
           PpPagePlan page,
           gboolean is_back,
           GError **error)
{
  gboolean drawn = TRUE;

  for (guint i = 0; drawn && i < page.count; i++)
    {
      cairo_save (cr);
      clip_to_share (cr, plan, i, page.count, is_back);
      drawn = !g_cancellable_set_error_if_cancelled (job->cancellable, error) &&
              pp_press_draw_card (press, cr, is_back ? NULL : job->cards->pdata[page.first + i],
                                  MAX (plan->options.bleed, LEAST_BLEED), error);
      cairo_restore (cr);
    }

  return drawn;
}

static void
stroke_folds (cairo_t *cr, guint32 color)
{
  cairo_set_dash (cr, (double[]){ 1.5, 1.5 }, 2, 0);
  pp_paint_stroke (cr, LINE_WIDTH, color, 1);
  cairo_set_dash (cr, NULL, 0, 0);
}

static void
draw_marks (cairo_t *cr, const PpSheetPlan *plan, guint n_cards)
{
  g_autoptr (GArray) marks = pp_sheet_plan_list_marks (plan, n_cards);

  for (guint i = 0; i < marks->len; i++)
    {
      const PpSegment *mark = &g_array_index (marks, PpSegment, i);

      cairo_move_to (cr, mark->x0, mark->y0);
      cairo_line_to (cr, mark->x1, mark->y1);
    }
  pp_paint_stroke (cr, LINE_WIDTH, 0x000000, 1);

  if (plan->options.backs == PP_BACKS_FOLD)
    {
      cairo_move_to (cr, plan->width / 2, 0);
      cairo_line_to (cr, plan->width / 2, plan->height);
      stroke_folds (cr, 0x000000);
    }
}

/* In the margin beside each row: the booster of each of its cards. */
static void
number_boosters (cairo_t *cr, const PpSheetPlan *plan, PpPagePlan page, guint booster_size)
{
  double x = plan->block.x0 - MAX (plan->options.bleed, LEAST_BLEED) - 1.8;

  pp_paint_set_color (cr, 0x000000, 1);
  for (guint i = 0; i < page.count; i += plan->columns)
    {
      g_autoptr (GString) text = g_string_new (_ ("Booster"));

      for (guint nth = i; nth < MIN (i + plan->columns, page.count); nth++)
        g_string_append_printf (text, "%s%u", nth > i ? " · " : " ",
                                (page.first + nth) / booster_size + 1);
      cairo_save (cr);
      enter_spot (cr, (PpSpot){ x, pp_sheet_plan_get_front (plan, i).y, 3 });
      pp_print_label (cr, text->str, 0, 0, 2.4, plan->card_height - 6);
      cairo_restore (cr);
    }
}

/* The end flaps taper, so that they fold in behind the side ones. */
static void
trace_wrapper (cairo_t *cr, const PpWrapperPlan *plan)
{
  double x = plan->width / 2, y = plan->height / 2;
  double side = x + plan->depth + plan->side_flap, end = y + plan->depth + plan->end_flap;
  const double half[][2] = {
    { x - 5, -end }, { x, -y - plan->depth }, { x, -y },      { side, -y }, { side, y },
    { x, y },        { x, y + plan->depth },  { x - 5, end },
  };

  for (int turn = 1; turn >= -1; turn -= 2)
    for (guint i = 0; i < G_N_ELEMENTS (half); i++)
      cairo_line_to (cr, turn * half[i][0], turn * half[i][1]);
  cairo_close_path (cr);
}

/* Only their ends are marked, so that no line crosses the finished wrapper. */
static void
mark_folds (cairo_t *cr, const PpWrapperPlan *plan)
{
  double x = plan->width / 2, y = plan->height / 2;

  for (int across = -1; across <= 1; across += 2)
    for (int down = -1; down <= 1; down += 2)
      {
        cairo_move_to (cr, across * (x + plan->depth), down * (y + 0.5));
        cairo_rel_line_to (cr, 0, down * (plan->depth + 8));
        cairo_move_to (cr, across * (x + 0.5), down * (y + plan->depth));
        cairo_rel_line_to (cr, across * (plan->depth + 8), 0);
      }
  stroke_folds (cr, 0x000000);
}

static gboolean
draw_wrapper (cairo_t *cr, PpPress *press, const PpWrapperPlan *plan, guint number, GError **error)
{
  g_autofree char *name = g_strdup_printf ("%s %u", _ ("Booster"), number);
  double corner = plan->width / 2 + plan->depth + plan->side_flap / 2 + 6;
  double y = plan->height / 2 + plan->depth + 5;
  gboolean drawn;

  cairo_save (cr);
  trace_wrapper (cr, plan);
  cairo_clip (cr);
  drawn = pp_press_draw_wrapper (press, cr, plan->width, error);
  cairo_restore (cr);

  trace_wrapper (cr, plan);
  pp_paint_stroke (cr, LINE_WIDTH, 0x000000, 1);
  mark_folds (cr, plan);
  pp_print_label (cr, name, -corner, -y, 3, plan->side_flap - 4);
  pp_print_label (cr,
                  _ ("Cut out. Fold the ends in round the cards, then the sides, and tape them."),
                  corner, y + 2, 2.2, plan->side_flap - 4);

  return drawn;
}

static gboolean
draw_wrappers (cairo_t *cr,
               PpPress *press,
               const PpSheetPlan *sheet,
               PpPagePlan page,
               guint booster_size,
               GError **error)
{
  PpWrapperPlan plan = pp_wrapper_plan (sheet, booster_size);
  gboolean drawn = TRUE;

  for (guint i = 0; drawn && i < page.count; i++)
    {
      cairo_save (cr);
      enter_spot (cr, pp_wrapper_plan_get_spot (&plan, sheet, i));
      drawn = draw_wrapper (cr, press, &plan, page.first + i + 1, error);
      cairo_restore (cr);
    }

  return drawn;
}

gboolean
pp_print_page_draw (cairo_t *cr, PpPress *press, PpPrintJob *job, guint page, GError **error)
{
  PpSheetPlan plan = pp_sheet_plan (&job->sheet);
  PpPagePlan part;

  if (job->product == PP_PRODUCT_TEST_PAGE)
    {
      pp_test_page_draw (cr, &plan, page == 1);
      return TRUE;
    }

  part = pp_sheet_plan_get_page (&plan, job->cards->len, job->booster_size, page);
  if (part.has_wrappers)
    return part.is_reverse || draw_wrappers (cr, press, &plan, part, job->booster_size, error);
  if (part.is_reverse)
    return draw_side (cr, press, job, &plan, part, TRUE, error);

  if (!draw_side (cr, press, job, &plan, part, FALSE, error) ||
      (job->sheet.backs == PP_BACKS_FOLD && !draw_side (cr, press, job, &plan, part, TRUE, error)))
    return FALSE;

  draw_marks (cr, &plan, part.count);
  if (job->booster_size > 0)
    number_boosters (cr, &plan, part, job->booster_size);

  return TRUE;
}
