/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/lists/formats/pp-records.h"

#include <glib/gi18n.h>

#include "io/lists/formats/pp-lines.h"
#include "io/lists/pp-heading.h"
#include "io/pictures/pp-picture-import.h"

#define MAX_KEY_LENGTH 40
#define LINES_TO_SAMPLE 200

/* Returns: (transfer full) (nullable): the key and the value on @line */
static GStrv
split_line (const char *line)
{
  gsize length = strcspn (line, ":\n");
  GStrv pair;

  if (line[length] != ':' || length > MAX_KEY_LENGTH)
    return NULL;

  pair = g_new0 (char *, 3);
  pair[0] = g_strstrip (g_strdelimit (g_strndup (line, length), "_", ' '));
  pair[1] = g_strstrip (g_strndup (line + length + 1, strcspn (line + length + 1, "\n")));

  return pair;
}

typedef struct
{
  PpBuilder *builder;
  GHashTable *parts;
  GRegex *tag;
  guint n_cards;
  PpExamples bad_pictures;
} Mse;

/* Newer sets write `local_image_file("image1")`. */
static void
put_picture (Mse *self, const char *value)
{
  const char *quote = strchr (value, '"');
  g_autofree char *name = quote != NULL
                              ? g_ascii_strdown (quote + 1, (gssize) strcspn (quote + 1, "\""))
                              : g_ascii_strdown (value, -1);
  GHashTable *pictures = self->builder->document->pictures;
  GBytes *bytes = self->parts != NULL ? g_hash_table_lookup (self->parts, name) : NULL;
  PpPicture *picture = bytes != NULL ? pp_picture_import (bytes, NULL) : NULL;

  if (picture != NULL)
    g_hash_table_insert (pictures, g_strdup (name), picture);
  if (bytes != NULL)
    g_hash_table_remove (self->parts, name);

  if (g_hash_table_contains (pictures, name))
    pp_builder_put_field (self->builder, "Image", name);
  else if (*name != '\0')
    pp_examples_quote (&self->bad_pictures, name);
}

/* A long value goes on in lines that are indented further. */
static char *
read_value (Mse *self, const char *value, const char *next_line)
{
  g_autoptr (GString) text = g_string_new (value);

  for (; pp_line_starts_with (next_line, "\t\t"); next_line = pp_line_next (next_line))
    g_string_append_len (g_string_append_c (text, ' '), next_line + 2,
                         (gssize) strcspn (next_line + 2, "\n"));

  return g_regex_replace_literal (self->tag, text->str, -1, 0, "", 0, NULL);
}

static void
put_card_field (Mse *self, GStrv pair, const char *next_line)
{
  static const char *const fields[][2] = {
    { "name", "Name" },
    { "rarity", "Rarity" },
    { "flavor text", "Text" },
    { "rule text", "Rules text" },
  };

  if (g_str_equal (pair[0], "image"))
    put_picture (self, pair[1]);

  for (guint i = 0; i < G_N_ELEMENTS (fields); i++)
    if (g_str_equal (pair[0], fields[i][0]))
      {
        g_autofree char *value = read_value (self, pair[1], next_line);

        if (value != NULL)
          pp_builder_put_field (self->builder, fields[i][1], value);
      }
}

static void read_set (Mse *self, const char *text, gboolean may_include);

/* From version 2.1 on, each card may be a file of its own. */
static void
include (Mse *self, const char *name)
{
  g_autofree char *key = g_ascii_strdown (name, -1);
  GBytes *bytes = self->parts != NULL ? g_hash_table_lookup (self->parts, key) : NULL;
  g_autofree char *text =
      bytes != NULL && g_bytes_get_size (bytes) > 0
          ? g_utf8_make_valid (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes))
          : NULL;

  if (text != NULL && g_hash_table_remove (self->parts, key))
    read_set (self, text, FALSE);
}

static void
read_set (Mse *self, const char *text, gboolean may_include)
{
  gboolean is_in_card = FALSE;

  for (const char *at = text; *at != '\0' && pp_builder_is_open (self->builder);
       at = pp_line_next (at))
    {
      gsize depth = strspn (at, "\t");
      g_auto (GStrv) pair = depth < 2 ? split_line (at + depth) : NULL;

      if (pair == NULL)
        continue;

      if (depth == 1 && is_in_card)
        put_card_field (self, pair, pp_line_next (at));
      else if (depth == 1 && g_str_equal (pair[0], "title") && *pair[1] != '\0')
        g_set_str (&self->builder->table->title, pair[1]);
      else if (depth == 0)
        {
          pp_builder_end_row (self->builder, self->n_cards);
          is_in_card = g_str_equal (pair[0], "card");
          self->n_cards += is_in_card;
          if (may_include && g_str_equal (pair[0], "include file"))
            include (self, pair[1]);
        }
    }
  pp_builder_end_row (self->builder, self->n_cards);
}

gboolean
pp_records_read_mse (PpBuilder *builder, const char *text, GHashTable *parts)
{
  g_autoptr (GRegex) tag = NULL;
  Mse self = { builder, parts };

  if (!pp_line_starts_with (text, "mse version:") && !pp_line_starts_with (text, "mse_version:"))
    return FALSE;

  tag = g_regex_new ("<atom-(reminder|cardname)[^>]*>.*?</atom-[^>]*>|<[^<>]*>", 0, 0, NULL);
  self.tag = tag;
  pp_builder_find_column (builder, "Name");
  read_set (&self, text, TRUE);
  pp_examples_tell (&self.bad_pictures, builder->table->notices,
                    /* Translators: %s is a list of files. */
                    _ ("These pictures are not in the file, or cannot be read: %s."));
  pp_examples_clear (&self.bad_pictures);

  return TRUE;
}

/* Returns: (transfer full) (nullable): the key that opens each record */
static char *
find_first_key (const char *at)
{
  g_autofree char *first = NULL;
  guint n_lines = 0;
  guint n_records = 0;
  gboolean has_name = FALSE;

  for (; *(at += strspn (at, " \n")) != '\0' && n_lines < LINES_TO_SAMPLE;
       at = pp_line_next (at), n_lines++)
    {
      g_auto (GStrv) pair = split_line (at);

      if (pair == NULL)
        return NULL;
      if (first == NULL)
        first = g_strdup (pair[0]);
      n_records += g_str_equal (pair[0], first);
      has_name = has_name || pp_heading_is_name (pair[0], PP_HEADING_POSSIBLE);
    }

  return has_name && n_records > 1 ? g_steal_pointer (&first) : NULL;
}

gboolean
pp_records_read (PpBuilder *builder, const char *text)
{
  g_autofree char *first = find_first_key (text);
  g_auto (PpExamples) strays = { 0 };
  guint start = 1;
  guint line = 1;

  for (const char *at = text; first != NULL && *at != '\0' && pp_builder_is_open (builder);
       at = pp_line_next (at), line++)
    {
      g_auto (GStrv) pair = split_line (at);

      if (pair != NULL && g_str_equal (pair[0], first))
        {
          pp_builder_end_row (builder, start);
          start = line;
        }
      if (pair != NULL)
        pp_builder_put_field (builder, pair[0], pair[1]);
      else if (!pp_line_is_blank (at))
        pp_examples_add_line (&strays, line, at, (gssize) strcspn (at, "\n"));
    }
  pp_builder_end_row (builder, start);
  /* Translators: %s is a list such as: line 3 (“Ada”), line 8 (“Ben”). */
  pp_examples_tell (&strays, builder->table->notices, _ ("Left out as a comment: %s."));

  return first != NULL;
}
