/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Photo cards of each tier, the tray, the crop dialog and the list of failures. */
void photo_scenes_add (void (*capture) (const char *name));

G_END_DECLS
