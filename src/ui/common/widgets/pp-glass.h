/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/**
 * PpGlass:
 *
 * A box that is a panel of frosted glass over its window's #PpBackdrop. With high contrast, or with
 * no backdrop, it is solid navy.
 *
 * Its CSS name is `glass`. The style class `highlighted` gives it a gold border.
 */
#define PP_TYPE_GLASS (pp_glass_get_type ())
G_DECLARE_FINAL_TYPE (PpGlass, pp_glass, PP, GLASS, GtkBox)

G_END_DECLS
