/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/pp-cover.h"

#include <math.h>

/* Rows that are alike. As in a cairo region, each run of cells in them is a rectangle. */
typedef struct
{
  guint64 cells;
  int y;
  int height;
  int n_runs;
  double cost;
} Band;

typedef struct
{
  GArray *bands;
  PpCoverCost cost;
  gconstpointer data;
} Cover;

/* Puts @band in the place of @count bands, from @first on. */
typedef struct
{
  Band band;
  guint first;
  guint count;
  double price; /* for each rectangle that it saves */
} Merge;

guint64
pp_cover_span (int left, int right)
{
  left = MAX (left, 0);
  right = MIN (right, PP_COVER_COLUMNS);

  return left < right ? G_MAXUINT64 >> (PP_COVER_COLUMNS - (right - left)) << left : 0;
}

/* Removes the leftmost run from @cells. Returns: %FALSE if there is none */
static gboolean
take_run (guint64 *cells, cairo_rectangle_int_t *run)
{
  guint64 rest = *cells & (*cells + (*cells & -*cells));

  if (*cells == 0)
    return FALSE;

  run->x = __builtin_ctzll (*cells);
  run->width = PP_COVER_COLUMNS - __builtin_clzll (*cells ^ rest) - run->x;
  *cells = rest;

  return TRUE;
}

static Band
make_band (const Cover *self, guint64 cells, int y, int height)
{
  Band band = { cells, y, height };

  for (cairo_rectangle_int_t run = { 0, y, 0, height }; take_run (&cells, &run); band.n_runs++)
    band.cost += self->cost (&run, self->data);

  return band;
}

static void
consider (const Cover *self, Merge *best, guint first, guint count, guint64 added)
{
  const Band *old = &g_array_index (self->bands, Band, first);
  const Band *last = &old[count - 1];
  Merge merge = { make_band (self, old->cells | last->cells | added, old->y,
                             last->y + last->height - old->y),
                  first, count };
  int saved = -merge.band.n_runs;

  merge.price = merge.band.cost;
  for (guint i = 0; i < count; i++)
    {
      saved += old[i].n_runs;
      merge.price -= old[i].cost;
    }

  /* Taking in the gap between two bands saves nothing yet, but it is the only way to join them. */
  merge.price /= MAX (saved, 0.1);
  if (merge.price < best->price)
    *best = merge;
}

static Merge
find_cheapest_merge (const Cover *self)
{
  Merge best = { .price = INFINITY };

  for (guint i = 0; i < self->bands->len; i++)
    {
      guint64 cells = g_array_index (self->bands, Band, i).cells;
      cairo_rectangle_int_t run;
      int end = 0;

      if (i + 1 < self->bands->len)
        consider (self, &best, i, 2, 0);
      for (; take_run (&cells, &run); end = run.x + run.width)
        if (end > 0)
          consider (self, &best, i, 1, pp_cover_span (end, run.x));
    }

  return best;
}

static int
count_rectangles (const Cover *self)
{
  int count = 0;

  for (guint i = 0; i < self->bands->len; i++)
    count += g_array_index (self->bands, Band, i).n_runs;

  return count;
}

cairo_region_t *
pp_cover_find (const guint64 *rows, int n_rows, int most, PpCoverCost cost, gconstpointer data)
{
  g_autoptr (GArray) bands = g_array_new (FALSE, FALSE, sizeof (Band));
  Cover cover = { bands, cost, data };
  cairo_region_t *region = cairo_region_create ();

  for (int y = 1, top = 0; y <= n_rows; y++)
    if (y == n_rows || rows[y] != rows[top])
      {
        Band band = make_band (&cover, rows[top], top, y - top);

        g_array_append_val (bands, band);
        top = y;
      }

  for (Merge merge = find_cheapest_merge (&cover);
       merge.price < 0 || count_rectangles (&cover) > most; merge = find_cheapest_merge (&cover))
    {
      g_array_remove_range (bands, merge.first, merge.count);
      g_array_insert_val (bands, merge.first, merge.band);
    }

  for (guint i = 0; i < bands->len; i++)
    {
      Band band = g_array_index (bands, Band, i);

      for (cairo_rectangle_int_t run = { 0, band.y, 0, band.height }; take_run (&band.cells, &run);)
        cairo_region_union_rectangle (region, &run);
    }

  return region;
}
