/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/lists/pp-list-notices.h"

#include <glib/gi18n.h>

#include "core/pp-number.h"
#include "io/lists/pp-cell.h"
#include "io/lists/pp-list-extras.h"
#include "io/lists/pp-list-quiz.h"

static void
tell_of_top (PpList *self, GPtrArray *notices)
{
  PpTop top = self->layout.top;
  g_auto (PpExamples) row = { 0 };

  if (self->table->header != PP_HEADER_UNKNOWN || top.row == self->table->rows->len)
    return;

  pp_row_quote (pp_table_get_row (self->table, top.row), &row);
  /* Unless its words say what the names are, nothing else shows that the line is no card. */
  if (top.is_header &&
      (!top.is_sure || self->layout.n_columns == 1 ||
       !pp_heading_is_name (
           pp_layout_get_heading (&self->layout, MAX (self->columns.of[PP_ROLE_NAME],
                                                      self->columns.of[PP_ROLE_FIRST_NAME])),
           PP_HEADING_LIKELY)))
    /* Translators: %s is a list such as: line 3 (“Ada”), line 8 (“Ben”). */
    pp_examples_tell (&row, notices, _ ("Read as a heading, not as a card: %s."));
  else if (!top.is_header && !top.is_sure)
    /* Translators: %s is a list such as: line 3 (“Ada”), line 8 (“Ben”). */
    pp_examples_tell (&row, notices, _ ("Read as a card, though it may be a header: %s."));
}

static void
tell_of_nameless_rows (PpList *self, GPtrArray *notices)
{
  g_auto (PpExamples) nameless = { 0 };
  guint n_cards = 0;

  for (guint i = 0; i < self->layout.body->len; i++)
    {
      guint row = g_array_index (self->layout.body, guint, i);

      if (n_cards < self->cards->len && g_array_index (self->cards, guint, n_cards) == row)
        n_cards++;
      else
        pp_row_quote (pp_table_get_row (self->table, row), &nameless);
    }

  if (nameless.count > 0)
    pp_notices_add (notices,
                    /* Translators: a number of rows, then a list of them. */
                    ngettext ("%u row has no name and is left out: %s.",
                              "%u rows have no name and are left out: %s.", nameless.count),
                    nameless.count, nameless.text->str);
}

static void
tell_of_columns (PpList *self, GPtrArray *notices)
{
  g_auto (PpExamples) unused = { 0 };
  int id_column = self->columns.of[PP_ROLE_ID];

  for (int column = 0; column < (int) self->layout.n_columns; column++)
    if (!pp_list_uses_column (self, column) &&
        *pp_layout_get_sample (&self->layout, column) != '\0')
      {
        g_autofree char *title = pp_list_dup_column_title (self, column);

        pp_examples_quote (&unused, title);
      }

  if (unused.count > 0)
    pp_notices_add (notices,
                    /* Translators: a number of columns, then their names. */
                    ngettext ("%u column is not used, and is not stored: %s.",
                              "%u columns are not used, and are not stored: %s.", unused.count),
                    unused.count, unused.text->str);
  if (id_column != PP_NO_COLUMN && !pp_columns_has_ids (&self->layout, id_column))
    pp_notices_add (notices,
                    _ ("The ids are not used, because they are missing, repeated or too long."));
}

static void
tell_of_fallback (const PpSpelling *spelling, GPtrArray *notices)
{
  g_autofree char *count = pp_number_format (spelling->count);
  g_autofree char *word = pp_cell_shorten (spelling->word, PP_MAX_QUOTE);
  const char *tier = pp_rarity_get_label (spelling->tier);

  if (word == NULL)
    pp_notices_add (notices,
                    /* Translators: a number of cards, and a tier. */
                    ngettext ("%s card has no rarity, and becomes %s.",
                              "%s cards have no rarity, and become %s.", spelling->count),
                    count, tier);
  else
    pp_notices_add (notices,
                    /* Translators: a word from a list, a number of cards, and a tier. */
                    ngettext ("The rarity “%s” is not known: %s card becomes %s.",
                              "The rarity “%s” is not known: %s cards become %s.", spelling->count),
                    word, count, tier);
}

