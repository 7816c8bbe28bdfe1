/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/omakase/pp-course.h"
#include "render/bar/pp-bar-people.h"
#include "render/bar/pp-bar-picture.h"

G_BEGIN_DECLS

#define PP_NIGHT_SCENE_HEIGHT 114 /* the least that shows a guest and their course */
#define PP_FLAVOUR_COLOR 0x7fdcff
#define PP_HARMONY_COLOR 0xff9fc6
#define PP_NO_DISH (-1)

typedef struct
{
  gboolean is_there;
  guint32 look;
  guint32 accent;
  const PpBarFace *face; /* nullable */
} PpNightGuest;

typedef struct
{
  PpRecipe recipe;
  PpScore gain; /* what it adds to the score, for the plates in front of it */
  double age;   /* seconds on its board */
  double eaten; /* from 0 to 1 */
} PpNightDish;

/* One moment of omakase, in the bar's room. The five boards hold one guest's course. */
typedef struct
{
  PpMenu menu;
  double time;
  gboolean calm; /* for reduced motion */

  PpNightGuest guest;
  PpNightGuest next; /* who waits at the door */
  PpGuestPose pose;
  double guest_age; /* seconds since they came in */

  PpNightDish dishes[PP_MAX_COURSE];
  guint n_dishes;
  guint n_places; /* that are numbered */
  int dragged;    /* or %PP_NO_DISH */
  int drag_x;

  PpTallyLine call; /* the bonus that has just landed, unless it has no name */
  double call_age;
} PpNightScene;

PpBarLayout pp_night_scene_fit (int width, int height);

/* Returns: as pp_bar_picture_draw() */
cairo_surface_t *
pp_night_scene_draw (const PpNightScene *self, PpBarPicture *picture, const PpBarLayout *layout);

G_END_DECLS
