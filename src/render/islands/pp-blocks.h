/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/islands/pp-world.h"
#include "render/islands/pp-island-vertex.h"

G_BEGIN_DECLS

/* The blocks that models are made of, and how they become triangles. */

typedef enum
{
  PP_BLOCK_END, /* closes a model */
  PP_BLOCK_BOX,
  PP_BLOCK_DRUM, /* eight sides */
  PP_BLOCK_BALL,
  PP_BLOCK_GABLE, /* its ridge runs along x */
  PP_BLOCK_PANE,  /* one upright face, looking south */
  PP_BLOCK_PATCH, /* one flat face, looking up */
  PP_BLOCK_LIGHT, /* no face: lamplight that reaches as far as its width */
} PpBlockShape;

/* As a block's colour: whatever tint, or second colour, the model is placed with. */
#define PP_TINT 0x1000000
#define PP_TRIM 0x2000000

/* A model is an array of these. Lengths are hundredths of a cell, angles are degrees, and the
 * model's front is toward +z. */
typedef struct
{
  PpBlockShape shape;
  float x, y, z; /* the middle of its underside */
  float width, height, depth;
  guint32 color;
  float taper;   /* per cent narrower at the top */
  float tilt;    /* its top leans to the front */
  float turn;    /* about the model's upright */
  guint around;  /* this many copies, evenly about the model's upright */
  gboolean pair; /* a second copy at −x */
  gboolean glows;
  gboolean is_door;
} PpBlock;

/* Where and how a model stands, in cells and radians. */
typedef struct
{
  float at[3];
  float floor; /* the ground beneath, toward which it darkens */
  float turn;
  float scale;
  float stretch; /* of its height, besides the scale */
  guint32 tint;
  guint32 trim;
  PpMaterial material;
  gboolean snowy;
  gboolean has_no_door;
} PpPlacing;

/* An upright box that shades the ground. */
typedef struct
{
  float x, z;
  float half_width, half_depth;
  float bottom, top;
} PpCaster;

typedef struct
{
  float at[3];
  float reach;
} PpLamp;

/* What placed models add to. With no arrays, they are only measured. */
typedef struct
{
  GArray *vertices;
  GArray *casters;
  GArray *lamps;
  float top;
  PpIslandStyle style;
} PpBlocks;

void pp_blocks_place (PpBlocks *self, const PpBlock *model, const PpPlacing *placing);

void pp_blocks_place_one (PpBlocks *self, PpBlock block, const PpPlacing *placing);

/* Adds a flat convex face, giving it its normal. */
void pp_blocks_add_face (PpBlocks *self, PpIslandVertex *corners, guint n_corners);

/* Below 1, @light darkens @color toward a cool shadow. */
void pp_blocks_paint (PpIslandVertex *vertex, guint32 color, float light);

/* Notes how much of the light of @lamps, an array of #PpLamp, falls on @vertex. */
void pp_blocks_shine (PpIslandVertex *vertex, GArray *lamps);

/* From 0 to 1, always the same for one place and @salt. */
float pp_blocks_vary (int x, int z, guint salt);

G_END_DECLS
