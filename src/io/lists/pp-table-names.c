/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

/* Lists that are typed a card a line: with bullets, with counts, or under headings. */

#include "io/lists/pp-table-private.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/pp-name.h"
#include "io/lists/pp-heading.h"
#include "io/pp-json.h"

/* No heading or name is longer, and the bound keeps the patterns quick. */
#define MAX_LINE 1000

static const char *
next_line (const char *line)
{
  line += strcspn (line, "\n");

  return *line != '\0' ? line + 1 : line;
}

static gsize
measure_marker (const char *line)
{
  static const char *const bullets[] = { "- [ ]", "- [x]", "-", "*", "+", "•", "◦",     "▪",
                                         "‣",     "·",     "●", "–", "—", "☐", "\uf0b7" };
  gsize length = strspn (line, "0123456789");

  if (length > 0)
    length = line[length] == '.' || line[length] == ')' ? length + 1 : 0;
  for (gsize i = 0; i < G_N_ELEMENTS (bullets) && length == 0; i++)
    if (*line == *bullets[i] && pp_table_starts_with (line, bullets[i]))
      length = strlen (bullets[i]);

  if (length > 0 && (line[length] == ' ' || line[length] == '\t'))
    return length + 1;

  return pp_table_starts_with (line, "・") || pp_table_starts_with (line, "•") ? strlen ("•") : 0;
}

/* Blanks out the first line if it is the only one without a bullet, and is no header. */
static void
take_title (PpTableBuilder *builder, char *text)
{
  char *start = text + strspn (text, " \t\n");
  gsize length = strcspn (start, "\t|;,\n");
  g_autofree char *title = g_strstrip (g_strndup (start, length));

  if (start[length] != '\n' || length > PP_MAX_NAME || measure_marker (start) > 0 ||
      *title == '#' || g_str_has_suffix (title, ":") ||
      pp_heading_read (title).kind == PP_HEADING_CERTAIN)
    return;

  memset (start, ' ', length);
  g_set_str (&builder->table->title, title);
  /* Translators: %s is a name or a heading from a list. */
  pp_table_builder_note (builder, _ ("“%s”, above the list, was taken as the title."), title);
}

void
pp_table_strip_markers (PpTableBuilder *builder, char *text)
{
  guint n_lines = 0;
  guint n_marked = 0;

  for (const char *at = text; *(at += strspn (at, " \t\n")) != '\0'; at = next_line (at))
    {
      if (++n_lines > 2 * PP_TABLE_MAX_ROWS)
        return;
      n_marked += measure_marker (at) > 0;
    }

  if (n_marked < 2 || n_marked * 3 < n_lines * 2)
    return;

  if (n_marked >= PP_MIN_CARDS && n_marked + 1 == n_lines)
    take_title (builder, text);
  for (char *at = text; *(at += strspn (at, " \t\n")) != '\0'; at += strcspn (at, "\n"))
    memset (at, ' ', measure_marker (at));

  pp_table_builder_note (builder, _ ("The bullets or numbers before the names were left out."));
}

/* Returns: the length of the “4 ” or “4x ” before a name */
static gsize
measure_count (const char *name)
{
  gsize length = strspn (name, "0123456789");

  if (length == 0 || length > 3)
    return 0;

  length += name[length] == 'x';

  return name[length] == ' ' && !pp_table_starts_with (name + length, " of ")
             ? length + strspn (name + length, " ")
             : 0;
}

/* As in “4 Lantern Moth (ABC) 12”. */
static void
strip_counts (PpTableBuilder *builder)
{
  GPtrArray *rows = builder->table->rows;
  g_autoptr (GRegex) printing =
      g_regex_new (" \\([A-Z0-9]{2,6}\\)( [\\w★-]*\\d[\\w★]*)?( \\*?F\\*?)?$", 0, 0, NULL);
  guint n_counted = 0;
  gboolean is_counted;
  gboolean has_changed = FALSE;

  for (guint i = 0; i < rows->len; i++)
    n_counted += measure_count (*(GStrv) rows->pdata[i]) > 0;
  is_counted = n_counted >= 2 && n_counted * 10 >= rows->len * 9;

  for (guint i = 0; i < rows->len; i++)
    {
      char *name = *(GStrv) rows->pdata[i];
      gsize count = is_counted ? measure_count (name) : 0;
      g_autoptr (GMatchInfo) match = NULL;
      int start;

      memmove (name, name + count, strlen (name + count) + 1);
      has_changed |= count > 0;
      if (strchr (name, '(') != NULL && strlen (name) < MAX_LINE &&
          g_regex_match (printing, name, 0, &match) &&
          (is_counted || g_match_info_get_match_count (match) > 1) &&
          g_match_info_fetch_pos (match, 0, &start, NULL))
        {
          name[start] = '\0';
          has_changed = TRUE;
        }
    }

  if (has_changed)
    pp_table_builder_note (
        builder, _ ("Counts and set codes were left out of the names. Each line is one card."));
}

