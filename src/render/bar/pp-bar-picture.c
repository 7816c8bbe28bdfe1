/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/bar/pp-bar-picture.h"

#include "render/neta/pp-neta-art.h"
#include "render/pp-paint.h"

struct _PpBarPicture
{
  cairo_surface_t *last;
};

PpBarPicture *
pp_bar_picture_new (void)
{
  return g_new0 (PpBarPicture, 1);
}

void
pp_bar_picture_free (PpBarPicture *self)
{
  g_clear_pointer (&self->last, cairo_surface_destroy);
  g_free (self);
}

cairo_surface_t *
pp_bar_picture_draw (PpBarPicture *self, const PpBarLayout *layout, const PpBarView *view)
{
  cairo_surface_t *image = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, layout->right - layout->left, layout->bottom - layout->top);
  g_autoptr (cairo_t) cr = cairo_create (image);

  cairo_translate (cr, -layout->left, -layout->top);
  pp_paint_set_color (cr, 0x6b3f2a, 1);
  cairo_paint (cr);

  for (int seat = 0; seat < PP_BAR_SEATS; seat++)
    if (view->bar->guests[seat].phase == PP_GUEST_WAITING)
      pp_pixel_art_paint (pp_neta_art_get (pp_dish_get (view->bar->guests[seat].dish).id, 0), cr,
                          pp_bar_seat_x (seat) - 28, -100, 1);

  return image;
}
