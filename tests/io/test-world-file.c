/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <json-glib/json-glib.h>
#include <string.h>

#include "../island-sketch.h"
#include "core/islands/pp-generator.h"
#include "core/islands/pp-yield.h"
#include "io/worlds/pp-world-file.h"

/* Here ' stands for a double quote. */
static GBytes *
quote (const char *text)
{
  return g_bytes_new_take (g_strdelimit (g_strdup (text), "'", '"'), strlen (text));
}

static PpWorld *
parse (const char *text)
{
  g_autoptr (GBytes) bytes = quote (text);
  g_autoptr (GError) error = NULL;
  PpWorld *world = pp_world_file_parse (bytes, &error);

  g_assert_no_error (error);

  return world;
}

static char *
dup_written (const PpWorld *world)
{
  g_autoptr (GBytes) bytes = pp_world_file_write (world);

  return g_strchomp (g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)));
}

static void
assert_written (const PpWorld *world, const char *expected)
{
  g_autofree char *text = g_strdelimit (dup_written (world), "\"", '\'');

  g_assert_cmpstr (text, ==, expected);
}

static void
assert_refused (const char *text, const char *reason)
{
  g_autoptr (GBytes) bytes = quote (text);
  g_autoptr (GError) error = NULL;
  g_autoptr (PpWorld) world = pp_world_file_parse (bytes, &error);

  g_assert_null (world);
  if (strstr (error->message, reason) == NULL)
    g_error ("“%s” lacks “%s”", error->message, reason);
}

static void
test_forms (void)
{
  g_autoptr (PpWorld) world =
      parse ("{'name': 'Cove', 'data': 3, 'state': {'world': {'v': '2', 'seed': 12, 'cells': ["
             "[1, 1, 'lava'], {'x': 1.0, 'z': 1, 'terrain': 'sand', 'kind': 'totem'},"
             "[-1024, 9, 'snow', 'rock', 2, 'manor', 3, 'e', [{'k': 'fence', 's': 'w'}, {'kind': "
             "'tuft'}], [1.5], {'oreMetal': ' GOLD '}, 'n']]}}}");
  PpCell rock = pp_world_get (world, -1024, 9);

  g_assert_cmpstr (world->name, ==, "Cove");
  g_assert_cmpstr (world->seed, ==, "12");
  g_assert_cmpuint (world->size, ==, 8);
  g_assert_cmpuint (pp_world_count_cells (world), ==, 2);
  g_assert_cmpint (pp_world_get (world, 1, 1).terrain, ==, PP_TERRAIN_SAND);
  g_assert_cmpstr (pp_world_get (world, 1, 1).other_kind, ==, "totem");
  g_assert_true (rock.terrain == PP_TERRAIN_SNOW && rock.floors == 2 && rock.terrain_floors == 3);
  g_assert_true (rock.building == PP_BUILDING_MANOR && rock.fence_side == PP_SIDE_EAST);
  g_assert_true (rock.extra_fences == 1U << PP_SIDE_WEST && rock.extra_tuft &&
                 rock.rotation == 1.5);
  g_assert_cmpuint (pp_yield_of (world).total, ==, 13);
}

static void
test_edits (void)
{
  const char *file =
      "{'by': [1, null], 'data': {'v': 4, 'gridSize': 8, 'seed': 7, 'cells': [[0, 0, 'sand'], "
      "{'x': 1, 'z': 0, 'terrain': 'dirt', 'kind': 'rock', 'dest': 'é', 'appearance': {'oreMetal': "
      "'Iron', 'scale': 0.83}, 'extras': [{'k': 'fence', 's': 'n', 'a': {}}, {'k': 'fence', 's': "
      "'e'}, {'k': 'moss'}]}]}}";
  g_autoptr (PpWorld) world = parse (file);
  PpCell sand = pp_world_get (world, 0, 0), rock = pp_world_get (world, 1, 0);

  assert_written (world, file);

  sand.terrain_floors = 2;
  rock.ore = PP_ORE_NONE;
  rock.extra_fences = 1U << PP_SIDE_NORTH | 1U << PP_SIDE_WEST;
  pp_world_set (world, &sand);
  pp_world_set (world, &rock);
  world->name = g_strdup ("Mine");
  assert_written (world,
                  "{'by': [1, null], 'data': {'v': 4, 'gridSize': 8, 'seed': 7, 'name': 'Mine', "
                  "'cells': [[0, 0, 'sand', null, 1, null, 2], "
                  "{'x': 1, 'z': 0, 'terrain': 'dirt', 'kind': 'rock', 'dest': 'é', 'appearance': "
                  "null, 'extras': [{'k': 'fence', 's': 'n', 'a': {}}, {'k': 'moss'}, "
                  "{'kind': 'fence', 'fenceSide': 'w', 'floors': 1}]}]}}");
}

