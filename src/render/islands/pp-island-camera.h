/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <graphene.h>

#include "render/islands/pp-island-iso.h"

G_BEGIN_DECLS

#define PP_SKYLINE_RINGS 4

/* A plain value. It orbits a focus, or stands on the ground; x and z are in cells, and y is up. */
typedef struct
{
  double width; /* of the picture */
  double height;
  gboolean flat; /* without perspective */

  graphene_point3d_t middle; /* of the island */
  double radius;
  double half_height;
  graphene_point_t skyline[PP_SKYLINE_RINGS]; /* ring by ring: how far out, and how high */

  graphene_point3d_t focus;
  double yaw;   /* at 0 it looks north, at π/2 west */
  double pitch; /* down from the horizon */
  double zoom;  /* at 1 the island just fits */

  gboolean walking;
  graphene_point3d_t eye; /* this and the next two apply on foot */
  double heading;
  double tilt;
} PpIslandCamera;

/* Shows the whole of @world from the usual corner. */
void pp_island_camera_frame (PpIslandCamera *self, const PpWorld *world);

/* Backs away, if it must, so that the top of @cell is in view from every side. */
void pp_island_camera_make_room (PpIslandCamera *self, const PpCell *cell);

/* An upright picture looks down more steeply, so that the island fills more of it. */
void pp_island_camera_resize (PpIslandCamera *self, double width, double height);

void pp_island_camera_turn (PpIslandCamera *self, double yaw, double pitch);

/* Comes @factor times closer to @toward. Backing away leads to the middle of the island. */
void pp_island_camera_zoom (PpIslandCamera *self, double factor, const graphene_point3d_t *toward);

/* Slides the focus over the island, so that the picture moves by so many pixels. */
void pp_island_camera_pan (PpIslandCamera *self, double dx, double dy);

/* How many pixels a cell at the focus is wide. */
double pp_island_camera_get_scale (const PpIslandCamera *self);

/* The same for the nearest cell of @area. */
double pp_island_camera_get_scale_at (const PpIslandCamera *self, PpArea area);

/* The same view, by day, for a camera that is flat. */
PpIsoView pp_island_camera_get_iso_view (const PpIslandCamera *self);

graphene_vec3_t pp_island_camera_get_eye (const PpIslandCamera *self);
void pp_island_camera_get_matrix (const PpIslandCamera *self, graphene_matrix_t *matrix);
graphene_point_t pp_island_camera_project (const PpIslandCamera *self, graphene_point3d_t point);
void pp_island_camera_get_ray (const PpIslandCamera *self, double x, double y, graphene_ray_t *ray);

/* The step of one cell that looks most like going @right and @up in the picture. */
void pp_island_camera_get_step (const PpIslandCamera *self, int right, int up, int *dx, int *dz);

G_END_DECLS
