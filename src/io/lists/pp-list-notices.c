/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "core/pp-number.h"
#include "io/lists/pp-list-private.h"

#define MAX_EXAMPLES 8
#define MAX_QUOTE 40

/* A few examples of something, and how many there are. */
typedef struct
{
  GString *text;
  guint count;
} Examples;

static void
examples_clear (Examples *self)
{
  if (self->text != NULL)
    g_string_free (self->text, TRUE);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Examples, examples_clear)

/* Returns: (nullable): where to write the example, unless there are enough */
static GString *
examples_add (Examples *self)
{
  if (self->count++ == 0)
    self->text = g_string_new (NULL);
  else if (self->count <= MAX_EXAMPLES + 1)
    /* Translators: this goes between the items of a list. */
    g_string_append (self->text, C_ ("list", ", "));

  if (self->count == MAX_EXAMPLES + 1)
    g_string_append (self->text, "…");

  return self->count <= MAX_EXAMPLES ? self->text : NULL;
}

static void
examples_quote (Examples *self, const char *words)
{
  GString *text = examples_add (self);
  g_autofree char *quote = text != NULL ? pp_cell_shorten (words, MAX_QUOTE) : NULL;

  if (quote != NULL)
    /* Translators: %s is a name or a heading from a list. */
    g_string_append_printf (text, _ ("“%s”"), quote);
}

static void
examples_add_row (Examples *self, PpList *list, guint row)
{
  GString *text = examples_add (self);
  char **cells = list->table->rows->pdata[row];
  g_autofree char *quote = NULL;

  if (text == NULL)
    return;

  while (quote == NULL && *cells != NULL)
    quote = pp_cell_shorten (*cells++, MAX_QUOTE);
  /* Translators: a line of a list, and how it begins. */
  g_string_append_printf (text, _ ("line %u (“%s”)"), pp_list_get_line (list, row),
                          quote != NULL ? quote : "");
}

G_GNUC_PRINTF (2, 3) static void say (GStrvBuilder *notices, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_strv_builder_take (notices, g_strdup_vprintf (format, arguments));
  va_end (arguments);
}

static void
tell_of_skipped_rows (PpList *self, GStrvBuilder *notices)
{
  g_auto (Examples) titles = { 0 };
  g_auto (Examples) skipped = { 0 };
  g_auto (Examples) nameless = { 0 };
  guint n_cards = 0;

  for (guint row = 0; row < self->first_row; row++)
    examples_add_row (&titles, self, row);
  for (guint i = 0; i < self->skipped->len; i++)
    examples_add_row (&skipped, self, g_array_index (self->skipped, guint, i));
  for (guint i = 0; i < self->body->len; i++)
    {
      guint row = g_array_index (self->body, guint, i);

      if (n_cards < self->cards->len && g_array_index (self->cards, guint, n_cards) == row)
        n_cards++;
      else
        examples_add_row (&nameless, self, row);
    }

  if (titles.count > 0)
    /* Translators: %s is a list such as: line 3 (“Ada”), line 8 (“Ben”). */
    say (notices, _ ("Read as a title, not as a card: %s."), titles.text->str);
  if (skipped.count > 0)
    /* Translators: %s is a list such as: line 3 (“Ada”), line 8 (“Ben”). */
    say (notices, _ ("Left out as a total, a footnote or a repeated header: %s."),
         skipped.text->str);
  if (nameless.count > 0)
    say (notices,
         /* Translators: a number of rows, then a list of them. */
         ngettext ("%u row has no name and is left out: %s.",
                   "%u rows have no name and are left out: %s.", nameless.count),
         nameless.count, nameless.text->str);
}

static gboolean
is_used (PpList *self, int column)
{
  for (PpRole role = 0; role < PP_N_ROLES; role++)
    if (self->columns[role] == column)
      return TRUE;

  return column == self->source_column;
}

