/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/islands/pp-generator.h"
#include "core/pp-random.h"

G_BEGIN_DECLS

/* The steps use integers alone, and draw once a statement, as C leaves the order within one open.
 */

#define PP_SITE_CELLS (PP_GENERATOR_SIZE * PP_GENERATOR_SIZE)
#define PP_SITE_LAST (PP_GENERATOR_SIZE - 1)
#define PP_N_DIRECTIONS 4 /* the first four of PpSide */

typedef enum
{
  PP_LANDMARK_NONE,
  PP_LANDMARK_LAKE,
  PP_LANDMARK_MOUNTAIN,
  PP_LANDMARK_VOLCANO,
} PpLandmark;

/* What an island is to have. It is drawn first, and a prompt may then change it. */
typedef struct
{
  PpTerrain ground;
  PpTerrain river;
  PpLandmark landmark;
  PpBuilding home;
  PpBuilding house;
  guint towers;
  guint tower_floors;
  guint houses; /* besides the home */
  guint more_fields;
  guint more_rivers;
  guint lamps;
  guint animals;          /* in the pen */
  guint wild_percent;     /* of the ground that is left over */
  guint wild[PP_N_KINDS]; /* weights */
  gboolean walled;
  gboolean beach;
} PpIslandPlan;

/* An island under construction. */
typedef struct
{
  PpIslandPlan plan;
  PpRandom random;
  PpCell cells[PP_SITE_CELLS];
} PpSite;

void pp_island_plan_steer (PpIslandPlan *self, const char *prompt);

/* Returns: (nullable): %NULL off the island */
PpCell *pp_site_at (PpSite *self, int x, int z);
PpCell *pp_site_beside (PpSite *self, const PpCell *cell, PpSide side);

/* Fills @order with every cell, shuffled. */
void pp_site_shuffle (PpSite *self, PpCell *order[PP_SITE_CELLS]);
gboolean pp_site_chance (PpSite *self, guint percent);

/* These take %NULL. Until the last step, ground that nothing has claimed is bare grass. */
gboolean pp_site_is_free (const PpCell *cell);
gboolean pp_site_is_path (const PpCell *cell);

gboolean pp_site_touches (PpSite *self, const PpCell *cell, PpTerrain terrain);

/* The sides of @cell that are on the island's edge, a bit each. */
guint pp_site_get_shores (PpSite *self, const PpCell *cell);

/* The outer sides of the @nth cell, row by row, of a plot of two by two. */
guint pp_plot_get_fences (guint nth);

PpSide pp_side_turn (PpSide side, guint quarters);
double pp_side_get_rotation (PpSide side);

/* The steps, in their order. One that finds no room fails, and the island is begun again. */
gboolean pp_site_raise_landmark (PpSite *self);
gboolean pp_site_build_home (PpSite *self);
gboolean pp_site_build_towers (PpSite *self);
gboolean pp_site_build_houses (PpSite *self);
gboolean pp_site_sow_field (PpSite *self);
gboolean pp_site_stock_pen (PpSite *self);
gboolean pp_site_dig_quarry (PpSite *self);
gboolean pp_site_run_river (PpSite *self);

/* These make do with the room that is left. */
void pp_site_add_rivers_and_fields (PpSite *self);
void pp_site_light_lamps (PpSite *self);
void pp_site_grow_wild (PpSite *self);
void pp_site_build_wall (PpSite *self);
void pp_site_cover_ground (PpSite *self);

G_END_DECLS
