/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

/* Lists whose cards stand under headings, which give them their rarity. */

#include "io/lists/pp-table-private.h"

#include <glib/gi18n.h>
#include <string.h>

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
  if (length < 3 || length > PP_TABLE_MAX_LINE)
    return NULL;

  if (*line == '[' && line[length - 1] == ']' && strcspn (line + 1, "[]\"{") == length - 2)
    return g_strstrip (g_strndup (line + 1, strcspn (line + 1, "(]")));

  if (line[length - 1] == ':')
    length--;
  else if (start == 0)
    return NULL;

  return pp_table_is_rarity (line + start, (gssize) (length - start))
             ? g_strstrip (g_strndup (line + start, length - start))
             : NULL;
}

/* Returns: (nullable): the rarity of “Rares”, “**Rare**”, “== Rare ==” or “Rare (12 cards)” */
static char *
read_bare_heading (const char *line)
{
  gsize length = strcspn (line, "(\n");
  g_autofree char *word = NULL;

  if (pp_table_is_line_end (line) || length >= PP_TABLE_MAX_LINE ||
      (line[length] == '(' && !g_ascii_isdigit (line[length + 1])))
    return NULL;

  word = g_strstrip (g_strdelimit (g_strndup (line, length), "#*_=-:", ' '));

  return pp_table_is_tier_heading (word) ? g_steal_pointer (&word) : NULL;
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

      at = pp_table_next_line (at);
      opens_paragraph = pp_table_is_line_end (at);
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
       at = pp_table_next_line (at), n_lines++)
    {
      g_autofree char *heading = read_heading (at);

      if (heading == NULL)
        continue;
      if (n_lines < 20 && (is_block (heading) || pp_table_is_rarity (heading, -1)))
        return TRUE;

      is_first |= n_lines == 0;
      n_headings++;
    }

  return is_first && n_headings >= 2 && n_headings * 2 <= n_lines;
}

/* Takes the set's name from its settings, and the rarities of the cards that it defines. */
static void
read_block (PpTableBuilder *builder, GString *block, GHashTable *rarities)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (block->str, block->len);
  g_autoptr (JsonNode) node = pp_json_parse (bytes, PP_TABLE_MAX_SIZE, NULL);
  g_autoptr (GError) error = NULL;
  PpJson root = pp_json_root (node, &error);

  if (node != NULL && JSON_NODE_HOLDS_OBJECT (node))
    g_set_str (&builder->table->title, pp_json_string_or (&root, "name", PP_TABLE_MAX_LINE, NULL));
  else
    for (guint i = 0; i < pp_json_length (&root, G_MAXUINT); i++)
      {
        PpJson card = pp_json_item (&root, i);

        if (pp_json_has (&card, "rarity"))
          g_hash_table_insert (rarities,
                               g_strdup (pp_json_string (&card, "name", PP_TABLE_MAX_LINE)),
                               g_strdup (pp_json_string (&card, "rarity", PP_TABLE_MAX_LINE)));
      }

  g_string_truncate (block, 0);
}

static void
put_entry (PpTableBuilder *builder, const char *entry, const char *heading, guint line)
{
  if (pp_table_starts_with (entry, "# ") || pp_table_starts_with (entry, "//"))
    return;

  entry += pp_table_measure_marker (entry);
  pp_table_builder_put (builder, 0, entry, (gssize) strcspn (entry, "\n"));
  if (builder->cells->len > 0 && heading != NULL)
    pp_table_builder_put (builder, 1, heading, -1);
  pp_table_builder_end_row (builder, line);
}

static void
apply_rarities (GPtrArray *rows, GHashTable *rarities)
{
  for (guint i = 0; i < rows->len; i++)
    {
      GStrv row = rows->pdata[i];
      const char *rarity = g_hash_table_lookup (rarities, row[0]);

      if (rarity != NULL && row[1] != NULL && !pp_table_is_rarity (row[1], -1))
        g_set_str (&row[1], rarity);
    }
}

gboolean
pp_table_read_headings (PpTableBuilder *builder, const char *text)
{
  g_autoptr (GHashTable) rarities = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GString) block = g_string_new (NULL);
  g_autofree char *heading = NULL;
  gboolean is_bare = !has_headings (text);
  gboolean opens_paragraph = TRUE;
  guint line = 1;

  if (is_bare && !has_bare_headings (text))
    return FALSE;

  for (const char *at = text; *at != '\0' && builder->error == NULL;
       at = pp_table_next_line (at), line++)
    {
      const char *entry = at + strspn (at, " \t");
      char *found = is_bare && opens_paragraph ? read_bare_heading (entry) : read_heading (entry);

      opens_paragraph = pp_table_is_line_end (entry);
      if (found != NULL)
        {
          if (block->len > 0)
            read_block (builder, block, rarities);
          g_free (heading);
          heading = found;
        }
      else if (heading != NULL && is_block (heading))
        g_string_append_len (block, at, pp_table_next_line (at) - at);
      else
        put_entry (builder, entry, heading, line);
    }

  if (block->len > 0)
    read_block (builder, block, rarities);

  /* One line above the first heading is the list's title. */
  if (builder->table->rows->len > 1 && ((GStrv) builder->table->rows->pdata[0])[1] == NULL &&
      ((GStrv) builder->table->rows->pdata[1])[1] != NULL)
    {
      pp_table_builder_take_title (builder, *(GStrv) builder->table->rows->pdata[0]);
      g_ptr_array_remove_index (builder->table->rows, 0);
      g_array_remove_index (builder->table->lines, 0);
    }

  pp_table_strip_counts (builder);
  apply_rarities (builder->table->rows, rarities);
  if (builder->table->rows->len > 0)
    pp_table_builder_name_columns (builder);

  return TRUE;
}
