/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/pp-json-parse.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/pp-error.h"
#include "core/pp-number.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define ESCAPED_NUL "\\u0000"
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

/* Fails at an escaped NUL. That is JSON, but json-glib would cut the string short there. */
static gboolean
skip_string (Scan *scan)
{
  scan->string = scan->text + scan->at + 1;
  for (scan->at++; scan->at < scan->length && scan->text[scan->at] != '"'; scan->at++)
    if (scan->text[scan->at] == '\\')
      {
        if (scan->length - scan->at >= strlen (ESCAPED_NUL) &&
            memcmp (scan->text + scan->at, ESCAPED_NUL, strlen (ESCAPED_NUL)) == 0)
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

/* Counts, so that what passes a limit is refused before it costs time and memory as a tree. The
 * grammar is json-glib's to check. */
static gboolean
scan_structure (Scan *scan, GError **error)
{
  Level levels[PP_JSON_MAX_DEPTH + 2] = { 0 };
  char previous = '\0';
  int depth = 0;
  guint n_values = 0;

  for (; scan->at < scan->length && depth <= PP_JSON_MAX_DEPTH && n_values <= PP_JSON_MAX_VALUES;
       scan->at++)
    {
      char letter = scan->text[scan->at];

      if (g_ascii_isspace (letter))
        continue;

      if (letter == '"' && !skip_string (scan))
        return refuse_character (scan, error);

      if (letter == '[' || letter == '{')
        {
          levels[++depth] = (Level){ letter == '[' ? find_bound (scan, previous) : NULL };
          n_values++;
        }
      else if (letter == ']' || letter == '}')
        depth = MAX (depth - 1, 0);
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

  if (previous == '\0')
    {
      g_set_error (error, PP_ERROR, PP_ERROR_INVALID, _ ("It is empty"));
      return FALSE;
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

  if (scan->length > 0 && scan->text[0] == '\0' &&
      memcmp (scan->text, scan->text + 1, scan->length - 1) == 0)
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
  json_parser_set_strict (parser, TRUE);
  g_signal_connect (parser, "error", G_CALLBACK (note_line), &line);
  if (json_parser_load_from_data (parser, text->str, (gssize) text->len, NULL))
    return json_parser_steal_root (parser);

  /* A strict parser starts to count lines at the first that holds anything. */
  for (const char *at = text->str; g_ascii_isspace (*at); at++)
    line += *at == '\n';
  g_set_error (error, PP_ERROR, PP_ERROR_INVALID,
               /* Translators: %u is a line number. */
               _ ("It is cut short or is not JSON, at line %u"), line);
  return NULL;
}
