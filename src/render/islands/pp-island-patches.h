/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/islands/pp-island-mesh.h"

G_BEGIN_DECLS

#define PP_PATCH_SIDE 8
#define PP_PATCHES_ACROSS ((PP_WORLD_MAX_SIZE + PP_PATCH_SIDE - 1) / PP_PATCH_SIDE)
#define PP_MAX_PATCHES (PP_PATCHES_ACROSS * PP_PATCHES_ACROSS)

typedef struct
{
  PpIslandMesh *mesh; /* %NULL beyond the world */
  guint edition;      /* goes up whenever the mesh is replaced */
} PpIslandPatch;

/* An island's mesh in square patches, so that an edit rebuilds only those that it can alter. */
typedef struct
{
  PpIslandPatch patches[PP_MAX_PATCHES];
  float min[3]; /* as in a #PpIslandMesh */
  float max[3];
  guint size; /* of the grid */

  /*< private >*/
  PpWorld *world;
} PpIslandPatches;

PpIslandPatches *pp_island_patches_new (void);
void pp_island_patches_free (PpIslandPatches *self);

/* @world is not kept. */
void pp_island_patches_update (PpIslandPatches *self, const PpWorld *world);

/* Returns: (transfer full): all the patches as one mesh */
PpIslandMesh *pp_island_patches_join (const PpIslandPatches *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PpIslandPatches, pp_island_patches_free)

G_END_DECLS
