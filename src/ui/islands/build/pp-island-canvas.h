/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "render/islands/pp-island-gl.h"

G_BEGIN_DECLS

typedef enum
{
  PP_ISLAND_PAINTER_GPU,
  PP_ISLAND_PAINTER_SOFTWARE_GL,
  PP_ISLAND_PAINTER_CAIRO,
} PpIslandPainter;

/**
 * PpIslandCanvas:
 *
 * The picture inside a #PpIslandView: OpenGL where there is any, and else an isometric drawing.
 * It emits `painter-changed` when it has found out which.
 */
#define PP_TYPE_ISLAND_CANVAS (pp_island_canvas_get_type ())
G_DECLARE_FINAL_TYPE (PpIslandCanvas, pp_island_canvas, PP, ISLAND_CANVAS, GtkWidget)

PpIslandPainter pp_island_canvas_get_painter (PpIslandCanvas *self);

void pp_island_canvas_set_world (PpIslandCanvas *self, const PpWorld *world);

/* Without a graphics card, @finish is heeded, and a hasty picture has fewer pixels too. */
void
pp_island_canvas_show (PpIslandCanvas *self, const PpIslandScene *scene, PpIslandFinish finish);

G_END_DECLS
