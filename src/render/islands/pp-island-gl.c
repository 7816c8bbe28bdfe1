/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/islands/pp-island-gl.h"

#include <math.h>

#include "render/gl/pp-gl.h"
#include "render/islands/pp-island-batches.h"
#include "render/islands/pp-island-sky.h"

#define SHADOW_SIZE 1024
#define N_SAMPLES 4
#define N_SPRITES (260 + 7 + 14 * 8) /* as island-sky.vert lays them out, after the sky itself */

/* The light holds still, so that shadows are worked out once for each mesh. */
static const graphene_point3d_t toward_light = { -0.52F, 0.72F, 0.46F };

typedef struct
{
  GLuint indices;
  GLsizei n_indices;
} Batch;

/* A PpIslandPatch as OpenGL holds it. Its objects are made when it first has a mesh. */
typedef struct
{
  guint edition;
  GLuint layout;
  GLuint vertices;
  Batch batches[PP_N_BATCHES];
} Patch;

struct _PpIslandGl
{
  GLuint land_program;
  GLuint liquid_program;
  GLuint shadow_program;
  GLuint air_program;
  GLuint sky_program;

  GLuint no_vertices;
  Patch patches[PP_MAX_PATCHES];
  guint size; /* of the grid */
  GLuint shadow_target;
  GLuint shadow_map;
  graphene_matrix_t light_matrix;
  double shadow_texel; /* in cells */
  gboolean shadows_stale;

  GLuint smooth_target;
  GLuint smooth_buffers[2];
  GLint smooth_width;
  GLint smooth_height;
};

static void
create_buffers (Patch *patch)
{
  static const struct
  {
    GLint size;
    GLenum type;
    const void *offset;
  } attributes[] = {
    { 3, GL_FLOAT, (void *) offsetof (PpIslandVertex, position) },
    { 3, GL_FLOAT, (void *) offsetof (PpIslandVertex, normal) },
    { 3, GL_FLOAT, (void *) offsetof (PpIslandVertex, pivot) },
    { 4, GL_UNSIGNED_BYTE, (void *) offsetof (PpIslandVertex, color) },
    { 1, GL_FLOAT, (void *) offsetof (PpIslandVertex, material) },
  };

  glGenVertexArrays (1, &patch->layout);
  glGenBuffers (1, &patch->vertices);
  for (guint i = 0; i < PP_N_BATCHES; i++)
    glGenBuffers (1, &patch->batches[i].indices);
  glBindVertexArray (patch->layout);
  glBindBuffer (GL_ARRAY_BUFFER, patch->vertices);
  for (guint i = 0; i < G_N_ELEMENTS (attributes); i++)
    {
      glEnableVertexAttribArray (i);
      glVertexAttribPointer (i, attributes[i].size, attributes[i].type,
                             attributes[i].type != GL_FLOAT, sizeof (PpIslandVertex),
                             attributes[i].offset);
    }
}

static void
delete_buffers (Patch *patch)
{
  for (guint i = 0; i < PP_N_BATCHES; i++)
    glDeleteBuffers (1, &patch->batches[i].indices);
  glDeleteBuffers (1, &patch->vertices);
  glDeleteVertexArrays (1, &patch->layout);
  *patch = (Patch){ 0 };
}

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
  create_shadow_map (self);
  glGenFramebuffers (1, &self->smooth_target);
  glGenRenderbuffers (2, self->smooth_buffers);

  return self;
}

void
pp_island_gl_free (PpIslandGl *self)
{
  for (int i = 0; i < PP_MAX_PATCHES; i++)
    delete_buffers (&self->patches[i]);
  glDeleteProgram (self->land_program);
  glDeleteProgram (self->liquid_program);
  glDeleteProgram (self->shadow_program);
  glDeleteProgram (self->air_program);
  glDeleteProgram (self->sky_program);
  glDeleteVertexArrays (1, &self->no_vertices);
  glDeleteFramebuffers (1, &self->shadow_target);
  glDeleteTextures (1, &self->shadow_map);
  glDeleteFramebuffers (1, &self->smooth_target);
  glDeleteRenderbuffers (2, self->smooth_buffers);
  g_free (self);
}

static void
aim_light (PpIslandGl *self, const float min[3], const float max[3])
{
  PpIslandCamera light = {
    .width = SHADOW_SIZE,
    .height = SHADOW_SIZE,
    .flat = TRUE,
    .radius = (hypotf (max[0] - min[0], max[2] - min[2]) + max[1] - min[1]) / 2,
    .focus = { (min[0] + max[0]) / 2, max[1] / 2, (min[2] + max[2]) / 2 },
    .yaw = atan2f (toward_light.x, toward_light.z),
    .pitch = asinf (toward_light.y),
    .zoom = 1,
  };

  pp_island_camera_get_matrix (&light, &self->light_matrix);
  self->shadow_texel = 1 / pp_island_camera_get_scale (&light);
}

static void
upload (GLenum target, GLuint buffer, GArray *array)
{
  glBindBuffer (target, buffer);
  glBufferData (target, (GLsizeiptr) array->len * g_array_get_element_size (array), array->data,
                GL_STATIC_DRAW);
}

