/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "render/islands/pp-island-scene.h"

G_BEGIN_DECLS

typedef enum
{
  PP_ISLAND_PLAY,
  PP_ISLAND_BUILD,
} PpIslandMode;

/**
 * PpIslandView:
 *
 * An island under its sky, to orbit, zoom and walk on. It changes no world: in build mode it
 * reports the cursor as `aimed` (int x, int z, int side), with the #PpSide of the nearest edge, or
 * as `aim-lost`. A stroke is `pressed` with the same, `aimed` for each cell entered, and
 * `released`, or `interrupted` by a second finger, a change of mode or the loss of the focus.
 *
 * Its boolean properties `walking` and `can-walk` may be bound; walking needs OpenGL.
 */
#define PP_TYPE_ISLAND_VIEW (pp_island_view_get_type ())
G_DECLARE_FINAL_TYPE (PpIslandView, pp_island_view, PP, ISLAND_VIEW, GtkWidget)

/* Both copy @world. The first frames it anew; the second keeps the camera. */
void pp_island_view_set_world (PpIslandView *self, const PpWorld *world);
void pp_island_view_refresh (PpIslandView *self, const PpWorld *world);

/* Refreshes after an edit of @cells, an array of #PpCell: what is new drops in with a puff. */
void pp_island_view_land (PpIslandView *self, const PpWorld *world, GArray *cells);

/* Shows @cells faintly, as they would become, and outlines @marquee (nullable). */
void pp_island_view_set_ghost (PpIslandView *self, GArray *cells, const PpArea *marquee);

void pp_island_view_set_outlook (PpIslandView *self, PpSeason season, PpWeather weather);

/* The first few of @cards walk the island in play mode. */
void pp_island_view_set_villagers (PpIslandView *self, GPtrArray *cards);

/* What is shown now. With @peopled it has the villagers, in build mode too. */
PpIslandScene pp_island_view_get_scene (PpIslandView *self, gboolean peopled);

/* Building happens at noon, and not on foot. */
void pp_island_view_set_mode (PpIslandView *self, PpIslandMode mode);

void pp_island_view_set_walking (PpIslandView *self, gboolean walking);
gboolean pp_island_view_get_walking (PpIslandView *self);

/* From 0 to 1: midnight is 0, and noon 0.5. In play mode it moves on by itself. */
void pp_island_view_set_time_of_day (PpIslandView *self, double time);
double pp_island_view_get_time_of_day (PpIslandView *self);

/* A @factor above 1 comes closer. */
void pp_island_view_zoom (PpIslandView *self, double factor);
void pp_island_view_turn (PpIslandView *self, double radians);

/* Where in the widget the middle of a cell's ground is. */
graphene_point_t pp_island_view_locate (PpIslandView *self, int x, int z);

G_END_DECLS
