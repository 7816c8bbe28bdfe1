/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/pp-json.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/pp-error.h"
#include "core/pp-number.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define SAFE_DIGITS 18

/* An open list or object. */
typedef struct
{
  const PpJsonBound *bound; /* nullable */
  guint n_commas;
} Level;

typedef struct
{
  const char *text;
  gsize length;
  gsize at;
  GArray *overflows;         /* of gsize: where each integer that is too large ends */
  const PpJsonBound *bounds; /* nullable */
  const char *string;        /* the text of the last one, up to its closing quote */
} Scan;

/* json-glib would cut a string short at a NUL, which it also takes in octal. */
static gboolean
is_bad_escape (const char *text, gsize length)
{
  return (length >= 2 && g_ascii_isdigit (text[1])) ||
         (length >= 6 && memcmp (text, "\\u0000", 6) == 0);
}

static gboolean
skip_string (Scan *scan)
{
  scan->string = scan->text + scan->at + 1;
  for (scan->at++; scan->at < scan->length && scan->text[scan->at] != '"'; scan->at++)
    if (scan->text[scan->at] == '\\')
      {
        if (is_bad_escape (scan->text + scan->at, scan->length - scan->at))
          return FALSE;
        scan->at++;
      }

  return TRUE;
}

static void
skip_number (Scan *scan)
{
  gsize start = scan->at;
  gsize end = start + 1;
  gboolean is_integer = TRUE;
  g_autofree char *digits = NULL;

  for (; end < scan->length && strchr ("0123456789.eE+-", scan->text[end]) != NULL; end++)
    is_integer = is_integer && g_ascii_isdigit (scan->text[end]);
  scan->at = end - 1;

  if (!is_integer || end - start <= SAFE_DIGITS)
    return;

  digits = g_strndup (scan->text + start, end - start);
  if (!g_ascii_string_to_signed (digits, 10, G_MININT64, G_MAXINT64, NULL, NULL))
    g_array_append_val (scan->overflows, end);
}

static gboolean
refuse_character (const Scan *scan, GError **error)
{
  g_set_error (error, PP_ERROR, PP_ERROR_INVALID,
               /* Translators: "it" is a file, and the number a place in it. */
               _ ("It has a character that does not belong, at byte %lu"), (gulong) scan->at + 1);

  return FALSE;
}

/* Returns: (nullable): the bound on a list that follows @previous */
static const PpJsonBound *
find_bound (const Scan *scan, char previous)
{
  if (previous != ':' || scan->bounds == NULL || scan->string == NULL)
    return NULL;

  for (const PpJsonBound *bound = scan->bounds; bound->key != NULL; bound++)
    {
      gsize length = strlen (bound->key);

      if (strncmp (scan->string, bound->key, length) == 0 && scan->string[length] == '"')
        return bound;
    }

  return NULL;
}

static gboolean
count_item (Level *level, GError **error)
{
  if (level->bound == NULL || ++level->n_commas < level->bound->max_length)
    return TRUE;

  g_set_error (error, PP_ERROR, PP_ERROR_INVALID, _ ("The list is longer than the limit of %u"),
               level->bound->max_length);
  g_prefix_error (error, "%s: ", level->bound->key);

  return FALSE;
}

static gboolean
scan_structure (Scan *scan, GError **error)
{
  Level levels[PP_JSON_MAX_DEPTH + 2] = { 0 };
  char previous = '\0';
  int depth = 0;
  guint n_values = 0;
  gboolean has_ended = FALSE;

  for (; scan->at < scan->length && depth <= PP_JSON_MAX_DEPTH && n_values <= PP_JSON_MAX_VALUES;
       scan->at++)
    {
      char letter = scan->text[scan->at];

      if (g_ascii_isspace (letter))
        continue;

      /* json-glib takes a second document, and comments and quotes that could hide brackets. */
      if (has_ended || strchr ("/#'=", letter) != NULL || (letter == '"' && !skip_string (scan)))
        return refuse_character (scan, error);

      if (letter == '[' || letter == '{')
        {
          levels[++depth] = (Level){ letter == '[' ? find_bound (scan, previous) : NULL };
          n_values++;
        }
      else if (letter == ']' || letter == '}')
        has_ended = --depth <= 0;
      else if (letter == ',')
        {
          n_values++;
          if (!count_item (&levels[depth], error))
            return FALSE;
        }
      else if (letter == '-' || g_ascii_isdigit (letter))
        skip_number (scan);
      previous = letter;
    }

  if (depth > PP_JSON_MAX_DEPTH)
    {
      /* Translators: %d is the limit. */
      g_set_error (error, PP_ERROR, PP_ERROR_LIMIT, _ ("It is nested deeper than the limit of %d"),
                   PP_JSON_MAX_DEPTH);
      return FALSE;
    }

  if (n_values > PP_JSON_MAX_VALUES)
    {
      g_autofree char *limit = pp_number_format (PP_JSON_MAX_VALUES);

      /* Translators: %s is the limit, a large number. */
      g_set_error (error, PP_ERROR, PP_ERROR_LIMIT, _ ("It has more values than the limit of %s"),
                   limit);
      return FALSE;
    }

  return TRUE;
}

