/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* What the layout of a JPEG or PNG tells without a decoder. */
typedef struct
{
  guint width; /* both 0 if no header was found */
  guint height;
  gboolean is_whole; /* it has its end marker */
} PpImageFile;

gboolean pp_image_file_is_jpeg (GBytes *bytes);
gboolean pp_image_file_is_png (GBytes *bytes);

/* All zero for any other format. */
PpImageFile pp_image_file_inspect (GBytes *bytes);

/* Returns: (transfer full): only the parts of a JPEG or PNG that its pixels are decoded from, so
 * neither its orientation nor its colour profile; @bytes itself if it has no others */
GBytes *pp_image_file_strip (GBytes *bytes);

G_END_DECLS
