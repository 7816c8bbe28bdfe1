/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>
#include <glib.h>

G_BEGIN_DECLS

/* Draws `resources/creatures/ID.txt`, in the place and units of a #PpCharacter. docs/drawing.md has
 * the format. */
void pp_creature_draw (cairo_t *cr, const char *id);

G_END_DECLS