static gboolean
scan_text (Scan *scan, GBytes *bytes, gsize max_size, GError **error)
{
  scan->text = g_bytes_get_data (bytes, &scan->length);

  if (scan->length > max_size)
    {
      g_autofree char *limit = g_format_size_full (max_size, G_FORMAT_SIZE_IEC_UNITS);

      /* Translators: %s is a size, such as "20 MB". */
      g_set_error (error, PP_ERROR, PP_ERROR_LIMIT, _ ("It is larger than the limit of %s"), limit);
      return FALSE;
    }

  if (scan->length >= strlen (BYTE_ORDER_MARK) &&
      memcmp (scan->text, BYTE_ORDER_MARK, strlen (BYTE_ORDER_MARK)) == 0)
    {
      scan->text += strlen (BYTE_ORDER_MARK);
      scan->length -= strlen (BYTE_ORDER_MARK);
    }

  if (scan->length == 0)
    g_set_error (error, PP_ERROR, PP_ERROR_INVALID, _ ("It is empty"));
  else if (scan->text[0] == '\0' && memcmp (scan->text, scan->text + 1, scan->length - 1) == 0)
    g_set_error (error, PP_ERROR, PP_ERROR_INVALID, _ ("It holds only zeros"));
  else if (!g_utf8_validate_len (scan->text, scan->length, NULL))
    g_set_error (error, PP_ERROR, PP_ERROR_INVALID, _ ("It is not UTF-8 text"));
  else
    return scan_structure (scan, error);

  return FALSE;
}

gboolean
pp_json_check_text (GBytes *bytes, gsize max_size, GError **error)
{
  g_autoptr (GArray) overflows = g_array_new (FALSE, FALSE, sizeof (gsize));
  Scan scan = { .overflows = overflows };

  return scan_text (&scan, bytes, max_size, error);
}

static GString *
widen_overflows (const Scan *scan)
{
  GString *text = g_string_sized_new (scan->length);
  gsize done = 0;

  for (guint i = 0; i < scan->overflows->len; i++)
    {
      gsize end = g_array_index (scan->overflows, gsize, i);

      g_string_append_len (text, scan->text + done, (gssize) (end - done));
      g_string_append (text, ".0");
      done = end;
    }

  return g_string_append_len (text, scan->text + done, (gssize) (scan->length - done));
}

static void
note_line (JsonParser *parser, gpointer error, guint *line)
{
  *line = json_parser_get_current_line (parser);
}

JsonNode *
pp_json_parse (GBytes *bytes, gsize max_size, GError **error)
{
  return pp_json_parse_bounded (bytes, max_size, NULL, error);
}

JsonNode *
pp_json_parse_bounded (GBytes *bytes, gsize max_size, const PpJsonBound *bounds, GError **error)
{
  g_autoptr (GArray) overflows = g_array_new (FALSE, FALSE, sizeof (gsize));
  g_autoptr (JsonParser) parser = json_parser_new ();
  g_autoptr (GString) text = NULL;
  Scan scan = { .overflows = overflows, .bounds = bounds };
  guint line = 1;

  if (!scan_text (&scan, bytes, max_size, error))
    return NULL;

  text = widen_overflows (&scan);
  g_signal_connect (parser, "error", G_CALLBACK (note_line), &line);
  if (!json_parser_load_from_data (parser, text->str, (gssize) text->len, NULL))
    g_set_error (error, PP_ERROR, PP_ERROR_INVALID,
                 /* Translators: %u is a line number. */
                 _ ("It is cut short or is not JSON, at line %u"), line);
  else if (json_parser_get_root (parser) == NULL)
    g_set_error (error, PP_ERROR, PP_ERROR_INVALID, _ ("It is empty"));
  else
    return json_parser_steal_root (parser);

  return NULL;
}

static JsonNode *
unless_null (JsonNode *node)
{
  return node != NULL && !JSON_NODE_HOLDS_NULL (node) ? node : NULL;
}

PpJson
pp_json_root (JsonNode *node, GError **error)
{
  return (PpJson){ .node = unless_null (node), .error = error };
}

gboolean
pp_json_ok (const PpJson *self)
{
  return *self->error == NULL;
}

static char *
describe_place (const PpJson *self, const char *key)
{
  PpJson member = { .parent = self, .key = key };
  GString *place = g_string_new (NULL);

  for (const PpJson *at = key != NULL ? &member : self; at->parent != NULL; at = at->parent)
    {
      g_autofree char *key_start =
          at->key != NULL ? g_utf8_substring (at->key, 0, MIN (g_utf8_strlen (at->key, -1), 80))
                          : NULL;
      g_autofree char *step =
          at->key != NULL ? g_strconcat (at->parent->parent != NULL ? "." : "", key_start, NULL)
                          : g_strdup_printf ("[%u]", at->index);

      g_string_prepend (place, step);
    }

  return g_string_free_and_steal (place);
}

