/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/islands/pp-island-batches.h"

/* Triangles that share a corner lie close together in a mesh, so only recent corners are kept. */
#define RECENT_BITS 10

static guint
hash_place (const PpIslandVertex *vertex)
{
  guint32 bits[3];

  memcpy (bits, vertex->position, sizeof bits);

  return (((bits[0] * 0x9e3779b1U + bits[1]) * 0x85ebca77U + bits[2]) * 0xc2b2ae3dU) >>
         (32 - RECENT_BITS);
}

static gboolean
is_same_triple (const float a[3], const float b[3])
{
  return a[0] == b[0] && a[1] == b[1] && a[2] == b[2];
}

static gboolean
is_same_vertex (const PpIslandVertex *a, const PpIslandVertex *b)
{
  return is_same_triple (a->position, b->position) && is_same_triple (a->normal, b->normal) &&
         is_same_triple (a->pivot, b->pivot) && a->material == b->material &&
         memcmp (a->color, b->color, sizeof a->color) == 0;
}

static PpBatch
choose_batch (const PpIslandVertex *vertex)
{
  PpMaterial material = (PpMaterial) vertex->material;

  if (material == PP_MATERIAL_WATER || material == PP_MATERIAL_LAVA)
    return PP_BATCH_LIQUID;

  return vertex->normal[1] < 0 ? PP_BATCH_UNDERSIDE : PP_BATCH_DRY;
}

PpIslandBatches *
pp_island_batches_new (const PpIslandMesh *mesh)
{
  PpIslandBatches *self = g_new0 (PpIslandBatches, 1);
  guint32 recent[1 << RECENT_BITS] = { 0 };

  self->vertices = g_array_sized_new (FALSE, FALSE, sizeof (PpIslandVertex), mesh->vertices->len);
  for (guint i = 0; i < PP_N_BATCHES; i++)
    self->indices[i] = g_array_new (FALSE, FALSE, sizeof (guint32));

  for (guint i = 0; i < mesh->vertices->len; i++)
    {
      const PpIslandVertex *vertex = &g_array_index (mesh->vertices, PpIslandVertex, i);
      guint32 *index = &recent[hash_place (vertex)];

      if (i == 0 ||
          !is_same_vertex (vertex, &g_array_index (self->vertices, PpIslandVertex, *index)))
        {
          *index = self->vertices->len;
          g_array_append_vals (self->vertices, vertex, 1);
        }
      g_array_append_vals (self->indices[choose_batch (vertex)], index, 1);
    }

  return self;
}

void
pp_island_batches_free (PpIslandBatches *self)
{
  g_array_unref (self->vertices);
  for (guint i = 0; i < PP_N_BATCHES; i++)
    g_array_unref (self->indices[i]);
  g_free (self);
}
