/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/islands/pp-world.h"

#include <math.h>

/* By quarter turns. */
static const PpSide facings[] = { PP_SIDE_SOUTH, PP_SIDE_EAST, PP_SIDE_NORTH, PP_SIDE_WEST };

gpointer
pp_place_get_key (int x, int z)
{
  return GUINT_TO_POINTER ((guint) (guint16) x << 16 | (guint16) z);
}

/* Returns: the index of the cell there plus one, or 0 */
static guint
find (const PpWorld *self, int x, int z)
{
  if (self->places == NULL || ABS (x) > PP_WORLD_MAX_REACH || ABS (z) > PP_WORLD_MAX_REACH)
    return 0;

  return GPOINTER_TO_UINT (g_hash_table_lookup (self->places, pp_place_get_key (x, z)));
}

PpWorld *
pp_world_new (guint size, const char *seed)
{
  PpWorld *self = g_new0 (PpWorld, 1);

  self->size = size;
  self->seed = g_strdup (seed);
  self->cells = g_array_new (FALSE, FALSE, sizeof (PpCell));
  self->places = g_hash_table_new (NULL, NULL);
  self->strings = g_string_chunk_new (1024);

  return self;
}

PpWorld *
pp_world_copy (const PpWorld *self)
{
  PpWorld *copy = pp_world_new (self->size, self->seed);

  copy->name = g_strdup (self->name);
  copy->source = g_strdup (self->source);
  for (guint i = 0; i < self->cells->len; i++)
    pp_world_set (copy, pp_world_get_nth (self, i));

  return copy;
}

void
pp_world_free (PpWorld *self)
{
  g_free (self->seed);
  g_free (self->name);
  g_free (self->source);
  g_array_unref (self->cells);
  g_hash_table_unref (self->places);
  g_string_chunk_free (self->strings);
  g_free (self);
}

PpCell
pp_cell_blank (int x, int z)
{
  return (PpCell){ .x = x, .z = z, .terrain_floors = 1, .floors = 1 };
}

gboolean
pp_world_contains (const PpWorld *self, int x, int z)
{
  return (x >= 0 && z >= 0 && x < (int) self->size && z < (int) self->size) ||
         find (self, x, z) > 0;
}

const PpCell *
pp_world_find (const PpWorld *self, int x, int z)
{
  guint found = find (self, x, z);

  return found > 0 ? pp_world_get_nth (self, found - 1) : NULL;
}

PpCell
pp_world_get (const PpWorld *self, int x, int z)
{
  const PpCell *cell = pp_world_find (self, x, z);

  return cell != NULL ? *cell : pp_cell_blank (x, z);
}

PpCell
pp_world_get_beside (const PpWorld *self, const PpCell *cell, PpSide side)
{
  PpPlace step = pp_side_get_step (side);

  return pp_world_get (self, cell->x + step.x, cell->z + step.z);
}

static const char *
keep_string (PpWorld *self, const char *text)
{
  return text != NULL ? g_string_chunk_insert_const (self->strings, text) : NULL;
}

void
pp_world_set (PpWorld *self, const PpCell *cell)
{
  guint found = find (self, cell->x, cell->z);
  PpCell kept = *cell;

  g_return_if_fail (ABS (cell->x) <= PP_WORLD_MAX_REACH && ABS (cell->z) <= PP_WORLD_MAX_REACH);

  kept.other_kind = keep_string (self, cell->other_kind);
  kept.source = keep_string (self, cell->source);

  if (found > 0)
    g_array_index (self->cells, PpCell, found - 1) = kept;
  else
    {
      g_array_append_val (self->cells, kept);
      g_hash_table_insert (self->places, pp_place_get_key (kept.x, kept.z),
                           GUINT_TO_POINTER (self->cells->len));
    }
}

