/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/pictures/pp-crop.h"

#define ASPECT ((double) PP_PICTURE_WIDTH / PP_PICTURE_HEIGHT)

/* The share of the spare height that is cut from the top. */
#define CUT_ABOVE 0.3

static double
get_full_width (const PpCrop *self)
{
  return MIN (self->image_width, self->image_height * ASPECT);
}

static void
place (PpCrop *self, double middle_x, double middle_y, double zoom)
{
  self->width = get_full_width (self) / CLAMP (zoom, 1, PP_CROP_MAX_ZOOM);
  self->height = self->width / ASPECT;
  self->x = middle_x - self->width / 2;
  self->y = middle_y - self->height / 2;
  pp_crop_move (self, 0, 0);
}

PpCrop
pp_crop_for_image (int width, int height)
{
  PpCrop self = { width, height };

  place (&self, width / 2.0, 0, 1);
  pp_crop_move (&self, 0, (height - self.height) * CUT_ABOVE);

  return self;
}

void
pp_crop_move (PpCrop *self, double dx, double dy)
{
  self->x = MAX (0, MIN (self->x + dx, self->image_width - self->width));
  self->y = MAX (0, MIN (self->y + dy, self->image_height - self->height));
}

double
pp_crop_get_zoom (const PpCrop *self)
{
  return get_full_width (self) / self->width;
}

void
pp_crop_set_zoom (PpCrop *self, double zoom)
{
  place (self, self->x + self->width / 2, self->y + self->height / 2, zoom);
}

void
pp_crop_turn (PpCrop *self)
{
  PpCrop old = *self;

  *self = (PpCrop){ old.image_height, old.image_width };
  place (self, old.image_height - old.y - old.height / 2, old.x + old.width / 2,
         pp_crop_get_zoom (&old));
}
