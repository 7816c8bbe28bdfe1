/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/islands/pp-world-picture.h"

#include "render/islands/pp-island-iso.h"

struct _PpWorldPicture
{
  PpStill parent_instance;

  PpWorld *world; /* nullable */
  PpCell cell;
  gboolean has_cell;
};

G_DEFINE_FINAL_TYPE (PpWorldPicture, pp_world_picture, PP_TYPE_STILL)

static void
pp_world_picture_draw (PpStill *still, cairo_t *cr, double width, double height)
{
  PpWorldPicture *self = PP_WORLD_PICTURE (still);
  double size = MIN (width, height);

  if (self->world != NULL)
    {
      g_autoptr (PpIslandMesh) mesh = pp_island_mesh_new (self->world);

      pp_island_iso_draw (cr, mesh, NULL, width, height);
    }
  else if (self->has_cell)
    {
      cairo_translate (cr, (width - size) / 2, (height - size) / 2);
      pp_island_iso_draw_cell (cr, &self->cell, size);
    }
}

static void
pp_world_picture_finalize (GObject *object)
{
  g_clear_pointer (&PP_WORLD_PICTURE (object)->world, pp_world_free);

  G_OBJECT_CLASS (pp_world_picture_parent_class)->finalize (object);
}

static void
pp_world_picture_class_init (PpWorldPictureClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pp_world_picture_finalize;
  PP_STILL_CLASS (klass)->draw = pp_world_picture_draw;

  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "worldpicture");
}

static void
pp_world_picture_init (PpWorldPicture *self)
{
}

GtkWidget *
pp_world_picture_new_for_cell (const PpCell *cell)
{
  PpWorldPicture *self = g_object_new (PP_TYPE_WORLD_PICTURE, NULL);

  self->cell = *cell;
  self->has_cell = TRUE;

  return GTK_WIDGET (self);
}

void
pp_world_picture_set_world (PpWorldPicture *self, const PpWorld *world)
{
  g_clear_pointer (&self->world, pp_world_free);
  self->world = world != NULL ? pp_world_copy (world) : NULL;
  pp_still_invalidate (PP_STILL (self));
}
