/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/islands/pp-generator.h"
#include "core/pp-random.h"

G_BEGIN_DECLS

/* The steps use integers alone, and draw once a statement, as C leaves the order within one open.
 * They build for a viewer in the south-east, so what is tall goes to the north and west. */

enum
{
  PP_SITE_CELLS = PP_GENERATOR_SIZE * PP_GENERATOR_SIZE
};

#define PP_SITE_LAST (PP_GENERATOR_SIZE - 1)

typedef enum
{
  PP_CLIMATE_MEADOW,
  PP_CLIMATE_FOREST,
  PP_CLIMATE_AUTUMN,
  PP_CLIMATE_BLOSSOM,
  PP_CLIMATE_TROPICS,
  PP_CLIMATE_DESERT,
  PP_CLIMATE_SNOW,
  PP_CLIMATE_VOLCANIC,
  PP_N_CLIMATES,
} PpClimateId;

typedef struct
{
  guint share; /* of pulls, in per cent */
  PpTerrain ground;
  PpTerrain shore;
  guint32 leaves[2]; /* as a cell's colour */
  guint32 roofs;
  guint wild_percent; /* of the ground that is left over */
  guint field_percent;
  guint pen_percent;
  guint8 wild[PP_N_KINDS];   /* weights */
  guint8 riches[PP_N_KINDS]; /* likewise, of what makes up the yield; a rock is an ore */
} PpClimate;

extern const PpClimate pp_climates[PP_N_CLIMATES];

typedef enum
{
  PP_RELIEF_PLAIN,
  PP_RELIEF_SLOPE,
  PP_RELIEF_TERRACES,
  PP_RELIEF_HILL,
  PP_RELIEF_CLIFFS,
  PP_N_RELIEFS,
} PpRelief;

/* Any of them combine. */
typedef enum
{
  PP_FEATURE_RIVER = 1 << 0,
  PP_FEATURE_LAKE = 1 << 1,
  PP_FEATURE_BAY = 1 << 2,
  PP_FEATURE_REEF = 1 << 3,
  PP_FEATURE_STRAIT = 1 << 4,
  PP_FEATURE_MOUNTAIN = 1 << 5,
  PP_FEATURE_VOLCANO = 1 << 6,
  PP_FEATURE_LIGHTHOUSE = 1 << 7,
} PpFeature;

/* What an island is to have. It is drawn first, and a prompt may then change it. */
typedef struct
{
  PpRarity grandeur; /* of its seat: a cottage, a terrace, a manor, a fort or a castle */
  PpClimateId climate;
  PpRelief relief;
  PpFeature features;
  PpBuilding house;
  guint houses;
  guint fields;
  guint pens;
  guint quarries;
  guint wild_percent;
  guint wild[PP_N_KINDS];
} PpIslandPlan;

typedef enum
{
  PP_LOT_OPEN,
  PP_LOT_SEA,  /* lies lowest, whatever the relief */
  PP_LOT_CRAG, /* has its height already */
  PP_LOT_SEAT,
  PP_LOT_WILD, /* has what may give way to riches */
} PpLot;

/* An island under construction. */
typedef struct
{
  PpIslandPlan plan;
  PpRandom random;
  PpCell cells[PP_SITE_CELLS];
  PpLot lots[PP_SITE_CELLS];
  PpCell *door; /* of the seat */
} PpSite;

void pp_island_plan_set_climate (PpIslandPlan *self, PpClimateId climate);

/* Returns: whether any word of @prompt steered it */
gboolean pp_island_plan_steer (PpIslandPlan *self, const char *prompt);

/* Returns: (nullable): %NULL off the island */
PpCell *pp_site_at (PpSite *self, int x, int z);
PpCell *pp_site_beside (PpSite *self, const PpCell *cell, PpSide side);
PpLot *pp_site_get_lot (PpSite *self, const PpCell *cell);

/* Fills @order with every cell, shuffled. */
void pp_site_shuffle (PpSite *self, PpCell *order[PP_SITE_CELLS]);
gboolean pp_site_chance (PpSite *self, guint percent);
guint pp_site_pick (PpSite *self, const guint *weights, guint n_weights);

/* Takes %NULL. Until the last step, ground that nothing has claimed is bare grass. */
gboolean pp_site_is_free (const PpCell *cell);

/* Among the four neighbours. */
guint pp_site_count_terrain (PpSite *self, const PpCell *cell, PpTerrain terrain);
guint pp_site_count_kind (PpSite *self, const PpCell *cell, PpKind kind);

/* The outer sides of the @nth cell, row by row, of a plot of two by two. */
guint pp_plot_get_fences (guint nth);

/* The steps, in their order. Each makes do with the room that is left. */
void pp_site_lay_features (PpSite *self);
void pp_site_build_seat (PpSite *self);
void pp_site_lay_streets (PpSite *self);
void pp_site_build_lighthouse (PpSite *self);
void pp_site_build_houses (PpSite *self);
void pp_site_raise_relief (PpSite *self);
void pp_site_maybe_mirror (PpSite *self);
void pp_site_lay_plots (PpSite *self);
void pp_site_light_lamps (PpSite *self);
void pp_site_grow_wild (PpSite *self);

/* Trades what grows wild for riches, or for bare ground, until it has gained from @least to @most
 * points. Returns: whether it could */
gboolean pp_site_make_up_yield (PpSite *self, int least, int most);
void pp_site_cover_ground (PpSite *self);

G_END_DECLS
