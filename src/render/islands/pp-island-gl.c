/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/islands/pp-island-gl.h"

#include <math.h>

#include "render/gl/pp-gl.h"
#include "render/islands/pp-island-buffers.h"

#define SHADOW_SIZE 1024
#define SHADOW_REACH 5 /* cells, of the tallest tower */
#define N_SAMPLES 4
#define N_SPRITES (260 + 7 + 14 * 8) /* as island-sky.vert lays them out, after the sky itself */

/* The light holds still, so that shadows are worked out once for each mesh. */
static const graphene_point3d_t toward_light = { -0.52F, 0.72F, 0.46F };

static const graphene_rect_t whole = { { -1, -1 }, { 2, 2 } };

struct _PpIslandGl
{
  GLuint land_program;
  GLuint liquid_program;
  GLuint shadow_program;
  GLuint air_program;
  GLuint sky_program;

  GLuint no_vertices;
  PpIslandBuffers *buffers;
  guint size; /* of the grid */
  GLuint shadow_target;
  GLuint shadow_map;
  graphene_matrix_t light_matrix;
  double shadow_texel; /* in cells */

  GLuint smooth_target;
  GLuint resolved_target; /* keeps the last smooth picture, as resolving all of one is slow */
  GLuint smooth_buffers[3];
  GLint smooth_width;
  GLint smooth_height;
  gboolean holds_last_picture;
};