/* Returns: (nullable): the name and rarity of “Owl (rare)”, “Owl - rare” or “Owl: rare” */
static GStrv
split_suffix (GRegex *suffix, const char *line)
{
  g_autoptr (GMatchInfo) match = NULL;
  GStrv row;

  if (strlen (line) >= MAX_LINE || !g_regex_match (suffix, line, 0, &match))
    return NULL;

  row = g_new0 (char *, 3);
  row[0] = g_match_info_fetch (match, 1);
  row[1] = g_match_info_fetch (match, 2);
  if (!pp_table_is_rarity (row[1], -1))
    g_clear_pointer (&row, g_strfreev);

  return row;
}

static void
split_suffixes (PpTableBuilder *builder)
{
  GPtrArray *rows = builder->table->rows;
  g_autoptr (GRegex) suffix =
      g_regex_new ("^(.*\\S)(?| +\\((.+)\\)| +\\[(.+)\\]| +[-–—=] +(.+)|: +(.+))$", 0, 0, NULL);
  guint n_tried = MIN (rows->len, 200);
  guint n_split = 0;

  for (guint i = 0; i < n_tried; i++)
    {
      g_auto (GStrv) row = split_suffix (suffix, *(GStrv) rows->pdata[i]);

      n_split += row != NULL;
    }

  for (guint i = 0; i < rows->len && n_split * 2 > n_tried; i++)
    {
      GStrv row = split_suffix (suffix, *(GStrv) rows->pdata[i]);

      if (row != NULL)
        {
          g_strfreev (rows->pdata[i]);
          rows->pdata[i] = row;
        }
    }
}

void
pp_table_tidy_names (PpTableBuilder *builder)
{
  if (builder->error != NULL)
    return;

  strip_counts (builder);
  split_suffixes (builder);
}

/* Returns: (nullable): the word of “[Rare]” or “[Rare(3)]”, or the rarity of “Rare:” or “## Rare”
 */
static char *
read_heading (const char *line)
{
  gsize length = strcspn (line, "\n");
  gsize start = strspn (line, "#");

  while (length > 0 && g_ascii_isspace (line[length - 1]))
    length--;
  if (length < 3 || length > MAX_LINE)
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
       at = next_line (at), n_lines++)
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
    g_set_str (&builder->table->title, pp_json_string_or (&root, "name", MAX_LINE, NULL));
  else
    for (guint i = 0; i < pp_json_length (&root, G_MAXUINT); i++)
      {
        PpJson card = pp_json_item (&root, i);

        if (pp_json_has (&card, "rarity"))
          g_hash_table_insert (rarities, g_strdup (pp_json_string (&card, "name", MAX_LINE)),
                               g_strdup (pp_json_string (&card, "rarity", MAX_LINE)));
      }

  g_string_truncate (block, 0);
}

static void
put_entry (PpTableBuilder *builder, const char *entry, const char *heading, guint line)
{
  if (pp_table_starts_with (entry, "# ") || pp_table_starts_with (entry, "//"))
    return;

  entry += measure_marker (entry);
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
  guint line = 1;

  if (!has_headings (text))
    return FALSE;

  for (const char *at = text; *at != '\0' && builder->error == NULL; at = next_line (at), line++)
    {
      const char *entry = at + strspn (at, " \t");
      char *found = read_heading (entry);

      if (found != NULL)
        {
          if (block->len > 0)
            read_block (builder, block, rarities);
          g_free (heading);
          heading = found;
        }
      else if (heading != NULL && is_block (heading))
        g_string_append_len (block, at, next_line (at) - at);
      else
        put_entry (builder, entry, heading, line);
    }

  if (block->len > 0)
    read_block (builder, block, rarities);

  /* One line above the first heading is the list's title. */
  if (builder->table->rows->len > 1 && ((GStrv) builder->table->rows->pdata[0])[1] == NULL &&
      ((GStrv) builder->table->rows->pdata[1])[1] != NULL)
    {
      g_set_str (&builder->table->title, *(GStrv) builder->table->rows->pdata[0]);
      /* Translators: %s is a name or a heading from a list. */
      pp_table_builder_note (builder, _ ("“%s”, above the first heading, was taken as the title."),
                             builder->table->title);
      g_ptr_array_remove_index (builder->table->rows, 0);
      g_array_remove_index (builder->table->lines, 0);
    }

  strip_counts (builder);
  apply_rarities (builder->table->rows, rarities);
  if (builder->table->rows->len > 0)
    pp_table_builder_name_columns (builder);

  return TRUE;
}
