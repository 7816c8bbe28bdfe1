/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define PP_WORLD_MAX_SIZE 64
#define PP_WORLD_MAX_REACH 1024 /* how far off the grid a cell may lie */
#define PP_WORLD_MAX_FLOORS 8

typedef enum
{
  PP_TERRAIN_GRASS,
  PP_TERRAIN_PATH,
  PP_TERRAIN_DIRT,
  PP_TERRAIN_WATER,
  PP_TERRAIN_STONE,
  PP_TERRAIN_LAVA,
  PP_TERRAIN_SAND,
  PP_TERRAIN_SNOW,
  PP_N_TERRAINS,
} PpTerrain;

typedef enum
{
  PP_KIND_NONE,
  PP_KIND_HOUSE,
  PP_KIND_TREE,
  PP_KIND_FENCE,
  PP_KIND_ROCK,
  PP_KIND_BRIDGE,
  PP_KIND_CROP,
  PP_KIND_CORN,
  PP_KIND_WHEAT,
  PP_KIND_PUMPKIN,
  PP_KIND_CARROT,
  PP_KIND_SUNFLOWER,
  PP_KIND_TUFT,
  PP_KIND_FLOWER,
  PP_KIND_BUSH,
  PP_KIND_COW,
  PP_KIND_SHEEP,
  PP_KIND_PIG,
  PP_KIND_LAMP_POST,
  PP_KIND_OTHER, /* from another program; shown as a marker */
  PP_N_KINDS,
} PpKind;

typedef enum
{
  PP_BUILDING_PLAIN,
  PP_BUILDING_COTTAGE,
  PP_BUILDING_MANOR,
  PP_BUILDING_TOWER,
  PP_BUILDING_TURRET,
  PP_BUILDING_SKYSCRAPER,
  PP_BUILDING_WATCHTOWER,
  PP_N_BUILDINGS,
} PpBuilding;

typedef enum
{
  PP_SIDE_NORTH, /* toward z − 1 */
  PP_SIDE_SOUTH,
  PP_SIDE_EAST, /* toward x + 1 */
  PP_SIDE_WEST,
  PP_SIDE_CENTER_X,
  PP_SIDE_CENTER_Z,
  PP_N_SIDES,
} PpSide;

typedef enum
{
  PP_ORE_NONE,
  PP_ORE_COPPER,
  PP_ORE_IRON,
  PP_ORE_SILVER,
  PP_ORE_GOLD,
  PP_N_ORES,
} PpOre;

/* A plain value. Its strings are borrowed from the world that it came from. */
typedef struct
{
  int x;
  int z;
  PpTerrain terrain;
  guint terrain_floors; /* from 1 */
  PpKind kind;
  guint floors; /* from 1 */
  PpBuilding building;
  PpSide fence_side; /* of a cell whose kind is a fence */
  PpOre ore;
  double rotation;    /* radians about the upright; at 0 a door faces south, at π/2 east */
  guint extra_fences; /* a bit for each PpSide that has a fence besides the cell's kind */
  gboolean extra_tuft;
  const char *other_kind; /* the name of a %PP_KIND_OTHER */
  const char *source;     /* nullable: the cell as a file had it, so that export loses no field */
} PpCell;

/**
 * PpWorld:
 *
 * An island: a square of grass, and the cells that differ from it or lie off it.
 */
typedef struct
{
  guint size;
  char *seed;   /* nullable */
  char *name;   /* nullable */
  char *source; /* nullable: what a file had besides its cells */

  /*< private >*/
  GArray *cells;
  GHashTable *places;
  GStringChunk *strings;
} PpWorld;

PpWorld *pp_world_new (guint size, const char *seed);
PpWorld *pp_world_copy (const PpWorld *self);
void pp_world_free (PpWorld *self);

/* Bare grass. */
PpCell pp_cell_blank (int x, int z);

/* Whether there is ground at that place: on the grid, or in a cell off it. */
gboolean pp_world_contains (const PpWorld *self, int x, int z);

PpCell pp_world_get (const PpWorld *self, int x, int z);

/* Replaces whatever is at the cell's place. Its strings are copied. */
void pp_world_set (PpWorld *self, const PpCell *cell);

/* The cells that have been set, in the order of their first setting. */
guint pp_world_count_cells (const PpWorld *self);
const PpCell *pp_world_get_nth (const PpWorld *self, guint nth);

/* The sides of @cell that have a fence, its kind and its extras together. */
guint pp_cell_get_fences (const PpCell *cell);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PpWorld, pp_world_free)

G_END_DECLS
