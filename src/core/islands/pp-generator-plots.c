/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/islands/pp-generator-private.h"

#define PLOT_CELLS 4

/* Two cells by two, row by row. */
typedef struct
{
  PpCell *cells[PLOT_CELLS];
} Plot;

static gboolean
fits (PpSite *self, const PpCell *corner, gboolean needs_path, Plot *plot)
{
  gboolean has_path = FALSE;

  for (int i = 0; i < PLOT_CELLS; i++)
    {
      plot->cells[i] = pp_site_at (self, corner->x + i % 2, corner->z + i / 2);
      if (!pp_site_is_free (plot->cells[i]))
        return FALSE;
      has_path = has_path || pp_site_touches (self, plot->cells[i], PP_TERRAIN_PATH);
    }

  return has_path || !needs_path;
}

static gboolean
find_plot (PpSite *self, gboolean needs_path, Plot *plot)
{
  PpCell *order[PP_SITE_CELLS];

  pp_site_shuffle (self, order);
  for (guint i = 0; i < PP_SITE_CELLS; i++)
    if (fits (self, order[i], needs_path, plot))
      return TRUE;

  return FALSE;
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

static gboolean
sow (PpSite *self, gboolean needs_path)
{
  PpKind rows[2];
  Plot plot;

  if (!find_plot (self, needs_path, &plot))
    return FALSE;

  rows[0] = pick_crop (self);
  rows[1] = pp_site_chance (self, 50) ? rows[0] : pick_crop (self);
  fence (&plot);
  for (guint i = 0; i < PLOT_CELLS; i++)
    {
      plot.cells[i]->terrain = PP_TERRAIN_DIRT;
      plot.cells[i]->kind = rows[i / 2];
    }

  return TRUE;
}

gboolean
pp_site_sow_field (PpSite *self)
{
  return sow (self, TRUE);
}

gboolean
pp_site_stock_pen (PpSite *self)
{
  PpKind herd = pp_site_chance (self, 55) ? PP_KIND_SHEEP : PP_KIND_COW;
  guint places[PLOT_CELLS] = { 0, 1, 2, 3 };
  Plot plot;

  if (!find_plot (self, TRUE, &plot))
    return FALSE;

  fence (&plot);
  pp_random_shuffle (&self->random, places, PLOT_CELLS);
  for (guint i = 0; i < PLOT_CELLS; i++)
    {
      PpCell *cell = plot.cells[places[i]];

      if (i >= self->plan.animals)
        cell->kind = PP_KIND_TUFT;
      else
        cell->kind = i > 1 && pp_site_chance (self, 20) ? PP_KIND_PIG : herd;
      cell->rotation = pp_side_get_rotation (pp_random_below (&self->random, PP_N_DIRECTIONS));
    }

  return TRUE;
}

gboolean
pp_site_dig_quarry (PpSite *self)
{
  guint ores[PLOT_CELLS] = { PP_ORE_COPPER, PP_ORE_IRON, PP_ORE_SILVER, PP_ORE_GOLD };
  Plot plot;

  if (!find_plot (self, FALSE, &plot))
    return FALSE;

  pp_random_shuffle (&self->random, ores, PLOT_CELLS);
  for (guint i = 0; i < PLOT_CELLS; i++)
    {
      plot.cells[i]->terrain = PP_TERRAIN_STONE;
      /* It steps down toward the viewer, so that no ore is hidden. */
      plot.cells[i]->terrain_floors = 3 - i % 2 - i / 2;
      plot.cells[i]->kind = PP_KIND_ROCK;
      plot.cells[i]->ore = ores[i];
    }

  return TRUE;
}

void
pp_site_add_rivers_and_fields (PpSite *self)
{
  for (guint i = 0; i < self->plan.more_rivers; i++)
    pp_site_run_river (self);
  for (guint i = 0; i < self->plan.more_fields; i++)
    sow (self, FALSE);
}
