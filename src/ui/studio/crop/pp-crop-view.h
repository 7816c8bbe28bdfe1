/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "io/pictures/pp-crop.h"

G_BEGIN_DECLS

/* An image with a frame to move and resize. It emits `changed` when the frame does. */
#define PP_TYPE_CROP_VIEW (pp_crop_view_get_type ())
G_DECLARE_FINAL_TYPE (PpCropView, pp_crop_view, PP, CROP_VIEW, GtkWidget)

void pp_crop_view_set_image (PpCropView *self, GdkPixbuf *image, const PpCrop *crop);
const PpCrop *pp_crop_view_get_crop (PpCropView *self);
void pp_crop_view_set_crop (PpCropView *self, PpCrop crop);
void pp_crop_view_set_zoom (PpCropView *self, double zoom);

G_END_DECLS
