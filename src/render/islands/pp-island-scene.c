/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/islands/pp-island-scene.h"

void
pp_island_scene_add_figures (const PpIslandScene *self, PpIslandMesh *mesh)
{
  const PpIslandCamera *camera = &self->camera;

  for (guint i = 0; i < self->n_figures; i++)
    pp_figure_build (&self->figures[i], mesh, camera->walking ? camera->heading : camera->yaw,
                     camera->walking ? 0 : camera->pitch);
}

void
pp_island_scene_draw (const PpIslandScene *self,
                      cairo_t *cr,
                      PpIslandMesh *mesh,
                      PpIsoView view,
                      double width,
                      double height)
{
  PpIslandSky sky = pp_island_sky_at (self->time_of_day, self->weather);
  guint n_vertices = mesh->vertices->len;

  view.daylight = sky.daylight;
  view.overcast = sky.overcast;
  pp_island_sky_draw (&sky, cr, width, height);
  pp_island_scene_add_figures (self, mesh);
  pp_island_iso_draw (cr, mesh, &view, width, height);
  g_array_set_size (mesh->vertices, n_vertices);
  pp_island_sky_draw_weather (&sky, cr, width, height);
}
