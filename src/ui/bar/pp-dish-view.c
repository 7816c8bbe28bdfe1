/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/bar/pp-dish-view.h"

#include <math.h>

#include "render/neta/pp-dish-art.h"

struct _PpDishView
{
  PpStill parent_instance;

  PpRecipe recipe;
};

G_DEFINE_FINAL_TYPE (PpDishView, pp_dish_view, PP_TYPE_STILL)

static void
pp_dish_view_draw (PpStill *still, cairo_t *cr, double width, double height)
{
  const PpPixelArt *art = pp_dish_art_get (&PP_DISH_VIEW (still)->recipe, 0);
  double scale;

  cairo_user_to_device_distance (cr, &width, &height);
  cairo_identity_matrix (cr);
  scale = MAX (floor (MIN (width / PP_NETA_ART_MAX_WIDTH, height / PP_NETA_ART_MAX_HEIGHT)), 1);
  pp_pixel_art_paint (art, cr, floor ((width - art->width * scale) / 2),
                      floor ((height - art->height * scale) / 2), scale);
}

static void
pp_dish_view_class_init (PpDishViewClass *klass)
{
  PP_STILL_CLASS (klass)->draw = pp_dish_view_draw;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "dish");
}

static void
pp_dish_view_init (PpDishView *self)
{
  self->recipe = pp_recipe_plain (0);
}

void
pp_dish_view_set_recipe (PpDishView *self, PpRecipe recipe)
{
  if (memcmp (&self->recipe, &recipe, sizeof recipe) != 0)
    pp_still_invalidate (PP_STILL (self));

  self->recipe = recipe;
}
