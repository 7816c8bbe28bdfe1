/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>
#include <gio/gio.h>

#include "core/cards/pp-card-set.h"

G_BEGIN_DECLS

/* Pictures of cards as they are on screen. Any thread may call these. */

/* Writes the card with its glow, on a clear ground. */
gboolean pp_print_png (GOutputStream *stream, const PpCard *card, GError **error);

/* Writes a binder that is open at one page or two, on a clear ground. @pockets has a PpCard or
 * %NULL for each of their pockets. */
gboolean pp_print_binder (GOutputStream *stream, GPtrArray *pockets, GError **error);

G_END_DECLS