void
pp_world_unset (PpWorld *self, int x, int z)
{
  guint found = find (self, x, z);
  const PpCell *last;

  if (found == 0)
    return;

  last = pp_world_get_nth (self, self->cells->len - 1);
  g_hash_table_insert (self->places, pp_place_get_key (last->x, last->z), GUINT_TO_POINTER (found));
  g_hash_table_remove (self->places, pp_place_get_key (x, z));
  g_array_remove_index_fast (self->cells, found - 1);
}

guint
pp_world_count_cells (const PpWorld *self)
{
  return self->cells->len;
}

const PpCell *
pp_world_get_nth (const PpWorld *self, guint nth)
{
  return &g_array_index (self->cells, PpCell, nth);
}

guint
pp_cell_get_fences (const PpCell *cell)
{
  return cell->extra_fences | (cell->kind == PP_KIND_FENCE ? 1U << cell->fence_side : 0);
}

gboolean
pp_cell_looks_like (const PpCell *a, const PpCell *b)
{
  return a->terrain == b->terrain && a->terrain_floors == b->terrain_floors && a->kind == b->kind &&
         a->floors == b->floors && a->building == b->building && a->ore == b->ore &&
         a->color == b->color && a->rotation == b->rotation &&
         pp_cell_get_fences (a) == pp_cell_get_fences (b) && a->extra_tuft == b->extra_tuft &&
         g_strcmp0 (a->other_kind, b->other_kind) == 0;
}

gboolean
pp_cell_is_liquid (const PpCell *cell)
{
  return cell->terrain == PP_TERRAIN_WATER || cell->terrain == PP_TERRAIN_LAVA;
}

gboolean
pp_kind_is_crop (PpKind kind)
{
  return kind >= PP_KIND_CROP && kind <= PP_KIND_SUNFLOWER;
}

gboolean
pp_kind_is_animal (PpKind kind)
{
  return kind >= PP_KIND_COW && kind <= PP_KIND_PIG;
}

PpPlace
pp_side_get_step (PpSide side)
{
  return (PpPlace){ (side == PP_SIDE_EAST) - (side == PP_SIDE_WEST),
                    (side == PP_SIDE_SOUTH) - (side == PP_SIDE_NORTH) };
}

static guint
count_quarters (PpSide side)
{
  guint quarters = 0;

  while (quarters < PP_N_DIRECTIONS - 1 && facings[quarters] != side)
    quarters++;

  return quarters;
}

PpSide
pp_side_turn (PpSide side, guint quarters)
{
  return facings[(count_quarters (side) + quarters) % PP_N_DIRECTIONS];
}

double
pp_side_get_rotation (PpSide side)
{
  return count_quarters (side) * G_PI_2;
}

PpSide
pp_side_of_rotation (double rotation)
{
  return facings[(gulong) lround (rotation / G_PI_2) % PP_N_DIRECTIONS];
}

gboolean
pp_place_step_along (PpPlace *self, PpPlace from, PpPlace to)
{
  if (self->x == to.x && self->z == to.z)
    return FALSE;

  if ((2 * ABS (self->x - from.x) + 1) * ABS (to.z - from.z) <
      (2 * ABS (self->z - from.z) + 1) * ABS (to.x - from.x))
    self->x += to.x > from.x ? 1 : -1;
  else
    self->z += to.z > from.z ? 1 : -1;

  return TRUE;
}

PpArea
pp_area_between (PpPlace a, PpPlace b)
{
  return (PpArea){ { MIN (a.x, b.x), MIN (a.z, b.z) }, { MAX (a.x, b.x), MAX (a.z, b.z) } };
}

PpArea
pp_area_join (PpArea a, PpArea b)
{
  return (PpArea){ { MIN (a.min.x, b.min.x), MIN (a.min.z, b.min.z) },
                   { MAX (a.max.x, b.max.x), MAX (a.max.z, b.max.z) } };
}

gboolean
pp_area_contains (PpArea self, int x, int z)
{
  return x >= self.min.x && x <= self.max.x && z >= self.min.z && z <= self.max.z;
}
