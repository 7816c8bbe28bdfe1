/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/bar/pp-bar-picture.h"

#include <math.h>

#include "render/bar/pp-bar-parts.h"

#define CHEF_SPEED 16 /* pixels a tick, at most */
#define BAND_HEIGHT 32

struct _PpBarPicture
{
  /* The still room, and what it was drawn for. */
  cairo_surface_t *room;
  PpBarLayout layout;
  PpMenu menu;
  PpRecipe recipes[PP_N_DISHES];

  /* The room with what moves on its wall, and when. */
  cairo_surface_t *moment;
  double beats;

  cairo_surface_t *last;
  cairo_region_t *changes;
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
  g_clear_pointer (&self->moment, cairo_surface_destroy);
  g_clear_pointer (&self->last, cairo_surface_destroy);
  g_clear_pointer (&self->changes, cairo_region_destroy);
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
update_room (PpBarPicture *self, const PpBarLayout *layout, PpMenu menu, const PpRecipe *given)
{
  g_autoptr (cairo_t) cr = NULL;
  PpRecipe recipes[PP_N_DISHES];

  for (guint dish = 0; dish < PP_N_DISHES; dish++)
    recipes[dish] = given != NULL ? given[dish] : pp_recipe_plain (dish);
  if (self->room != NULL && self->menu == menu &&
      memcmp (self->recipes, recipes, sizeof recipes) == 0 &&
      memcmp (&self->layout, layout, sizeof *layout) == 0)
    return;

  cr = begin_image (layout);
  pp_bar_draw_wall (cr, layout, menu);
  pp_bar_draw_counter (cr, layout, menu, recipes);

  g_clear_pointer (&self->room, cairo_surface_destroy);
  g_clear_pointer (&self->moment, cairo_surface_destroy);
  g_clear_pointer (&self->last, cairo_surface_destroy);
  self->room = cairo_surface_reference (cairo_get_target (cr));
  self->layout = *layout;
  self->menu = menu;
  memcpy (self->recipes, recipes, sizeof recipes);
}

static cairo_t *
begin_copy (const PpBarLayout *layout, cairo_surface_t *original)
{
  cairo_t *cr = begin_image (layout);

  cairo_set_source_surface (cr, original, layout->left, layout->top);
  cairo_paint (cr);

  return cr;
}

static void
update_moment (PpBarPicture *self, double beats)
{
  g_autoptr (cairo_t) cr = NULL;

  if (self->moment != NULL && self->beats == beats)
    return;

  cr = begin_copy (&self->layout, self->room);
  pp_bar_animate_wall (cr, self->menu, beats);
  g_clear_pointer (&self->moment, cairo_surface_destroy);
  self->moment = cairo_surface_reference (cairo_get_target (cr));
  self->beats = beats;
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

static const guint32 *
get_row (cairo_surface_t *image, int y)
{
  return (gconstpointer) (cairo_image_surface_get_data (image) +
                          (gsize) y * cairo_image_surface_get_stride (image));
}

/* Narrows @band to the columns in which the images differ. */
static void
narrow_to_changes (cairo_rectangle_int_t *band, cairo_surface_t *before, cairo_surface_t *after)
{
  int left = band->width;
  int right = 0;

  for (int y = band->y; y < band->y + band->height; y++)
    {
      const guint32 *old = get_row (before, y);
      const guint32 *new = get_row (after, y);

      if (memcmp (old, new, band->width * sizeof *old) == 0)
        continue;

      for (int x = 0; x < band->width; x++)
        if (old[x] != new[x])
          {
            left = MIN (left, x);
            right = MAX (right, x + 1);
          }
    }

  band->x = left;
  band->width = MAX (right - left, 0);
}

/* In a few wide pieces, since a renderer goes over the whole window for each. */
static cairo_region_t *
find_changes (cairo_surface_t *before, cairo_surface_t *after)
{
  cairo_region_t *changes = cairo_region_create ();
  int width = cairo_image_surface_get_width (after);
  int height = cairo_image_surface_get_height (after);

  for (int y = 0; y < height; y += BAND_HEIGHT)
    {
      cairo_rectangle_int_t band = { 0, y, width, MIN (BAND_HEIGHT, height - y) };

      if (before != NULL)
        narrow_to_changes (&band, before, after);
      cairo_region_union_rectangle (changes, &band);
    }

  return changes;
}

cairo_t *
pp_bar_picture_begin (PpBarPicture *self,
                      const PpBarLayout *layout,
                      PpMenu menu,
                      const PpRecipe *recipes,
                      double beats)
{
  update_room (self, layout, menu, recipes);
  update_moment (self, beats);

  return begin_copy (layout, self->moment);
}

cairo_surface_t *
pp_bar_picture_end (PpBarPicture *self, cairo_t *cr)
{
  cairo_surface_t *image = cairo_get_target (cr);

  cairo_surface_flush (image);
  g_clear_pointer (&self->changes, cairo_region_destroy);
  self->changes = find_changes (self->last, image);
  if (cairo_region_is_empty (self->changes))
    return NULL;

  g_clear_pointer (&self->last, cairo_surface_destroy);
  self->last = cairo_surface_reference (image);

  return cairo_surface_reference (image);
}

cairo_surface_t *
pp_bar_picture_draw (PpBarPicture *self, const PpBarLayout *layout, const PpBarView *view)
{
  double beats = pp_bar_view_get_beats (view);
  g_autoptr (cairo_t) cr =
      pp_bar_picture_begin (self, layout, view->bar->menu, view->recipes, beats);

  move_chef (self, view);
  pp_bar_draw_guests (cr, view);
  pp_bar_animate_counter (cr, view, beats);
  pp_bar_draw_meals (cr, view);
  pp_bar_draw_cook (cr, view, (int) lround (self->chef_x));
  pp_bar_draw_signs (cr, view);

  return pp_bar_picture_end (self, cr);
}

cairo_region_t *
pp_bar_picture_get_changes (PpBarPicture *self)
{
  return self->changes;
}
