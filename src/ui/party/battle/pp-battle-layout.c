/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/party/battle/pp-battle-layout.h"

#include <math.h>

#include "core/reveal/pp-reveal.h"
#include "render/cards/pp-card-face.h"
#include "ui/common/drawing/pp-canvas.h"

#define SMALLEST_CELL 48.0
#define SMALLEST_CARD 4.0
#define NARROWEST_NAMED 110.0
#define LEAST_SHOWN 0.4 /* of the width of a turned card that the next overlaps */

/* The room that five cards need, in widths of the stack. */
#define COLUMN_WIDTH 1.08
#define COLUMN_HEIGHT 1.86
#define ROW_WIDTH 1.95

/* The turned cards go in a row under the stack. */
static void
stack_above (PpBattlePlace *place, double card, double gap)
{
  graphene_rect_t table = place->table;
  double middle = table.origin.x + table.size.width / 2;
  double across = (table.size.width - (place->n_turned - 1) * gap / 2) / place->n_turned;
  double down = (table.size.height - gap) / PP_CARD_ASPECT - card;
  double small = floor (MAX (MIN (MIN (across, down), card / 2), SMALLEST_CARD));
  double top = table.origin.y + (table.size.height - (card + small) * PP_CARD_ASPECT - gap) / 2;

  place->stack = (PpCardSpot){ middle, top + card * PP_CARD_ASPECT / 2, card };
  for (guint i = 0; i < place->n_turned; i++)
    place->turned[i] = (PpCardSpot){ middle + (i - (place->n_turned - 1) / 2.0) * (small + gap / 2),
                                     top + (card + small / 2) * PP_CARD_ASPECT + gap, small };
}

/* The turned cards go beside the stack: two by two or, where there is room, in one row. */
static void
stack_beside (PpBattlePlace *place, double card, double gap)
{
  graphene_rect_t table = place->table;
  double room = table.size.width - card - gap;
  double in_two = MIN ((room - gap / 2) / 2, (card - gap / 2 / PP_CARD_ASPECT) / 2);
  double in_one = MIN (room / place->n_turned - gap / 2, card * 0.8);
  guint columns = in_one > in_two ? place->n_turned : MIN (place->n_turned, 2);
  guint rows = (place->n_turned + columns - 1) / columns;
  double small = floor (MAX (MAX (in_one, in_two), SMALLEST_CARD));
  double pitch = small + gap / 2;
  double left = table.origin.x + (room + gap / 2 - columns * pitch) / 2;
  double middle = table.origin.y + table.size.height / 2;

  place->stack = (PpCardSpot){ left + columns * pitch + gap / 2 + card / 2, middle, card };
  for (guint i = 0; i < place->n_turned; i++)
    {
      guint row = i / columns;

      place->turned[i] =
          (PpCardSpot){ left + (i % columns) * pitch + small / 2,
                        middle + (row - (rows - 1) / 2.0) * (small * PP_CARD_ASPECT + gap / 2),
                        small };
    }
}

/* Lays @count turned cards over @area, in rows that may overlap, and none wider than @largest. */
static void
crowd (PpBattlePlace *place, graphene_rect_t area, guint count, double largest, double gap)
{
  double width = area.size.width;
  double height = area.size.height;
  double small = 0;
  guint rows = 1;
  guint columns;
  double pitch;

  for (guint other = 1; other <= count; other++)
    {
      guint n_overlapped = (count - 1) / other;
      double fit = MIN (MIN (width / (1 + n_overlapped * LEAST_SHOWN), largest),
                        (height - (other - 1) * gap / 2) / other / PP_CARD_ASPECT);

      if (fit > small)
        {
          small = fit;
          rows = other;
        }
    }

  small = floor (MAX (small, SMALLEST_CARD));
  columns = (count + rows - 1) / rows;
  pitch = MIN (small + gap / 2, (width - small) / MAX (columns - 1, 1));
  place->n_turned = count;
  for (guint i = 0; i < count; i++)
    {
      guint row = i / columns;

      place->turned[i] =
          (PpCardSpot){ area.origin.x + width / 2 + (i % columns - (columns - 1) / 2.0) * pitch,
                        area.origin.y + height / 2 +
                            (row - (rows - 1) / 2.0) * (small * PP_CARD_ASPECT + gap / 2),
                        small };
    }
}

