/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* A set's maker may choose any colour, black and white too. These keep what goes with it in sight.
 */

/* Whether it is too dark to show on the game's dark grounds, or to carry dark text. */
gboolean pp_color_is_dark (guint32 color);

/* Returns: @color, or as much paler as it takes not to be dark */
guint32 pp_color_lift (guint32 color);

/* Returns: @color, or as much deeper as it takes to carry white text */
guint32 pp_color_deepen (guint32 color);

G_END_DECLS