/* Returns: (nullable): a field of a cell in either form, unless it is null */
static JsonNode *
find_field (JsonNode *cell, const char *key, guint place)
{
  JsonNode *field = NULL;

  if (JSON_NODE_HOLDS_OBJECT (cell))
    field = json_object_get_member (json_node_get_object (cell), key);
  else if (place < json_array_get_length (json_node_get_array (cell)))
    field = json_array_get_element (json_node_get_array (cell), place);

  return field != NULL && !JSON_NODE_HOLDS_NULL (field) ? field : NULL;
}

/* What Tiny World Builder asks of the fields that depend on each other. */
static void
assert_valid_cell (JsonArray *cells, guint index, JsonNode *cell, gpointer unused)
{
  static const char *const buildings[] = {
    "cottage", "manor", "tower", "turret", "skyscraper", NULL
  };
  JsonNode *kind = find_field (cell, "kind", 3);
  JsonNode *building = find_field (cell, "buildingType", 5);
  JsonNode *appearance = find_field (cell, "appearance", 10);

  if (find_field (cell, "fenceSide", 7) != NULL)
    g_assert_cmpstr (kind != NULL ? json_node_get_string (kind) : NULL, ==, "fence");
  if (building != NULL)
    g_assert_true (g_strv_contains (buildings, json_node_get_string (building)));
  if (appearance != NULL)
    g_assert_cmpuint (json_object_get_size (json_node_get_object (appearance)), >, 0);
}

/* Returns: (transfer full): @world, read from its own file */
static PpWorld *
assert_valid (const PpWorld *world)
{
  g_autofree char *text = dup_written (world);
  g_autoptr (JsonNode) root = json_from_string (text, NULL);

  json_array_foreach_element (json_object_get_array_member (json_node_get_object (root), "cells"),
                              assert_valid_cell, NULL);

  return parse (text);
}

/* The file is read again after each edit, so that each starts from what the last one wrote. */
static void
test_valid_after_edits (void)
{
  static const PpTool tools[] = {
    { .action = PP_TOOL_ERASE },
    { .action = PP_TOOL_TURN },
    { .action = PP_TOOL_PLACE, .kind = PP_KIND_FENCE },
    { .action = PP_TOOL_PLACE, .kind = PP_KIND_TREE },
    { .action = PP_TOOL_PLACE, .kind = PP_KIND_ROCK },
    { .action = PP_TOOL_PLACE, .kind = PP_KIND_ROCK, .ore = PP_ORE_GOLD },
    { .action = PP_TOOL_PLACE, .kind = PP_KIND_HOUSE, .building = PP_BUILDING_TOWER },
    { .action = PP_TOOL_PLACE, .kind = PP_KIND_HOUSE, .building = PP_BUILDING_WATCHTOWER },
  };
  const guint n_tools = G_N_ELEMENTS (tools);

  for (guint sequence = 0; sequence < n_tools * n_tools * n_tools; sequence++)
    {
      g_autoptr (PpWorld) world = parse (
          "{'cells': [[0, 0, 'sand'], [1, 0, 'sand', 'fence', 1, null, 1, 'e'],"
          "{'x': 2, 'z': 0, 'terrain': 'sand', 'kind': 'rock', 'appearance': {'oreMetal': 'iron'}},"
          "{'x': 3, 'z': 0, 'terrain': 'sand', 'kind': null, 'fenceSide': 'n', 'appearance': {}},"
          "[4, 0, 'sand', 'house', 2, 'watchtower']]}");

      for (guint step = 0, rest = sequence; step < 3; step++, rest /= n_tools)
        {
          g_autoptr (PpWorld) edited = g_steal_pointer (&world);

          for (int x = 0; x < 5; x++)
            {
              PpCell cell = pp_world_get (edited, x, 0);

              pp_tool_use (&tools[rest % n_tools], &cell, PP_SIDE_WEST);
              pp_world_set (edited, &cell);
            }

          world = assert_valid (edited);
          for (int x = 0; x < 5; x++)
            {
              PpCell meant = pp_world_get (edited, x, 0), read = pp_world_get (world, x, 0);

              g_assert_true (read.kind == meant.kind && read.building == meant.building &&
                             read.ore == meant.ore && read.floors == meant.floors);
              g_assert_cmpuint (pp_cell_get_fences (&read), ==, pp_cell_get_fences (&meant));
            }
        }
    }
}

