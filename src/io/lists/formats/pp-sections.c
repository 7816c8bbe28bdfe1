/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/lists/formats/pp-sections.h"

#include <glib/gi18n.h>

#include "io/lists/formats/pp-lines.h"
#include "io/lists/pp-cell.h"
#include "io/pp-json.h"

/* Returns: (nullable): the word of “[Rare]” or “[Rare(3)]”, or the rarity of “Rare:” or “## Rare”
 */
static char *
read_heading (const char *line)
{
  gsize length = strcspn (line, "\n");
  gsize start = strspn (line, "#");

  while (length > 0 && g_ascii_isspace (line[length - 1]))
    length--;
  if (length < 3 || length > PP_CELL_MAX_TO_MATCH)
    return NULL;

  if (*line == '[' && line[length - 1] == ']' && strcspn (line + 1, "[]\"{") == length - 2)
    return g_strstrip (g_strndup (line + 1, strcspn (line + 1, "(]")));

  if (line[length - 1] == ':')
    length--;
  else if (start == 0)
    return NULL;

  return pp_cell_is_rarity (line + start, (gssize) (length - start))
             ? g_strstrip (g_strndup (line + start, length - start))
             : NULL;
}

/* Returns: (nullable): the rarity of “Rares”, “**Rare**”, “== Rare ==” or “Rare (12 cards)” */
static char *
read_bare_heading (const char *line)
{
  gsize length = strcspn (line, "(\n");
  g_autofree char *word = NULL;

  if (pp_line_is_blank (line) || length >= PP_CELL_MAX_TO_MATCH ||
      (line[length] == '(' && !g_ascii_isdigit (line[length + 1])))
    return NULL;

  word = g_strstrip (g_strdelimit (g_strndup (line, length), "#*_=-:", ' '));

  return pp_cell_is_tier_heading (word) ? g_steal_pointer (&word) : NULL;
}

/* Since such a heading could be a name, each must open a paragraph, and the first open the list. */
static gboolean
has_bare_headings (const char *text)
{
  guint n_lines = 0;
  guint n_headings = 0;
  gboolean opens_paragraph = TRUE;

  for (const char *at = text; *(at += strspn (at, " \t\n")) != '\0' && n_lines < PP_TABLE_MAX_ROWS;)
    {
      g_autofree char *heading = opens_paragraph ? read_bare_heading (at) : NULL;

      at = pp_line_next (at);
      opens_paragraph = pp_line_is_blank (at);
      n_lines++;
      n_headings += heading != NULL;

      /* A title may come first. */
      if (n_headings == 0 && n_lines > 1)
        return FALSE;
    }

  return n_headings >= 2 && n_headings * 2 <= n_lines;
}

static gboolean
is_block (const char *heading)
{
  return g_ascii_strcasecmp (heading, "Settings") == 0 ||
         g_ascii_strcasecmp (heading, "metadata") == 0 ||
         g_ascii_strcasecmp (heading, "CustomCards") == 0;
}

/* A name may be in brackets too, so one unknown word is no heading. */
static gboolean
has_headings (const char *text)
{
  guint n_lines = 0;
  guint n_headings = 0;
  gboolean is_first = FALSE;

  for (const char *at = text; *(at += strspn (at, " \t\n")) != '\0' && n_lines < PP_TABLE_MAX_ROWS;
       at = pp_line_next (at), n_lines++)
    {
      g_autofree char *heading = read_heading (at);

      if (heading == NULL)
        continue;
      if (n_lines < 20 && (is_block (heading) || pp_cell_is_rarity (heading, -1)))
        return TRUE;

      is_first |= n_lines == 0;
      n_headings++;
    }

  return is_first && n_headings >= 2 && n_headings * 2 <= n_lines;
}

/* Takes the set's name from its settings, and the rarities of the cards that it defines. */
static void
read_block (PpBuilder *builder, GString *block, GHashTable *rarities)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (block->str, block->len);
  g_autoptr (JsonNode) node = pp_json_parse (bytes, PP_TABLE_MAX_SIZE, NULL);
  g_autoptr (GError) error = NULL;
  PpJson root = pp_json_root (node, &error);
  g_autoptr (GRegex) setting =
      g_regex_new ("^name ?= ?(.+)", G_REGEX_MULTILINE | G_REGEX_CASELESS, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  if (node == NULL && builder->table->title == NULL &&
      g_regex_match (setting, block->str, 0, &match))
    builder->table->title = g_match_info_fetch (match, 1);
  else if (node != NULL && JSON_NODE_HOLDS_OBJECT (node))
    g_set_str (&builder->table->title,
               pp_json_string_or (&root, "name", PP_CELL_MAX_TO_MATCH, NULL));
  else
    for (guint i = 0; i < pp_json_length (&root, G_MAXUINT); i++)
      {
        PpJson card = pp_json_item (&root, i);

        if (pp_json_has (&card, "rarity"))
          g_hash_table_insert (rarities,
                               g_strdup (pp_json_string (&card, "name", PP_CELL_MAX_TO_MATCH)),
                               g_strdup (pp_json_string (&card, "rarity", PP_CELL_MAX_TO_MATCH)));
      }

  g_string_truncate (block, 0);
}

