/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/share/pp-list-export.h"

#include <string.h>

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

GBytes *
pp_list_export_csv (const PpSetDraft *draft)
{
  GString *text = g_string_new (BYTE_ORDER_MARK PP_LIST_EXPORT_HEADER "\r\n");

  for (guint i = 0; i < draft->rows->len; i++)
    {
      const PpCardRow *row = draft->rows->pdata[i];

      append_cell (text, row->id, ",");
      append_cell (text, row->name, ",");
      append_cell (text, get_rarity_word (draft, row), ",");
      append_cell (text, row->text, ",");
      append_cell (text, row->source_rarity, "\r\n");
    }

  return g_string_free_to_bytes (text);
}

GBytes *
pp_list_export_text (const PpSetDraft *draft)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < draft->rows->len; i++)
    {
      const PpCardRow *row = draft->rows->pdata[i];

      append_cell (text, row->name, "|");
      append_cell (text, get_rarity_word (draft, row), "\n");
    }

  return g_string_free_to_bytes (text);
}
