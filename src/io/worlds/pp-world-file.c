/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/worlds/pp-world-file.h"

#include <glib/gi18n.h>
#include <string.h>

#include "io/pp-file.h"
#include "io/pp-json-writer.h"
#include "io/worlds/pp-cell-json.h"

#define VERSION 4
#define DEFAULT_SIZE 8
#define MAX_WRAPPERS 4

typedef struct
{
  gsize size;
  guint n_cells;
} Limits;

/* The way from the root, which is the first step, to the world, which is the last. */
typedef struct
{
  PpJson steps[MAX_WRAPPERS + 1];
  guint depth;
} Way;

/* Unlike pp_json_member(), it finds no fault with what is not an object. */
static PpJson
peek (const PpJson *json, const char *key)
{
  return pp_json_holds (json, JSON_TYPE_OBJECT) ? pp_json_member (json, key) : (PpJson){ 0 };
}

/* Returns: (nullable): the first object with cells, at the end of @way or wrapped in it */
static const PpJson *
find_world (Way *way)
{
  static const char *const wrappers[] = { "data", "state", "world", "build" };
  guint tried[MAX_WRAPPERS + 1] = { 0 };

  while (peek (&way->steps[way->depth], "cells").node == NULL)
    {
      const PpJson *here = &way->steps[way->depth];

      if (way->depth < MAX_WRAPPERS && tried[way->depth] < G_N_ELEMENTS (wrappers))
        {
          const char *key = wrappers[tried[way->depth]++];

          if (peek (here, key).node != NULL)
            {
              way->steps[++way->depth] = pp_json_member (here, key);
              tried[way->depth] = 0;
            }
        }
      else if (way->depth > 0)
        way->depth--;
      else
        return NULL;
    }

  return &way->steps[way->depth];
}

static char *
dup_text (JsonNode *node)
{
  g_auto (PpJsonWriter) writer = pp_json_writer_start (0);

  pp_json_put_node (&writer, NULL, node);

  return g_strchomp (g_strdup (writer.text->str));
}

/* An escape can stand for half a character, which could be written but never read again. */
static char *
dup_source (const PpJson *json)
{
  char *text = dup_text (json->node);

  if (!g_utf8_validate (text, -1, NULL))
    pp_json_fail (json, NULL, _ ("It is not UTF-8 text"));

  return text;
}

static void
check_version (const PpJson *world)
{
  PpJson version = pp_json_member (world, "v");

  if (pp_json_holds (&version, G_TYPE_STRING) &&
      g_ascii_string_to_signed (json_node_get_string (version.node), 10, 1, VERSION, NULL, NULL))
    return;
  if (version.node != NULL)
    pp_cell_json_read_whole (&version, 1, VERSION);
}

static guint
read_size (const PpJson *world)
{
  PpJson size = pp_json_member (world, "gridSize");

  return size.node != NULL ? pp_cell_json_read_whole (&size, 1, PP_WORLD_MAX_SIZE) : DEFAULT_SIZE;
}

static char *
read_seed (const PpJson *world)
{
  PpJson seed = peek (world, "seed");

  if (pp_json_holds (&seed, G_TYPE_INT64) || pp_json_holds (&seed, G_TYPE_DOUBLE))
    return dup_text (seed.node);
  if (pp_json_holds (&seed, G_TYPE_STRING) && *json_node_get_string (seed.node) == '\0')
    return g_strdup ("");

  return g_strdup (pp_json_string_or (world, "seed", PP_WORLD_FILE_MAX_SEED, NULL));
}

/* The world's own, or else that of the nearest wrapper. */
static char *
read_name (const PpJson *world)
{
  for (const PpJson *at = world; at != NULL; at = at->parent)
    {
      PpJson text = peek (at, "name");
      g_autofree char *name = pp_json_holds (&text, G_TYPE_STRING)
                                  ? g_utf8_make_valid (json_node_get_string (text.node), -1)
                                  : NULL;

      if (name != NULL && *g_strstrip (name) != '\0')
        return g_utf8_substring (name, 0, MIN (g_utf8_strlen (name, -1), PP_WORLD_FILE_MAX_NAME));
    }

  return NULL;
}

/* Returns: how many bytes they take when written */
static gsize
read_cells (const PpJson *json, guint max_cells, PpWorld *world)
{
  PpJson cells = pp_json_member (json, "cells");
  gsize size = 0;

  for (guint i = 0; i < pp_json_length (&cells, max_cells); i++)
    {
      PpJson item = pp_json_item (&cells, i);
      PpCell cell = pp_cell_json_read (&item);
      g_autofree char *source = NULL;

      if (!pp_json_ok (json))
        break;

      cell.source = source = dup_source (&item);
      pp_world_set (world, &cell);
      size += strlen (source) + strlen (", ");
    }

  return size;
}

