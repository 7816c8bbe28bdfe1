/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/lists/formats/pp-anki.h"

#include <glib/gi18n.h>

#include "io/lists/formats/pp-lines.h"
#include "io/lists/formats/pp-separated.h"
#include "io/lists/formats/pp-separator.h"

#define SETTING "#(separator|html|tags|columns|notetype|deck|if matches|(\\w+) column):(.*)"

static char
parse_separator (const char *value)
{
  static const char *const names[] = {
    ",comma", ";semicolon", "\ttab", " space", "|pipe", ":colon"
  };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    if (g_ascii_strncasecmp (value, names[i] + 1, strlen (names[i] + 1)) == 0)
      return *names[i];

  return g_ascii_ispunct (*value) || *value == '\t' ? *value : '\0';
}

/* The columns that Anki keeps for itself say so, and the first two others are the card. */
static void
name_columns (PpTable *table, GHashTable *own_columns, GStrv given)
{
  static const char *const sides[] = { "Name", "Text", "" };
  g_autoptr (GPtrArray) headings = g_ptr_array_new_null_terminated (0, NULL, TRUE);
  guint n_columns = pp_table_count_columns (table);
  guint n_given = given != NULL ? g_strv_length (given) : 0;
  guint n_fields = 0;

  for (guint i = 0; i < n_columns; i++)
    {
      const char *heading = g_hash_table_lookup (own_columns, GUINT_TO_POINTER (i + 1));

      if (heading == NULL)
        heading = i < n_given ? g_strstrip (given[i]) : sides[MIN (n_fields, 2)];
      n_fields += !g_hash_table_contains (own_columns, GUINT_TO_POINTER (i + 1));
      g_ptr_array_add (headings, (char *) heading);
    }
  if (n_columns > 0)
    pp_table_give_header (table, (const char *const *) headings->pdata);
}

gboolean
pp_anki_read (PpBuilder *builder, const char *text)
{
  g_autoptr (GRegex) setting = g_regex_new (SETTING, G_REGEX_ANCHORED, 0, NULL);
  g_autoptr (GHashTable) own_columns = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_autofree char *columns = NULL;
  g_auto (GStrv) given = NULL;
  char separator[2] = "";
  guint n_settings = 0;

  for (; *text == '#' && n_settings < PP_TABLE_MAX_TITLE_ROWS;
       text = pp_line_next (text), n_settings++)
    {
      g_autofree char *line = g_strndup (text, strcspn (text, "\n"));
      g_autoptr (GMatchInfo) match = NULL;
      g_auto (GStrv) parts =
          g_regex_match (setting, line, 0, &match) ? g_match_info_fetch_all (match) : NULL;

      if (parts == NULL)
        break;

      if (*parts[2] != '\0')
        g_hash_table_insert (own_columns, GUINT_TO_POINTER (g_ascii_strtoull (parts[3], NULL, 10)),
                             g_strdup (g_str_equal (parts[2], "notetype") ? "type" : parts[2]));
      else if (g_str_equal (parts[1], "separator"))
        *separator = parse_separator (parts[3]);
      else if (g_str_equal (parts[1], "html"))
        builder->table->has_markup = g_str_has_prefix (g_strchug (parts[3]), "true");
      else if (g_str_equal (parts[1], "deck"))
        g_set_str (&builder->table->title, g_strstrip (g_strdelimit (parts[3], "\t", ' ')));
      else if (g_str_equal (parts[1], "columns"))
        g_set_str (&columns, parts[3]);
    }
  if (n_settings == 0)
    return FALSE;

  if (*separator == '\0')
    *separator = pp_survey_choose_separator (text).separator;
  given = columns != NULL ? g_strsplit (columns, separator, PP_TABLE_MAX_COLUMNS) : NULL;

  pp_separated_read_rows (builder, text, *separator, n_settings + 1);
  name_columns (builder->table, own_columns, given);
  pp_notices_add (builder->table->notices,
                  /* Translators: %u is a number of lines. */
                  ngettext ("The first %u line holds Anki’s settings, and is no card.",
                            "The first %u lines hold Anki’s settings, and are no cards.",
                            n_settings),
                  n_settings);

  return TRUE;
}
