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

#define PP_N_DIRECTIONS 4 /* the first four of PpSide */

typedef enum
{
  PP_ORE_NONE,
  PP_ORE_COPPER,
  PP_ORE_IRON,
  PP_ORE_SILVER,
  PP_ORE_GOLD,
  PP_N_ORES,
} PpOre;

typedef struct
{
  int x, z;
} PpPlace;

/* Both corners are in it. */
typedef struct
{
  PpPlace min, max;
} PpArea;

/* Marks 0xRRGGBB as a cell's colour, so that 0 can stand for none. */
#define PP_CELL_COLOR(rgb) (0xff000000U | (rgb))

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
  guint32 color;      /* of its roof, leaves or coat */
  double rotation;    /* radians about the upright; at 0 a door faces south, at π/2 east */
  guint extra_fences; /* a bit for each PpSide that has a fence besides the cell's kind */
  gboolean extra_tuft;
  const char *other_kind; /* the name of a %PP_KIND_OTHER */
  const char *source;     /* nullable: the cell as a file had it, so that export loses no field */
} PpCell;

/**
 * PpWorld:
 *
 * An island: a square of grass, and the cells that differ from it or lie off it. All zero, it is
 * no ground at all, and can be read.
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
PpCell pp_world_get_beside (const PpWorld *self, const PpCell *cell, PpSide side);

/* Returns: (nullable): the cell that has been set there */
const PpCell *pp_world_find (const PpWorld *self, int x, int z);

/* Replaces whatever is at the cell's place. Its strings are copied. */
void pp_world_set (PpWorld *self, const PpCell *cell);

void pp_world_unset (PpWorld *self, int x, int z);

/* The cells that have been set. */
guint pp_world_count_cells (const PpWorld *self);
const PpCell *pp_world_get_nth (const PpWorld *self, guint nth);

/* The sides of @cell that have a fence, its kind and its extras together. */
guint pp_cell_get_fences (const PpCell *cell);

/* Whether the two would be drawn alike in one place. */
gboolean pp_cell_looks_like (const PpCell *a, const PpCell *b);
gboolean pp_cell_is_liquid (const PpCell *cell);

gboolean pp_kind_is_crop (PpKind kind);
gboolean pp_kind_is_animal (PpKind kind);

/* These are for the four directions. A turn is anticlockwise from above. */
PpPlace pp_side_get_step (PpSide side);
PpSide pp_side_turn (PpSide side, guint quarters);
double pp_side_get_rotation (PpSide side);
PpSide pp_side_of_rotation (double rotation);

/* For a hash table. */
gpointer pp_place_get_key (int x, int z);

/* Moves @self to the neighbour that lies best on the line between the two; %FALSE at its end. */
gboolean pp_place_step_along (PpPlace *self, PpPlace from, PpPlace to);

PpArea pp_area_between (PpPlace a, PpPlace b);
PpArea pp_area_join (PpArea a, PpArea b);
gboolean pp_area_contains (PpArea self, int x, int z);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PpWorld, pp_world_free)

G_END_DECLS
