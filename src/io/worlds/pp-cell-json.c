/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/worlds/pp-cell-json.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_WORD 200
#define NOT_FOUND (-1)
#define COLOR_KEY "topColor"

/* Tiny World Builder refuses a file that names a watchtower, so it is a tower with this mark. */
#define WATCHTOWER_KEY "watchtower"

/* In the order of a cell that is written as a list. */
typedef enum
{
  FIELD_X,
  FIELD_Z,
  FIELD_TERRAIN,
  FIELD_KIND,
  FIELD_FLOORS,
  FIELD_BUILDING,
  FIELD_TERRAIN_FLOORS,
  FIELD_SIDE,
  FIELD_EXTRAS,
  FIELD_TRANSFORM,
  FIELD_APPEARANCE,
  FIELD_WATER_FLOW,
  N_FIELDS,
} Field;

static const char *const keys[N_FIELDS] = {
  "x",         "z",      "terrain",   "kind",       "floors",   "buildingType", "terrainFloors",
  "fenceSide", "extras", "transform", "appearance", "waterFlow"
};

/* Each in the order of its enum. */
static const char *const terrains[PP_N_TERRAINS] = { "grass", "path", "dirt", "water",
                                                     "stone", "lava", "sand", "snow" };
static const char *const kinds[PP_N_KINDS] = { NULL,    "house",   "tree",      "fence",
                                               "rock",  "bridge",  "crop",      "corn",
                                               "wheat", "pumpkin", "carrot",    "sunflower",
                                               "tuft",  "flower",  "bush",      "cow",
                                               "sheep", "pig",     "lamp-post", NULL };
static const char *const buildings[PP_N_BUILDINGS] = { NULL,     "cottage",    "manor",     "tower",
                                                       "turret", "skyscraper", "watchtower" };
static const char *const sides[PP_N_SIDES] = { "n", "s", "e", "w", "center-x", "center-z" };
static const char *const ores[PP_N_ORES] = { NULL, "copper", "iron", "silver", "gold" };

static int
look_up (const char *word, const char *const *words, int n_words, int fallback)
{
  for (int i = 0; word != NULL && i < n_words; i++)
    if (g_strcmp0 (words[i], word) == 0)
      return i;

  return fallback;
}

int
pp_cell_json_read_whole (const PpJson *json, int min, int max)
{
  double value = pp_json_holds (json, G_TYPE_DOUBLE) ? json_node_get_double (json->node) : NAN;

  if (value >= min && value <= max && value == floor (value))
    return (int) value;

  return (int) pp_json_int (json, NULL, min, max);
}

static PpJson
get_field (const PpJson *cell, Field field)
{
  return pp_json_holds (cell, JSON_TYPE_ARRAY) ? pp_json_item (cell, field)
                                               : pp_json_member (cell, keys[field]);
}

static const char *
read_word (PpJson json)
{
  if (pp_json_holds (&json, G_TYPE_STRING) && *json_node_get_string (json.node) == '\0')
    return NULL;

  return pp_json_string_or (&json, NULL, MAX_WORD, NULL);
}

static int
read_coordinate (PpJson json)
{
  return pp_cell_json_read_whole (&json, -PP_WORLD_MAX_REACH, PP_WORLD_MAX_REACH);
}

static guint
read_floors (PpJson json)
{
  return json.node != NULL ? pp_cell_json_read_whole (&json, 1, PP_WORLD_MAX_FLOORS) : 1;
}

static PpSide
read_side (PpJson json)
{
  return look_up (read_word (json), sides, PP_N_SIDES, PP_SIDE_NORTH);
}

static PpTerrain
read_terrain (PpJson json)
{
  int terrain = look_up (read_word (json), terrains, PP_N_TERRAINS, NOT_FOUND);

  if (terrain == NOT_FOUND)
    /* Translators: a list of the words that a file may have there. */
    pp_json_fail (&json, NULL, _ ("One of these is needed: %s"),
                  "grass, path, dirt, water, stone, lava, sand, snow");

  return MAX (terrain, 0);
}

/* Returns: (nullable): trimmed, in lower case */
static char *
dup_appearance (const PpJson *cell, const char *key)
{
  PpJson appearance = get_field (cell, FIELD_APPEARANCE);
  PpJson word = pp_json_holds (&appearance, JSON_TYPE_OBJECT) ? pp_json_member (&appearance, key)
                                                              : (PpJson){ 0 };

  return pp_json_holds (&word, G_TYPE_STRING)
             ? g_strstrip (g_ascii_strdown (json_node_get_string (word.node), -1))
             : NULL;
}

