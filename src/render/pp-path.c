/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/pp-path.h"

#include <string.h>

#include "render/pp-paint.h"

static void
add_quadratic (cairo_t *cr, double pull_x, double pull_y, double end_x, double end_y)
{
  double x, y;

  cairo_get_current_point (cr, &x, &y);
  cairo_curve_to (cr, (x + 2 * pull_x) / 3, (y + 2 * pull_y) / 3, (end_x + 2 * pull_x) / 3,
                  (end_y + 2 * pull_y) / 3, end_x, end_y);
}

void
pp_path_trace (cairo_t *cr, const char *path)
{
  while (*path != '\0')
    {
      char command = *path++;
      double n[6];

      /* Where no number follows, this reads nothing. */
      for (guint i = 0; i < G_N_ELEMENTS (n); i++)
        n[i] = g_ascii_strtod (path, (char **) &path);
      path += strspn (path, " ");

      switch (command)
        {
        case 'M':
          cairo_move_to (cr, n[0], n[1]);
          break;
        case 'L':
          cairo_line_to (cr, n[0], n[1]);
          break;
        case 'C':
          cairo_curve_to (cr, n[0], n[1], n[2], n[3], n[4], n[5]);
          break;
        case 'Q':
          add_quadratic (cr, n[0], n[1], n[2], n[3]);
          break;
        case 'Z':
          cairo_close_path (cr);
          break;
        case 'O':
          pp_paint_oval (cr, n[0], n[1], n[2], n[3]);
          break;
        case 'R':
          pp_paint_rounded_rect (cr, n[0], n[1], n[2], n[3], n[4]);
          break;
        case 'S':
          pp_paint_star (cr, n[0], n[1], 5, n[2], n[2] / 2);
          break;
        default:
          g_return_if_reached ();
        }
    }
}

void
pp_path_trace_pair (cairo_t *cr, const char *path, gboolean is_pair)
{
  pp_path_trace (cr, path);
  if (is_pair)
    {
      cairo_scale (cr, -1, 1);
      pp_path_trace (cr, path);
      cairo_scale (cr, -1, 1);
    }
}
