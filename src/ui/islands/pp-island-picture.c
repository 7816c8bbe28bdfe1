/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/islands/pp-island-picture.h"

#include "core/islands/pp-generator.h"
#include "render/islands/pp-island-iso.h"

struct _PpIslandPicture
{
  PpStill parent_instance;

  PpIsland *island;
};

G_DEFINE_FINAL_TYPE (PpIslandPicture, pp_island_picture, PP_TYPE_STILL)

static void
pp_island_picture_draw (PpStill *still, cairo_t *cr, double width, double height)
{
  PpIsland *island = PP_ISLAND_PICTURE (still)->island;
  g_autoptr (PpWorld) fallback = island == NULL ? pp_world_new_default () : NULL;
  g_autoptr (PpIslandMesh) mesh = pp_island_mesh_new (island != NULL ? island->world : fallback);

  pp_island_iso_draw (cr, mesh, NULL, width, height);
}

static void
pp_island_picture_finalize (GObject *object)
{
  g_clear_pointer (&PP_ISLAND_PICTURE (object)->island, pp_island_unref);

  G_OBJECT_CLASS (pp_island_picture_parent_class)->finalize (object);
}

static void
pp_island_picture_class_init (PpIslandPictureClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pp_island_picture_finalize;
  PP_STILL_CLASS (klass)->draw = pp_island_picture_draw;
}

static void
pp_island_picture_init (PpIslandPicture *self)
{
}

void
pp_island_picture_set_island (PpIslandPicture *self, PpIsland *island)
{
  if (self->island == island)
    return;

  g_clear_pointer (&self->island, pp_island_unref);
  self->island = island != NULL ? pp_island_ref (island) : NULL;
  pp_still_invalidate (PP_STILL (self));
}
