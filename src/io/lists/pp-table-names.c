/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

/* Lists that are typed a card a line: with bullets, counts or a rarity beside each name. */

#include "io/lists/pp-table-private.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/cards/pp-rarity-guess.h"
#include "core/pp-name.h"
#include "io/lists/pp-heading.h"

/* Enough rows to tell how a list is written. */
#define ROWS_TO_SAMPLE 200

/* Returns: the length of the “12.”, “12)” or “12/102” that starts with @n_digits of @line, or 0 */
static gsize
measure_numbering (const char *line, gsize n_digits)
{
  const char *end = line + n_digits;
  gsize n_total = *end == '/' ? strspn (end + 1, "0123456789") : 0;

  if (n_total > 0 && end[n_total + 1] == ' ')
    return n_digits + 1 + n_total;

  return *end == '.' || *end == ')' ? n_digits + 1 : 0;
}

gsize
pp_table_measure_marker (const char *line)
{
  static const char *const bullets[] = { "- [ ]", "- [x]", "-", "*", "+", "•", "◦",     "▪",
                                         "‣",     "·",     "●", "–", "—", "☐", "\uf0b7" };
  gsize length = strspn (line, "0123456789");

  if (length > 0)
    length = measure_numbering (line, length);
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

  if (start[length] != '\n' || length > PP_MAX_NAME || pp_table_measure_marker (start) > 0 ||
      *title == '#' || g_str_has_suffix (title, ":") ||
      pp_heading_read (title).kind == PP_HEADING_CERTAIN)
    return;

  memset (start, ' ', length);
  pp_table_builder_take_title (builder, title);
}

