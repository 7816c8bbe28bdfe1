/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/islands/pp-generator-private.h"

#define PLOT_CELLS 4

/* Two cells by two, row by row. */
typedef struct
{
  PpCell *cells[PLOT_CELLS];
} Plot;

/* Lower is better: level, and beside a path. */
static guint
rate_plot (PpSite *self, const PpCell *corner, Plot *plot)
{
  guint paths = 0, cost = 0;

  for (int i = 0; i < PLOT_CELLS; i++)
    {
      plot->cells[i] = pp_site_at (self, corner->x + i % 2, corner->z + i / 2);
      if (!pp_site_is_free (plot->cells[i]))
        return G_MAXUINT;
      paths += pp_site_count_terrain (self, plot->cells[i], PP_TERRAIN_PATH);
      cost += plot->cells[i]->terrain_floors != corner->terrain_floors;
    }

  return cost + (paths == 0 ? 2 : 0);
}

/* Levels it too. */
static gboolean
find_plot (PpSite *self, Plot *plot)
{
  PpCell *order[PP_SITE_CELLS];
  const PpCell *best;

  pp_site_shuffle (self, order);
  best = order[0];
  for (guint i = 1; i < PP_SITE_CELLS; i++)
    if (rate_plot (self, order[i], plot) < rate_plot (self, best, plot))
      best = order[i];
  if (rate_plot (self, best, plot) == G_MAXUINT)
    return FALSE;

  for (guint i = 0; i < PLOT_CELLS; i++)
    plot->cells[i]->terrain_floors = best->terrain_floors;

  return TRUE;
}

guint
pp_plot_get_fences (guint nth)
{
  return 1U << (nth % 2 == 0 ? PP_SIDE_WEST : PP_SIDE_EAST) |
         1U << (nth / 2 == 0 ? PP_SIDE_NORTH : PP_SIDE_SOUTH);
}

static void
fence (Plot *plot)
{
  for (guint i = 0; i < PLOT_CELLS; i++)
    plot->cells[i]->extra_fences = pp_plot_get_fences (i);
}

static PpKind
pick_crop (PpSite *self)
{
  static const PpKind crops[] = { PP_KIND_WHEAT, PP_KIND_CORN, PP_KIND_CARROT, PP_KIND_PUMPKIN,
                                  PP_KIND_SUNFLOWER };

  return crops[pp_random_below (&self->random, G_N_ELEMENTS (crops))];
}

static void
sow (PpSite *self)
{
  PpKind rows[2];
  Plot plot;

  if (!find_plot (self, &plot))
    return;

  rows[0] = pick_crop (self);
  rows[1] = pp_site_chance (self, 50) ? rows[0] : pick_crop (self);
  fence (&plot);
  for (guint i = 0; i < PLOT_CELLS; i++)
    {
      plot.cells[i]->terrain = PP_TERRAIN_DIRT;
      plot.cells[i]->kind = rows[i / 2];
    }
}

static void
stock_pen (PpSite *self)
{
  PpKind herd = pp_site_chance (self, 55) ? PP_KIND_SHEEP : PP_KIND_COW;
  guint places[PLOT_CELLS] = { 0, 1, 2, 3 };
  Plot plot;

  if (!find_plot (self, &plot))
    return;

  fence (&plot);
  pp_random_shuffle (&self->random, places, PLOT_CELLS);
  for (guint i = 0; i < PLOT_CELLS; i++)
    {
      PpCell *cell = plot.cells[places[i]];

      if (i == PLOT_CELLS - 1)
        cell->kind = PP_KIND_TUFT;
      else
        cell->kind = i > 1 && pp_site_chance (self, 20) ? PP_KIND_PIG : herd;
      cell->rotation = pp_side_get_rotation (pp_random_below (&self->random, PP_N_DIRECTIONS));
    }
}

static void
dig_quarry (PpSite *self)
{
  guint ores[PLOT_CELLS] = { PP_ORE_COPPER, PP_ORE_IRON, PP_ORE_SILVER, PP_ORE_GOLD };
  Plot plot;

  if (!find_plot (self, &plot))
    return;

  pp_random_shuffle (&self->random, ores, PLOT_CELLS);
  for (guint i = 0; i < PLOT_CELLS; i++)
    {
      plot.cells[i]->terrain = PP_TERRAIN_STONE;
      /* It steps down toward the viewer, so that no ore is hidden. */
      plot.cells[i]->terrain_floors =
          MIN (plot.cells[i]->terrain_floors + 2 - i % 2 - i / 2, PP_WORLD_MAX_FLOORS);
      plot.cells[i]->kind = PP_KIND_ROCK;
      plot.cells[i]->ore = ores[i];
    }
}

void
pp_site_lay_plots (PpSite *self)
{
  for (guint i = 0; i < self->plan.fields; i++)
    sow (self);
  for (guint i = 0; i < self->plan.pens; i++)
    stock_pen (self);
  for (guint i = 0; i < self->plan.quarries; i++)
    dig_quarry (self);
}
