/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/islands/pp-ways.h"

#define PACE 0.55 /* cells a second */
#define CELLS_A_VILLAGER 3
#define REST_PERCENT 12

gboolean
pp_cell_is_way (const PpCell *cell)
{
  return cell->kind == PP_KIND_BRIDGE ||
         (cell->terrain == PP_TERRAIN_PATH && cell->kind != PP_KIND_HOUSE);
}

static gboolean
is_fenced_from_way (const PpWorld *world, const PpCell *cell, PpSide side)
{
  PpCell across = pp_world_get_beside (world, cell, side);

  return (pp_cell_get_fences (cell) & 1U << side) != 0 && pp_cell_is_way (&across);
}

gboolean
pp_world_has_gate (const PpWorld *world, const PpCell *cell, PpSide side)
{
  PpCell next;

  if (side >= PP_N_DIRECTIONS)
    return pp_cell_is_way (cell);

  next = pp_world_get_beside (world, cell, pp_side_turn (side, 1));

  return is_fenced_from_way (world, cell, side) &&
         (pp_cell_is_way (cell) || !is_fenced_from_way (world, &next, side));
}

static gboolean
is_barred (const PpWorld *world, const PpCell *cell, PpSide side)
{
  return (pp_cell_get_fences (cell) & 1U << side) != 0 && !pp_world_has_gate (world, cell, side);
}

static gboolean
has_room (const PpWorld *world, const PpCell *cell)
{
  return pp_world_contains (world, cell->x, cell->z) &&
         (cell->kind == PP_KIND_BRIDGE ||
          (!pp_cell_is_liquid (cell) &&
           (cell->kind == PP_KIND_NONE || cell->kind == PP_KIND_FENCE ||
            cell->kind == PP_KIND_TUFT || cell->kind == PP_KIND_FLOWER)));
}

/* Whoever is on a way keeps to it, and only a way has steps. */
static gboolean
can_go (const PpWorld *world, const PpCell *cell, PpSide side)
{
  PpCell next = pp_world_get_beside (world, cell, side);

  return has_room (world, &next) && !is_barred (world, cell, side) &&
         !is_barred (world, &next, pp_side_turn (side, 2)) &&
         (pp_cell_is_way (cell) ? pp_cell_is_way (&next)
                                : next.terrain_floors == cell->terrain_floors);
}

static void
choose_next (PpVillager *self, const PpWorld *world)
{
  PpCell here = pp_world_get (world, self->to.x, self->to.z);
  double weights[PP_N_DIRECTIONS + 1] = { [PP_N_DIRECTIONS] = REST_PERCENT };
  guint choice;

  /* They turn back at a dead end, and hardly anywhere else. */
  for (PpSide side = 0; side < PP_N_DIRECTIONS; side++)
    if (can_go (world, &here, side))
      {
        PpCell next = pp_world_get_beside (world, &here, side);

        weights[side] = next.x == self->from.x && next.z == self->from.z ? 2 : 100;
      }

  choice = pp_random_weighted (&self->random, weights, G_N_ELEMENTS (weights));
  self->from = self->to;
  self->to.x += pp_side_get_step (choice).x;
  self->to.z += pp_side_get_step (choice).z;
}

static GArray *
list_homes (const PpWorld *world, gboolean ways_only)
{
  GArray *homes = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < world->size * world->size; i++)
    {
      PpCell cell = pp_world_get (world, (int) (i % world->size), (int) (i / world->size));

      if (has_room (world, &cell) && (!ways_only || pp_cell_is_way (&cell)))
        g_array_append_val (homes, i);
    }

  return homes;
}

guint
pp_villagers_settle (PpVillager *villagers, guint n_villagers, const PpWorld *world, guint64 seed)
{
  g_autoptr (GArray) ways = list_homes (world, TRUE);
  g_autoptr (GArray) homes = ways->len > 0 ? g_array_ref (ways) : list_homes (world, FALSE);
  PpRandom random = pp_random_from_seed (seed);

  pp_random_shuffle (&random, (guint *) (gpointer) homes->data, homes->len);
  n_villagers = MIN (n_villagers, (homes->len + CELLS_A_VILLAGER - 1) / CELLS_A_VILLAGER);
  for (guint i = 0; i < n_villagers; i++)
    {
      guint home = g_array_index (homes, guint, i);
      PpPlace place = { (int) (home % world->size), (int) (home / world->size) };
      double progress = pp_random_unit (&random);

      villagers[i] =
          (PpVillager){ place, place, progress, pp_random_from_seed (pp_random_next (&random)) };
    }

  return n_villagers;
}

void
pp_villager_walk (PpVillager *self, const PpWorld *world, double seconds)
{
  self->progress += seconds * PACE;
  while (self->progress >= 1)
    {
      self->progress--;
      choose_next (self, world);
    }
}
