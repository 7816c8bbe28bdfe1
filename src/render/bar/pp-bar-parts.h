/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/bar/pp-bar-brush.h"
#include "render/bar/pp-bar-layout.h"
#include "render/bar/pp-bar-view.h"

G_BEGIN_DECLS

/* The parts that PpBarPicture composes, all in the room's coordinates. */

#define PP_BAR_DOOR_WIDTH 56

/* What stands still. */
void pp_bar_draw_wall (cairo_t *cr, const PpBarLayout *layout, PpMenu menu);
void pp_bar_draw_window (cairo_t *cr, PpMenu menu);
void
pp_bar_draw_counter (cairo_t *cr, const PpBarLayout *layout, PpMenu menu, const PpRecipe *recipes);

/* What stirs by itself. @beats counts fifths of a second: sprites step on the beat, while light and
 * steam flow from one to the next. */
void pp_bar_animate_wall (cairo_t *cr, PpMenu menu, double beats);
void pp_bar_animate_window (cairo_t *cr, PpMenu menu, double beats);
void pp_bar_animate_counter (cairo_t *cr, const PpBarView *view, double beats);

/* What the simulation does, from back to front. */
void pp_bar_draw_guests (cairo_t *cr, const PpBarView *view);
void pp_bar_draw_meals (cairo_t *cr, const PpBarView *view);
void pp_bar_draw_cook (cairo_t *cr, const PpBarView *view, int x);
void pp_bar_draw_signs (cairo_t *cr, const PpBarView *view);

/* Where the chef stands to work for @seat. */
int pp_bar_station_x (int seat);

G_END_DECLS
