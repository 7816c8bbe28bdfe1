/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/cards/finishes/pp-cames.h"

#define SMOOTHING 7
#define STRIDE 3 /* the corners to each piece of a line */

/* Lines run between pixels, from corner to corner. A corner has a bit for each way out of it. */
static const int ways[4][2] = { { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 } };

#define JOINT 0x10

typedef struct
{
  float x, y;
} Point;

static void
smooth (Point *points, int count)
{
  for (int pass = 0; pass < SMOOTHING; pass++)
    {
      Point before = points[0];

      for (int i = 1; i < count - 1; i++)
        {
          Point here = points[i];

          points[i] = (Point){ (before.x + here.x + points[i + 1].x) / 3,
                               (before.y + here.y + points[i + 1].y) / 3 };
          before = here;
        }
    }
}

/* Takes a line off @corners, as far as the next joint. */
static void
follow (cairo_t *cr, guint8 *corners, int width, int x, int y, Point *points)
{
  guint8 *corner = &corners[y * width + x];
  int count = 0;

  points[count++] = (Point){ x, y };
  do
    {
      int way = g_bit_nth_lsf (*corner, -1);

      *corner &= ~(1 << way);
      x += ways[way][0];
      y += ways[way][1];
      corner = &corners[y * width + x];
      *corner &= ~(1 << (way + 2) % 4);
      points[count++] = (Point){ x, y };
    }
  while (*corner != 0 && !(*corner & JOINT));

  smooth (points, count);
  cairo_new_sub_path (cr);
  for (int i = 0; i < count - 1; i += STRIDE)
    cairo_line_to (cr, points[i].x, points[i].y);
  cairo_line_to (cr, x, y);
}

static int
get_pane (const PpPanes *panes, int x, int y)
{
  return x < 0 || y < 0 || x >= panes->width || y >= panes->height
             ? 0
             : panes->map[y * panes->width + x];
}

void
pp_cames_trace (cairo_t *cr, const PpPanes *panes)
{
  int width = panes->width + 1;
  int size = width * (panes->height + 1);
  g_autofree guint8 *corners = g_new0 (guint8, size);
  g_autofree Point *points = g_new (Point, size + 1);

  for (int y = 0, i = 0; y <= panes->height; y++)
    for (int x = 0; x < width; x++, i++)
      {
        const int round[] = { get_pane (panes, x, y - 1), get_pane (panes, x, y),
                              get_pane (panes, x - 1, y), get_pane (panes, x - 1, y - 1) };
        int count = 0;

        for (int way = 0; way < 4; way++)
          if (round[way] != round[(way + 1) % 4])
            {
              corners[i] |= 1 << way;
              count++;
            }
        if (count > 2)
          corners[i] |= JOINT;
      }

  /* What is left after the joints is loops. */
  for (int loops = FALSE; loops <= TRUE; loops++)
    for (int i = 0; i < size; i++)
      while ((corners[i] & ~JOINT) != 0 && (loops || corners[i] & JOINT))
        follow (cr, corners, width, i % width, i / width, points);
}
