/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/pp-lexicon.h"

#include <string.h>

/* No term is longer, in bytes or in words. */
#define MAX_TERM_SIZE 120
#define MAX_TERM_WORDS 4

static gboolean
starts_word (gunichar before, gunichar letter)
{
  return g_unichar_isdigit (before) != g_unichar_isdigit (letter) ||
         (g_unichar_islower (before) && g_unichar_isupper (letter));
}

static char *
fold (const char *text, const char *separator)
{
  g_autofree char *plain = strnlen (text, MAX_TERM_SIZE + 1) <= MAX_TERM_SIZE
                               ? g_utf8_normalize (text, -1, G_NORMALIZE_NFKD)
                               : NULL;
  GString *folded = g_string_new (NULL);
  gunichar before = ' ';

  for (const char *at = plain; at != NULL && *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar letter = g_utf8_get_char (at);

      if (g_unichar_ismark (letter))
        continue;

      if (g_unichar_isalnum (letter))
        {
          if (folded->len > 0 && (!g_unichar_isalnum (before) || starts_word (before, letter)))
            g_string_append (folded, separator);
          g_string_append_unichar (folded, g_unichar_tolower (letter));
        }
      before = letter;
    }

  return g_string_free_and_steal (folded);
}

GStrv
pp_lexicon_split (const char *text)
{
  g_autofree char *folded = fold (text, " ");

  return g_strsplit (folded, " ", -1);
}

static GHashTable *
create_index (const PpLexicon *self)
{
  GHashTable *index = g_hash_table_new (g_str_hash, g_str_equal);

  for (gsize i = 0; i < self->n_entries; i++)
    {
      g_auto (GStrv) terms = g_strsplit (self->entries[i].terms, "|", -1);

      for (char **term = terms; *term != NULL; term++)
        {
          g_autofree char *key = fold (*term, "");

          if (!g_hash_table_contains (index, key))
            g_hash_table_insert (index, g_steal_pointer (&key),
                                 GINT_TO_POINTER (self->entries[i].meaning));
        }
    }

  return index;
}

static int
look_up (PpLexicon *self, const char *key)
{
  if (g_once_init_enter_pointer (&self->index))
    g_once_init_leave_pointer (&self->index, create_index (self));

  return GPOINTER_TO_INT (g_hash_table_lookup (self->index, key));
}

int
pp_lexicon_find (PpLexicon *self, const char *text)
{
  g_autofree char *key = fold (text, "");

  return look_up (self, key);
}

int
pp_lexicon_take (PpLexicon *self, char ***words)
{
  g_autoptr (GString) key = g_string_new (NULL);
  guint n_taken = 1;
  int longest = 0;

  for (guint i = 0; i < MAX_TERM_WORDS && (*words)[i] != NULL; i++)
    {
      int meaning = look_up (self, g_string_append (key, (*words)[i])->str);

      if (meaning != 0)
        {
          longest = meaning;
          n_taken = i + 1;
        }
    }
  *words += n_taken;

  return longest;
}
