/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/islands/pp-generator-private.h"

#define MIDDLE_MARGIN 2 /* the middle is this far from every edge */
#define MIN_RIVER 4
#define RIVER_TRIES 24
#define BEND_PERCENT 35
#define KINSHIP 3 /* how much more likely each like neighbour makes a kind */
#define LANDMARK_SIZE 3

static void
shape_landmark (PpCell *cell, PpLandmark landmark, guint from_center)
{
  static const guint heights[] = { 6, 4, 2 };

  if (landmark == PP_LANDMARK_LAKE)
    {
      cell->terrain = from_center < 2 ? PP_TERRAIN_WATER : PP_TERRAIN_SAND;
      return;
    }

  cell->terrain_floors = heights[from_center];
  if (from_center > 0)
    cell->terrain = PP_TERRAIN_STONE;
  else
    cell->terrain = landmark == PP_LANDMARK_VOLCANO ? PP_TERRAIN_LAVA : PP_TERRAIN_SNOW;
}

/* In the far corner, where it hides nothing. */
gboolean
pp_site_raise_landmark (PpSite *self)
{
  for (int z = 0; z < LANDMARK_SIZE && self->plan.landmark != PP_LANDMARK_NONE; z++)
    for (int x = 0; x < LANDMARK_SIZE; x++)
      shape_landmark (pp_site_at (self, x, z), self->plan.landmark, ABS (x - 1) + ABS (z - 1));

  return TRUE;
}

typedef struct
{
  PpCell *cell;
  PpSide flow;
} Reach;

static gboolean
can_bridge (PpSite *self, const PpCell *cell, PpSide flow)
{
  const PpCell *ahead = pp_site_beside (self, cell, flow);

  return pp_site_is_path (cell) && (ahead == NULL || pp_site_is_free (ahead)) &&
         pp_site_is_path (pp_site_beside (self, cell, pp_side_turn (flow, 1))) &&
         pp_site_is_path (pp_site_beside (self, cell, pp_side_turn (flow, 3)));
}

/* It never turns back, so it meets no cell twice. Returns: its length, or 0 if it is blocked */
static guint
trace_river (PpSite *self, PpCell *spring, PpSide seaward, Reach *course)
{
  PpSide aside = pp_side_turn (seaward, pp_site_chance (self, 50) ? 1 : 3);
  Reach reach = { spring, seaward };
  guint length = 0;

  while (reach.cell != NULL)
    {
      gboolean is_free = pp_site_is_free (reach.cell);

      if (!is_free && (length == 0 || !can_bridge (self, reach.cell, reach.flow)))
        return 0;

      course[length++] = reach;
      if (pp_site_get_shores (self, reach.cell) != 0)
        return length;

      if (is_free)
        reach.flow = reach.flow == seaward && pp_site_chance (self, BEND_PERCENT) ? aside : seaward;
      reach.cell = pp_site_beside (self, reach.cell, reach.flow);
    }

  return 0;
}

static void
flood (PpSite *self, Reach reach)
{
  if (pp_site_is_path (reach.cell))
    reach.cell->kind = PP_KIND_BRIDGE;
  reach.cell->terrain = self->plan.river;
}

gboolean
pp_site_run_river (PpSite *self)
{
  for (guint i = 0; i < RIVER_TRIES; i++)
    {
      int x = pp_random_between (&self->random, MIDDLE_MARGIN, PP_SITE_LAST - MIDDLE_MARGIN);
      int z = pp_random_between (&self->random, MIDDLE_MARGIN, PP_SITE_LAST - MIDDLE_MARGIN);
      PpSide seaward = pp_random_below (&self->random, PP_N_DIRECTIONS);
      Reach course[PP_SITE_CELLS];
      guint length = trace_river (self, pp_site_at (self, x, z), seaward, course);

      if (length < MIN_RIVER)
        continue;

      for (guint j = 0; j < length; j++)
        flood (self, course[j]);
      return TRUE;
    }

  return FALSE;
}

static PpKind
pick_wild (PpSite *self, const PpCell *cell)
{
  guint weights[PP_N_KINDS];
  guint total = 0;
  guint roll;
  PpKind kind = 0;

  for (PpKind i = 0; i < PP_N_KINDS; i++)
    weights[i] = self->plan.wild[i];

  for (PpSide side = 0; side < PP_N_DIRECTIONS; side++)
    {
      const PpCell *other = pp_site_beside (self, cell, side);

      if (other != NULL)
        weights[other->kind] += KINSHIP * self->plan.wild[other->kind];
    }

  for (PpKind i = 0; i < PP_N_KINDS; i++)
    total += weights[i];

  for (roll = pp_random_below (&self->random, total); kind < PP_KIND_OTHER && roll >= weights[kind];
       kind++)
    roll -= weights[kind];

  return kind;
}

static void
grow (PpSite *self, PpCell *cell)
{
  cell->kind = pick_wild (self, cell);

  if (cell->kind >= PP_KIND_CROP && cell->kind <= PP_KIND_SUNFLOWER)
    cell->terrain = PP_TERRAIN_DIRT;
  else if (cell->kind == PP_KIND_TREE)
    cell->floors = pp_random_between (&self->random, 1, 3);
  else if (cell->kind >= PP_KIND_COW && cell->kind <= PP_KIND_PIG)
    cell->rotation = pp_side_get_rotation (pp_random_below (&self->random, PP_N_DIRECTIONS));
}

void
pp_site_grow_wild (PpSite *self)
{
  PpCell *order[PP_SITE_CELLS];

  pp_site_shuffle (self, order);
  for (guint i = 0; i < PP_SITE_CELLS; i++)
    {
      if (!pp_site_is_free (order[i]))
        continue;

      if (pp_site_chance (self, self->plan.wild_percent))
        grow (self, order[i]);
      else if (self->plan.ground == PP_TERRAIN_GRASS && pp_site_chance (self, 35))
        order[i]->kind = pp_site_chance (self, 50) ? PP_KIND_FLOWER : PP_KIND_TUFT;
    }
}

void
pp_site_cover_ground (PpSite *self)
{
  for (guint i = 0; i < PP_SITE_CELLS; i++)
    {
      PpCell *cell = &self->cells[i];
      gboolean is_shore = pp_site_get_shores (self, cell) != 0;
      gboolean is_mouth = self->plan.ground == PP_TERRAIN_GRASS && cell->extra_fences == 0 &&
                          pp_site_touches (self, cell, PP_TERRAIN_WATER);

      if (cell->terrain != PP_TERRAIN_GRASS)
        continue;

      cell->terrain =
          is_shore && (self->plan.beach || is_mouth) ? PP_TERRAIN_SAND : self->plan.ground;
    }
}
