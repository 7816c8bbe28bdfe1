/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/**
 * PpDissolve:
 *
 * Lets its last picture fade away over whatever its opaque child shows next. That adds one layer to
 * a frame, where the cross-fade of a #GtkStack paints both scenes offscreen and then mixes them.
 */
#define PP_TYPE_DISSOLVE (pp_dissolve_get_type ())
G_DECLARE_FINAL_TYPE (PpDissolve, pp_dissolve, PP, DISSOLVE, AdwBin)

/* Call it along with the change of scene. With reduced motion it does nothing. */
void pp_dissolve_start (PpDissolve *self);

G_END_DECLS
