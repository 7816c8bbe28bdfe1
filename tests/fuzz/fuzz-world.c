/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fuzz.h"

#include "core/islands/pp-generator.h"
#include "core/islands/pp-island.h"
#include "io/worlds/pp-world-file.h"

static void
assert_same_cell (const PpCell *a, const PpCell *b)
{
  g_assert_cmpint (a->x, ==, b->x);
  g_assert_cmpint (a->z, ==, b->z);
  g_assert_cmpint (a->terrain, ==, b->terrain);
  g_assert_cmpuint (a->terrain_floors, ==, b->terrain_floors);
  g_assert_cmpint (a->kind, ==, b->kind);
  g_assert_cmpstr (a->other_kind, ==, b->other_kind);
  g_assert_cmpuint (a->floors, ==, b->floors);
  g_assert_cmpint (a->building, ==, b->building);
  g_assert_cmpint (a->ore, ==, b->ore);
  g_assert_cmphex (a->color, ==, b->color);
  g_assert_cmpfloat (a->rotation, ==, b->rotation);
  g_assert_cmpuint (pp_cell_get_fences (a), ==, pp_cell_get_fences (b));
  g_assert_cmpint (a->extra_tuft, ==, b->extra_tuft);
}

static void
check_world (const PpWorld *world)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = pp_world_file_write (world);
  g_autoptr (PpWorld) again = pp_world_file_parse_draft (bytes, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (world->size, ==, again->size);
  g_assert_cmpstr (world->seed, ==, again->seed);
  g_assert_cmpstr (world->name, ==, again->name);
  g_assert_cmpuint (pp_world_count_cells (world), ==, pp_world_count_cells (again));
  for (guint i = 0; i < pp_world_count_cells (world); i++)
    assert_same_cell (pp_world_get_nth (world, i), pp_world_get_nth (again, i));
}

/* Gives each cell its neighbour's contents, so that the writer has to mend every kind of source. */
static PpWorld *
edit (const PpWorld *world)
{
  PpWorld *edited = pp_world_copy (world);
  guint n_cells = pp_world_count_cells (world);

  for (guint i = 0; i < n_cells; i++)
    {
      const PpCell *old = pp_world_get_nth (world, i);
      PpCell cell = *pp_world_get_nth (world, (i + 1) % n_cells);

      cell.x = old->x;
      cell.z = old->z;
      cell.source = old->source;
      pp_world_set (edited, &cell);
    }
  g_set_str (&edited->name, "Edited");

  return edited;
}

static gboolean
run (GBytes *input)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PpWorld) world = pp_world_file_parse (input, &error);
  g_autoptr (PpWorld) edited = NULL;

  if (!check_outcome (world, error))
    return FALSE;

  check_world (world);
  edited = edit (world);
  check_world (edited);
  g_object_unref (pp_island_new (g_steal_pointer (&world), 0));

  return TRUE;
}

static void
add_seeds (GPtrArray *seeds)
{
  g_autoptr (PpWorld) world = pp_generator_run ("cove");

  g_ptr_array_add (seeds, pp_world_file_write (world));
}

const FuzzTarget fuzz_world = { "world", run, add_seeds };