static PpOre
read_ore (const PpJson *cell)
{
  g_autofree char *word = dup_appearance (cell, "oreMetal");

  return look_up (word, ores, PP_N_ORES, PP_ORE_NONE);
}

static guint32
read_color (const PpJson *cell)
{
  g_autofree char *word = dup_appearance (cell, COLOR_KEY);
  guint64 rgb;

  return word != NULL && word[0] == '#' && strlen (word) == strlen ("#rrggbb") &&
                 g_ascii_string_to_unsigned (word + 1, 16, 0, 0xffffff, &rgb, NULL)
             ? PP_CELL_COLOR ((guint32) rgb)
             : 0;
}

static double
read_rotation (PpJson transform)
{
  PpJson turn = pp_json_holds (&transform, JSON_TYPE_ARRAY) ? pp_json_item (&transform, 0)
                : pp_json_holds (&transform, JSON_TYPE_OBJECT)
                    ? pp_json_member (&transform, "rotationY")
                    : (PpJson){ 0 };

  return turn.node != NULL ? pp_json_double (&turn, NULL, -1e6, 1e6) : 0;
}

static PpJson
get_either (const PpJson *object, const char *key, const char *short_key)
{
  return pp_json_member (object, pp_json_has (object, key) ? key : short_key);
}

static void
read_extra (const PpJson *extra, PpCell *cell)
{
  PpKind kind =
      look_up (read_word (get_either (extra, "kind", "k")), kinds, PP_N_KINDS, PP_KIND_OTHER);

  if (kind == PP_KIND_FENCE)
    cell->extra_fences |= 1U << read_side (get_either (extra, "fenceSide", "s"));
  else if (kind == PP_KIND_TUFT)
    cell->extra_tuft = TRUE;
}

static void
read_extras (PpJson extras, PpCell *cell)
{
  for (guint i = 0; i < pp_json_length (&extras, G_MAXUINT); i++)
    {
      PpJson extra = pp_json_item (&extras, i);

      read_extra (&extra, cell);
    }
}

static gboolean
has_shape_of_cell (const PpJson *json)
{
  guint length = pp_json_holds (json, JSON_TYPE_ARRAY) ? pp_json_length (json, G_MAXUINT) : 0;

  return pp_json_holds (json, JSON_TYPE_OBJECT) || (length > FIELD_TERRAIN && length <= N_FIELDS);
}

static PpBuilding
read_building (const PpJson *cell)
{
  PpBuilding building = look_up (read_word (get_field (cell, FIELD_BUILDING)), buildings,
                                 PP_N_BUILDINGS, PP_BUILDING_PLAIN);
  gboolean is_marked = pp_json_holds (cell, JSON_TYPE_OBJECT) && pp_json_has (cell, WATCHTOWER_KEY);

  return building == PP_BUILDING_TOWER && is_marked ? PP_BUILDING_WATCHTOWER : building;
}

PpCell
pp_cell_json_read (const PpJson *json)
{
  PpCell cell = pp_cell_blank (0, 0);
  const char *kind;

  if (!has_shape_of_cell (json))
    {
      pp_json_fail (json, NULL, _ ("An object, or a list of 3 to 12 values, is needed"));
      return cell;
    }

  cell.x = read_coordinate (get_field (json, FIELD_X));
  cell.z = read_coordinate (get_field (json, FIELD_Z));
  cell.terrain = read_terrain (get_field (json, FIELD_TERRAIN));
  kind = read_word (get_field (json, FIELD_KIND));
  cell.kind = kind != NULL ? look_up (kind, kinds, PP_N_KINDS, PP_KIND_OTHER) : PP_KIND_NONE;
  cell.other_kind = cell.kind == PP_KIND_OTHER ? kind : NULL;
  cell.floors = read_floors (get_field (json, FIELD_FLOORS));
  cell.building = read_building (json);
  cell.terrain_floors = read_floors (get_field (json, FIELD_TERRAIN_FLOORS));
  cell.fence_side = read_side (get_field (json, FIELD_SIDE));
  cell.rotation = read_rotation (get_field (json, FIELD_TRANSFORM));
  cell.ore = read_ore (json);
  cell.color = read_color (json);
  read_extras (get_field (json, FIELD_EXTRAS), &cell);

  return cell;
}

