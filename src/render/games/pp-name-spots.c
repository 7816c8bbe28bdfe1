/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/games/pp-name-spots.h"

#include <math.h>

#define GAP 1.15 /* in radii, from a piece's middle to its own name */

/* The overlap, in radii, that is worth one step round. It keeps a name in a crowd from flitting. */
#define STEP_COST 0.03

static PpPoint
locate (const PpNameSpot *spot, int turn, double radius, PpPoint board)
{
  double across = sin (2 * G_PI * turn / PP_NAME_TURNS);
  double down = cos (2 * G_PI * turn / PP_NAME_TURNS);
  PpPoint half = { spot->width / 2, spot->height / 2 };
  double x = spot->piece.x + across * radius * GAP + CLAMP (2 * across, -1, 1) * half.x;
  double y = spot->piece.y + down * radius * GAP + CLAMP (2 * down, -1, 1) * half.y;

  return (PpPoint){ CLAMP (x, half.x, board.x - half.x), CLAMP (y, half.y, board.y - half.y) };
}

/* How deep the name of @spot would reach into pieces and other names if it stood @at. */
static double
measure_overlap (
    const PpNameSpot *spots, guint count, const PpNameSpot *spot, PpPoint at, double radius)
{
  double depth = 0;

  for (const PpNameSpot *other = spots; other < spots + count; other++)
    {
      double to_piece = hypot (MAX (0, fabs (at.x - other->piece.x) - spot->width / 2),
                               MAX (0, fabs (at.y - other->piece.y) - spot->height / 2));
      double into_name = MIN ((spot->width + other->width) / 2 - fabs (at.x - other->at.x),
                              (spot->height + other->height) / 2 - fabs (at.y - other->at.y));

      depth += MAX (0, radius - to_piece) + (other != spot ? MAX (0, into_name) : 0);
    }

  return depth;
}

void
pp_name_spots_place (PpNameSpot *spots, guint count, double radius, double width, double height)
{
  PpPoint board = { width, height };

  for (guint i = 0; i < count; i++)
    spots[i].at = locate (&spots[i], spots[i].turn, radius, board);

  for (PpNameSpot *spot = spots; spot < spots + count; spot++)
    {
      double least = G_MAXDOUBLE;
      int from = spot->turn;

      for (int turn = from - PP_NAME_TURNS / 2; turn < from + PP_NAME_TURNS / 2; turn++)
        {
          PpPoint at = locate (spot, turn, radius, board);
          double cost = measure_overlap (spots, count, spot, at, radius) / radius +
                        STEP_COST * ABS (turn - from);

          if (cost < least)
            {
              least = cost;
              spot->turn = turn % PP_NAME_TURNS;
              spot->at = at;
            }
        }
    }
}
