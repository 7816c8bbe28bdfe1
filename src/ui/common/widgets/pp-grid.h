/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/**
 * PpGrid:
 *
 * Equal columns that reflow: as many of at least `column-width` as fit, evened out so that the
 * last row is not left nearly empty. Unlike a flow box it wraps nothing around its children.
 * `max-column-width` keeps a lone child from stretching across the page.
 */
#define PP_TYPE_GRID (pp_grid_get_type ())
G_DECLARE_FINAL_TYPE (PpGrid, pp_grid, PP, GRID, GtkWidget)

/**
 * pp_grid_resize:
 *
 * Adds widgets of @type or drops the last ones until there are @count. The others stay, and so
 * does the focus.
 *
 * Returns: (transfer container) (element-type GtkWidget): the children
 */
GPtrArray *pp_grid_resize (PpGrid *self, GType type, guint count);

G_END_DECLS
