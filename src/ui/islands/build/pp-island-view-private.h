/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/islands/pp-island-pick.h"
#include "ui/common/drawing/pp-regular.h"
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

typedef struct
{
  GdkTexture *texture; /* nullable */
  graphene_rect_t place;
} PpIslandOverlay;

struct _PpIslandView
{
  GtkWidget parent_instance;

  PpIslandCanvas *canvas;
  PpWorld *world;
  PpIslandMode mode;
  PpIslandScene scene;

  PpTicker *ambient_tickers[PP_ISLAND_PAINTER_CAIRO + 1];
  gint64 last_ambient_tick;
  gboolean has_rested; /* on that tick */
  PpTicker *walk_ticker;
  PpTicker *rest_ticker;
  gboolean in_motion;
  gboolean has_moved; /* since the last tick of rest_ticker */

  /* The cell under the pointer, or the keyboard's. */
  PpIslandPick cursor;
  gboolean shows_cursor;

  /* A stroke aims at the world as it was at first, so that raised ground does not deflect it. */
  PpWorld *stroke_world;

  PpIslandCamera roomier; /* its skyline has what this stroke has built */

  GArray *ghost_cells; /* nullable */
  PpIslandOverlay ghost;
  gboolean is_ghost_stale;
  gboolean has_marquee;
  PpArea marquee;

  /* The canvas is given an edit once its pieces have fallen. */
  PpIslandOverlay falling;
  GArray *landed_cells; /* nullable */
  double landing_seconds;
  PpTicker *landing_ticker;

  PpRegular regulars[PP_MAX_FIGURES];
  PpVillager villagers[PP_MAX_FIGURES];
  guint n_villagers;

  PpIslandDrag drag;
  gboolean has_dragged;
  graphene_point_t pointer;
  graphene_point_t hover; /* where the mouse was last reported, or outside once it has left */
  graphene_point_t aim_offset;
  GtkGesture *pinch;
  double pinch_scale;

  guint held_keys; /* a bit for each of the keys that walk */
  gboolean has_goal;
  graphene_point3d_t goal;
};

void pp_island_view_add_pointer (PpIslandView *self);
void pp_island_view_add_keys (PpIslandView *self);

void pp_island_view_redraw (PpIslandView *self);
void pp_island_view_camera_moved (PpIslandView *self);
void pp_island_view_show_cursor (PpIslandView *self, const PpIslandPick *pick);
void pp_island_view_snapshot_cursor (PpIslandView *self, GtkSnapshot *snapshot);

/* Makes room for what has been built. It waits for a stroke to end, which it would deflect. */
void pp_island_view_keep_in_view (PpIslandView *self);

void pp_island_view_add_ghost (PpIslandView *self);
void pp_island_view_drop_ghost (PpIslandView *self);
void pp_island_view_snapshot_ghost (PpIslandView *self, GtkSnapshot *snapshot);

/* Puts them in their places, as they are when the world is first seen. */
void pp_island_view_settle_villagers (PpIslandView *self);
void pp_island_view_pose_villagers (PpIslandView *self, PpIslandScene *scene);
void pp_island_view_snapshot_names (PpIslandView *self, GtkSnapshot *snapshot);

void pp_island_view_begin_stroke (PpIslandView *self, const PpIslandPick *pick);

/* Draws a line from the cursor; if that is hidden, the stroke jumps. */
void pp_island_view_extend_stroke (PpIslandView *self, const PpIslandPick *pick);
void pp_island_view_end_stroke (PpIslandView *self);

/* Ends a stroke that was interrupted, and not let go. */
void pp_island_view_break_stroke (PpIslandView *self);

/* Walks as the held keys say for @elapsed seconds. */
void pp_island_view_follow_keys (PpIslandView *self, double elapsed);

#define PP_ISLAND_WALK_SPEED 1.7 /* cells a second */

G_END_DECLS