static void
tell_of_rarities (PpList *self, GPtrArray *notices)
{
  g_auto (PpExamples) commons = { 0 };
  g_auto (PpSetDesign) own = { 0 };
  guint n_fallbacks = 0;

  if (!self->keeps_ladder)
    pp_list_read_own_tiers (self, own.tiers);
  if (self->spellings->len == 0)
    pp_notices_add (notices, _ ("The list has no rarities, so each new card is common."));

  for (guint i = 0; i < self->spellings->len; i++)
    {
      const PpSpelling *spelling = self->spellings->pdata[i];
      PpRarity tier;

      if (spelling->is_fallback && (*spelling->word == '\0' || n_fallbacks++ < PP_MAX_EXAMPLES))
        tell_of_fallback (spelling, notices);
      else if (!spelling->is_fallback && spelling->tier == PP_RARITY_COMMON &&
               *spelling->word != '\0' && !pp_rarity_parse (spelling->word, &tier))
        pp_examples_quote (&commons, spelling->word);
    }

  if (n_fallbacks > PP_MAX_EXAMPLES)
    pp_notices_add (notices,
                    /* Translators: %u counts the rarities not named above. */
                    ngettext ("%u more rarity is not known, and its cards may become common.",
                              "%u more rarities are not known, and their cards may become common.",
                              n_fallbacks - PP_MAX_EXAMPLES),
                    n_fallbacks - PP_MAX_EXAMPLES);
  /* A word that names the lowest tier stays what it was. */
  if (commons.count > 0 && own.tiers[PP_RARITY_COMMON].name == NULL)
    /* Translators: %s is a list such as: line 3 (“Ada”), line 8 (“Ben”). */
    pp_notices_add (notices, _ ("Read as common: %s."), commons.text->str);
}

static void
tell_of_cells (PpList *self, GPtrArray *notices)
{
  gboolean has_addresses = FALSE;
  guint n_long = 0;
  guint n_numbers = 0;

  for (guint i = 0; i < self->cards->len; i++)
    {
      n_long += g_utf8_strlen (pp_list_get_field (self, i, PP_ROLE_TEXT), -1) > PP_MAX_CARD_TEXT;
      n_numbers += pp_cell_is_number (pp_list_get_field (self, i, PP_ROLE_NAME));
      has_addresses |= pp_cell_is_web_address (pp_list_get_field (self, i, PP_ROLE_IMAGE));
    }

  if (n_numbers * 2 > self->cards->len)
    pp_notices_add (
        notices,
        _ ("The names are numbers. If the list has no other names, add a column of them."));
  if (n_long > 0)
    pp_notices_add (notices,
                    /* Translators: a number of cards, then the limit. */
                    ngettext ("The text of %u card is shortened to %d characters.",
                              "The text of %u cards is shortened to %d characters.", n_long),
                    n_long, PP_MAX_CARD_TEXT);
  if (has_addresses)
    pp_notices_add (
        notices, _ ("Web addresses are never fetched. Save the pictures in a folder to add them."));
}

GStrv
pp_list_dup_notices (PpList *self)
{
  GPtrArray *notices = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  pp_notices_add_all (notices, self->document->notices);
  pp_notices_add_all (notices, self->table->notices);
  pp_list_tell_of_quiz (self, notices);
  if (!self->quiz.is_found)
    tell_of_top (self, notices);
  if (!self->every_tier)
    tell_of_rarities (self, notices);
  else if (self->spellings->len > 0)
    pp_notices_add (notices, _ ("Everyone is in every tier, so the list’s rarities are not used."));
  pp_layout_tell (&self->layout, notices);
  tell_of_nameless_rows (self, notices);
  tell_of_cells (self, notices);
  pp_list_tell_of_extras (self, notices);
  tell_of_columns (self, notices);

  return (GStrv) g_ptr_array_free (notices, FALSE);
}
