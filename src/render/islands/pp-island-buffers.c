/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/islands/pp-island-buffers.h"

#include "render/gl/pp-gl.h"

#define MAX_FINE 16 /* patches; this bounds memory, and the time that a zoom may wait */

/* Detail is chosen as if a cell were this many times as large. */
#define SMALL_SHARPNESS 2 /* at rest, for an island within that bound */
#define LARGE_SHARPNESS 0.75

/* In motion it is chosen as if the whole island were this many pixels wide, whatever the window,
 * since software GL has time for some 8,000 triangles a frame. */
#define HASTY_WIDTH 180.0

typedef struct
{
  GLuint indices;
  GLsizei n_indices;
} Batch;

/* One mesh. Its objects are made when it is first sent. */
typedef struct
{
  guint edition;
  GLuint layout;
  GLuint vertices;
  Batch batches[PP_N_BATCHES];
} Level;

typedef struct
{
  Level levels[PP_N_DETAILS];
  Level *shown; /* nullable */
  PpArea area;
} Patch;

struct _PpIslandBuffers
{
  Patch patches[PP_MAX_PATCHES];
  Level passing;
};

static void
create_buffers (Level *level)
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

  glGenVertexArrays (1, &level->layout);
  glGenBuffers (1, &level->vertices);
  for (guint i = 0; i < PP_N_BATCHES; i++)
    glGenBuffers (1, &level->batches[i].indices);
  glBindVertexArray (level->layout);
  glBindBuffer (GL_ARRAY_BUFFER, level->vertices);
  for (guint i = 0; i < G_N_ELEMENTS (attributes); i++)
    {
      glEnableVertexAttribArray (i);
      glVertexAttribPointer (i, attributes[i].size, attributes[i].type,
                             attributes[i].type != GL_FLOAT, sizeof (PpIslandVertex),
                             attributes[i].offset);
    }
}

static void
delete_buffers (Level *level)
{
  for (guint i = 0; i < PP_N_BATCHES; i++)
    glDeleteBuffers (1, &level->batches[i].indices);
  glDeleteBuffers (1, &level->vertices);
  glDeleteVertexArrays (1, &level->layout);
  *level = (Level){ 0 };
}

static void
upload (GLenum target, GLuint buffer, GArray *array)
{
  glBindBuffer (target, buffer);
  glBufferData (target, (GLsizeiptr) array->len * g_array_get_element_size (array), array->data,
                GL_STATIC_DRAW);
}

static void
send_mesh (Level *level, const PpIslandMesh *mesh)
{
  g_autoptr (PpIslandBatches) batches = pp_island_batches_new (mesh);

  if (level->layout == 0)
    create_buffers (level);

  glBindVertexArray (level->layout);
  upload (GL_ARRAY_BUFFER, level->vertices, batches->vertices);
  for (guint i = 0; i < PP_N_BATCHES; i++)
    {
      upload (GL_ELEMENT_ARRAY_BUFFER, level->batches[i].indices, batches->indices[i]);
      level->batches[i].n_indices = (GLsizei) batches->indices[i]->len;
    }
}

PpIslandBuffers *
pp_island_buffers_new (void)
{
  PpIslandBuffers *self = g_new0 (PpIslandBuffers, 1);

  create_buffers (&self->passing);

  return self;
}

void
pp_island_buffers_free (PpIslandBuffers *self)
{
  for (int i = 0; i < PP_MAX_PATCHES * PP_N_DETAILS; i++)
    if (self->patches[i / PP_N_DETAILS].levels[i % PP_N_DETAILS].layout != 0)
      delete_buffers (&self->patches[i / PP_N_DETAILS].levels[i % PP_N_DETAILS]);
  delete_buffers (&self->passing);
  g_free (self);
}

/* Returns: how many patches are to be fine at rest. One that is out of sight gets no pixels. */
static guint
measure_patches (const PpIslandPatches *island,
                 const PpIslandCamera *camera,
                 double pixels[PP_MAX_PATCHES])
{
  graphene_matrix_t matrix;
  guint n_fine = 0;

  pp_island_camera_get_matrix (camera, &matrix);
  for (int i = 0; i < PP_MAX_PATCHES; i++)
    {
      const PpIslandPatch *patch = &island->patches[i];

      pixels[i] = patch->exists && pp_area_project (patch->area, &matrix).size.width > 0
                      ? pp_island_camera_get_scale_at (camera, patch->area)
                      : 0;
      n_fine += pp_detail_for_scale (pixels[i]) == PP_DETAIL_FINE;
    }

  return n_fine;
}

