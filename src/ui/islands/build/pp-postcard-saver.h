/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "render/islands/pp-island-scene.h"

G_BEGIN_DECLS

/* Draws a postcard on a worker and asks where to save it. The action `world.postcard` of @page is
 * off meanwhile. All else is copied. */
void pp_postcard_save (GtkWidget *page,
                       const PpWorld *world,
                       const PpIslandScene *scene,
                       const char *name);

G_END_DECLS