/* The next three give a node to overwrite, which starts as null if it was missing. */

static JsonNode *
open_member (JsonNode *node, const char *key)
{
  if (!JSON_NODE_HOLDS_OBJECT (node))
    {
      g_autoptr (JsonObject) object = json_object_new ();

      json_node_init_object (node, object);
    }
  if (!json_object_has_member (json_node_get_object (node), key))
    json_object_set_null_member (json_node_get_object (node), key);

  return json_object_get_member (json_node_get_object (node), key);
}

static JsonNode *
open_field (JsonNode *cell, Field field)
{
  JsonArray *list;

  if (!JSON_NODE_HOLDS_ARRAY (cell))
    return open_member (cell, keys[field]);

  list = json_node_get_array (cell);
  for (Field next = json_array_get_length (list); next <= field; next++)
    if (next == FIELD_FLOORS || next == FIELD_TERRAIN_FLOORS)
      json_array_add_int_element (list, 1);
    else
      json_array_add_null_element (list);

  return json_array_get_element (list, field);
}

static JsonNode *
open_rotation (JsonNode *transform)
{
  if (JSON_NODE_HOLDS_ARRAY (transform) &&
      json_array_get_length (json_node_get_array (transform)) > 0)
    return json_array_get_element (json_node_get_array (transform), 0);

  return open_member (transform, "rotationY");
}

static void
set_word (JsonNode *node, const char *word)
{
  if (word != NULL)
    json_node_init_string (node, word);
  else
    json_node_init_null (node);
}

/* The rest of an ore's appearance goes with it, since what is left may be none that is valid. */
static void
set_ore (JsonNode *appearance, PpOre ore)
{
  set_word (ore != PP_ORE_NONE ? open_member (appearance, "oreMetal") : appearance, ores[ore]);
}

static void
set_color (JsonNode *appearance, guint32 color)
{
  g_autofree char *word = g_strdup_printf ("#%06x", color & 0xffffff);

  if (color != 0)
    set_word (open_member (appearance, COLOR_KEY), word);
  else if (JSON_NODE_HOLDS_OBJECT (appearance))
    json_object_remove_member (json_node_get_object (appearance), COLOR_KEY);
}

static void
add_extra (JsonArray *extras, PpKind kind, const char *side)
{
  JsonObject *extra = json_object_new ();

  json_object_set_string_member (extra, "kind", kinds[kind]);
  if (side != NULL)
    json_object_set_string_member (extra, "fenceSide", side);
  json_object_set_int_member (extra, "floors", 1);
  json_array_add_object_element (extras, extra);
}

/* Those that stay keep their own fields, and those of unknown kinds always stay. */
static void
set_extras (JsonNode *node, const PpCell *was, const PpCell *cell)
{
  g_autoptr (JsonArray) extras = json_array_new ();
  g_autoptr (GError) error = NULL;
  PpJson old = pp_json_root (node, &error);

  for (guint i = 0; i < pp_json_length (&old, G_MAXUINT); i++)
    {
      PpJson extra = pp_json_item (&old, i);
      PpCell alone = { 0 };

      read_extra (&extra, &alone);
      if (extra.node != NULL && (alone.extra_fences & ~cell->extra_fences) == 0 &&
          (!alone.extra_tuft || cell->extra_tuft))
        json_array_add_element (extras, json_node_copy (extra.node));
    }

  for (PpSide side = 0; side < PP_N_SIDES; side++)
    if ((cell->extra_fences & ~was->extra_fences & 1U << side) != 0)
      add_extra (extras, PP_KIND_FENCE, sides[side]);
  if (cell->extra_tuft && !was->extra_tuft)
    add_extra (extras, PP_KIND_TUFT, NULL);

  json_node_init_array (node, extras);
}

static const char *
get_kind_word (const PpCell *cell)
{
  return cell->kind == PP_KIND_OTHER ? cell->other_kind : kinds[cell->kind];
}

