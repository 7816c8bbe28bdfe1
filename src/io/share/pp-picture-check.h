/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* In pixels. The game's own pictures are well within it. */
#define PP_SHARED_PICTURE_MAX_SIDE 2048

gboolean pp_picture_is_png (GBytes *bytes);

/* Whether @bytes are a whole, small JPEG or PNG. No other decoder sees them. */
gboolean pp_picture_check (GBytes *bytes, GError **error);

G_END_DECLS
