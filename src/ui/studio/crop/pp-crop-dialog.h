/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "ui/studio/crop/pp-photo-item.h"

G_BEGIN_DECLS

/* Crops a photo again. It emits `cropped` with a new #PpPhotoItem. */
#define PP_TYPE_CROP_DIALOG (pp_crop_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PpCropDialog, pp_crop_dialog, PP, CROP_DIALOG, AdwDialog)

AdwDialog *pp_crop_dialog_new (PpPhotoItem *photo);

/* For a back or a wrapper, which has the shape of a whole card. */
AdwDialog *pp_crop_dialog_new_for_cover (GFile *file);

G_END_DECLS
