/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/share/pp-list-export.h"

#include <string.h>

#include "core/games/pp-quiz-own.h"
#include "io/pp-design-json.h"
#include "io/share/pp-field-heading.h"

/* Without it, spreadsheets take UTF-8 for the system's old encoding. */
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

/* A cell that only looks guarded is guarded too, so that taking one apostrophe off is always right.
 */
static gboolean
needs_guard (const char *cell)
{
  char first = cell[strspn (cell, "'")];

  return first != '\0' && strchr ("=+-@", first) != NULL;
}

/* Every separator is quoted, since a spreadsheet splits at the one that its region uses. */
static void
append_cell (GString *text, const char *cell, const char *end)
{
  const char *quote = cell != NULL && strpbrk (cell, "\",;|\t\r\n") != NULL ? "\"" : "";

  g_string_append (text, quote);
  if (cell != NULL && needs_guard (cell))
    g_string_append_c (text, '\'');
  for (const char *at = cell; at != NULL && *at != '\0'; at++)
    {
      if (*at == '"')
        g_string_append_c (text, '"');
      g_string_append_c (text, *at);
    }
  g_string_append (text, quote);
  g_string_append (text, end);
}

static const char *
get_rarity_word (const PpSetDraft *draft, const PpCardRow *row)
{
  return draft->every_tier ? "all" : pp_rarity_get_id (row->rarity);
}

static gboolean
has_own_tiers (const PpSetDraft *draft)
{
  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    if (draft->design.tiers[tier].name != NULL || draft->design.tiers[tier].color != 0)
      return TRUE;

  return FALSE;
}

static gboolean
has_values (const PpSetDraft *draft)
{
  for (guint i = 0; i < draft->rows->len; i++)
    if (((const PpCardRow *) draft->rows->pdata[i])->copies > 1)
      return TRUE;

  return draft->design.n_fields > 0 || pp_set_draft_has_quiz (draft);
}

/* Returns: (transfer full): a line for the tier of the row at @index. The first row has the tiers
 *   that no row is of, too. */
static char *
describe_tiers (const PpSetDraft *draft, guint index)
{
  GString *lines = g_string_new (NULL);
  gboolean is_told_elsewhere[PP_N_RARITIES] = { FALSE };

  for (guint i = 1; index == 0 && i < draft->rows->len; i++)
    is_told_elsewhere[((const PpCardRow *) draft->rows->pdata[i])->rarity] = TRUE;

  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    {
      const PpOwnTier *own = &draft->design.tiers[tier];
      gboolean is_told = tier == ((const PpCardRow *) draft->rows->pdata[index])->rarity ||
                         (index == 0 && !is_told_elsewhere[tier]);

      if (!is_told || (own->name == NULL && own->color == 0))
        continue;

      g_string_append_printf (lines, "%s%s:", lines->len > 0 ? "\n" : "", pp_rarity_get_id (tier));
      if (own->name != NULL)
        g_string_append_printf (lines, " [%s]", own->name);
      if (own->color != 0)
        g_string_append_printf (lines, " #%06x", own->color);
    }

  return g_string_free_and_steal (lines);
}

static void
append_extra_headings (GString *text, const PpSetDraft *draft, const char *separator)
{
  for (guint i = 0; i < draft->design.n_fields; i++)
    {
      g_autofree char *heading = pp_field_heading_dup_exact (draft, i);

      append_cell (g_string_append (text, separator), heading, "");
    }

  append_cell (g_string_append (text, separator), PP_LIST_EXPORT_COPIES, "");
  if (has_own_tiers (draft))
    append_cell (g_string_append (text, separator), PP_LIST_EXPORT_TIERS, "");
}

static void
append_extras (GString *text, const PpSetDraft *draft, guint index, const char *separator)
{
  const PpCardRow *row = draft->rows->pdata[index];
  g_autofree char *tiers = has_own_tiers (draft) ? describe_tiers (draft, index) : NULL;

  for (guint i = 0; i < draft->design.n_fields; i++)
    append_cell (g_string_append (text, separator), row->fields[i], "");

  g_string_append_printf (text, "%s%u", separator, MAX (row->copies, 1));
  if (tiers != NULL)
    append_cell (g_string_append (text, separator), tiers, "");
}

static void
append_quiz_headings (GString *text, const char *separator)
{
  for (guint i = 0; i < PP_N_PARTS; i++)
    g_string_append_printf (text, "%s" PP_LIST_EXPORT_QUIZ "%s", separator, pp_part_keys[i]);
}

/* A list that lacks the line of text must spell out an answer that is taken from it. */
static void
append_quiz (GString *text, const PpCardRow *row, const char *separator, gboolean has_text)
{
  for (guint i = 0; i < PP_N_PARTS; i++)
    append_cell (g_string_append (text, separator),
                 i == PP_PART_ANSWER && !has_text ? pp_card_row_get_answer (row) : row->quiz[i],
                 "");
}

GBytes *
pp_list_export_csv (const PpSetDraft *draft)
{
  GString *text = g_string_new (BYTE_ORDER_MARK PP_LIST_EXPORT_HEADER);
  gboolean has_extras = has_values (draft) || has_own_tiers (draft);
  gboolean has_quiz = pp_set_draft_has_quiz (draft);

  if (has_extras)
    append_extra_headings (text, draft, ",");
  if (has_quiz)
    append_quiz_headings (text, ",");
  g_string_append (text, "\r\n");

  for (guint i = 0; i < draft->rows->len; i++)
    {
      const PpCardRow *row = draft->rows->pdata[i];

      append_cell (text, row->id, ",");
      append_cell (text, row->name, ",");
      append_cell (text, get_rarity_word (draft, row), ",");
      append_cell (text, row->text, ",");
      append_cell (text, row->source_rarity, "");
      if (has_extras)
        append_extras (text, draft, i, ",");
      if (has_quiz)
        append_quiz (text, row, ",", TRUE);
      g_string_append (text, "\r\n");
    }

  return g_string_free_to_bytes (text);
}

GBytes *
pp_list_export_text (const PpSetDraft *draft)
{
  GString *text = g_string_new (NULL);
  /* Scripts have long read a built-in set as pairs. */
  gboolean has_extras = draft->kind != PP_SET_BUILT_IN && has_values (draft);
  gboolean has_quiz = pp_set_draft_has_quiz (draft);

  if (has_extras)
    {
      append_extra_headings (g_string_append (text, "name|rarity"), draft, "|");
      if (has_quiz)
        append_quiz_headings (text, "|");
      g_string_append_c (text, '\n');
    }

  for (guint i = 0; i < draft->rows->len; i++)
    {
      const PpCardRow *row = draft->rows->pdata[i];

      append_cell (text, row->name, "|");
      append_cell (text, get_rarity_word (draft, row), "");
      if (has_extras)
        append_extras (text, draft, i, "|");
      if (has_quiz)
        append_quiz (text, row, "|", FALSE);
      g_string_append_c (text, '\n');
    }

  return g_string_free_to_bytes (text);
}

GBytes *
pp_list_export_table (GPtrArray *rows)
{
  GString *text = g_string_new (BYTE_ORDER_MARK);

  for (guint i = 0; i < rows->len; i++)
    for (char **cell = rows->pdata[i]; *cell != NULL; cell++)
      append_cell (text, *cell, cell[1] != NULL ? "," : "\r\n");

  return g_string_free_to_bytes (text);
}
