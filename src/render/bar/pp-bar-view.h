/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/bar/pp-bar.h"
#include "core/kitchen/pp-recipe.h"
#include "render/bar/pp-bar-face.h"

G_BEGIN_DECLS

/* One moment of the bar, as it is to be shown. */
typedef struct
{
  const PpBar *bar;
  double fraction;                      /* of the next tick */
  const PpCard *cards[PP_BAR_SEATS];    /* of the named guests */
  const PpBarFace *faces[PP_BAR_SEATS]; /* theirs, once they are drawn */
  gboolean debuts[PP_BAR_SEATS];
  gboolean tapped[PP_BAR_SEATS]; /* hurried a moment ago */
  gboolean calm;                 /* for reduced motion */
  gboolean shows_keys;
  const PpRecipe *recipes; /* one for each dish, or %NULL for the house's */
} PpBarView;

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

PpRecipe pp_bar_view_get_recipe (const PpBarView *view, guint dish);

/* Whether a debut is being made or eaten at @seat. */
gboolean pp_bar_view_is_debut (const PpBarView *view, int seat);

/* The time in beats, and in whole ones. It stands still for reduced motion. */
double pp_bar_view_get_beats (const PpBarView *view);
int pp_bar_view_get_beat (const PpBarView *view);

/* How long the guest at @seat has been in their phase, and how far through it, from 0 to 1. */
double pp_bar_view_get_seconds (const PpBarView *view, int seat);
double pp_bar_view_get_progress (const PpBarView *view, int seat);

G_END_DECLS
