/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Adds the scenes of the main menu's dialogs, which call @capture with a name. */
void menu_scenes_add (void (*capture) (const char *name));

G_END_DECLS
