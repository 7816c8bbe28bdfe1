/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

/* Changes one value of the JSON in an input. Changes to its bytes seldom leave it JSON. */

#include "fuzz.h"

#include <string.h>

typedef struct
{
  gsize item; /* where its key starts, or the value itself if it has none */
  gsize start;
  gsize end;
} Value;

static const char *const odd_values[] = {
  "null",
  "true",
  "0",
  "1",
  "2",
  "3",
  "-1",
  "8",
  "65",
  "0.5",
  "1e999",
  "2147483647",
  "4294967296",
  "9223372036854775807",
  "9223372036854775808",
  "[]",
  "{}",
  "[null]",
  "\"\"",
  "\" \"",
  "\"\\u200b\"",
  "\"\\ud83d\"",
  "\"a\\nb\"",
};

static gsize
find_end (const GString *text, gsize at)
{
  gboolean is_quoted = FALSE;

  for (guint depth = 0; at < text->len; at++)
    {
      char letter = text->str[at];

      if (is_quoted || letter == '"')
        {
          is_quoted ^= letter == '"';
          at += letter == '\\';
        }
      else if (depth == 0 && strchr (",:]}\n", letter) != NULL)
        break;
      else if (letter == '[' || letter == '{')
        depth++;
      else if (letter == ']' || letter == '}')
        depth--;
    }

  return MIN (at, text->len);
}

static gboolean
pick_value (const GString *text, GRand *random, Value *value)
{
  gsize at = g_rand_int_range (random, 0, (gint32) text->len);

  while (at > 0 && strchr (",[{", text->str[at - 1]) == NULL)
    at--;

  value->item = value->start = at + strspn (text->str + at, " \n");
  value->end = find_end (text, value->start);
  if (text->str[value->end] == ':')
    {
      value->start = value->end + 1;
      value->end = find_end (text, value->start);
    }

  return at > 0 && value->end > value->start;
}

static void
splice (GString *text, gsize start, gsize end, char *taken)
{
  g_string_insert (g_string_erase (text, (gssize) start, (gssize) (end - start)), (gssize) start,
                   taken);
  g_free (taken);
}

gboolean
mutate_json (GString *text, GRand *random)
{
  Value value;
  Value other;

  if (text->len == 0 || !pick_value (text, random, &value) || !pick_value (text, random, &other))
    return FALSE;

  switch (g_rand_int_range (random, 0, 6))
    {
    case 0:
      splice (text, value.start, value.end,
              g_strndup (text->str + other.start, other.end - other.start));
      break;
    case 1:
      splice (text, value.item, value.end + (text->str[value.end] == ','), g_strdup (""));
      break;
    case 2:
      other = value;
      G_GNUC_FALLTHROUGH;
    case 3:
      splice (text, value.item, value.item,
              g_strdup_printf ("%.*s,", (int) (other.end - other.item), text->str + other.item));
      break;
    default:
      splice (text, value.start, value.end,
              g_strdup (odd_values[g_rand_int_range (random, 0, G_N_ELEMENTS (odd_values))]));
    }

  return TRUE;
}
