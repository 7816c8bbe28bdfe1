/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Returns: the type of the page that `--page` and `win.show` call @name, or %G_TYPE_INVALID */
GType pp_pages_find_type (const char *name);

/* Whether @page moves so much itself that the backdrop should hold back. */
gboolean pp_pages_is_animated (AdwNavigationPage *page);

/* Leaves @view empty, without the named pages that it keeps out of sight. */
void pp_pages_remove_all (AdwNavigationView *view);

G_END_DECLS
