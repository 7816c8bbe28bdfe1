/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "io/lists/formats/pp-loose-json.h"

#include "io/lists/formats/pp-lines.h"
#include "io/pp-json.h"

#define NO_COMMA G_MAXSIZE

typedef struct
{
  guint max_items;
  const char *at;
  GString *out;
  gsize comma; /* where in @out the last token is, if it is a comma */
  guint depth;
  guint n_commas[PP_JSON_MAX_DEPTH + 1]; /* in each open list; the first is between documents */
  gboolean has_document;
  gboolean is_too_long;
} Rewriter;

static void
copy (Rewriter *self, gsize length)
{
  g_string_append_len (self->out, self->at, (gssize) length);
  self->at += length;
}

static gsize
measure_comment (const char *at)
{
  const char *end;

  if (pp_line_starts_with (at, "//"))
    return strcspn (at, "\n");
  if (!pp_line_starts_with (at, "/*"))
    return 0;

  end = strstr (at + 2, "*/");

  return end != NULL ? (gsize) (end + 2 - at) : strlen (at);
}

static void
blank (Rewriter *self, gsize length)
{
  for (; length > 0; length--)
    g_string_append_c (self->out, *self->at++ == '\n' ? '\n' : ' ');
}

static void
copy_string (Rewriter *self)
{
  char quote = *self->at++;

  g_string_append_c (self->out, '"');
  while (*self->at != quote && *self->at != '\0')
    if (*self->at == '\\' && self->at[1] == '\'')
      {
        self->at++;
        copy (self, 1);
      }
    else if (*self->at == '\\')
      copy (self, self->at[1] != '\0' ? 2 : 1);
    else
      {
        if (*self->at == '"')
          g_string_append_c (self->out, '\\');
        copy (self, 1 + strcspn (self->at + 1, "\"'\\"));
      }

  if (*self->at == quote)
    {
      g_string_append_c (self->out, '"');
      self->at++;
    }
}

/* A key without quotes, a constant of Python or JavaScript, or else what the parser may judge. */
static void
copy_word (Rewriter *self)
{
  static const char *const constants[][2] = { { "True", "true" },
                                              { "False", "false" },
                                              { "None", "null" },
                                              { "NaN", "null" },
                                              { "undefined", "null" } };
  gsize length = 1 + strcspn (self->at + 1, " \t\n,:[]{}\"'/");

  if (self->at[length + strspn (self->at + length, " \t")] == ':')
    {
      g_string_append_c (self->out, '"');
      copy (self, length);
      g_string_append_c (self->out, '"');
      return;
    }

  for (guint i = 0; i < G_N_ELEMENTS (constants); i++)
    if (length == strlen (constants[i][0]) && pp_line_starts_with (self->at, constants[i][0]))
      {
        g_string_append (self->out, constants[i][1]);
        self->at += length;
        return;
      }

  copy (self, length);
}

/* Counted here, since the parser takes seconds over a list that is far too long. */
static void
put_comma (Rewriter *self)
{
  g_string_append_c (self->out, ',');
  self->is_too_long |= ++self->n_commas[self->depth] > self->max_items;
}

static void
open_bracket (Rewriter *self)
{
  if (self->depth == 0 && self->has_document)
    put_comma (self);
  self->has_document = TRUE;
  self->n_commas[++self->depth] = 0;
  copy (self, 1);
}

static void
rewrite_token (Rewriter *self)
{
  gsize comma = self->comma;

  self->comma = NO_COMMA;
  switch (*self->at)
    {
    case '[':
    case '{':
      open_bracket (self);
      break;
    case ']':
    case '}':
      if (comma != NO_COMMA)
        self->out->str[comma] = ' ';
      self->depth -= self->depth > 0;
      copy (self, 1);
      break;
    case ',':
      self->comma = self->out->len;
      self->at++;
      put_comma (self);
      break;
    case ':':
      copy (self, 1);
      break;
    case '"':
    case '\'':
      copy_string (self);
      break;
    default:
      copy_word (self);
    }
}

GBytes *
pp_loose_json_tighten (const char *text, guint max_items)
{
  Rewriter self = { max_items, text, g_string_sized_new (strlen (text) + 2), NO_COMMA };

  /* At the limits of depth and size, the rest is left as it is for the parser to judge. */
  for (guint n_tokens = 0; *self.at != '\0' && !self.is_too_long &&
                           self.depth < PP_JSON_MAX_DEPTH && n_tokens < 6 * PP_JSON_MAX_VALUES;)
    if (g_ascii_isspace (*self.at))
      copy (&self, 1 + strspn (self.at + 1, " \t\n"));
    else if (*self.at == '/' && measure_comment (self.at) > 0)
      blank (&self, measure_comment (self.at));
    else if (self.depth == 0 && *self.at == ',')
      blank (&self, 1);
    else
      {
        rewrite_token (&self);
        n_tokens++;
      }
  if (self.is_too_long)
    {
      g_string_free (self.out, TRUE);
      return NULL;
    }

  g_string_append (self.out, self.at);

  /* Several documents, as in JSON Lines, make one list. */
  if (self.n_commas[0] > 0)
    g_string_append_c (g_string_prepend_c (self.out, '['), ']');

  return g_string_free_to_bytes (self.out);
}
