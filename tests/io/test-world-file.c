/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <json-glib/json-glib.h>
#include <string.h>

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
                  "{'scale': 0.83}, 'extras': [{'k': 'fence', 's': 'n', 'a': {}}, {'k': 'moss'}, "
                  "{'kind': 'fence', 'fenceSide': 'w', 'floors': 1}]}]}}");
}

static void
test_generated (void)
{
  for (char seed[] = "a"; *seed <= 'z'; ++*seed)
    {
      g_autoptr (PpWorld) world = pp_generator_run (seed);
      g_autofree char *text = dup_written (world);
      g_autoptr (GBytes) bytes = pp_world_file_write (world);
      g_autoptr (PpWorld) read = pp_world_file_parse (bytes, NULL);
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

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/world-file/forms", test_forms);
  g_test_add_func ("/world-file/edits", test_edits);
  g_test_add_func ("/world-file/generated", test_generated);
  g_test_add_func ("/world-file/refusals", test_refusals);
  g_test_add_func ("/world-file/samples", test_samples);

  return g_test_run ();
}
