/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "io/pictures/pp-crop.h"

G_BEGIN_DECLS

/* A picture, and what the editor remembers of where it came from. None of that is saved. */
#define PP_TYPE_PHOTO_ITEM (pp_photo_item_get_type ())
G_DECLARE_FINAL_TYPE (PpPhotoItem, pp_photo_item, PP, PHOTO_ITEM, GObject)

struct _PpPhotoItem
{
  GObject parent_instance;

  char *name;
  PpPicture *picture; /* %NULL only for a file that is yet to be cropped */
  gboolean is_whole_card;
  PpPhotoItem *as_whole_card; /* nullable: the other way to use a card-shaped picture */

  GFile *original;      /* nullable */
  PpPicture *uncropped; /* what to crop if the original is not at hand */
  guint turns;          /* quarter turns clockwise, before the crop */
  PpCrop crop;          /* all zero until one is chosen */
};

PpPhotoItem *pp_photo_item_new (const char *name, PpPicture *picture, GFile *original);

G_END_DECLS
