/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/islands/pp-island-batches.h"
#include "render/islands/pp-island-patches.h"

G_BEGIN_DECLS

/* An island's patches as OpenGL holds them, each in the details that have been wanted of it. Every
 * call needs the same context to be current, and the same island. */
typedef struct _PpIslandBuffers PpIslandBuffers;

PpIslandBuffers *pp_island_buffers_new (void);
void pp_island_buffers_free (PpIslandBuffers *self);

/* Chooses each patch's detail, by how large @camera shows it and less if @is_hasty, and builds
 * what is missing.
 *
 * Returns: whether anything is to be drawn otherwise than before, and then in @changed where */
gboolean pp_island_buffers_update (PpIslandBuffers *self,
                                   const PpIslandPatches *island,
                                   const PpIslandCamera *camera,
                                   gboolean is_hasty,
                                   PpArea *changed);

/* Leaves out the patches that @matrix puts outside that @part of the picture. */
void pp_island_buffers_draw (PpIslandBuffers *self,
                             PpBatch batch,
                             const graphene_matrix_t *matrix,
                             const graphene_rect_t *part);

/* For what is different in each frame. */
void pp_island_buffers_draw_mesh (PpIslandBuffers *self, const PpIslandMesh *mesh);

G_END_DECLS