static void
tell_of_columns (PpList *self, GStrvBuilder *notices)
{
  g_auto (Examples) unused = { 0 };
  int id_column = self->columns[PP_ROLE_ID];

  /* With one column, nothing else shows that its first line is no card. */
  if (self->has_header && !self->table->has_header && self->n_columns == 1)
    {
      g_auto (Examples) header = { 0 };

      examples_add_row (&header, self, self->first_row);
      /* Translators: %s is a list such as: line 3 (“Ada”), line 8 (“Ben”). */
      say (notices, _ ("Read as a heading, not as a card: %s."), header.text->str);
    }

  for (int column = 0; column < (int) self->n_columns; column++)
    if (!is_used (self, column) && *pp_list_get_column_sample (self, column) != '\0')
      {
        g_autofree char *title = pp_list_dup_column_title (self, column);

        examples_quote (&unused, title);
      }

  if (unused.count > 0)
    say (notices,
         /* Translators: a number of columns, then their names. */
         ngettext ("%u column is not used, and is not stored: %s.",
                   "%u columns are not used, and are not stored: %s.", unused.count),
         unused.count, unused.text->str);
  if (id_column != PP_NO_COLUMN && !pp_list_column_has_ids (self, id_column))
    say (notices, _ ("The ids are not used, because they are missing, repeated or too long."));
}

static void
tell_of_fallback (const PpSpelling *spelling, GStrvBuilder *notices)
{
  g_autofree char *count = pp_number_format (spelling->count);
  g_autofree char *word = pp_cell_shorten (spelling->word, MAX_QUOTE);
  const char *tier = pp_rarity_get_label (spelling->tier);

  if (word == NULL)
    say (notices,
         /* Translators: a number of cards, and a tier. */
         ngettext ("%s card has no rarity, and becomes %s.",
                   "%s cards have no rarity, and become %s.", spelling->count),
         count, tier);
  else
    say (notices,
         /* Translators: a word from a list, a number of cards, and a tier. */
         ngettext ("The rarity “%s” is not known: %s card becomes %s.",
                   "The rarity “%s” is not known: %s cards become %s.", spelling->count),
         word, count, tier);
}

static void
tell_of_rarities (PpList *self, GStrvBuilder *notices)
{
  g_auto (Examples) commons = { 0 };
  guint n_fallbacks = 0;

  if (!pp_list_has_rarities (self))
    say (notices, _ ("The list has no rarities, so each new card is common."));

  for (guint i = 0; i < self->spellings->len; i++)
    {
      const PpSpelling *spelling = self->spellings->pdata[i];
      PpRarity tier;

      if (spelling->is_fallback && (*spelling->word == '\0' || n_fallbacks++ < MAX_EXAMPLES))
        tell_of_fallback (spelling, notices);
      else if (!spelling->is_fallback && spelling->tier == PP_RARITY_COMMON &&
               *spelling->word != '\0' && !pp_rarity_parse (spelling->word, &tier))
        examples_quote (&commons, spelling->word);
    }

  if (n_fallbacks > MAX_EXAMPLES)
    say (notices,
         /* Translators: %u counts the rarities not named above. */
         ngettext ("%u more rarity is not known, and its cards may become common.",
                   "%u more rarities are not known, and their cards may become common.",
                   n_fallbacks - MAX_EXAMPLES),
         n_fallbacks - MAX_EXAMPLES);
  if (commons.count > 0)
    /* Translators: %s is a list such as: line 3 (“Ada”), line 8 (“Ben”). */
    say (notices, _ ("Read as common: %s."), commons.text->str);
}

static void
tell_of_cells (PpList *self, GStrvBuilder *notices)
{
  gboolean has_addresses = FALSE;
  guint n_long = 0;

  for (guint i = 0; i < self->cards->len; i++)
    {
      n_long += g_utf8_strlen (pp_list_get_field (self, i, PP_ROLE_TEXT), -1) > PP_MAX_CARD_TEXT;
      has_addresses |= pp_cell_is_web_address (pp_list_get_field (self, i, PP_ROLE_IMAGE));
    }

  if (n_long > 0)
    say (notices,
         /* Translators: a number of cards, then the limit. */
         ngettext ("The text of %u card is shortened to %d characters.",
                   "The text of %u cards is shortened to %d characters.", n_long),
         n_long, PP_MAX_CARD_TEXT);
  if (has_addresses)
    say (notices,
         _ ("Web addresses are never fetched. Save the pictures in a folder to add them."));
}

GStrv
pp_list_dup_notices (PpList *self)
{
  g_autoptr (GStrvBuilder) notices = g_strv_builder_new ();

  for (guint i = 0; i < self->table->notices->len; i++)
    g_strv_builder_add (notices, self->table->notices->pdata[i]);

  if (!self->every_tier)
    tell_of_rarities (self, notices);
  else if (pp_list_has_rarities (self))
    say (notices, _ ("Everyone is in every tier, so the list’s rarities are not used."));
  tell_of_skipped_rows (self, notices);
  tell_of_cells (self, notices);
  tell_of_columns (self, notices);

  return g_strv_builder_end (notices);
}
