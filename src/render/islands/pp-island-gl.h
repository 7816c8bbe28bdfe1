/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/islands/pp-island-camera.h"
#include "render/islands/pp-island-patches.h"

G_BEGIN_DECLS

typedef struct
{
  PpIslandCamera camera;
  double time; /* seconds of wind and waves */
  double time_of_day;
} PpIslandScene;

/* Draws an island and its sky. Every call needs the same context to be current. */
typedef struct _PpIslandGl PpIslandGl;

PpIslandGl *pp_island_gl_new (GError **error);
void pp_island_gl_free (PpIslandGl *self);

/* Sends the patches that have changed since the last call, which had the same @island. */
void pp_island_gl_update (PpIslandGl *self, const PpIslandPatches *island);

/* Fills the viewport of the bound framebuffer, which needs a depth buffer. Edges that are @smooth
 * take four samples a pixel, those of shadows too. */
void pp_island_gl_draw (PpIslandGl *self, const PpIslandScene *scene, gboolean smooth);

G_END_DECLS