void
pp_table_strip_markers (PpTableBuilder *builder, char *text)
{
  guint n_lines = 0;
  guint n_marked = 0;

  for (const char *at = text; *(at += strspn (at, " \t\n")) != '\0'; at = pp_table_next_line (at))
    {
      if (++n_lines > 2 * PP_TABLE_MAX_ROWS)
        return;
      n_marked += pp_table_measure_marker (at) > 0;
    }

  if (n_marked < 2 || n_marked * 3 < n_lines * 2)
    return;

  if (n_marked >= PP_MIN_CARDS && n_marked + 1 == n_lines)
    take_title (builder, text);
  for (char *at = text; *(at += strspn (at, " \t\n")) != '\0'; at += strcspn (at, "\n"))
    memset (at, ' ', pp_table_measure_marker (at));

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

static gboolean
is_deck_section (const char *line)
{
  static const char *const sections[] = { "deck",       "main deck", "mainboard", "sideboard",
                                          "maybeboard", "commander", "companion", NULL };
  g_autofree char *word = g_strchomp (g_strdelimit (g_ascii_strdown (line, -1), ":", ' '));

  return g_strv_contains (sections, word);
}

static void
drop_deck_sections (PpTableBuilder *builder)
{
  PpTable *table = builder->table;
  guint n_kept = 0;

  for (guint i = 0; i < table->rows->len; i++)
    {
      GStrv row = g_steal_pointer (&table->rows->pdata[i]);

      if (is_deck_section (*row))
        {
          g_strfreev (row);
          continue;
        }

      g_array_index (table->lines, guint, n_kept) = g_array_index (table->lines, guint, i);
      table->rows->pdata[n_kept++] = row;
    }

  if (n_kept < table->rows->len)
    pp_table_builder_note (builder, _ ("Headings such as “Deck” and “Sideboard” were left out."));

  g_ptr_array_set_size (table->rows, (int) n_kept);
  g_array_set_size (table->lines, n_kept);
}

/* Whether nearly every name has a count before it, as in a deck list. */
static gboolean
has_counts (const GPtrArray *rows)
{
  guint n_counted = 0;
  guint n_names = 0;

  for (guint i = 0; i < rows->len; i++)
    {
      n_counted += measure_count (*(GStrv) rows->pdata[i]) > 0;
      n_names += !is_deck_section (*(GStrv) rows->pdata[i]);
    }

  return n_counted >= 2 && n_counted * 10 >= n_names * 9;
}

void
pp_table_strip_counts (PpTableBuilder *builder)
{
  GPtrArray *rows = builder->table->rows;
  g_autoptr (GRegex) printing =
      g_regex_new (" \\([A-Z0-9]{2,6}\\)( [\\w★-]*\\d[\\w★]*)?( \\*?F\\*?)?$", 0, 0, NULL);
  gboolean is_counted = has_counts (rows);
  gboolean has_changed = FALSE;

  if (is_counted)
    drop_deck_sections (builder);

  for (guint i = 0; i < rows->len; i++)
    {
      char *name = *(GStrv) rows->pdata[i];
      gsize count = is_counted ? measure_count (name) : 0;
      g_autoptr (GMatchInfo) match = NULL;
      int start;

      memmove (name, name + count, strlen (name + count) + 1);
      has_changed |= count > 0;
      if (strchr (name, '(') != NULL && strlen (name) < PP_TABLE_MAX_LINE &&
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

/* The ways to write a rarity beside a name. A code such as R counts only between brackets. */
static const struct
{
  const char *pattern;
  PpRarityLook least_look;
} affixes[] = {
  { "^(?<name>.*\\S)(?| +\\((?<rarity>.+)\\)| +\\[(?<rarity>.+)\\]| +[-–—=] +(?<rarity>.+)|: "
    "+(?<rarity>.+))$",
    PP_RARITY_LOOK_WORD },
  { "^(?<name>.*\\S) +[([](?<rarity>[^][()]+)[])]$", PP_RARITY_LOOK_CODE },
  { "^[([](?<rarity>[^][()]+)[])] +(?<name>.+)$", PP_RARITY_LOOK_CODE },
};

/* Returns: (nullable): the name and the rarity on @line */
static GStrv
split_affix (GRegex *affix, PpRarityLook least_look, const char *line)
{
  g_autoptr (GMatchInfo) match = NULL;
  GStrv row;

  if (strlen (line) >= PP_TABLE_MAX_LINE || !g_regex_match (affix, line, 0, &match))
    return NULL;

  row = g_new0 (char *, 3);
  row[0] = g_match_info_fetch_named (match, "name");
  row[1] = g_strstrip (g_match_info_fetch_named (match, "rarity"));
  if (pp_rarity_get_look (row[1]) < least_look)
    g_clear_pointer (&row, g_strfreev);

  return row;
}

/* Returns: whether most of @rows fit @pattern, and so were split by it */
static gboolean
split_affixes (GPtrArray *rows, const char *pattern, PpRarityLook least_look)
{
  g_autoptr (GRegex) affix = g_regex_new (pattern, 0, 0, NULL);
  guint n_tried = MIN (rows->len, ROWS_TO_SAMPLE);
  guint n_split = 0;

  for (guint i = 0; i < n_tried; i++)
    {
      g_auto (GStrv) row = split_affix (affix, least_look, *(GStrv) rows->pdata[i]);

      n_split += row != NULL;
    }

  if (n_split * 2 <= n_tried)
    return FALSE;

  for (guint i = 0; i < rows->len; i++)
    {
      GStrv row = split_affix (affix, least_look, *(GStrv) rows->pdata[i]);

      if (row != NULL)
        {
          g_strfreev (rows->pdata[i]);
          rows->pdata[i] = row;
        }
    }

  return TRUE;
}

void
pp_table_tidy_names (PpTableBuilder *builder)
{
  if (builder->error != NULL)
    return;

  pp_table_strip_counts (builder);

  for (gsize i = 0; i < G_N_ELEMENTS (affixes); i++)
    if (split_affixes (builder->table->rows, affixes[i].pattern, affixes[i].least_look))
      break;
}

gboolean
pp_table_tab_aligned_columns (char *text)
{
  guint n_lines = 0;
  guint n_spaced = 0;
  gboolean is_padded = FALSE;

  for (const char *at = text; *(at += strspn (at, " \n")) != '\0' && n_lines < ROWS_TO_SAMPLE;
       at = pp_table_next_line (at), n_lines++)
    {
      const char *gap = g_strstr_len (at, (gssize) strcspn (at, "\n"), "  ");

      if (gap == NULL || pp_table_is_line_end (gap))
        continue;

      n_spaced++;
      is_padded |= gap[2] == ' ';
    }

  /* Two spaces on every line may be only a habit of typing. */
  if (!is_padded || n_spaced < PP_MIN_CARDS || n_spaced * 5 < n_lines * 4)
    return FALSE;

  for (char *at = text; *(at += strspn (at, " \n")) != '\0';)
    {
      at += strcspn (at, " \n");
      if (at[0] == ' ' && at[1] == ' ')
        *at++ = '\t';
    }

  return TRUE;
}