static void
assert_same_world (const PpWorld *a, const PpWorld *b)
{
  g_assert_cmpuint (a->size, ==, b->size);
  g_assert_cmpuint (pp_world_count_cells (a), ==, pp_world_count_cells (b));
  for (guint i = 0; i < pp_world_count_cells (a); i++)
    {
      const PpCell *cell = pp_world_get_nth (a, i);

      g_assert_true (pp_cell_looks_like (cell, pp_world_find (b, cell->x, cell->z)));
    }
}

/* It starts from a file, so that each cell has a source to be mended as it is moved about. */
static void
test_runs_of_tools (void)
{
  for (guint seed = 0; seed < (g_test_thorough () ? 2000 : 30); seed++)
    {
      g_autofree char *name = g_strdup_printf ("%u", seed);
      g_autoptr (PpWorld) made = pp_generator_run (name);
      g_autoptr (PpWorld) start = assert_valid (made);
      g_autoptr (PpWorkbench) bench = pp_workbench_new (start, seed);
      const PpWorld *world = pp_world_editor_get_world (bench->editor);
      g_autoptr (PpWorld) end = NULL;
      PpRandom random = pp_random_from_seed (seed);
      guint n_uses = 40, n_steps = 0;

      for (guint i = 0; i < n_uses; i++)
        if (pp_random_below (&random, 16) > 0)
          island_work_at_random (bench, &random);
        else
          {
            while (pp_workbench_cancel (bench))
              continue;
            pp_world_editor_resize (bench->editor, pp_random_between (&random, 6, 12));
          }

      end = assert_valid (world);
      assert_same_world (world, end);

      while (pp_world_editor_undo (bench->editor))
        n_steps++;
      g_assert_cmpuint (n_steps, <=, n_uses);
      g_assert_cmpuint (n_steps, >, 5);
      assert_same_world (world, start);
      for (guint i = 0; i < pp_world_count_cells (world); i++)
        {
          const PpCell *cell = pp_world_get_nth (world, i);

          g_assert_cmpstr (cell->source, ==, pp_world_find (start, cell->x, cell->z)->source);
        }

      while (pp_world_editor_redo (bench->editor))
        continue;
      assert_same_world (world, end);
    }
}

static void
test_generated (void)
{
  for (char seed[] = "a"; *seed <= 'z'; ++*seed)
    {
      g_autoptr (PpWorld) world = pp_generator_run (seed);
      g_autofree char *text = dup_written (world);
      g_autoptr (PpWorld) read = assert_valid (world);
      g_autofree char *rebuilt = NULL;

      /* Without their sources, only what the reader understood is left to write. */
      for (guint i = 0; i < pp_world_count_cells (read); i++)
        {
          PpCell cell = *pp_world_get_nth (read, i);

          cell.source = NULL;
          pp_world_set (read, &cell);
        }
      rebuilt = dup_written (read);
      g_assert_cmpstr (rebuilt, ==, text);
      g_assert_cmpuint (pp_yield_of (read).total, ==, pp_yield_of (world).total);
    }
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "[]", "not a world" },
    { "null", "not a world" },
    { "{'data': {}}", "not a world" },
    { "{\n'cells': [", "line 2" },
    { "{'cells': 3}", "cells: A list" },
    { "{'v': 5, 'cells': []}", "v: A whole number from 1 to 4" },
    { "{'build': {'gridSize': 65, 'cells': []}}", "build.gridSize: A whole number from 1 to 64" },
    { "{'seed': [], 'cells': []}", "seed: " },
    { "{'cells': [null]}", "cells[0]: " },
    { "{'cells': [[0, 0]]}", "cells[0]: " },
    { "{'cells': [[0, 0, 'sand'], [0, 1025, 'sand']]}", "cells[1][1]: " },
    { "{'cells': [[0.5, 0, 'sand']]}", "cells[0][0]: " },
    { "{'cells': [{'x': 0, 'z': 0, 'terrain': 'jam'}]}", "cells[0].terrain: " },
    { "{'cells': [[0, 0, 'sand', 'tree', 9]]}", "cells[0][4]: " },
    { "{'cells': [{'x': 0, 'z': 0, 'terrain': 'sand', 'extras': [1]}]}", "cells[0].extras[0]: " },
  };
  g_autoptr (GString) crowded = g_string_new ("{'cells': [");
  g_autofree char *huge = g_strnfill (PP_WORLD_FILE_MAX_SIZE + 1, ' ');

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_refused (cases[i][0], cases[i][1]);

  for (guint i = 0; i < PP_WORLD_FILE_MAX_CELLS; i++)
    g_string_append (crowded, "0,");
  assert_refused (g_string_append (crowded, "0]}")->str,
                  "cells: The list is longer than the limit of 20000");
  assert_refused (huge, "limit of 8.0");
}

