/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/islands/pp-tool.h"

G_BEGIN_DECLS

typedef enum
{
  PP_SHAPE_BRUSH,
  PP_SHAPE_LINE,
  PP_SHAPE_RECTANGLE, /* hollow, of what makes walls */
  PP_SHAPE_FILL,
  PP_SHAPE_SCATTER,
  PP_N_SHAPES,
} PpShape;

/* A tool, used in a shape. Brush, fill and scatter work where it has got to. */
typedef struct
{
  PpTool tool;
  PpShape shape;
  PpPlace from, to;
  PpSide side;  /* the edge nearest to its start */
  guint64 seed; /* of a scatter */
} PpStroke;

/* These change no world. Each returns a new array of the #PpCell that would change, as they would
 * become, and so serves for the ghost as well as the edit. */

/* A precious thing gives way only to a click on itself. */
GArray *pp_stroke_plan (const PpStroke *self, const PpWorld *world);

/* Leaves bare grass. */
GArray *pp_area_plan_clearing (PpArea self, const PpWorld *world);
GArray *pp_area_plan_move (PpArea self, const PpWorld *world, PpPlace by);

/* @clip is laid with its corner at @corner. What misses the ground is left out. */
GArray *pp_area_plan_paste (const PpWorld *clip, const PpWorld *world, PpPlace corner);

/* Returns: (transfer full): a clip: no grid, and every cell of the area, moved to (0, 0) */
PpWorld *pp_area_copy (PpArea self, const PpWorld *world);

G_END_DECLS
