/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/lists/formats/pp-lines.h"

#include <glib/gi18n.h>

#include "core/pp-name.h"
#include "io/lists/pp-heading.h"

/* Enough lines to tell how a list is written. */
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
pp_line_measure_marker (const char *line)
{
  static const char *const bullets[] = { "- [ ]", "- [x]", "-", "*", "+", "•", "◦",     "▪",
                                         "‣",     "·",     "●", "–", "—", "☐", "\uf0b7" };
  gsize length = strspn (line, "0123456789");

  if (length > 0)
    length = measure_numbering (line, length);
  for (gsize i = 0; i < G_N_ELEMENTS (bullets) && length == 0; i++)
    if (*line == *bullets[i] && pp_line_starts_with (line, bullets[i]))
      length = strlen (bullets[i]);

  if (length > 0 && (line[length] == ' ' || line[length] == '\t'))
    return length + 1;

  return pp_line_starts_with (line, "・") || pp_line_starts_with (line, "•") ? strlen ("•") : 0;
}

gboolean
pp_line_is_comment (const char *line)
{
  line += strspn (line, " ");
  if (*line != '#')
    return pp_line_starts_with (line, "//");

  /* A heading of its own, a number, a colour or a spreadsheet's error. */
  return strchr (",;|\t", line[1 + strspn (line + 1, " ")]) == NULL
             ? !g_ascii_isdigit (line[1]) && strspn (line + 1, "0123456789abcdefABCDEF") != 6 &&
                   !pp_line_starts_with (line, "#N/A") && !pp_line_starts_with (line, "#REF!")
             : line[1 + strspn (line + 1, " ")] == '\0';
}

gboolean
pp_lines_have_comments (const char *text)
{
  guint n_others = 0;
  guint n_tags = 0;

  for (const char *at = text; *(at += strspn (at, " \n")) != '\0' && n_others < ROWS_TO_SAMPLE;
       at = pp_line_next (at))
    if (!pp_line_is_comment (at))
      n_others++;
    else
      n_tags += *at == '#' && g_unichar_isalpha (g_utf8_get_char (at + 1));

  return n_others > n_tags;
}

/* Blanks out the first line if it is the only one without a bullet, and is no header. */
static void
take_title (PpTable *table, char *text)
{
  char *start = text + strspn (text, " \t\n");
  gsize length = strcspn (start, "\t|;,\n");
  g_autofree char *title = g_strstrip (g_strndup (start, length));

  if (start[length] != '\n' || length > PP_MAX_NAME || pp_line_measure_marker (start) > 0 ||
      *title == '#' || g_str_has_suffix (title, ":") ||
      pp_heading_read (title).kind == PP_HEADING_CERTAIN)
    return;

  memset (start, ' ', length);
  pp_table_take_title (table, title);
}

void
pp_lines_strip_markers (PpTable *table, char *text)
{
  guint n_lines = 0;
  guint n_marked = 0;

  for (const char *at = text; *(at += strspn (at, " \t\n")) != '\0'; at = pp_line_next (at))
    {
      n_lines += !pp_line_is_comment (at);
      if (n_lines > 2 * PP_TABLE_MAX_ROWS)
        return;
      n_marked += pp_line_measure_marker (at) > 0;
    }

  if (n_marked < 2 || n_marked * 3 < n_lines * 2)
    return;

  if (n_marked >= PP_MIN_CARDS && n_marked + 1 == n_lines)
    take_title (table, text);
  for (char *at = text; *(at += strspn (at, " \t\n")) != '\0'; at += strcspn (at, "\n"))
    memset (at, ' ', pp_line_measure_marker (at));

  pp_notices_add (table->notices, _ ("The bullets or numbers before the names were left out."));
}

gboolean
pp_lines_tab_aligned_columns (char *text)
{
  guint n_lines = 0;
  guint n_spaced = 0;
  gboolean is_padded = FALSE;

  for (const char *at = text; *(at += strspn (at, " \n")) != '\0' && n_lines < ROWS_TO_SAMPLE;
       at = pp_line_next (at), n_lines++)
    {
      const char *gap = g_strstr_len (at, (gssize) strcspn (at, "\n"), "  ");

      if (gap == NULL || pp_line_is_blank (gap))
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
