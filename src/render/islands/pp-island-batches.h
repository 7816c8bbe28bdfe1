/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/islands/pp-island-mesh.h"

G_BEGIN_DECLS

typedef enum
{
  PP_BATCH_DRY,
  PP_BATCH_LIQUID,    /* needs the dearer shader, which has waves */
  PP_BATCH_UNDERSIDE, /* large and mostly hidden, so it comes last and is rarely shaded */
  PP_N_BATCHES
} PpBatch;

/* A mesh as OpenGL draws it fastest: neighbouring triangles share their corners, and those that
 * need the same shader are together. */
typedef struct
{
  GArray *vertices;              /* of PpIslandVertex */
  GArray *indices[PP_N_BATCHES]; /* of guint32, three to a triangle */
} PpIslandBatches;

PpIslandBatches *pp_island_batches_new (const PpIslandMesh *mesh);
void pp_island_batches_free (PpIslandBatches *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PpIslandBatches, pp_island_batches_free)

G_END_DECLS