static void
keep_to_budget (double pixels[PP_MAX_PATCHES], guint n_fine)
{
  while (n_fine > MAX_FINE)
    {
      n_fine = 0;
      for (int i = 0; i < PP_MAX_PATCHES; i++)
        {
          pixels[i] *= 0.9;
          n_fine += pp_detail_for_scale (pixels[i]) == PP_DETAIL_FINE;
        }
    }
}

static double
find_hasty_sharpness (const PpWorld *world, PpIslandCamera camera)
{
  camera.walking = FALSE;
  camera.zoom = 1;

  return HASTY_WIDTH / (world->size * pp_island_camera_get_scale (&camera));
}

/* Returns: whether it is to be drawn otherwise than before */
static gboolean
update_patch (Patch *patch, const PpIslandPatches *island, int index, PpDetail detail)
{
  const PpIslandPatch *wanted = &island->patches[index];
  Level *level = &patch->levels[detail], *shown = wanted->exists ? level : NULL;
  gboolean is_stale = wanted->exists && level->edition != wanted->edition;
  gboolean has_changed = is_stale || shown != patch->shown;

  if (is_stale)
    {
      g_autoptr (PpIslandMesh) mesh = pp_island_patches_build (island, index, detail);

      send_mesh (level, mesh);
      level->edition = wanted->edition;
    }
  patch->shown = shown;
  patch->area = wanted->area;

  return has_changed;
}

gboolean
pp_island_buffers_update (PpIslandBuffers *self,
                          const PpIslandPatches *island,
                          const PpIslandCamera *camera,
                          gboolean is_hasty,
                          PpArea *changed)
{
  gboolean is_large =
      island->world->size * island->world->size > MAX_FINE * PP_PATCH_SIDE * PP_PATCH_SIDE;
  double sharpness = is_hasty   ? find_hasty_sharpness (island->world, *camera)
                     : is_large ? LARGE_SHARPNESS
                                : SMALL_SHARPNESS;
  double pixels[PP_MAX_PATCHES];

  keep_to_budget (pixels, measure_patches (island, camera, pixels));
  *changed = (PpArea){ { G_MAXINT, G_MAXINT }, { G_MININT, G_MININT } };

  for (int i = 0; i < PP_MAX_PATCHES; i++)
    {
      Patch *patch = &self->patches[i];
      Level *fine = &patch->levels[PP_DETAIL_FINE];

      if (update_patch (patch, island, i, pp_detail_for_scale (pixels[i] * sharpness)))
        *changed = pp_area_join (*changed, patch->area);
      if (is_large && fine->layout != 0 && pp_detail_for_scale (pixels[i]) != PP_DETAIL_FINE)
        delete_buffers (fine);
    }

  return changed->min.x <= changed->max.x;
}

void
pp_island_buffers_draw (PpIslandBuffers *self,
                        PpBatch batch,
                        const graphene_matrix_t *matrix,
                        const graphene_rect_t *part)
{
  for (const Patch *patch = self->patches; patch < self->patches + PP_MAX_PATCHES; patch++)
    {
      graphene_rect_t covered;

      if (patch->shown == NULL || patch->shown->batches[batch].n_indices == 0)
        continue;

      covered = pp_area_project (patch->area, matrix);
      if (!graphene_rect_intersection (&covered, part, NULL))
        continue;

      glBindVertexArray (patch->shown->layout);
      glBindBuffer (GL_ELEMENT_ARRAY_BUFFER, patch->shown->batches[batch].indices);
      glDrawElements (GL_TRIANGLES, patch->shown->batches[batch].n_indices, GL_UNSIGNED_INT, NULL);
    }
}

void
pp_island_buffers_draw_mesh (PpIslandBuffers *self, const PpIslandMesh *mesh)
{
  glBindVertexArray (self->passing.layout);
  upload (GL_ARRAY_BUFFER, self->passing.vertices, mesh->vertices);
  glDrawArrays (GL_TRIANGLES, 0, (GLsizei) mesh->vertices->len);
}
