/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <epoxy/gl.h>
#include <gio/gio.h>
#include <graphene.h>

G_BEGIN_DECLS

/* Steps that all drawing with OpenGL shares. Each needs a current context. */

/**
 * pp_gl_program_new:
 * @vertex: the name of a file in resources/shaders/
 * @fragment: likewise
 *
 * The files have no `#version` line, and keep to what GLSL 3.30 and GLSL ES 3.00 have in common.
 * A vertex shader multiplies its position by `TOP_DOWN`, since GTK wants the top row first.
 *
 * Returns: a program to free with glDeleteProgram(), or 0 with the driver's log in @error
 */
GLuint pp_gl_program_new (const char *vertex, const char *fragment, GError **error);

/* These set a uniform of @program, which must be in use. */
void pp_gl_set_float (GLuint program, const char *name, double value);
void pp_gl_set_color (GLuint program, const char *name, guint32 color);
void pp_gl_set_matrix (GLuint program, const char *name, const graphene_matrix_t *matrix);

/* Of a mesh that is wound anticlockwise before `TOP_DOWN` mirrors it. */
void pp_gl_cull_back_faces (void);

/* The most pixels that anything drawn to may have each way. It is never below 1024. */
int pp_gl_get_largest_side (void);

/* Whether the processor does the drawing, so that every pixel is dear. */
gboolean pp_gl_is_software (void);

G_END_DECLS
