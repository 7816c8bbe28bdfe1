/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/islands/pp-island-camera.h"

G_BEGIN_DECLS

#define PP_PATCH_SIDE 8
#define PP_PATCHES_ACROSS ((PP_WORLD_MAX_SIZE + PP_PATCH_SIDE - 1) / PP_PATCH_SIDE)

enum
{
  PP_MAX_PATCHES = PP_PATCHES_ACROSS * PP_PATCHES_ACROSS
};

typedef struct
{
  gboolean exists;
  PpArea area;   /* with the cells that lie off the grid beside it */
  guint edition; /* goes up whenever its mesh would differ */
} PpIslandPatch;

/* An island in square patches, so that an edit rebuilds only those that it can alter, and each can
 * be as detailed as it is near. It keeps no mesh. */
typedef struct
{
  PpIslandPatch patches[PP_MAX_PATCHES];
  PpWorld *world;
  PpSeason season;
} PpIslandPatches;

PpIslandPatches *pp_island_patches_new (void);
void pp_island_patches_free (PpIslandPatches *self);

/* @world is copied. */
void pp_island_patches_update (PpIslandPatches *self, const PpWorld *world, PpSeason season);

/* Returns: (transfer full) */
PpIslandMesh *pp_island_patches_build (const PpIslandPatches *self, int index, PpDetail detail);

/* Returns: the part of a picture, from −1 to 1 each way, that anything on @area can cover */
graphene_rect_t pp_area_project (PpArea area, const graphene_matrix_t *matrix);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PpIslandPatches, pp_island_patches_free)

G_END_DECLS