void
pp_json_fail (const PpJson *self, const char *key, const char *format, ...)
{
  g_autofree char *place = NULL;
  va_list arguments;

  if (!pp_json_ok (self))
    return;

  va_start (arguments, format);
  *self->error = g_error_new_valist (PP_ERROR, PP_ERROR_INVALID, format, arguments);
  va_end (arguments);

  place = describe_place (self, key);
  if (*place != '\0')
    g_prefix_error (self->error, "%s: ", place);
}

static JsonObject *
get_object (const PpJson *self)
{
  if (self->node == NULL)
    return NULL;
  if (JSON_NODE_HOLDS_OBJECT (self->node))
    return json_node_get_object (self->node);

  pp_json_fail (self, NULL, _ ("An object is needed"));

  return NULL;
}

static JsonNode *
find (const PpJson *self, const char *key)
{
  JsonObject *object;

  if (key == NULL)
    return self->node;

  object = get_object (self);

  return object != NULL ? unless_null (json_object_get_member (object, key)) : NULL;
}

static gboolean
holds (JsonNode *node, GType type)
{
  return node != NULL && json_node_get_value_type (node) == type;
}

PpJson
pp_json_member (const PpJson *object, const char *key)
{
  return (
      PpJson){ .node = find (object, key), .parent = object, .key = key, .error = object->error };
}

PpJson
pp_json_item (const PpJson *list, guint index)
{
  PpJson item = { .parent = list, .index = index, .error = list->error };

  if (index < pp_json_length (list, G_MAXUINT))
    item.node = unless_null (json_array_get_element (json_node_get_array (list->node), index));

  return item;
}

gboolean
pp_json_has (const PpJson *self, const char *key)
{
  return find (self, key) != NULL;
}

guint
pp_json_length (const PpJson *list, guint max_length)
{
  if (list->node == NULL || !pp_json_ok (list))
    return 0;

  if (!JSON_NODE_HOLDS_ARRAY (list->node))
    pp_json_fail (list, NULL, _ ("A list is needed"));
  else if (json_array_get_length (json_node_get_array (list->node)) > max_length)
    /* Translators: %u is the limit. */
    pp_json_fail (list, NULL, _ ("The list is longer than the limit of %u"), max_length);
  else
    return json_array_get_length (json_node_get_array (list->node));

  return 0;
}

GList *
pp_json_keys (const PpJson *object)
{
  JsonObject *members = get_object (object);

  return members != NULL ? json_object_get_members (members) : NULL;
}

gint64
pp_json_int (const PpJson *self, const char *key, gint64 min, gint64 max)
{
  JsonNode *node = find (self, key);

  if (holds (node, G_TYPE_INT64) && json_node_get_int (node) >= min &&
      json_node_get_int (node) <= max)
    return json_node_get_int (node);

  /* Translators: both are numbers. */
  pp_json_fail (self, key, _ ("A whole number from %lld to %lld is needed"), (long long) min,
                (long long) max);

  return min;
}

double
pp_json_double (const PpJson *self, const char *key, double min, double max)
{
  JsonNode *node = find (self, key);

  if ((holds (node, G_TYPE_INT64) || holds (node, G_TYPE_DOUBLE)) &&
      json_node_get_double (node) >= min && json_node_get_double (node) <= max)
    return json_node_get_double (node);

  /* Translators: both are numbers. */
  pp_json_fail (self, key, _ ("A number from %g to %g is needed"), min, max);

  return min;
}

const char *
pp_json_string (const PpJson *self, const char *key, guint max_characters)
{
  JsonNode *node = find (self, key);
  const char *text = holds (node, G_TYPE_STRING) ? json_node_get_string (node) : NULL;

  /* An escape can stand for half a character. */
  if (text == NULL || *text == '\0' || !g_utf8_validate (text, -1, NULL))
    pp_json_fail (self, key, _ ("Text is needed"));
  else if (g_utf8_strlen (text, -1) > max_characters)
    /* Translators: %u is the limit. */
    pp_json_fail (self, key, _ ("The text is longer than the limit of %u"), max_characters);
  else
    return text;

  return "";
}

gint64
pp_json_int_or (const PpJson *self, const char *key, gint64 min, gint64 max, gint64 fallback)
{
  return pp_json_has (self, key) ? pp_json_int (self, key, min, max) : fallback;
}

const char *
pp_json_string_or (const PpJson *self, const char *key, guint max_characters, const char *fallback)
{
  return pp_json_has (self, key) ? pp_json_string (self, key, max_characters) : fallback;
}

gboolean
pp_json_boolean_or (const PpJson *self, const char *key, gboolean fallback)
{
  JsonNode *node = find (self, key);

  if (holds (node, G_TYPE_BOOLEAN))
    return json_node_get_boolean (node);
  if (node != NULL)
    pp_json_fail (self, key, _ ("Either “true” or “false” is needed"));

  return fallback;
}
