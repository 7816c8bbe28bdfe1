/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/pictures/pp-crop.h"

#include <math.h>

/* A card with an eighth of an inch of bleed. */
#define BLED_WIDTH 825.0
#define BLED_HEIGHT 1125.0

/* The share of the spare height that is cut from the top. */
#define CUT_ABOVE 0.3

static double
get_aspect (const PpCrop *self)
{
  return self->is_whole_card ? (double) PP_WHOLE_CARD_WIDTH / PP_WHOLE_CARD_HEIGHT
                             : (double) PP_PICTURE_WIDTH / PP_PICTURE_HEIGHT;
}

static double
get_full_width (const PpCrop *self)
{
  return MIN (self->image_width, self->image_height * get_aspect (self));
}

static void
place (PpCrop *self, double middle_x, double middle_y, double zoom)
{
  self->width =
      get_full_width (self) / CLAMP (zoom, pp_crop_get_least_zoom (self), PP_CROP_MAX_ZOOM);
  self->height = self->width / get_aspect (self);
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

PpCrop
pp_crop_for_whole_card (int width, int height)
{
  PpCrop self = { width, height, .is_whole_card = TRUE };
  gboolean has_bleed = fabs ((double) width / height - BLED_WIDTH / BLED_HEIGHT) < 0.003;

  place (&self, width / 2.0, height / 2.0, has_bleed ? BLED_HEIGHT / PP_WHOLE_CARD_HEIGHT : 1);

  return self;
}

/* Cameras' 2:3 and 3:4 lie just outside. */
gboolean
pp_crop_is_card_shaped (int width, int height)
{
  return width > 0.68 * height && width < 0.74 * height;
}

static double
confine (double start, double spare)
{
  return spare < 0 ? spare / 2 : CLAMP (start, 0, spare);
}

void
pp_crop_move (PpCrop *self, double dx, double dy)
{
  self->x = confine (self->x + dx, self->image_width - self->width);
  self->y = confine (self->y + dy, self->image_height - self->height);
}

double
pp_crop_get_zoom (const PpCrop *self)
{
  return get_full_width (self) / self->width;
}

double
pp_crop_get_least_zoom (const PpCrop *self)
{
  return get_full_width (self) / MAX (self->image_width, self->image_height * get_aspect (self));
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

  *self = (PpCrop){ old.image_height, old.image_width, .is_whole_card = old.is_whole_card };
  place (self, old.image_height - old.y - old.height / 2, old.x + old.width / 2,
         pp_crop_get_zoom (&old));
}
