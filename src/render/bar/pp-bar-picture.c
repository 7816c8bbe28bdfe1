/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/bar/pp-bar-picture.h"

#include <math.h>

#include "render/bar/pp-bar-parts.h"

#define CHEF_SPEED 16 /* pixels a tick, at most */

struct _PpBarPicture
{
  /* The still room, and what it was drawn for. */
  cairo_surface_t *room;
  PpBarLayout layout;
  PpMenu menu;

  cairo_surface_t *last;
  double last_time; /* in ticks */
  double chef_x;
};

PpBarPicture *
pp_bar_picture_new (void)
{
  PpBarPicture *self = g_new0 (PpBarPicture, 1);

  self->chef_x = pp_bar_station_x (PP_BAR_SEATS / 2);

  return self;
}

void
pp_bar_picture_free (PpBarPicture *self)
{
  g_clear_pointer (&self->room, cairo_surface_destroy);
  g_clear_pointer (&self->last, cairo_surface_destroy);
  g_free (self);
}

/* Returns: (transfer full): a context in the room's coordinates, on a new image */
static cairo_t *
begin_image (const PpBarLayout *layout)
{
  g_autoptr (cairo_surface_t) image = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, layout->right - layout->left, layout->bottom - layout->top);
  cairo_t *cr = cairo_create (image);

  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  cairo_translate (cr, -layout->left, -layout->top);

  return cr;
}

static void
update_room (PpBarPicture *self, const PpBarLayout *layout, PpMenu menu)
{
  g_autoptr (cairo_t) cr = NULL;

  if (self->room != NULL && self->menu == menu &&
      memcmp (&self->layout, layout, sizeof *layout) == 0)
    return;

  cr = begin_image (layout);
  pp_bar_draw_wall (cr, layout, menu);
  pp_bar_draw_counter (cr, layout, menu);

  g_clear_pointer (&self->room, cairo_surface_destroy);
  g_clear_pointer (&self->last, cairo_surface_destroy);
  self->room = cairo_surface_reference (cairo_get_target (cr));
  self->layout = *layout;
  self->menu = menu;
}

static void
move_chef (PpBarPicture *self, const PpBarView *view)
{
  double time = (double) view->bar->tick + view->fraction;
  double ticks = fabs (time - self->last_time);
  double way;

  self->last_time = time;
  if (view->bar->chef.seat == PP_BAR_NO_SEAT)
    return;

  way = pp_bar_station_x (view->bar->chef.seat) - self->chef_x;
  self->chef_x +=
      view->calm ? way
                 : CLAMP (way * (1 - pow (0.65, ticks)), -CHEF_SPEED * ticks, CHEF_SPEED * ticks);
}

static gboolean
is_same_image (cairo_surface_t *a, cairo_surface_t *b)
{
  gsize size = (gsize) cairo_image_surface_get_stride (a) * cairo_image_surface_get_height (a);

  return memcmp (cairo_image_surface_get_data (a), cairo_image_surface_get_data (b), size) == 0;
}

cairo_surface_t *
pp_bar_picture_draw (PpBarPicture *self, const PpBarLayout *layout, const PpBarView *view)
{
  g_autoptr (cairo_t) cr = begin_image (layout);
  cairo_surface_t *image = cairo_get_target (cr);
  int beat = pp_bar_view_get_beat (view);

  update_room (self, layout, view->bar->menu);
  move_chef (self, view);

  cairo_set_source_surface (cr, self->room, layout->left, layout->top);
  cairo_paint (cr);
  pp_bar_animate_wall (cr, view->bar->menu, beat);
  pp_bar_draw_guests (cr, view);
  pp_bar_animate_counter (cr, view, beat);
  pp_bar_draw_meals (cr, view);
  pp_bar_draw_cook (cr, view, (int) lround (self->chef_x));
  pp_bar_draw_signs (cr, view);
  cairo_surface_flush (image);

  if (self->last != NULL && is_same_image (image, self->last))
    return NULL;

  g_clear_pointer (&self->last, cairo_surface_destroy);
  self->last = cairo_surface_reference (image);

  return cairo_surface_reference (image);
}