/* The rarity that a block gave the card of @entry, which may have a count and a set code. */
static const char *
find_own_rarity (GHashTable *rarities, const char *entry)
{
  g_autofree char *name = g_strndup (entry, strcspn (entry, "\n"));
  const char *start = name + strspn (name, G_CSET_DIGITS);
  const char *rarity = g_hash_table_lookup (rarities, g_strchomp (name));
  char *code = g_strrstr (name, " (");

  start += strspn (start, "x ");
  if (rarity == NULL)
    rarity = g_hash_table_lookup (rarities, start);
  if (rarity == NULL && code != NULL)
    {
      *code = '\0';
      rarity = g_hash_table_lookup (rarities, start);
    }

  return rarity;
}

/* Headings of which none is a rarity are only the parts of a deck. */
static void
settle_headings (PpTable *table, GHashTable *rarities, const PpExamples *headings)
{
  gboolean has_rarity = FALSE;

  for (guint i = 0; i < table->rows->len; i++)
    {
      GStrv row = pp_table_get_row (table, i)->cells;
      const char *own =
          g_hash_table_size (rarities) > 0 ? find_own_rarity (rarities, row[0]) : NULL;

      if (own != NULL && row[1] != NULL && !pp_cell_is_rarity (row[1], -1))
        g_set_str (&row[1], own);
      has_rarity = has_rarity || (row[1] != NULL && pp_cell_may_be_rarity (row[1]));
    }

  for (guint i = 0; i < table->rows->len && !has_rarity; i++)
    g_clear_pointer (&pp_table_get_row (table, i)->cells[1], g_free);
  if (!has_rarity)
    /* Translators: %s is a list such as: line 3 (“Ada”), line 8 (“Ben”). */
    pp_examples_tell (headings, table->notices, _ ("Left out as the heading of a section: %s."));
  if (table->rows->len > 0)
    pp_table_give_header (table, (const char *[]){ "Name", has_rarity ? "Rarity" : NULL, NULL });
}

static void
put_entry (PpBuilder *builder, const char *entry, const char *heading, guint line)
{
  entry += pp_line_measure_marker (entry);
  pp_builder_put (builder, 0, entry, (gssize) strcspn (entry, "\n"));
  if (builder->cells->len > 0 && heading != NULL)
    pp_builder_put (builder, 1, heading, -1);
  pp_builder_end_row (builder, line);
}

gboolean
pp_sections_read (PpBuilder *builder, const char *text)
{
  g_autoptr (GHashTable) rarities = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GString) block = g_string_new (NULL);
  g_auto (PpExamples) headings = { 0 };
  g_auto (PpExamples) comments = { 0 };
  PpTable *table = builder->table;
  g_autofree char *heading = NULL;
  gboolean is_bare = !has_headings (text);
  gboolean opens_paragraph = TRUE;
  guint line = 1;

  if (is_bare && !has_bare_headings (text))
    return FALSE;

  for (const char *at = text; *at != '\0' && pp_builder_is_open (builder);
       at = pp_line_next (at), line++)
    {
      const char *entry = at + strspn (at, " \t");
      char *found = is_bare && opens_paragraph ? read_bare_heading (entry) : read_heading (entry);

      opens_paragraph = pp_line_is_blank (entry);
      if (found != NULL)
        {
          if (block->len > 0)
            read_block (builder, block, rarities);
          g_free (heading);
          heading = found;
          pp_examples_add_line (&headings, line, found, -1);
        }
      else if (heading != NULL && is_block (heading))
        g_string_append_len (block, at, pp_line_next (at) - at);
      else if (pp_line_is_comment (entry))
        pp_examples_add_line (&comments, line, entry, (gssize) strcspn (entry, "\n"));
      else
        put_entry (builder, entry, heading, line);
    }

  if (block->len > 0)
    read_block (builder, block, rarities);

  /* One line above the first heading is the list's title. */
  if (table->rows->len > 1 && pp_table_get_row (table, 0)->cells[1] == NULL &&
      pp_table_get_row (table, 1)->cells[1] != NULL)
    {
      pp_table_take_title (table, pp_table_get_cell (table, 0, 0));
      g_array_remove_index (table->rows, 0);
    }

  /* Translators: %s is a list such as: line 3 (“Ada”), line 8 (“Ben”). */
  pp_examples_tell (&comments, table->notices, _ ("Left out as a comment: %s."));
  settle_headings (table, rarities, &headings);
  table->is_typed = TRUE;

  return TRUE;
}
