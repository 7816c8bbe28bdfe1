/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/islands/pp-island-patches.h"
#include "render/islands/pp-island-scene.h"

G_BEGIN_DECLS

typedef enum
{
  PP_ISLAND_SMOOTH, /* four samples to a pixel, those of shadows too */
  PP_ISLAND_SHARP,
  PP_ISLAND_HASTY, /* and simpler models */
} PpIslandFinish;

/* Draws an island and its sky. Every call needs the same context to be current. */
typedef struct _PpIslandGl PpIslandGl;

PpIslandGl *pp_island_gl_new (GError **error);
void pp_island_gl_free (PpIslandGl *self);

/* Fills the viewport of the bound framebuffer, which needs a depth buffer. @island is the same in
 * each call. If @scene is as it last was too, only what an edit changed may be drawn again. */
void pp_island_gl_draw (PpIslandGl *self,
                        const PpIslandPatches *island,
                        const PpIslandScene *scene,
                        gboolean is_same_scene,
                        PpIslandFinish finish);

G_END_DECLS
