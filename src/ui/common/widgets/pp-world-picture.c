/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/widgets/pp-world-picture.h"

#include "core/islands/pp-generator.h"
#include "render/islands/pp-island-iso.h"

struct _PpWorldPicture
{
  PpStill parent_instance;

  PpWorld *world;   /* nullable */
  PpIsland *island; /* nullable; its world is read when it is drawn */
  gboolean is_default_island;
  PpCell cell;
  gboolean has_cell;
  gboolean has_fish;
};

G_DEFINE_FINAL_TYPE (PpWorldPicture, pp_world_picture, PP_TYPE_STILL)

static void
pp_world_picture_draw (PpStill *still, cairo_t *cr, double width, double height)
{
  PpWorldPicture *self = PP_WORLD_PICTURE (still);
  g_autoptr (PpWorld) fallback = self->is_default_island ? pp_world_new_default () : NULL;
  g_autoptr (PpWorld) collected =
      self->island != NULL ? pp_island_load_world (self->island, NULL) : NULL;
  const PpWorld *world = self->island != NULL ? collected : self->world;
  double size = MIN (width, height);

  if (world != NULL || fallback != NULL)
    {
      g_autoptr (PpIslandMesh) mesh = pp_island_mesh_new (world != NULL ? world : fallback);

      pp_island_iso_draw (cr, mesh, NULL, width, height);
    }
  else if (self->has_cell)
    {
      cairo_translate (cr, (width - size) / 2, (height - size) / 2);
      pp_island_iso_draw_cell (cr, &self->cell, size);
      if (self->has_fish)
        pp_island_iso_draw_fish (cr, size);
    }
}

static void
clear (PpWorldPicture *self)
{
  g_clear_pointer (&self->world, pp_world_free);
  g_clear_pointer (&self->island, g_object_unref);
  self->is_default_island = FALSE;
}

static void
pp_world_picture_finalize (GObject *object)
{
  clear (PP_WORLD_PICTURE (object));

  G_OBJECT_CLASS (pp_world_picture_parent_class)->finalize (object);
}

static void
pp_world_picture_class_init (PpWorldPictureClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pp_world_picture_finalize;
  PP_STILL_CLASS (klass)->draw = pp_world_picture_draw;
  PP_STILL_CLASS (klass)->draws_ahead = TRUE;

  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "worldpicture");
}

static void
pp_world_picture_init (PpWorldPicture *self)
{
  self->is_default_island = TRUE;
}

GtkWidget *
pp_world_picture_new_for_cell (const PpCell *cell)
{
  PpWorldPicture *self = g_object_new (PP_TYPE_WORLD_PICTURE, NULL);

  clear (self);
  self->cell = *cell;
  self->has_cell = TRUE;

  return GTK_WIDGET (self);
}

GtkWidget *
pp_world_picture_new_for_fish (const PpCell *water)
{
  GtkWidget *self = pp_world_picture_new_for_cell (water);

  PP_WORLD_PICTURE (self)->has_fish = TRUE;

  return self;
}

void
pp_world_picture_set_world (PpWorldPicture *self, const PpWorld *world)
{
  pp_still_invalidate (PP_STILL (self));
  clear (self);
  self->world = world != NULL ? pp_world_copy (world) : NULL;
}

void
pp_world_picture_set_island (PpWorldPicture *self, PpIsland *island)
{
  if (island != NULL ? island == self->island : self->is_default_island)
    return;

  pp_still_invalidate (PP_STILL (self));
  clear (self);
  self->island = island != NULL ? g_object_ref (island) : NULL;
  self->is_default_island = island == NULL;
}