static PpWorld *
read_world (Way *way, const Limits *limits)
{
  const PpJson *json = find_world (way);
  g_autoptr (PpWorld) world = NULL;
  gsize size;

  if (json == NULL)
    {
      pp_json_fail (way->steps, NULL, _ ("It is not a world: it has no list called “cells”"));
      return NULL;
    }

  check_version (json);
  world = pp_world_new (read_size (json), NULL);
  world->seed = read_seed (json);
  world->name = read_name (json);
  size = read_cells (json, limits->n_cells, world);

  json_object_set_array_member (json_node_get_object (json->node), "cells", json_array_new ());
  world->source = dup_source (way->steps);

  /* Written out, numbers and spaces can take more room than they came in. */
  if (size + strlen (world->source) > limits->size)
    {
      g_autofree char *limit = g_format_size_full (limits->size, G_FORMAT_SIZE_IEC_UNITS);

      pp_json_fail (way->steps, NULL, _ ("It is larger than the limit of %s"), limit);
    }

  return pp_json_ok (json) ? g_steal_pointer (&world) : NULL;
}

static PpWorld *
parse (GBytes *bytes, const Limits *limits, GError **error)
{
  const PpJsonBound bounds[] = { { "cells", limits->n_cells }, { NULL } };
  g_autoptr (JsonNode) root = pp_json_parse_bounded (bytes, limits->size, bounds, error);
  GError *fault = NULL;
  Way way = { .steps = { pp_json_root (root, &fault) } };
  PpWorld *world = root != NULL ? read_world (&way, limits) : NULL;

  if (fault != NULL)
    g_propagate_error (error, fault);

  return world;
}

PpWorld *
pp_world_file_parse (GBytes *bytes, GError **error)
{
  return parse (bytes, &(Limits){ PP_WORLD_FILE_MAX_SIZE, PP_WORLD_FILE_MAX_CELLS }, error);
}

PpWorld *
pp_world_file_parse_draft (GBytes *bytes, GError **error)
{
  return parse (bytes, &(Limits){ PP_DRAFT_MAX_SIZE, 2 * PP_WORLD_FILE_MAX_CELLS }, error);
}

PpWorld *
pp_world_file_read (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = pp_file_read (path, PP_WORLD_FILE_MAX_SIZE, error);
  g_autofree char *name = g_filename_display_name (path);
  PpWorld *world = bytes != NULL ? pp_world_file_parse (bytes, error) : NULL;

  if (bytes != NULL && world == NULL)
    /* Translators: a file's name. The reason follows. */
    g_prefix_error (error, _ ("“%s” cannot be opened: "), name);

  return world;
}

static void
change_text (JsonObject *object, const char *key, const char *was, const char *text)
{
  if (g_strcmp0 (was, text) == 0)
    return;

  if (text != NULL)
    json_object_set_string_member (object, key, text);
  else
    json_object_remove_member (object, key);
}

static void
write_changes (const PpJson *json, const PpWorld *world)
{
  JsonObject *object = json_node_get_object (json->node);
  JsonArray *cells = json_array_sized_new (pp_world_count_cells (world));
  g_autofree char *seed = read_seed (json);
  g_autofree char *name = read_name (json);

  json_object_set_int_member (object, "v", VERSION);
  json_object_set_int_member (object, "gridSize", world->size);
  change_text (object, "seed", seed, world->seed);
  change_text (object, "name", name, world->name);

  for (guint i = 0; i < pp_world_count_cells (world); i++)
    json_array_add_element (cells, pp_cell_json_build (pp_world_get_nth (world, i)));

  /* Last, so that whoever opens the file sees the short fields first. */
  json_object_remove_member (object, "cells");
  json_object_set_array_member (object, "cells", cells);
}

GBytes *
pp_world_file_write (const PpWorld *world)
{
  g_autoptr (JsonNode) root =
      json_from_string (world->source != NULL ? world->source : "{\"cells\": []}", NULL);
  g_auto (PpJsonWriter) writer = pp_json_writer_start (0);
  g_autoptr (GError) error = NULL;
  Way way = { .steps = { pp_json_root (root, &error) } };
  const PpJson *json = find_world (&way);

  g_assert (json != NULL);
  write_changes (json, world);
  pp_json_put_node (&writer, NULL, root);

  return pp_json_writer_finish (&writer);
}