static void
write_changes (JsonNode *node, const PpCell *was, const PpCell *cell)
{
  if (cell->x != was->x)
    json_node_init_int (open_field (node, FIELD_X), cell->x);
  if (cell->z != was->z)
    json_node_init_int (open_field (node, FIELD_Z), cell->z);
  if (cell->terrain != was->terrain)
    set_word (open_field (node, FIELD_TERRAIN), terrains[cell->terrain]);
  if (g_strcmp0 (get_kind_word (cell), get_kind_word (was)) != 0)
    set_word (open_field (node, FIELD_KIND), get_kind_word (cell));
  if (cell->floors != was->floors)
    json_node_init_int (open_field (node, FIELD_FLOORS),
                        CLAMP (cell->floors, 1, PP_WORLD_MAX_FLOORS));
  if (cell->building != was->building)
    set_word (open_field (node, FIELD_BUILDING), buildings[cell->building]);
  if (cell->terrain_floors != was->terrain_floors)
    json_node_init_int (open_field (node, FIELD_TERRAIN_FLOORS),
                        CLAMP (cell->terrain_floors, 1, PP_WORLD_MAX_FLOORS));
  if (cell->fence_side != was->fence_side ||
      (cell->kind == PP_KIND_FENCE && was->kind != PP_KIND_FENCE))
    set_word (open_field (node, FIELD_SIDE), sides[cell->fence_side]);
  if (cell->extra_fences != was->extra_fences || !cell->extra_tuft != !was->extra_tuft)
    set_extras (open_field (node, FIELD_EXTRAS), was, cell);
  if (cell->rotation != was->rotation)
    json_node_init_double (open_rotation (open_field (node, FIELD_TRANSFORM)), cell->rotation);
  if (cell->ore != was->ore)
    set_ore (open_field (node, FIELD_APPEARANCE), cell->ore);
  if (cell->color != was->color || (cell->ore != was->ore && cell->color != 0))
    set_color (open_field (node, FIELD_APPEARANCE), cell->color);
}

static void
make_object (JsonNode *node)
{
  g_autoptr (JsonArray) list = json_node_dup_array (node);
  g_autoptr (JsonObject) object = json_object_new ();

  for (Field field = 0; field < json_array_get_length (list); field++)
    if (!json_array_get_null_element (list, field))
      json_object_set_member (object, keys[field], json_array_dup_element (list, field));
  json_node_init_object (node, object);
}

/* Takes out what Tiny World Builder refuses, whether an edit left it or the cell came with it. */
static void
make_valid (JsonNode *node, const PpCell *cell)
{
  g_autoptr (GError) error = NULL;
  PpJson json = pp_json_root (node, &error);
  PpJson side = get_field (&json, FIELD_SIDE);
  PpJson appearance = get_field (&json, FIELD_APPEARANCE);

  if (side.node != NULL && cell->kind != PP_KIND_FENCE)
    json_node_init_null (side.node);
  if (pp_json_holds (&appearance, JSON_TYPE_OBJECT) &&
      json_object_get_size (json_node_get_object (appearance.node)) == 0)
    json_node_init_null (appearance.node);

  if (cell->building == PP_BUILDING_WATCHTOWER)
    {
      if (pp_json_holds (&json, JSON_TYPE_ARRAY))
        make_object (node);
      set_word (open_field (node, FIELD_BUILDING), buildings[PP_BUILDING_TOWER]);
      json_node_init_boolean (open_member (node, WATCHTOWER_KEY), TRUE);
    }
  else if (pp_json_holds (&json, JSON_TYPE_OBJECT))
    json_object_remove_member (json_node_get_object (node), WATCHTOWER_KEY);
}

static JsonNode *
build_grass (int x, int z)
{
  JsonNode *node = json_node_new (JSON_NODE_NULL);

  json_node_init_int (open_field (node, FIELD_X), x);
  json_node_init_int (open_field (node, FIELD_Z), z);
  set_word (open_field (node, FIELD_TERRAIN), terrains[PP_TERRAIN_GRASS]);

  return node;
}

JsonNode *
pp_cell_json_build (const PpCell *cell)
{
  JsonNode *node =
      cell->source != NULL ? json_from_string (cell->source, NULL) : build_grass (cell->x, cell->z);
  g_autoptr (GError) error = NULL;
  PpJson json = pp_json_root (node, &error);
  PpCell was = pp_cell_json_read (&json);

  write_changes (node, &was, cell);
  make_valid (node, cell);

  return node;
}
