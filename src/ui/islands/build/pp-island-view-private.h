/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/islands/pp-island-pick.h"
#include "ui/common/motion/pp-ticker.h"
#include "ui/islands/build/pp-island-canvas.h"
#include "ui/islands/build/pp-island-view.h"

G_BEGIN_DECLS

typedef enum
{
  PP_ISLAND_DRAG_NONE,
  PP_ISLAND_DRAG_PAINT,
  PP_ISLAND_DRAG_TURN,
  PP_ISLAND_DRAG_PAN,
} PpIslandDrag;

struct _PpIslandView
{
  GtkWidget parent_instance;

  PpIslandCanvas *canvas;
  PpWorld *world;
  PpIslandMode mode;
  PpIslandScene scene;

  PpTicker *ambient_tickers[PP_ISLAND_PAINTER_CAIRO + 1];
  PpTicker *walk_ticker;
  PpTicker *rest_ticker;
  gboolean in_motion;
  gboolean has_moved; /* since the last tick of rest_ticker */

  /* The cell under the pointer, or the keyboard's. */
  PpIslandPick cursor;
  gboolean shows_cursor;

  /* A stroke aims at the world as it was at first, so that raised ground does not deflect it. */
  PpWorld *stroke_world;
  GHashTable *stroke_cells;

  PpIslandDrag drag;
  gboolean has_dragged;
  graphene_point_t pointer;
  graphene_point_t aim_offset;
  GtkGesture *pinch;
  double pinch_scale;

  guint held_keys; /* a bit for each of the keys that walk */
  gboolean has_goal;
  graphene_point3d_t goal;
};

void pp_island_view_add_pointer (PpIslandView *self);
void pp_island_view_add_keys (PpIslandView *self);

void pp_island_view_camera_moved (PpIslandView *self);
void pp_island_view_show_cursor (PpIslandView *self, const PpIslandPick *pick);
void pp_island_view_snapshot_cursor (PpIslandView *self, GtkSnapshot *snapshot);

void pp_island_view_begin_stroke (PpIslandView *self, const PpIslandPick *pick);

/* Draws a line from the cursor; if that is hidden, the stroke jumps. */
void pp_island_view_extend_stroke (PpIslandView *self, const PpIslandPick *pick);
void pp_island_view_end_stroke (PpIslandView *self);

/* Walks as the held keys say for @elapsed seconds. */
void pp_island_view_follow_keys (PpIslandView *self, double elapsed);

#define PP_ISLAND_WALK_SPEED 1.7 /* cells a second */

G_END_DECLS
