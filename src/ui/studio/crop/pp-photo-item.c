/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/studio/crop/pp-photo-item.h"

G_DEFINE_FINAL_TYPE (PpPhotoItem, pp_photo_item, G_TYPE_OBJECT)

static void
pp_photo_item_finalize (GObject *object)
{
  PpPhotoItem *self = PP_PHOTO_ITEM (object);

  g_free (self->name);
  pp_picture_set (&self->picture, NULL);
  pp_picture_set (&self->uncropped, NULL);
  g_clear_object (&self->as_whole_card);
  g_clear_object (&self->original);

  G_OBJECT_CLASS (pp_photo_item_parent_class)->finalize (object);
}

static void
pp_photo_item_class_init (PpPhotoItemClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pp_photo_item_finalize;
}

static void
pp_photo_item_init (PpPhotoItem *self)
{
}

PpPhotoItem *
pp_photo_item_new (const char *name, PpPicture *picture, GFile *original)
{
  PpPhotoItem *self = g_object_new (PP_TYPE_PHOTO_ITEM, NULL);

  self->name = g_strdup (name);
  pp_picture_set (&self->picture, picture);
  pp_picture_set (&self->uncropped, picture);
  g_set_object (&self->original, original);

  return self;
}
