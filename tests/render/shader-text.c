/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Usage: shader-text gl|gles VERTEX FRAGMENT
 *
 * Writes text.vert and text.frag: the very text that the game hands to OpenGL for that program. */

#include "config.h"

#include "render/gl/pp-gl.h"

static gboolean is_desktop;

bool __wrap_epoxy_is_desktop_gl (void);

bool
__wrap_epoxy_is_desktop_gl (void)
{
  return is_desktop;
}

static GLuint
create_program (void)
{
  return 1;
}

/* A shader's name is its stage. */
static GLuint
create_shader (GLenum stage)
{
  return stage;
}

static void
write_source (GLuint shader, GLsizei count, const GLchar *const *parts, const GLint *lengths)
{
  g_autoptr (GString) text = g_string_new (NULL);
  const char *path = shader == GL_VERTEX_SHADER ? "text.vert" : "text.frag";

  for (GLsizei i = 0; i < count; i++)
    g_string_append_len (text, parts[i], lengths != NULL ? lengths[i] : -1);
  g_assert_true (g_file_set_contents (path, text->str, -1, NULL));
}

static void
report_success (GLuint object, GLenum question, GLint *answer)
{
  *answer = GL_TRUE;
}

static void
ignore (GLuint object)
{
}

static void
attach (GLuint program, GLuint shader)
{
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;

  g_assert_cmpint (argc, ==, 4);
  is_desktop = g_str_equal (argv[1], "gl");

  /* Epoxy's calls are pointers. */
  glCreateProgram = create_program;
  glCreateShader = create_shader;
  glShaderSource = write_source;
  glGetShaderiv = glGetProgramiv = report_success;
  glCompileShader = glDeleteShader = glLinkProgram = ignore;
  glAttachShader = attach;

  pp_gl_program_new (argv[2], argv[3], &error);
  g_assert_no_error (error);

  return 0;
}
