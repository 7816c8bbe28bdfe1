/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Where things go on paper, in millimetres from the top left corner of an upright page. */

#define PP_PRINTED_WIDTH 63.0
#define PP_PRINTED_HEIGHT 88.0

#define PP_MAX_BLEED 3
#define PP_MAX_GAP 6
#define PP_MAX_OFFSET 6

/* What printers may leave blank at each edge. */
#define PP_PAGE_MARGIN 6.0

typedef enum
{
  PP_PAPER_A4,
  PP_PAPER_LETTER,
} PpPaper;

typedef enum
{
  PP_BACKS_NONE,
  PP_BACKS_DUPLEX, /* on the next page */
  PP_BACKS_FOLD,   /* across a fold down the middle of the same page */
} PpBacks;

/* On which a printer turns the sheet over. */
typedef enum
{
  PP_EDGE_LONG,
  PP_EDGE_SHORT,
} PpEdge;

typedef struct
{
  PpPaper paper;
  PpBacks backs;
  PpEdge edge;
  double offset_x; /* of duplex backs, to the right and down on their own page */
  double offset_y;
  double bleed;
  double gap; /* between the bleeds of two cards */
} PpSheetOptions;

/* The middle of a card, and its quarter turns clockwise. */
typedef struct
{
  double x;
  double y;
  guint turns;
} PpSpot;

typedef struct
{
  double x0, y0, x1, y1;
} PpSegment;

typedef struct
{
  PpSheetOptions options;
  double width; /* of the page */
  double height;
  guint columns;
  guint rows;
  guint turns;
  double card_width; /* as it lies */
  double card_height;
  double gutter;   /* from one cut to the next card's */
  PpSegment block; /* from the first cut of the fronts to their last */
} PpSheetPlan;

/* Lays the cards on their sides if more fit that way. */
PpSheetPlan pp_sheet_plan (const PpSheetOptions *options);

guint pp_sheet_plan_count_spots (const PpSheetPlan *self);
PpSpot pp_sheet_plan_get_front (const PpSheetPlan *self, guint nth);
PpSpot pp_sheet_plan_get_back (const PpSheetPlan *self, guint nth);

/* Returns: (transfer full) (element-type PpSegment): the cut marks of a sheet of @n_cards */
GArray *pp_sheet_plan_list_marks (const PpSheetPlan *self, guint n_cards);

/**
 * PpWrapperPlan:
 *
 * A cross of paper that folds round a booster. Each arm is a wall as deep as the cards are thick,
 * and then a flap. The side flaps overlap behind the cards.
 */
typedef struct
{
  double width; /* of the front */
  double height;
  double depth;
  double side_flap;
  double end_flap;
  guint n_a_page;
} PpWrapperPlan;

PpWrapperPlan pp_wrapper_plan (const PpSheetPlan *sheet, guint n_cards);
PpSpot pp_wrapper_plan_get_spot (const PpWrapperPlan *self, const PpSheetPlan *sheet, guint nth);

/* What one page holds: some of the cards, or some of the wrappers, which follow them all. */
typedef struct
{
  guint first;
  guint count;
  gboolean has_wrappers;
  gboolean is_reverse; /* the other side of the page before */
} PpPagePlan;

/* With a @booster_size of 0 there are no wrappers. */
guint pp_sheet_plan_count_pages (const PpSheetPlan *self, guint n_cards, guint booster_size);
PpPagePlan
pp_sheet_plan_get_page (const PpSheetPlan *self, guint n_cards, guint booster_size, guint page);

G_END_DECLS
