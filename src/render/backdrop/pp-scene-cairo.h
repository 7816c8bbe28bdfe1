/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/backdrop/pp-scene.h"

#include <cairo.h>

G_BEGIN_DECLS

/* No channel of the frost passes this colour's, so that text on glass keeps its contrast. */
#define PP_SCENE_FROST_CEILING 0x3e3268

/* Both return an opaque ARGB32 image of the whole scene, which the caller owns. */

/* The scene for a display without OpenGL, with @scale device pixels to a logical one. */
cairo_surface_t *pp_scene_create_picture (const PpScene *scene, double scale);

/* The scene as glass shows it: tiny, blurred and tinted navy, to be stretched back to full size.
 * It is always dark enough for the palette's text. */
cairo_surface_t *pp_scene_create_frost (const PpScene *scene);

G_END_DECLS
