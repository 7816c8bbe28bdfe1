/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/gl/pp-gl.h"

#include <string.h>

#define LOG_SIZE 1024

static gboolean
attach_shader (GLuint program, GLenum stage, const char *name, GError **error)
{
  g_autofree char *path = g_strconcat (PP_RESOURCE_PATH "/shaders/", name, NULL);
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, error);
  const char *sources[3];
  GLuint shader;
  GLint compiled;

  if (bytes == NULL)
    return FALSE;

  sources[0] =
      epoxy_is_desktop_gl () ? "#version 330 core\n" : "#version 300 es\nprecision highp float;\n";
  sources[1] = "const vec4 TOP_DOWN = vec4 (1.0, -1.0, 1.0, 1.0);\n";
  sources[2] = g_bytes_get_data (bytes, NULL);

  shader = glCreateShader (stage);
  glShaderSource (shader, G_N_ELEMENTS (sources), sources, NULL);
  glCompileShader (shader);
  glGetShaderiv (shader, GL_COMPILE_STATUS, &compiled);

  if (compiled)
    glAttachShader (program, shader);
  else
    {
      char log[LOG_SIZE] = "";

      glGetShaderInfoLog (shader, sizeof log, NULL, log);
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, "Could not compile %s: %s", name, log);
    }
  glDeleteShader (shader);

  return compiled;
}

static gboolean
link_program (GLuint program, const char *name, GError **error)
{
  char log[LOG_SIZE] = "";
  GLint linked;

  glLinkProgram (program);
  glGetProgramiv (program, GL_LINK_STATUS, &linked);
  if (linked)
    return TRUE;

  glGetProgramInfoLog (program, sizeof log, NULL, log);
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, "Could not link %s: %s", name, log);

  return FALSE;
}

GLuint
pp_gl_program_new (const char *vertex, const char *fragment, GError **error)
{
  GLuint program = glCreateProgram ();

  if (attach_shader (program, GL_VERTEX_SHADER, vertex, error) &&
      attach_shader (program, GL_FRAGMENT_SHADER, fragment, error) &&
      link_program (program, fragment, error))
    return program;

  glDeleteProgram (program);

  return 0;
}

void
pp_gl_set_float (GLuint program, const char *name, double value)
{
  glUniform1f (glGetUniformLocation (program, name), (float) value);
}

void
pp_gl_set_color (GLuint program, const char *name, guint32 color)
{
  glUniform3f (glGetUniformLocation (program, name), (float) (color >> 16 & 0xff) / 255,
               (float) (color >> 8 & 0xff) / 255, (float) (color & 0xff) / 255);
}

void
pp_gl_set_matrix (GLuint program, const char *name, const graphene_matrix_t *matrix)
{
  float values[16];

  graphene_matrix_to_float (matrix, values);
  glUniformMatrix4fv (glGetUniformLocation (program, name), 1, GL_FALSE, values);
}

void
pp_gl_cull_back_faces (void)
{
  glEnable (GL_CULL_FACE);
  glFrontFace (GL_CW);
}

int
pp_gl_get_largest_side (void)
{
  GLint texture, renderbuffer, viewport[2];

  glGetIntegerv (GL_MAX_TEXTURE_SIZE, &texture);
  glGetIntegerv (GL_MAX_RENDERBUFFER_SIZE, &renderbuffer);
  glGetIntegerv (GL_MAX_VIEWPORT_DIMS, viewport);
  texture = MIN (texture, renderbuffer);

  return MIN (texture, MIN (viewport[0], viewport[1]));
}

gboolean
pp_gl_is_software (void)
{
  static const char *const names[] = { "llvmpipe", "softpipe", "SwiftShader", "Software" };
  const char *renderer = (const char *) glGetString (GL_RENDERER);

  for (guint i = 0; renderer != NULL && i < G_N_ELEMENTS (names); i++)
    if (strstr (renderer, names[i]) != NULL)
      return TRUE;

  return FALSE;
}