static void
create_shadow_map (PpIslandGl *self)
{
  glGenFramebuffers (1, &self->shadow_target);
  glGenTextures (1, &self->shadow_map);
  glBindTexture (GL_TEXTURE_2D, self->shadow_map);
  glTexImage2D (GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT24, SHADOW_SIZE, SHADOW_SIZE, 0,
                GL_DEPTH_COMPONENT, GL_UNSIGNED_INT, NULL);
  glTexParameteri (GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri (GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  glTexParameteri (GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
}

static gboolean
create_programs (PpIslandGl *self, GError **error)
{
  const struct
  {
    GLuint *program;
    const char *vertex, *fragment;
  } programs[] = {
    { &self->land_program, "island-land.vert", "island-land.frag" },
    { &self->liquid_program, "island-land.vert", "island-liquid.frag" },
    { &self->shadow_program, "island-land.vert", "island-shadow.frag" },
    { &self->air_program, "island-sky.vert", "island-air.frag" },
    { &self->sky_program, "island-sky.vert", "island-sky.frag" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (programs); i++)
    {
      *programs[i].program = pp_gl_program_new (programs[i].vertex, programs[i].fragment, error);
      if (*programs[i].program == 0)
        return FALSE;
    }

  return TRUE;
}

PpIslandGl *
pp_island_gl_new (GError **error)
{
  PpIslandGl *self = g_new0 (PpIslandGl, 1);

  if (!create_programs (self, error))
    {
      pp_island_gl_free (self);
      return NULL;
    }

  glGenVertexArrays (1, &self->no_vertices);
  self->buffers = pp_island_buffers_new ();
  create_shadow_map (self);
  glGenFramebuffers (1, &self->smooth_target);
  glGenFramebuffers (1, &self->resolved_target);
  glGenRenderbuffers (G_N_ELEMENTS (self->smooth_buffers), self->smooth_buffers);

  return self;
}

void
pp_island_gl_free (PpIslandGl *self)
{
  g_clear_pointer (&self->buffers, pp_island_buffers_free);
  glDeleteProgram (self->land_program);
  glDeleteProgram (self->liquid_program);
  glDeleteProgram (self->shadow_program);
  glDeleteProgram (self->air_program);
  glDeleteProgram (self->sky_program);
  glDeleteVertexArrays (1, &self->no_vertices);
  glDeleteFramebuffers (1, &self->shadow_target);
  glDeleteTextures (1, &self->shadow_map);
  glDeleteFramebuffers (1, &self->smooth_target);
  glDeleteFramebuffers (1, &self->resolved_target);
  glDeleteRenderbuffers (G_N_ELEMENTS (self->smooth_buffers), self->smooth_buffers);
  g_free (self);
}

/* Returns: whether it has moved. It takes in the tallest tower, so that no edit moves it. */
static gboolean
aim_light (PpIslandGl *self, const PpIslandCamera *camera)
{
  graphene_matrix_t before = self->light_matrix;
  PpIslandCamera light = {
    .width = SHADOW_SIZE,
    .height = SHADOW_SIZE,
    .flat = TRUE,
    .radius = camera->radius + 2.2,
    .focus = { camera->middle.x, 1.5F, camera->middle.z },
    .yaw = atan2f (toward_light.x, toward_light.z),
    .pitch = asinf (toward_light.y),
    .zoom = 1,
  };

  pp_island_camera_get_matrix (&light, &self->light_matrix);
  self->shadow_texel = 1 / pp_island_camera_get_scale (&light);

  return !graphene_matrix_equal_fast (&before, &self->light_matrix);
}

/* Keeps drawing to that @part of a picture, whose top row is its first. */
static void
crop (const graphene_rect_t *part, int width, int height)
{
  int left = (int) ceilf ((1 + part->origin.x) / 2 * (float) width);
  int top = (int) ceilf ((1 - part->origin.y - part->size.height) / 2 * (float) height);

  glEnable (GL_SCISSOR_TEST);
  glScissor (left, top,
             MAX ((int) ((1 + part->origin.x + part->size.width) / 2 * (float) width) - left, 0),
             MAX ((int) ((1 - part->origin.y) / 2 * (float) height) - top, 0));
}

static void
begin_mesh (void)
{
  glEnable (GL_DEPTH_TEST);
  pp_gl_cull_back_faces ();
  glDepthFunc (GL_LEQUAL);
  glClear (GL_DEPTH_BUFFER_BIT);
}

static void
draw_shadows (PpIslandGl *self, graphene_rect_t part)
{
  glBindFramebuffer (GL_FRAMEBUFFER, self->shadow_target);
  glFramebufferTexture2D (GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, self->shadow_map, 0);
  glDrawBuffers (1, &(GLenum){ GL_NONE });
  glReadBuffer (GL_NONE);
  glViewport (0, 0, SHADOW_SIZE, SHADOW_SIZE);
  crop (&part, SHADOW_SIZE, SHADOW_SIZE);

  glUseProgram (self->shadow_program);
  pp_gl_set_matrix (self->shadow_program, "camera", &self->light_matrix);
  begin_mesh ();
  for (guint i = 0; i < PP_N_BATCHES; i++)
    pp_island_buffers_draw (self->buffers, i, &self->light_matrix, &part);
}

static void
use_sky_program (GLuint program, const PpIslandScene *scene, const PpIslandSky *sky)
{
  const PpIslandCamera *camera = &scene->camera;
  const PpPrecipitation *drops = &sky->precipitation;

  glUseProgram (program);
  pp_gl_set_color (program, "zenith", sky->zenith);
  pp_gl_set_color (program, "horizon", sky->horizon);
  pp_gl_set_color (program, "cloud", sky->cloud);
  pp_gl_set_float (program, "daylight", sky->daylight);
  pp_gl_set_float (program, "time", scene->time);
  pp_gl_set_float (program, "hour", scene->time_of_day);
  pp_gl_set_float (program, "width", camera->width);
  pp_gl_set_float (program, "height", camera->height);
  pp_gl_set_float (program, "turn", camera->walking ? camera->heading : camera->yaw / 3);
  pp_gl_set_float (program, "lift", camera->walking ? 1.8 * camera->tilt : 0);
  pp_gl_set_float (program, "overcast", sky->overcast);
  glUniform4f (glGetUniformLocation (program, "drop"), drops->width, drops->height, drops->fall,
               drops->drift);
  glUniform2f (glGetUniformLocation (program, "drop_look"), drops->opacity, drops->sharpness);
}

static void
draw_sky (PpIslandGl *self, const PpIslandScene *scene, const PpIslandSky *sky)
{
  glBindVertexArray (self->no_vertices);
  use_sky_program (self->air_program, scene, sky);
  glDrawArrays (GL_TRIANGLES, 0, 6);

  use_sky_program (self->sky_program, scene, sky);
  glEnable (GL_BLEND);
  glBlendFuncSeparate (GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
  glDrawArrays (GL_TRIANGLES, 6, 6 * (N_SPRITES + (GLsizei) sky->precipitation.count));
  glDisable (GL_BLEND);
}

static void
use_land_program (PpIslandGl *self,
                  GLuint program,
                  const PpIslandScene *scene,
                  const PpIslandSky *sky)
{
  graphene_vec3_t eye = pp_island_camera_get_eye (&scene->camera);
  graphene_matrix_t matrix;

  pp_island_camera_get_matrix (&scene->camera, &matrix);

  glUseProgram (program);
  pp_gl_set_matrix (program, "camera", &matrix);
  glUniform3f (glGetUniformLocation (program, "eye"), graphene_vec3_get_x (&eye),
               graphene_vec3_get_y (&eye), graphene_vec3_get_z (&eye));
  glUniform2f (glGetUniformLocation (program, "soil"), PP_ISLAND_SOIL_BOTTOM, (float) self->size);
  pp_gl_set_matrix (program, "light", &self->light_matrix);
  glUniform3f (glGetUniformLocation (program, "toward_light"), toward_light.x, toward_light.y,
               toward_light.z);
  pp_gl_set_color (program, "sun", sky->sun);
  pp_gl_set_color (program, "ambient", sky->ambient);
  pp_gl_set_color (program, "glow", PP_ISLAND_GLOW_COLOR);
  pp_gl_set_float (program, "night", 1 - sky->daylight);
  pp_gl_set_float (program, "shadow_texel", self->shadow_texel);
  pp_gl_set_float (program, "time", scene->time);
}

static void
draw_land (PpIslandGl *self,
           const PpIslandScene *scene,
           const PpIslandSky *sky,
           const graphene_rect_t *part,
           gboolean smooth)
{
  g_autoptr (GArray) figures = g_array_new (FALSE, FALSE, sizeof (PpIslandVertex));
  GLint filter = smooth ? GL_LINEAR : GL_NEAREST;
  graphene_matrix_t matrix;

  glActiveTexture (GL_TEXTURE0);
  glBindTexture (GL_TEXTURE_2D, self->shadow_map);
  glTexParameteri (GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
  glTexParameteri (GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);

  pp_island_camera_get_matrix (&scene->camera, &matrix);
  begin_mesh ();
  for (guint i = 0; i < PP_N_BATCHES; i++)
    {
      use_land_program (self, i == PP_BATCH_LIQUID ? self->liquid_program : self->land_program,
                        scene, sky);
      pp_island_buffers_draw (self->buffers, i, &matrix, part);
    }

  pp_island_scene_add_figures (scene, &(PpIslandMesh){ figures });
  if (figures->len > 0)
    pp_island_buffers_draw_mesh (self->buffers, &(PpIslandMesh){ figures });
}

/* Returns whether the driver can draw to it. */
static gboolean
bind_smooth_target (PpIslandGl *self, GLint width, GLint height)
{
  const struct
  {
    GLuint target;
    GLenum attachment, format;
    GLsizei n_samples;
  } buffers[G_N_ELEMENTS (self->smooth_buffers)] = {
    { self->resolved_target, GL_COLOR_ATTACHMENT0, GL_RGBA8, 0 },
    { self->smooth_target, GL_COLOR_ATTACHMENT0, GL_RGBA8, N_SAMPLES },
    { self->smooth_target, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, N_SAMPLES },
  };
  gboolean is_resized = width != self->smooth_width || height != self->smooth_height;

  for (guint i = 0; i < G_N_ELEMENTS (buffers) && is_resized; i++)
    {
      glBindFramebuffer (GL_FRAMEBUFFER, buffers[i].target);
      glBindRenderbuffer (GL_RENDERBUFFER, self->smooth_buffers[i]);
      glRenderbufferStorageMultisample (GL_RENDERBUFFER, buffers[i].n_samples, buffers[i].format,
                                        width, height);
      glFramebufferRenderbuffer (GL_FRAMEBUFFER, buffers[i].attachment, GL_RENDERBUFFER,
                                 self->smooth_buffers[i]);
    }
  self->holds_last_picture &= !is_resized;
  self->smooth_width = width;
  self->smooth_height = height;
  glBindFramebuffer (GL_FRAMEBUFFER, self->smooth_target);

  return glCheckFramebufferStatus (GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

/* From the bound framebuffer to @target, which is bound in its place. */
static void
copy_picture (GLuint target, GLint width, GLint height)
{
  glBindFramebuffer (GL_DRAW_FRAMEBUFFER, target);
  glBlitFramebuffer (0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
  glBindFramebuffer (GL_FRAMEBUFFER, target);
}

/* Where an edit of @area shows, with the shadows that fall from it. */
static graphene_rect_t
find_damage (const PpIslandCamera *camera, PpArea area)
{
  graphene_matrix_t matrix;

  area.max.x += SHADOW_REACH;
  area.min.z -= SHADOW_REACH;
  pp_island_camera_get_matrix (camera, &matrix);

  return pp_area_project (area, &matrix);
}

void
pp_island_gl_draw (PpIslandGl *self,
                   const PpIslandPatches *island,
                   const PpIslandScene *scene,
                   gboolean is_same_scene,
                   PpIslandFinish finish)
{
  PpIslandSky sky = pp_island_sky_at (scene->time_of_day, scene->weather);
  graphene_rect_t part = whole;
  GLint target, viewport[4], width, height;
  gboolean has_changed, smooth;
  PpArea changed;

  glGetIntegerv (GL_FRAMEBUFFER_BINDING, &target);
  glGetIntegerv (GL_VIEWPORT, viewport);
  width = viewport[2];
  height = viewport[3];

  self->size = island->world->size;
  has_changed = pp_island_buffers_update (self->buffers, island, &scene->camera,
                                          finish == PP_ISLAND_HASTY, &changed);
  if (aim_light (self, &scene->camera))
    draw_shadows (self, whole);
  else if (has_changed)
    draw_shadows (self, pp_area_project (changed, &self->light_matrix));

  smooth = finish == PP_ISLAND_SMOOTH && bind_smooth_target (self, width, height);
  if (!smooth)
    glBindFramebuffer (GL_FRAMEBUFFER, target);
  else if (has_changed && is_same_scene && self->holds_last_picture)
    part = find_damage (&scene->camera, changed);
  self->holds_last_picture = smooth;
  glViewport (0, 0, width, height);
  crop (&part, width, height);

  /* The sky comes last, so that none is drawn only to be covered. */
  draw_land (self, scene, &sky, &part, smooth);
  draw_sky (self, scene, &sky);
  if (smooth)
    copy_picture (self->resolved_target, width, height);
  glDisable (GL_SCISSOR_TEST);
  if (smooth)
    copy_picture (target, width, height);
}
