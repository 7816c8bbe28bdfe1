/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/party/pp-guest-list.h"

#include "core/pp-name.h"

/* "- ", "• ", "[x] ", "1. ", "(2)", "3、" or a number in a column of its own, but not "50 Cent". */
#define MARKERS                                                                                    \
  "^(?:[\\s\\x{feff}]|[-–—•·◦▪●○‣・☐☑✓]|[*+>](?=\\s|$)|\\[[ xX]?\\]"       \
  "|[(（#]?\\d{1,3}(?:[.．:：)）](?!\\d)|[、\\t]|\\s+[-–—]\\s))+"
#define LINE_END "\\R"
#define SEPARATOR "[,;\\t，、；､،؛•]"
#define QUOTED "^\\s*[\"“„「]([^\"“”」]*)[\"”“」]\\s*$"

typedef struct
{
  GRegex *markers;
  GRegex *separator;
  GRegex *quoted;
  GStrvBuilder *names;
} Splitter;

static void
add_name (Splitter *self, const char *item)
{
  g_autofree char *bare = g_regex_replace_literal (self->markers, item, -1, 0, "", 0, NULL);
  g_autofree char *unquoted =
      g_regex_replace (self->quoted, bare != NULL ? bare : item, -1, 0, "\\1", 0, NULL);
  g_autofree char *name = pp_name_clean (unquoted != NULL ? unquoted : item, G_MAXINT, NULL);

  if (name != NULL)
    g_strv_builder_add (self->names, name);
}

static void
add_line (Splitter *self, const char *line)
{
  /* Before the line is cut, since a tab or a "、" may be part of its numbering. */
  g_autofree char *bare = g_regex_replace_literal (self->markers, line, -1, 0, "", 0, NULL);
  g_auto (GStrv) items = g_regex_split (self->separator, bare != NULL ? bare : line, 0);

  for (guint i = 0; items != NULL && items[i] != NULL; i++)
    add_name (self, items[i]);
}

GStrv
pp_guest_list_split (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_auto (GStrv) lines = g_regex_split_simple (LINE_END, valid, 0, 0);
  g_autoptr (GRegex) markers = g_regex_new (MARKERS, 0, 0, NULL);
  g_autoptr (GRegex) separator = g_regex_new (SEPARATOR, 0, 0, NULL);
  g_autoptr (GRegex) quoted = g_regex_new (QUOTED, 0, 0, NULL);
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();
  Splitter splitter = { markers, separator, quoted, names };

  for (guint i = 0; lines[i] != NULL; i++)
    add_line (&splitter, lines[i]);

  return g_strv_builder_end (names);
}
