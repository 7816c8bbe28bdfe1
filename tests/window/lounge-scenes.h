/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Adds the scenes of the lounge and of full screen, which call @capture with a name, or
 * @capture_at with a name and a size. */
void lounge_scenes_add (void (*capture) (const char *name),
                        void (*capture_at) (const char *name, int width, int height));

G_END_DECLS