static void
send_mesh (Patch *patch, const PpIslandMesh *mesh)
{
  g_autoptr (PpIslandBatches) batches = pp_island_batches_new (mesh);

  if (patch->layout == 0)
    create_buffers (patch);

  glBindVertexArray (patch->layout);
  upload (GL_ARRAY_BUFFER, patch->vertices, batches->vertices);
  for (guint i = 0; i < PP_N_BATCHES; i++)
    {
      upload (GL_ELEMENT_ARRAY_BUFFER, patch->batches[i].indices, batches->indices[i]);
      patch->batches[i].n_indices = (GLsizei) batches->indices[i]->len;
    }
}

void
pp_island_gl_update (PpIslandGl *self, const PpIslandPatches *island)
{
  for (int i = 0; i < PP_MAX_PATCHES; i++)
    {
      const PpIslandPatch *wanted = &island->patches[i];

      if (self->patches[i].edition == wanted->edition)
        continue;

      if (wanted->mesh != NULL)
        send_mesh (&self->patches[i], wanted->mesh);
      else
        delete_buffers (&self->patches[i]);
      self->patches[i].edition = wanted->edition;
      self->shadows_stale = TRUE;
    }

  self->size = island->size;
  if (self->shadows_stale)
    aim_light (self, island->min, island->max);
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
draw_batch (PpIslandGl *self, PpBatch which)
{
  for (int i = 0; i < PP_MAX_PATCHES; i++)
    {
      const Batch *batch = &self->patches[i].batches[which];

      if (batch->n_indices == 0)
        continue;

      glBindVertexArray (self->patches[i].layout);
      glBindBuffer (GL_ELEMENT_ARRAY_BUFFER, batch->indices);
      glDrawElements (GL_TRIANGLES, batch->n_indices, GL_UNSIGNED_INT, NULL);
    }
}

static void
draw_shadows (PpIslandGl *self)
{
  glBindFramebuffer (GL_FRAMEBUFFER, self->shadow_target);
  glFramebufferTexture2D (GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, self->shadow_map, 0);
  glDrawBuffers (1, &(GLenum){ GL_NONE });
  glReadBuffer (GL_NONE);
  glViewport (0, 0, SHADOW_SIZE, SHADOW_SIZE);

  glUseProgram (self->shadow_program);
  pp_gl_set_matrix (self->shadow_program, "camera", &self->light_matrix);
  begin_mesh ();
  for (guint i = 0; i < PP_N_BATCHES; i++)
    draw_batch (self, i);
  self->shadows_stale = FALSE;
}

static void
use_sky_program (GLuint program, const PpIslandScene *scene, const PpIslandSky *sky)
{
  const PpIslandCamera *camera = &scene->camera;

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
  glDrawArrays (GL_TRIANGLES, 6, 6 * N_SPRITES);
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
draw_land (PpIslandGl *self, const PpIslandScene *scene, const PpIslandSky *sky, gboolean smooth)
{
  GLint filter = smooth ? GL_LINEAR : GL_NEAREST;

  glActiveTexture (GL_TEXTURE0);
  glBindTexture (GL_TEXTURE_2D, self->shadow_map);
  glTexParameteri (GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
  glTexParameteri (GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);

  begin_mesh ();
  for (guint i = 0; i < PP_N_BATCHES; i++)
    {
      use_land_program (self, i == PP_BATCH_LIQUID ? self->liquid_program : self->land_program,
                        scene, sky);
      draw_batch (self, i);
    }
}

/* Returns whether the driver can draw to it. */
static gboolean
bind_smooth_target (PpIslandGl *self, GLint width, GLint height)
{
  static const GLenum formats[] = { GL_RGBA8, GL_DEPTH_COMPONENT24 };
  static const GLenum attachments[] = { GL_COLOR_ATTACHMENT0, GL_DEPTH_ATTACHMENT };

  glBindFramebuffer (GL_FRAMEBUFFER, self->smooth_target);
  if (width != self->smooth_width || height != self->smooth_height)
    for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
      {
        glBindRenderbuffer (GL_RENDERBUFFER, self->smooth_buffers[i]);
        glRenderbufferStorageMultisample (GL_RENDERBUFFER, N_SAMPLES, formats[i], width, height);
        glFramebufferRenderbuffer (GL_FRAMEBUFFER, attachments[i], GL_RENDERBUFFER,
                                   self->smooth_buffers[i]);
      }
  self->smooth_width = width;
  self->smooth_height = height;

  return glCheckFramebufferStatus (GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

void
pp_island_gl_draw (PpIslandGl *self, const PpIslandScene *scene, gboolean smooth)
{
  PpIslandSky sky = pp_island_sky_at (scene->time_of_day);
  GLint target, viewport[4], width, height;

  glGetIntegerv (GL_FRAMEBUFFER_BINDING, &target);
  glGetIntegerv (GL_VIEWPORT, viewport);
  width = viewport[2];
  height = viewport[3];

  if (self->shadows_stale)
    draw_shadows (self);

  smooth = smooth && bind_smooth_target (self, width, height);
  if (!smooth)
    glBindFramebuffer (GL_FRAMEBUFFER, target);
  glViewport (0, 0, width, height);

  /* The sky comes last, so that none is drawn only to be covered. */
  draw_land (self, scene, &sky, smooth);
  draw_sky (self, scene, &sky);

  if (smooth)
    {
      glBindFramebuffer (GL_DRAW_FRAMEBUFFER, target);
      glBlitFramebuffer (0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
      glBindFramebuffer (GL_FRAMEBUFFER, target);
    }
}
