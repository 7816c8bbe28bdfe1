/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>

#include "core/islands/pp-ways.h"
#include "render/islands/pp-island-mesh.h"

G_BEGIN_DECLS

#define PP_MAX_FIGURES 8
#define PP_FIGURE_HEIGHT 0.74F

/* A villager as it is drawn: a body of blocks, and the head that its card has in the bar. */
typedef struct
{
  cairo_surface_t *head; /* unowned */
  guint32 paws, coat;
  float at[3];
  float heading;
  float stride; /* from −1 to 1 */
} PpFigure;

/* Puts @self where @villager has got to. */
void pp_figure_follow (PpFigure *self, const PpVillager *villager, const PpWorld *world);

/* Adds its triangles to @mesh, with the face turned to an eye in that direction. */
void pp_figure_build (const PpFigure *self, PpIslandMesh *mesh, double yaw, double pitch);

G_END_DECLS
