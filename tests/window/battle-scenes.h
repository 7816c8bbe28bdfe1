/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Adds the scenes of Pack Battle. @capture takes a picture at both sizes. */
void battle_scenes_add (void (*capture) (const char *name));

G_END_DECLS