/* Gives the turned cards of a large booster all of the table that the stack can spare. */
static void
make_room (PpBattlePlace *place, guint count, gboolean is_column, double gap)
{
  graphene_rect_t area = place->table;
  double card = place->stack.width;

  if (is_column)
    {
      place->stack.y = area.origin.y + card * PP_CARD_ASPECT / 2;
      area.origin.y += (float) (card * PP_CARD_ASPECT + 2 * gap);
      area.size.height -= (float) (card * PP_CARD_ASPECT + 2 * gap);
    }
  else
    {
      place->stack.x = area.origin.x + area.size.width - card / 2 - gap / 2;
      area.size.width -= (float) (card + 1.5 * gap);
    }

  crowd (place, area, count, card / 2, gap);
}

static void
stack_alone (PpBattlePlace *place)
{
  graphene_rect_t table = place->table;
  double card = floor (
      MAX (MIN (table.size.width, table.size.height / PP_CARD_ASPECT) * 0.94, SMALLEST_CARD));

  place->stack = (PpCardSpot){ table.origin.x + table.size.width / 2,
                               table.origin.y + table.size.height / 2, card };
}

static PpBattlePlace
fill_panel (guint n_turned, double x, double y, double width, double height)
{
  double line = round (CLAMP (MIN (width * 0.17, height * 0.15), 18, 72));
  double gap = round (line * 0.24);
  double bar = round (line * 0.13);
  double inner = width - 2 * gap;
  double top = line + bar + 2.5 * gap;
  double pay = round (MAX (line * 0.6, 16));
  double room = height - top - pay + gap * 0.7;
  double in_column = MIN (inner / COLUMN_WIDTH, room / COLUMN_HEIGHT);
  double in_row = MIN (inner / ROW_WIDTH, room / PP_CARD_ASPECT);
  PpBattlePlace place = {
    .n_turned = MIN (n_turned, PP_FEW_CARDS - 1),
    .panel = pp_rect (x, y, width, height),
    .avatar = pp_rect (x + gap, y + gap, line, line),
    .name = pp_rect (x + 1.7 * gap + line, y + gap, inner - 2.2 * line - 0.7 * gap, line),
    .total = pp_rect (x + width - gap - 1.2 * line, y + gap, 1.2 * line, line),
    .bar = pp_rect (x + gap, y + line + 1.6 * gap, inner, bar),
    .table = pp_rect (x + gap, y + top, inner, room),
    .pay = pp_rect (x, y + top + room, width, pay),
  };

  if (n_turned == 0)
    stack_alone (&place);
  else if (in_column > in_row)
    stack_above (&place, floor (MAX (in_column, SMALLEST_CARD)), gap);
  else
    stack_beside (&place, floor (MAX (in_row, SMALLEST_CARD)), gap);
  if (n_turned > place.n_turned)
    make_room (&place, n_turned, in_column > in_row, gap);

  return place;
}

static void
fill_grid (
    PpBattlePlace *places, const PpBattle *battle, guint columns, double width, double height)
{
  guint n_sides = battle->n_sides;
  guint rows = (n_sides + columns - 1) / columns;
  double gap = round (CLAMP (MIN (width / columns, height / rows) * 0.05, 5, 20));
  double across = floor (MAX ((width - gap) / columns, SMALLEST_CELL));
  double down = floor (CLAMP ((height - gap) / rows, SMALLEST_CELL, across * 2.3));

  for (guint i = 0; i < n_sides; i++)
    {
      guint row = i / columns;
      guint in_row = MIN (columns, n_sides - row * columns);

      places[i] = fill_panel (
          battle->n_slots - 1, round ((width + gap - in_row * across) / 2) + (i % columns) * across,
          round ((height + gap - rows * down) / 2) + row * down, across - gap, down - gap);
    }
}

void
pp_battle_lay_out (PpBattlePlace *places, const PpBattle *battle, double width, double height)
{
  guint n_sides = battle->n_sides;
  guint best_columns = 1;
  double best = 0;

  for (guint columns = 1; columns <= n_sides; columns++)
    {
      guint n_cells = columns * ((n_sides + columns - 1) / columns);
      double merit;

      /* Slightly smaller cards are better than a ragged grid, or no room for names. */
      fill_grid (places, battle, columns, width, height);
      merit = places[0].stack.width * MIN (places[0].panel.size.width / NARROWEST_NAMED, 1) *
              sqrt ((double) n_sides / n_cells);
      if (merit > best)
        {
          best = merit;
          best_columns = columns;
        }
    }

  fill_grid (places, battle, best_columns, width, height);
}
