/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/islands/pp-world.h"

static gpointer
place_key (int x, int z)
{
  return GUINT_TO_POINTER ((guint) (guint16) x << 16 | (guint16) z);
}

/* Returns: the index of the cell there plus one, or 0 */
static guint
find (const PpWorld *self, int x, int z)
{
  if (ABS (x) > PP_WORLD_MAX_REACH || ABS (z) > PP_WORLD_MAX_REACH)
    return 0;

  return GPOINTER_TO_UINT (g_hash_table_lookup (self->places, place_key (x, z)));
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

PpCell
pp_world_get (const PpWorld *self, int x, int z)
{
  guint found = find (self, x, z);

  return found > 0 ? *pp_world_get_nth (self, found - 1) : pp_cell_blank (x, z);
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
      g_hash_table_insert (self->places, place_key (kept.x, kept.z),
                           GUINT_TO_POINTER (self->cells->len));
    }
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
