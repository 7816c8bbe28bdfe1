/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/islands/pp-figures.h"
#include "render/islands/pp-island-camera.h"
#include "render/islands/pp-island-sky.h"

G_BEGIN_DECLS

/* All that a picture of an island shows besides its world. A plain value. */
typedef struct
{
  PpIslandCamera camera;
  double time; /* seconds of wind and waves */
  double time_of_day;
  PpSeason season;
  PpWeather weather;
  guint n_figures;
  PpFigure figures[PP_MAX_FIGURES];
} PpIslandScene;

/* Adds the villagers' triangles to @mesh. */
void pp_island_scene_add_figures (const PpIslandScene *self, PpIslandMesh *mesh);

/* Draws the sky, @mesh with the villagers, and the weather, without OpenGL. @view gives the place
 * of the eye. @mesh is left as it was. */
void pp_island_scene_draw (const PpIslandScene *self,
                           cairo_t *cr,
                           PpIslandMesh *mesh,
                           PpIsoView view,
                           double width,
                           double height);

G_END_DECLS
