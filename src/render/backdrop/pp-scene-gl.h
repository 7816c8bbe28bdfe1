/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>

#include "render/backdrop/pp-scene.h"

G_BEGIN_DECLS

/* Draws scenes with OpenGL. Every call needs the same current context, with a depth buffer. */
typedef struct _PpSceneGl PpSceneGl;

PpSceneGl *pp_scene_gl_new (GError **error);
void pp_scene_gl_free (PpSceneGl *self);

/* Fills @region of the viewport, which is in pixels; %NULL is all of it. */
void pp_scene_gl_draw (PpSceneGl *self, const PpScene *scene, const cairo_region_t *region);

G_END_DECLS
