/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/print/pp-sheet-plan.h"

#include <math.h>

#define MARK_CLEARANCE 1.0 /* from a card, or in the margin from its bleed */
#define MARK_LENGTH 5.0
#define FOLD_CLEARANCE 2.0

/* Card of 300 g/m² is about 0.35 mm thick, and a folded card is two of it. */
#define CARD_THICKNESS 0.4
#define WRAPPER_SLACK 1.5
#define WRAPPER_OVERLAP 12.0
#define WRAPPER_END_FLAP 15.0
#define WRAPPER_SPACING 3.0

static const struct
{
  double width;
  double height;
} papers[] = {
  [PP_PAPER_A4] = { 210, 297 },
  [PP_PAPER_LETTER] = { 215.9, 279.4 },
};

static guint
count_fitting (double room, double size, double spacing)
{
  return (guint) floor ((room + spacing) / (size + spacing) + 1e-9);
}

static PpSheetPlan
plan_turned (const PpSheetOptions *options, guint turns)
{
  PpSheetPlan plan = {
    .options = *options,
    .width = papers[options->paper].width,
    .height = papers[options->paper].height,
    .turns = turns,
    .card_width = turns % 2 == 0 ? PP_PRINTED_WIDTH : PP_PRINTED_HEIGHT,
    .card_height = turns % 2 == 0 ? PP_PRINTED_HEIGHT : PP_PRINTED_WIDTH,
    .gutter = 2 * options->bleed + options->gap,
  };
  gboolean folds = options->backs == PP_BACKS_FOLD;
  double fold_side = plan.width / 2 - FOLD_CLEARANCE - options->bleed;
  double width, height;

  /* The outer bleed may run into the margin, since it is cut off. */
  plan.columns = count_fitting ((folds ? fold_side : plan.width - PP_PAGE_MARGIN) - PP_PAGE_MARGIN,
                                plan.card_width, plan.gutter);
  plan.rows = count_fitting (plan.height - 2 * PP_PAGE_MARGIN, plan.card_height, plan.gutter);
  width = plan.columns * (plan.card_width + plan.gutter) - plan.gutter;
  height = plan.rows * (plan.card_height + plan.gutter) - plan.gutter;

  plan.block.x0 = folds ? fold_side - width : (plan.width - width) / 2;
  plan.block.y0 = (plan.height - height) / 2;
  plan.block.x1 = plan.block.x0 + width;
  plan.block.y1 = plan.block.y0 + height;

  return plan;
}

PpSheetPlan
pp_sheet_plan (const PpSheetOptions *options)
{
  PpSheetPlan upright = plan_turned (options, 0);
  PpSheetPlan turned = plan_turned (options, 3);

  return pp_sheet_plan_count_spots (&turned) > pp_sheet_plan_count_spots (&upright) ? turned
                                                                                    : upright;
}

guint
pp_sheet_plan_count_spots (const PpSheetPlan *self)
{
  return self->columns * self->rows;
}

PpSpot
pp_sheet_plan_get_front (const PpSheetPlan *self, guint nth)
{
  guint column = nth % self->columns, row = nth / self->columns;

  return (PpSpot){
    self->block.x0 + column * (self->card_width + self->gutter) + self->card_width / 2,
    self->block.y0 + row * (self->card_height + self->gutter) + self->card_height / 2,
    self->turns,
  };
}

/* Turning a sheet over mirrors both a card's place and the way that its top points. */
PpSpot
pp_sheet_plan_get_back (const PpSheetPlan *self, guint nth)
{
  PpSpot front = pp_sheet_plan_get_front (self, nth);
  gboolean is_duplex = self->options.backs == PP_BACKS_DUPLEX;
  PpSpot back = is_duplex && self->options.edge == PP_EDGE_SHORT
                    ? (PpSpot){ front.x, self->height - front.y, (6 - front.turns) % 4 }
                    : (PpSpot){ self->width - front.x, front.y, (4 - front.turns) % 4 };

  if (is_duplex)
    {
      back.x += self->options.offset_x;
      back.y += self->options.offset_y;
    }

  return back;
}

/* The cards along one direction of a sheet. */
typedef struct
{
  double start;
  double size;
  guint count;
} Axis;

static void
add_mark (GArray *marks, gboolean is_level, double cut, double from, double to)
{
  PpSegment mark = is_level ? (PpSegment){ from, cut, to, cut } : (PpSegment){ cut, from, cut, to };

  if (to > from)
    g_array_append_val (marks, mark);
}

