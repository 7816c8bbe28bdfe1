/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/islands/pp-blocks.h"

G_BEGIN_DECLS

/* Short names for the tables of models, and for them alone. */
#define BOX PP_BLOCK_BOX
#define DRUM PP_BLOCK_DRUM
#define BALL PP_BLOCK_BALL
#define GABLE PP_BLOCK_GABLE
#define PANE PP_BLOCK_PANE
#define PATCH PP_BLOCK_PATCH
#define LIGHT PP_BLOCK_LIGHT
#define END                                                                                        \
  {                                                                                                \
    PP_BLOCK_END                                                                                   \
  }

#define WOOD 0xb9814d
#define PALE_WOOD 0xdfb27a
#define DARK_WOOD 0x7b4f33
#define STONE 0xc3c0bd
#define DARK_STONE 0x94929b
#define WHITE 0xfdf9f0
#define BLACK 0x38343f
#define GOLD 0xffc93c
#define PLASTER 0xfff0d4
#define GLASS 0x6fb4dc
#define BRICK 0xd98263
#define RED 0xe2574c
#define LEAF 0x4fae48
#define DARK_LEAF 0x348c47

/* Heights are in hundredths of a cell. */
typedef struct
{
  const PpBlock *base;     /* what only the ground floor has */
  const PpBlock *storey;   /* repeated for each floor */
  const PpBlock *upstairs; /* what only the other floors have */
  const PpBlock *roof;
  float base_height; /* where the first storey starts */
  float storey_height;
  guint32 tints[3];
} PpBuildingModel;

/* How often a model is planted in its cell. */
typedef enum
{
  PP_PLANT_FIXED, /* once, squarely */
  PP_PLANT_LOOSE, /* once, at any angle */
  PP_PLANT_POSED, /* once, more or less facing the usual view */
  PP_PLANT_FOUR,
  PP_PLANT_NINE,
  PP_PLANT_SCATTERED,
} PpPlanting;

typedef struct
{
  const PpBlock *blocks;
  PpPlanting planting;
  PpMaterial material;
  guint32 tints[3];
} PpKindModel;

extern const PpBuildingModel pp_building_models[PP_N_BUILDINGS];
extern const PpBuildingModel pp_lighthouse_model;
extern const PpKindModel pp_kind_models[PP_N_KINDS];
extern const PpKindModel pp_terrain_models[PP_N_TERRAINS];
extern const PpKindModel pp_pine_model;
extern const PpKindModel pp_palm_model;
extern const PpKindModel pp_cactus_model;
extern const PpBlock pp_ore_model[];
extern const PpBlock pp_outcrop_model[];
extern const PpBlock pp_fountain_model[];
extern const PpBlock pp_gate_model[];
extern const PpBlock pp_fish_model[];
extern const PpBlock pp_waterfall_model[];
extern const PpBlock pp_fence_model[];
extern const PpBlock pp_wall_model[];
extern const PpBlock pp_bridge_model[];
extern const PpBlock pp_railing_model[];
extern const PpBlock pp_pier_model[];
extern const PpBlock pp_boat_model[];
extern const PpBlock pp_stilts_model[];
extern const PpBlock pp_footing_model[];
extern const PpBlock pp_islet_model[];
extern const PpBlock pp_raft_model[];

G_END_DECLS
