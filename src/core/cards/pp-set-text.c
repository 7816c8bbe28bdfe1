/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/cards/pp-set-text.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/cards/pp-own-tiers.h"
#include "core/cards/pp-rarity-words.h"
#include "core/pp-name.h"

typedef struct
{
  PpCardRow *row;
  const PpSpelling *spelling; /* %NULL if it has none that is known */
  guint number;
} Line;

typedef struct
{
  PpSetDraft *draft;
  GArray *lines;
  GPtrArray *spellings;
  GHashTable *spelling_of_word;
} Parser;

static const PpSpelling *
count_spelling (Parser *self, const char *word)
{
  PpSpelling *spelling = g_hash_table_lookup (self->spelling_of_word, word);

  if (spelling == NULL)
    {
      /* Typed text has no preview in which to mend a guess, so a hint is not enough. */
      if (pp_rarity_get_look (word) == PP_RARITY_LOOK_NONE || pp_rarity_is_finish (word))
        return NULL;

      spelling = pp_spelling_new (word);
      g_ptr_array_add (self->spellings, spelling);
      g_hash_table_insert (self->spelling_of_word, spelling->word, spelling);
    }
  spelling->count++;

  return spelling;
}

static gboolean
parse_line (Parser *self, char *text, guint number, GError **error)
{
  /* The last bar, so that a name may hold one too. */
  char *bar = strrchr (text, '|');
  Line line = { .number = number };
  g_autofree char *name = NULL;

  if (bar != NULL)
    *bar = '\0';

  name = pp_name_clean (text, PP_MAX_NAME, error);
  if (name == NULL)
    {
      /* Translators: the cause follows. */
      g_prefix_error (error, _ ("Line %u: "), number);
      return FALSE;
    }

  line.row = pp_set_draft_add (self->draft, NULL, name, PP_RARITY_COMMON);
  if (bar != NULL && g_utf8_validate (g_strstrip (bar + 1), -1, NULL))
    {
      /* One of the set's own names leaves nothing to guess. */
      if (pp_own_tiers_find (self->draft->design.tiers, bar + 1, &line.row->rarity))
        return TRUE;
      line.spelling = count_spelling (self, bar + 1);
    }
  g_array_append_val (self->lines, line);

  return TRUE;
}

/* What a code or a number of stars means depends on the others, so this comes last. */
static void
give_tiers (Parser *self, GArray *guessed_lines)
{
  pp_rarity_guess (self->spellings);

  for (guint i = 0; i < self->lines->len; i++)
    {
      const Line *line = &g_array_index (self->lines, Line, i);

      if (line->spelling != NULL && !line->spelling->is_fallback)
        line->row->rarity = line->spelling->tier;
      else
        g_array_append_val (guessed_lines, line->number);
    }
}

gboolean
pp_set_text_parse (PpSetDraft *draft, const char *text, GArray *guessed_lines, GError **error)
{
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (Line));
  g_autoptr (GPtrArray) spellings =
      g_ptr_array_new_with_free_func ((GDestroyNotify) pp_spelling_free);
  g_autoptr (GHashTable) spelling_of_word = g_hash_table_new (g_str_hash, g_str_equal);
  Parser parser = { draft, lines, spellings, spelling_of_word };

  for (guint number = 1; *text != '\0'; number++)
    {
      gsize length = strcspn (text, "\r\n");
      g_autofree char *line = g_strstrip (g_strndup (text, length));

      if (*line != '\0' && !parse_line (&parser, line, number, error))
        return FALSE;
      if (draft->rows->len > PP_MAX_CARDS)
        return pp_set_draft_check_size (draft, error);

      text += length;
      text += *text == '\r';
      text += *text == '\n';
    }
  give_tiers (&parser, guessed_lines);

  return TRUE;
}

/* Its own name, if that would be read back as this tier. */
static const char *
get_tier_word (const PpOwnTier *tiers, PpRarity tier)
{
  const char *name = tiers[tier].name;
  PpRarity read;

  return name != NULL && strchr (name, '|') == NULL && pp_own_tiers_find (tiers, name, &read) &&
                 read == tier
             ? name
             : pp_rarity_get_id (tier);
}

char *
pp_set_text_format (const PpSetDraft *draft)
{
  GString *text = g_string_new (NULL);
  const char *words[PP_N_RARITIES];

  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    words[tier] = get_tier_word (draft->design.tiers, tier);

  for (guint i = 0; i < draft->rows->len; i++)
    {
      PpCardRow *row = draft->rows->pdata[i];

      if (!row->retired)
        g_string_append_printf (text, "%s|%s\n", row->name, words[row->rarity]);
    }

  return g_string_free_and_steal (text);
}