/* The marks between cards are still there once the margins have been cut off. */
static void
mark_cut (const PpSheetPlan *self, GArray *marks, gboolean is_level, double cut, Axis along)
{
  double pitch = along.size + self->gutter;
  double clearance = MAX (self->options.bleed, 1) + MARK_CLEARANCE / 2;
  double end = along.start + along.count * pitch - self->gutter;

  if (is_level && self->options.backs == PP_BACKS_FOLD)
    end = self->width - along.start;

  add_mark (marks, is_level, cut, MAX (along.start - clearance - MARK_LENGTH, 0),
            along.start - clearance);
  for (guint i = 1; i < along.count; i++)
    add_mark (marks, is_level, cut, along.start + i * pitch - self->gutter + MARK_CLEARANCE,
              along.start + i * pitch - MARK_CLEARANCE);
  add_mark (marks, is_level, cut, end + clearance,
            MIN (end + clearance + MARK_LENGTH, is_level ? self->width : self->height));
}

static void
mark_cuts (const PpSheetPlan *self, GArray *marks, gboolean is_level, Axis across, Axis along)
{
  for (guint i = 0; i < across.count; i++)
    {
      double near = across.start + i * (across.size + self->gutter);

      /* Cards that touch share a cut. */
      if (i == 0 || self->gutter > 0)
        mark_cut (self, marks, is_level, near, along);
      mark_cut (self, marks, is_level, near + across.size, along);
    }
}

static guint
divide_up (guint count, guint size)
{
  return (count + size - 1) / size;
}

GArray *
pp_sheet_plan_list_marks (const PpSheetPlan *self, guint n_cards)
{
  GArray *marks = g_array_new (FALSE, FALSE, sizeof (PpSegment));
  Axis columns = { self->block.x0, self->card_width, MIN (n_cards, self->columns) };
  Axis rows = { self->block.y0, self->card_height, divide_up (n_cards, self->columns) };

  mark_cuts (self, marks, FALSE, columns, rows);
  mark_cuts (self, marks, TRUE, rows, columns);

  return marks;
}

static double
measure_wrapper (const PpWrapperPlan *self)
{
  return self->height + 2 * (self->depth + self->end_flap);
}

PpWrapperPlan
pp_wrapper_plan (const PpSheetPlan *sheet, guint n_cards)
{
  guint n_layers = sheet->options.backs == PP_BACKS_FOLD ? 2 * n_cards : n_cards;
  PpWrapperPlan plan = {
    .width = PP_PRINTED_WIDTH + WRAPPER_SLACK,
    .height = PP_PRINTED_HEIGHT + WRAPPER_SLACK,
    .depth = n_layers * CARD_THICKNESS + WRAPPER_SLACK / 2,
    .side_flap = (PP_PRINTED_WIDTH + WRAPPER_SLACK + WRAPPER_OVERLAP) / 2,
    .end_flap = WRAPPER_END_FLAP,
  };

  plan.n_a_page =
      count_fitting (sheet->height - 2 * PP_PAGE_MARGIN, measure_wrapper (&plan), WRAPPER_SPACING);

  return plan;
}

PpSpot
pp_wrapper_plan_get_spot (const PpWrapperPlan *self, const PpSheetPlan *sheet, guint nth)
{
  double pitch = measure_wrapper (self) + WRAPPER_SPACING;

  return (PpSpot){ sheet->width / 2,
                   sheet->height / 2 + (nth - (self->n_a_page - 1) / 2.0) * pitch };
}

static guint
count_sides (const PpSheetPlan *self)
{
  return self->options.backs == PP_BACKS_DUPLEX ? 2 : 1;
}

guint
pp_sheet_plan_count_pages (const PpSheetPlan *self, guint n_cards, guint booster_size)
{
  guint n_sheets = divide_up (n_cards, pp_sheet_plan_count_spots (self));

  if (booster_size > 0)
    n_sheets += divide_up (n_cards / booster_size, pp_wrapper_plan (self, booster_size).n_a_page);

  return n_sheets * count_sides (self);
}

PpPagePlan
pp_sheet_plan_get_page (const PpSheetPlan *self, guint n_cards, guint booster_size, guint page)
{
  guint sheet = page / count_sides (self);
  guint room = pp_sheet_plan_count_spots (self);
  guint n_card_sheets = divide_up (n_cards, room);
  guint total = n_cards;
  gboolean has_wrappers = booster_size > 0 && sheet >= n_card_sheets;

  if (has_wrappers)
    {
      sheet -= n_card_sheets;
      room = pp_wrapper_plan (self, booster_size).n_a_page;
      total = n_cards / booster_size;
    }

  return (PpPagePlan){ sheet * room, MIN (room, total - sheet * room), has_wrappers,
                       page % count_sides (self) == 1 };
}
