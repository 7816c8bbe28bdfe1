/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "io/lists/pp-cell.h"

#include <string.h>

#include "core/cards/pp-rarity-color.h"
#include "core/cards/pp-rarity-guess.h"
#include "core/pp-name.h"

#define MAX_RARITY_LENGTH 40
#define WORDS_OF_SENTENCE 4

gboolean
pp_cell_is_number (const char *cell)
{
  if (strncmp (cell, "−", strlen ("−")) == 0)
    cell += strlen ("−");

  return cell[strspn (cell, G_CSET_DIGITS " .,:/+-%#()")] == '\0' &&
         strpbrk (cell, G_CSET_DIGITS) != NULL;
}

gboolean
pp_cell_is_web_address (const char *cell)
{
  return g_ascii_strncasecmp (cell, "http://", strlen ("http://")) == 0 ||
         g_ascii_strncasecmp (cell, "https://", strlen ("https://")) == 0;
}

gboolean
pp_cell_is_rarity (const char *text, gssize length)
{
  gsize size = length < 0 ? strlen (text) : (gsize) length;
  g_autofree char *word = size <= MAX_RARITY_LENGTH ? g_strndup (text, size) : NULL;

  return word != NULL && pp_rarity_get_look (g_strstrip (word)) == PP_RARITY_LOOK_WORD;
}

gboolean
pp_cell_may_be_rarity (const char *cell)
{
  return g_str_equal (cell, PP_EVERY_TIER_WORD) || pp_rarity_get_look (cell) >= PP_RARITY_LOOK_CODE;
}

gboolean
pp_cell_is_tier_heading (const char *text)
{
  PpRarity tier;

  return strpbrk (text, "\t|;,") == NULL && pp_cell_is_rarity (text, -1) &&
         !pp_rarity_read_color (text, &tier);
}

guint
pp_cell_count_words (const char *cell)
{
  guint count = 0;

  for (; *(cell += strspn (cell, " \n")) != '\0'; cell += strcspn (cell, " \n"))
    count++;

  return count;
}

gboolean
pp_cell_is_sentence (const char *cell)
{
  return g_str_has_suffix (cell, "。") ||
         (pp_cell_count_words (cell) >= WORDS_OF_SENTENCE &&
          (strchr (".!:", cell[strlen (cell) - 1]) != NULL || strstr (cell, ": ") != NULL));
}

char *
pp_cell_shorten (const char *cell, guint max_length)
{
  g_autofree char *line = *cell != '\0' ? pp_name_clean (cell, G_MAXUINT, NULL) : NULL;
  char *end;

  if (line == NULL || g_utf8_strlen (line, -1) <= max_length)
    return g_steal_pointer (&line);

  /* A letter is not parted from its accent. */
  end = g_utf8_offset_to_pointer (line, max_length - 1);
  while (end > line && g_unichar_ismark (g_utf8_get_char (end)))
    end = g_utf8_prev_char (end);
  *end = '\0';

  return g_strconcat (g_strchomp (line), "…", NULL);
}
