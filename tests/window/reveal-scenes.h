/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Adds the scenes that write frame strips of each tier's reveal into @folder. */
void reveal_scenes_add (const char *folder);

G_END_DECLS
