/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>
#include <graphene.h>

#include "render/islands/pp-island-mesh.h"

G_BEGIN_DECLS

/* A view without perspective. The eye lies from the centre toward
 * (sin yaw × cos pitch, sin pitch, cos yaw × cos pitch): at yaw 0 it is in the south. */
typedef struct
{
  double yaw;       /* radians */
  double pitch;     /* radians above the horizon */
  double zoom;      /* the share of the picture's shorter side that one cell's length takes */
  double centre[3]; /* the point in the middle of the picture */
  double daylight;  /* 0 at night to 1 at noon */
  double overcast;  /* likewise, from a clear sky */
} PpIsoView;

/* A view by day from that direction, in which @mesh fills the picture. */
PpIsoView
pp_iso_view_fit (const PpIslandMesh *mesh, double yaw, double pitch, double width, double height);

void pp_iso_view_project (const PpIsoView *self,
                          double width,
                          double height,
                          const double point[3],
                          double *x,
                          double *y);

/**
 * pp_island_iso_draw:
 * @view: (nullable): how to look, or %NULL for the usual view by day, which fills the picture
 *
 * Draws @mesh from (0, 0) to (@width, @height) at the resolution of @cr, over what is there.
 * It needs no GL, and may be called from any thread. A large picture has smooth edges only with
 * %CAIRO_ANTIALIAS_BEST.
 */
void pp_island_iso_draw (
    cairo_t *cr, const PpIslandMesh *mesh, const PpIsoView *view, double width, double height);

/* The same by day through a camera's @matrix, at only the @part of its picture, which is drawn at
 * the origin. Both run from −1 to 1, upward. */
void pp_island_iso_draw_through (cairo_t *cr,
                                 const PpIslandMesh *mesh,
                                 const graphene_matrix_t *matrix,
                                 const graphene_rect_t *part,
                                 double width,
                                 double height);

/* Draws @cell alone, filling a square. */
void pp_island_iso_draw_cell (cairo_t *cr, const PpCell *cell, double size);

/* Adds a leaping fish to such a square. The model of one is too small to tell it from water. */
void pp_island_iso_draw_fish (cairo_t *cr, double size);

G_END_DECLS
