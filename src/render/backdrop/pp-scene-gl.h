/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/backdrop/pp-scene.h"

G_BEGIN_DECLS

/* Draws scenes with OpenGL. Every call needs the same current context, with a depth buffer. */
typedef struct _PpSceneGl PpSceneGl;

PpSceneGl *pp_scene_gl_new (GError **error);
void pp_scene_gl_free (PpSceneGl *self);

/* Fills the viewport. */
void pp_scene_gl_draw (PpSceneGl *self, const PpScene *scene);

G_END_DECLS