static JsonNode *
find_last_cell (JsonArray *cells, const PpCell *place)
{
  JsonNode *last = NULL;

  for (guint i = 0; i < json_array_get_length (cells); i++)
    {
      JsonNode *cell = json_array_get_element (cells, i);
      JsonArray *list = JSON_NODE_HOLDS_ARRAY (cell) ? json_node_get_array (cell) : NULL;
      gint64 x = list != NULL ? json_array_get_int_element (list, 0)
                              : json_object_get_int_member (json_node_get_object (cell), "x");
      gint64 z = list != NULL ? json_array_get_int_element (list, 1)
                              : json_object_get_int_member (json_node_get_object (cell), "z");

      if (x == place->x && z == place->z)
        last = cell;
    }

  return last;
}

static void
assert_nothing_lost (const char *path, const PpWorld *world)
{
  g_autoptr (JsonParser) parser = json_parser_new ();
  g_autofree char *text = dup_written (world);
  g_autoptr (JsonNode) written = json_from_string (text, NULL);
  JsonObject *before, *after = json_node_get_object (written);

  g_assert_true (json_parser_load_from_file (parser, path, NULL));
  before = json_node_get_object (json_parser_get_root (parser));

  for (guint i = 0; i < pp_world_count_cells (world); i++)
    g_assert_true (json_node_equal (
        find_last_cell (json_object_get_array_member (before, "cells"),
                        pp_world_get_nth (world, i)),
        json_array_get_element (json_object_get_array_member (after, "cells"), i)));

  json_object_remove_member (before, "cells");
  json_object_remove_member (after, "cells");
  g_assert_true (json_object_equal (before, after));
}

static void
test_samples (void)
{
  static const struct
  {
    const char *name;
    guint total, buildings, n_fish;
  } samples[] = {
    { "default_island.json", 44, 69, 1 },     { "crossroads-8.json", 46, 0, 2 },
    { "iron-ridge-18.json", 169, 16, 3 },     { "mixed-hollow-22.json", 403, 16, 11 },
    { "tinyverse-nexus-20.json", 160, 0, 5 }, { "clover-crown-generated-8.json", 179, 18, 1 },
  };
  const char *folder =
      g_test_get_filename (G_TEST_DIST, "..", "..", "shared", "samples", "worlds", NULL);

  if (!g_file_test (folder, G_FILE_TEST_IS_DIR))
    {
      g_test_skip ("There is no shared/samples/worlds beside the checkout");
      return;
    }

  for (guint i = 0; i < G_N_ELEMENTS (samples); i++)
    {
      g_autofree char *path = g_build_filename (folder, samples[i].name, NULL);
      g_autoptr (GError) error = NULL;
      g_autoptr (PpWorld) world = pp_world_file_read (path, &error);
      PpYield yield;

      g_assert_no_error (error);
      yield = pp_yield_of (world);
      g_assert_cmpuint (yield.total, ==, samples[i].total);
      g_assert_cmpuint (yield.buildings, ==, samples[i].buildings);
      g_assert_cmpuint (yield.rows[PP_RESOURCE_FISH].count, ==, samples[i].n_fish);
      assert_nothing_lost (path, world);
    }
}

/* It must always open whole. */
static void
test_version_4 (void)
{
  const char *path = g_test_get_filename (G_TEST_DIST, "io", "worlds", "version-4.json", NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (PpWorld) world = pp_world_file_read (path, &error);

  g_assert_no_error (error);
  g_assert_cmpstr (world->name, ==, "Painted Cove");
  g_assert_cmphex (pp_world_get (world, 1, 1).color, ==, PP_CELL_COLOR (0xc0392b));
  g_assert_cmphex (pp_world_get (world, 2, 1).color, ==, PP_CELL_COLOR (0x000000));
  g_assert_cmpint (pp_world_get (world, 3, 1).ore, ==, PP_ORE_GOLD);
  g_assert_cmpint (pp_world_get (world, 4, 1).building, ==, PP_BUILDING_WATCHTOWER);
  g_assert_cmphex (pp_world_get (world, 5, 1).color, ==, PP_CELL_COLOR (0xffb7c5));
  g_assert_cmphex (pp_world_get (world, 5, 1).extra_fences, ==, 1 << PP_SIDE_EAST);
  assert_nothing_lost (path, world);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/world-file/forms", test_forms);
  g_test_add_func ("/world-file/edits", test_edits);
  g_test_add_func ("/world-file/valid-after-edits", test_valid_after_edits);
  g_test_add_func ("/world-file/generated", test_generated);
  g_test_add_func ("/world-file/refusals", test_refusals);
  g_test_add_func ("/world-file/version-4", test_version_4);
  g_test_add_func ("/world-file/samples", test_samples);
  g_test_add_func ("/world-file/runs-of-tools", test_runs_of_tools);

  return g_test_run ();
}
