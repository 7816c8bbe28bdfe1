/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The screens of a tournament, each also in full screen at 1920×1080. */
void ceremony_scenes_add (void (*capture_at_func) (const char *name, int width, int height));

G_END_DECLS
