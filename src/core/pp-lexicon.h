/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct
{
  int meaning;       /* never 0 */
  const char *terms; /* parted by bars */
} PpLexiconEntry;

/**
 * PpLexicon:
 *
 * A static table of terms, which are found whatever their case, accents, spaces and punctuation.
 * Any thread may use it.
 */
typedef struct
{
  const PpLexiconEntry *entries;
  gsize n_entries;
  GHashTable *index; /* made on first use */
} PpLexicon;

#define PP_LEXICON_INIT(entries)                                                                   \
  {                                                                                                \
    entries, G_N_ELEMENTS (entries), NULL                                                          \
  }

/* Returns: (transfer full): the words and numbers in @text, in lower case and without accents */
GStrv pp_lexicon_split (const char *text);

/* Returns: the meaning of all of @text, or 0 */
int pp_lexicon_find (PpLexicon *self, const char *text);

/* Returns: the meaning of the longest term at *@words, or 0, having moved on by a word at least */
int pp_lexicon_take (PpLexicon *self, char ***words);

G_END_DECLS
