/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/games/pp-quiz-line.h"

#include <string.h>

/* A shorter word of a name is in many others by chance: "Ash" says nothing in "washes". */
#define TELLING_LENGTH 4

/* Words that start with so many letters in common are kin: "evaporates" and "Evaporation". */
#define STEM_LENGTH 5

static gboolean
is_in_word (const char *at)
{
  gunichar letter = g_utf8_get_char (at);

  return g_unichar_isalnum (letter) || g_unichar_ismark (letter);
}

/* The end of the word, or of the gap between words, that starts at @start. */
static const char *
find_run_end (const char *start)
{
  const char *end = start;

  while (*end != '\0' && is_in_word (end) == is_in_word (start))
    end = g_utf8_next_char (end);

  return end;
}

/* Without case or accents, since "zoe" gives "Zoë" away. */
static char *
dup_plain (const char *start, const char *end)
{
  g_autofree char *folded = g_utf8_casefold (start, end - start);
  g_autofree char *parts = g_utf8_normalize (folded, -1, G_NORMALIZE_NFKD);
  GString *plain = g_string_new (NULL);

  for (const char *at = parts; *at != '\0'; at = g_utf8_next_char (at))
    if (!g_unichar_ismark (g_utf8_get_char (at)))
      g_string_append_unichar (plain, g_utf8_get_char (at));

  return g_string_free_and_steal (plain);
}

static GPtrArray *
split_words (const char *name)
{
  GPtrArray *words = g_ptr_array_new_with_free_func (g_free);

  for (const char *at = name; *at != '\0'; at = find_run_end (at))
    if (is_in_word (at))
      g_ptr_array_add (words, dup_plain (at, find_run_end (at)));

  return words;
}

static gboolean
is_kin (const char *word, const char *part)
{
  return g_utf8_strlen (word, -1) >= STEM_LENGTH &&
         (strstr (part, word) != NULL ||
          strncmp (word, part, g_utf8_offset_to_pointer (word, STEM_LENGTH) - word) == 0);
}

static gboolean
gives_away (const char *word, const GPtrArray *name_words)
{
  for (guint i = 0; i < name_words->len; i++)
    {
      const char *part = name_words->pdata[i];
      /* The scripts with wide letters put no spaces between words. */
      gboolean tells_anywhere =
          g_utf8_strlen (part, -1) >= TELLING_LENGTH || g_unichar_iswide (g_utf8_get_char (part));

      if (is_kin (word, part) ||
          (tells_anywhere ? strstr (word, part) != NULL : g_str_equal (word, part)))
        return TRUE;
    }

  return FALSE;
}

gboolean
pp_quiz_hints_at (const char *text, const char *answer)
{
  g_autoptr (GPtrArray) words = split_words (text);
  g_autoptr (GPtrArray) parts = split_words (answer);

  for (guint i = 0; i < words->len; i++)
    if (gives_away (words->pdata[i], parts))
      return TRUE;

  return parts->len == 0 && strstr (text, answer) != NULL;
}

gboolean
pp_quiz_quotes (const char *text, const char *answer)
{
  g_autoptr (GPtrArray) words = split_words (text);
  g_autoptr (GPtrArray) parts = split_words (answer);

  for (guint start = 0; parts->len > 0 && start + parts->len <= words->len; start++)
    {
      guint n_same = 0;

      while (n_same < parts->len &&
             g_str_equal (words->pdata[start + n_same], parts->pdata[n_same]))
        n_same++;
      if (n_same == parts->len)
        return TRUE;
    }

  return g_unichar_iswide (g_utf8_get_char (answer)) && strstr (text, answer) != NULL;
}

char *
pp_quiz_dup_line (const PpCard *card)
{
  g_autoptr (GPtrArray) name_words = NULL;
  g_autoptr (GString) line = NULL;
  gboolean says_something = FALSE;

  if (card->text == NULL)
    return NULL;

  /* A name of signs alone has no words to blank. */
  name_words = split_words (card->name);
  if (name_words->len == 0 && strstr (card->text, card->name) != NULL)
    return NULL;

  line = g_string_new (NULL);
  for (const char *at = card->text, *end; *at != '\0'; at = end)
    {
      g_autofree char *word = NULL;

      end = find_run_end (at);
      word = is_in_word (at) ? dup_plain (at, end) : NULL;
      if (word != NULL && gives_away (word, name_words))
        g_string_append (line, PP_QUIZ_BLANK);
      else
        {
          g_string_append_len (line, at, end - at);
          says_something |= word != NULL;
        }
    }

  return says_something ? g_string_free_and_steal (g_steal_pointer (&line)) : NULL;
}
