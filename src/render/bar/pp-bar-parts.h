/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/bar/pp-bar-brush.h"
#include "render/bar/pp-bar-layout.h"
#include "render/bar/pp-bar-view.h"

G_BEGIN_DECLS

/* The parts that PpBarPicture composes, all in the room's coordinates. */

#define PP_BAR_DOOR_WIDTH 56

/* A decoration, as the number of card dishes that earns it. */
typedef enum
{
  PP_DECOR_BONSAI = 2,
  PP_DECOR_DARUMA = 4,
  PP_DECOR_BOAT = 6,
  PP_DECOR_BLOSSOMS = 9,
  PP_DECOR_FISH_TANK = 12,
  PP_DECOR_GARLAND = 15,
  PP_DECOR_FIREWORKS = 20,
  PP_DECOR_GOLD = 25,
} PpDecor;

int pp_bar_count_card_dishes (PpMenu menu);
gboolean pp_bar_has_decor (PpMenu menu, PpDecor decor);

/* What stands still. */
void pp_bar_draw_wall (cairo_t *cr, const PpBarLayout *layout, PpMenu menu);
void pp_bar_draw_window (cairo_t *cr, PpMenu menu);
void pp_bar_draw_counter (cairo_t *cr, const PpBarLayout *layout, PpMenu menu);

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

/* Whether a debut is being made or eaten at @seat. */
gboolean pp_bar_view_is_debut (const PpBarView *view, int seat);

/* The time in beats, and in whole ones. It stands still for reduced motion. */
double pp_bar_view_get_beats (const PpBarView *view);
int pp_bar_view_get_beat (const PpBarView *view);

/* How long the guest at @seat has been in their phase, and how far through it, from 0 to 1. */
double pp_bar_view_get_seconds (const PpBarView *view, int seat);
double pp_bar_view_get_progress (const PpBarView *view, int seat);

G_END_DECLS
