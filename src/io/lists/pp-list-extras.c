/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/lists/pp-list-extras.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/cards/pp-own-tiers.h"
#include "core/pp-error.h"
#include "core/pp-name.h"
#include "io/lists/pp-cell.h"
#include "io/share/pp-field-heading.h"

/* A line of an export's tiers, such as “epic: [Gold] #f5c542”. */
#define TIER_LINE "^(\\w+):(?: \\[(.*)\\])?(?: #([0-9a-fA-F]{6}))?$"

gboolean
pp_list_has_field (const PpList *self, int column)
{
  for (guint i = 0; i < self->extras.n_fields; i++)
    if (self->extras.fields[i] == column)
      return TRUE;

  return FALSE;
}

gboolean
pp_list_gives_role (const PpList *self, int column)
{
  for (PpRole role = 0; role < PP_N_ROLES; role++)
    if (self->columns.of[role] == column)
      return TRUE;

  return column == self->columns.source || column == self->extras.tiers ||
         pp_quiz_columns_has (&self->quiz, column);
}

gboolean
pp_list_uses_column (const PpList *self, int column)
{
  return pp_list_gives_role (self, column) || pp_list_has_field (self, column) ||
         column == self->extras.copies;
}

/* Whether @column is the line of text only for want of a better use. */
static gboolean
is_text_by_default (const PpList *self, int column)
{
  return self->columns.of[PP_ROLE_TEXT] == column &&
         pp_heading_read (pp_layout_get_heading (&self->layout, column)).role != PP_ROLE_TEXT;
}

gboolean
pp_list_add_field (PpList *self, int column, GError **error)
{
  if (pp_list_has_field (self, column))
    return TRUE;
  if (self->extras.n_fields == PP_MAX_FIELDS)
    {
      /* Translators: %d is 8. */
      g_set_error (error, PP_ERROR, PP_ERROR_LIMIT, _ ("A set can have %d fields at most"),
                   PP_MAX_FIELDS);
      return FALSE;
    }

  self->extras.fields[self->extras.n_fields++] = column;
  if (self->extras.copies == column)
    self->extras.copies = PP_NO_COLUMN;
  if (is_text_by_default (self, column))
    self->columns.of[PP_ROLE_TEXT] = PP_NO_COLUMN;

  return TRUE;
}

void
pp_list_remove_field (PpList *self, int column)
{
  guint n_kept = 0;

  for (guint i = 0; i < self->extras.n_fields; i++)
    if (self->extras.fields[i] != column)
      self->extras.fields[n_kept++] = self->extras.fields[i];
  self->extras.n_fields = n_kept;
}

void
pp_list_set_copies (PpList *self, int column)
{
  pp_list_remove_field (self, column);
  self->extras.copies = column;
}

static gboolean
is_headed (const PpList *self, int column, const char *heading, gboolean is_cut_at_unit)
{
  g_autofree char *title = pp_list_dup_column_title (self, column);

  for (char *at = title; is_cut_at_unit && *at != '\0'; at = g_utf8_next_char (at))
    if (g_utf8_strchr ("([（", -1, g_utf8_get_char (at)) != NULL)
      {
        *at = '\0';
        break;
      }

  return *title != '\0' && pp_name_equal (g_strchomp (title), heading);
}

int
pp_list_find_column (const PpList *self, const char *heading, GError **error)
{
  g_autofree char *wanted = g_strstrip (g_utf8_make_valid (heading, -1));
  g_auto (PpExamples) titles = { 0 };

  for (int is_cut = FALSE; is_cut <= TRUE; is_cut++)
    for (int column = 0; column < (int) self->layout.n_columns; column++)
      if (is_headed (self, column, wanted, is_cut))
        return column;

  for (int column = 0; column < (int) self->layout.n_columns; column++)
    {
      g_autofree char *title = pp_list_dup_column_title (self, column);

      pp_examples_quote (&titles, title);
    }
  /* Translators: the heading that was asked for, and a list of those that there are. */
  g_set_error (error, PP_ERROR, PP_ERROR_NOT_FOUND, _ ("The list has no column “%s”. It has: %s"),
               wanted, titles.count > 0 ? titles.text->str : "");

  return PP_NO_COLUMN;
}

gboolean
pp_list_add_fields (PpList *self, const char *headings, GError **error)
{
  while (*(headings += strspn (headings, ", ")) != '\0')
    {
      g_autofree char *heading = g_strdup (headings);
      char *comma;
      int column;

      /* The longest run that is a heading. */
      while ((comma = strrchr (heading, ',')) != NULL &&
             pp_list_find_column (self, heading, NULL) == PP_NO_COLUMN)
        *comma = '\0';

      column = pp_list_find_column (self, heading, error);
      if (column == PP_NO_COLUMN || !pp_list_add_field (self, column, error))
        return FALSE;
      headings += strlen (heading);
    }

  return TRUE;
}

void
pp_list_add_fields_of (PpList *self, const PpSetDesign *design)
{
  for (guint i = 0; i < design->n_fields; i++)
    {
      const PpCardField *field = &design->fields[i];
      g_autofree char *with_unit =
          field->unit != NULL ? g_strdup_printf ("%s (%s)", field->name, field->unit) : NULL;
      int column = with_unit != NULL ? pp_list_find_column (self, with_unit, NULL) : PP_NO_COLUMN;

      if (column == PP_NO_COLUMN)
        column = pp_list_find_column (self, field->name, NULL);
      if (column != PP_NO_COLUMN &&
          (!pp_list_uses_column (self, column) || is_text_by_default (self, column)))
        pp_list_add_field (self, column, NULL);
    }
}

static const char *
get_cell (const PpList *self, guint index, int column)
{
  return pp_table_get_cell (self->table, g_array_index (self->cards, guint, index), column);
}

static void
read_tier_lines (GRegex *regex, const char *cell, PpOwnTier *tiers)
{
  g_autoptr (GMatchInfo) info = NULL;

  for (g_regex_match (regex, cell, 0, &info); g_match_info_matches (info);
       g_match_info_next (info, NULL))
    {
      g_autofree char *id = g_match_info_fetch (info, 1);
      g_autofree char *name = g_match_info_fetch (info, 2);
      g_autofree char *color = g_match_info_fetch (info, 3);
      PpRarity tier;

      if (pp_rarity_parse (id, &tier) && tiers[tier].name == NULL && tiers[tier].color == 0)
        tiers[tier] = (PpOwnTier){ name != NULL ? pp_cell_shorten (name, PP_MAX_TIER_NAME) : NULL,
                                   color != NULL && *color != '\0'
                                       ? MAX (g_ascii_strtoull (color, NULL, 16), 1)
                                       : 0 };
    }
}

void
pp_list_read_own_tiers (const PpList *self, PpOwnTier tiers[PP_N_RARITIES])
{
  g_autoptr (GRegex) regex = g_regex_new (TIER_LINE, G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);

  if (self->extras.tiers == PP_NO_COLUMN && !self->every_tier)
    pp_own_tiers_from_spellings (self->spellings, tiers);

  for (guint i = 0; self->extras.tiers != PP_NO_COLUMN && i < self->cards->len; i++)
    {
      const char *cell = get_cell (self, i, self->extras.tiers);

      if (strlen (cell) <= PP_CELL_MAX_TO_MATCH && g_hash_table_add (seen, (char *) cell))
        read_tier_lines (regex, cell, tiers);
    }
}

/* “Mass (kg)” and “Mass (lb)” make “Mass” and “Mass 2”. */
static void
make_name_unique (const PpSetDesign *design, PpCardField *field)
{
  g_autofree char *stem = pp_cell_shorten (field->name, PP_MAX_FIELD_NAME - 2);

  for (guint number = 2; pp_set_design_find_field (design, field->name) >= 0; number++)
    {
      g_free (field->name);
      field->name = g_strdup_printf ("%s %u", stem, number);
    }
}

static void
give_fields (const PpList *self, PpSetDraft *draft)
{
  for (guint index = 0; index < self->extras.n_fields; index++)
    {
      int column = self->extras.fields[index];
      g_autofree char *title = pp_list_dup_column_title (self, column);
      g_autofree char *name = NULL;
      PpCardField field;

      for (guint i = 0; i < draft->rows->len; i++)
        ((PpCardRow *) draft->rows->pdata[i])->fields[index] =
            pp_cell_shorten (get_cell (self, i, column), PP_MAX_FIELD_VALUE);

      field = pp_field_heading_read (title, draft, index);
      name = g_steal_pointer (&field.name);
      field.name = pp_cell_shorten (name, PP_MAX_FIELD_NAME);
      if (field.name == NULL)
        field.name = pp_cell_shorten (title, PP_MAX_FIELD_NAME);
      make_name_unique (&draft->design, &field);
      draft->design.fields[draft->design.n_fields++] = field;
    }
}

/* Returns: whether the card has just what its cell says, or a blank one */
static gboolean
read_copies (const PpList *self, guint index, guint *copies)
{
  const char *cell = get_cell (self, index, self->extras.copies);
  double number = 1;
  gboolean is_count = *cell == '\0' || pp_cell_read_copies (cell, &number);

  *copies = is_count ? (guint) CLAMP (number, 1, PP_MAX_COPIES) : 1;

  return is_count && *copies == number;
}

void
pp_list_give_extras (const PpList *self, PpSetDraft *draft)
{
  give_fields (self, draft);
  for (guint i = 0; self->extras.copies != PP_NO_COLUMN && i < draft->rows->len; i++)
    read_copies (self, i, &((PpCardRow *) draft->rows->pdata[i])->copies);
  if (!self->keeps_ladder)
    pp_list_read_own_tiers (self, draft->design.tiers);
}

/* Where no other value shows the decimal mark, “1.200” is a guess. */
static void
tell_of_marks (const PpSetDraft *draft, guint index, GPtrArray *notices)
{
  const PpCardField *field = &draft->design.fields[index];
  PpWrittenNumber number;

  if (field->kind == PP_FIELD_TEXT || pp_set_draft_find_decimal_mark (draft, index) != '\0')
    return;

  for (guint i = 0; i < draft->rows->len; i++)
    {
      const char *value = ((PpCardRow *) draft->rows->pdata[i])->fields[index];

      if (pp_card_field_read (field, value, '\0', &number) && number.is_ambiguous)
        {
          pp_notices_add (notices,

                          /* Translators: the name of a field, and a number such as 1.200. */
                          _ ("In “%s”, numbers such as %s are sorted as if a point marked decimals "
                             "and a comma thousands."),
                          field->name, value);
          return;
        }
    }
}

static void
tell_of_fields (const PpList *self, GPtrArray *notices)
{
  g_autoptr (PpSetDraft) draft = pp_set_draft_new (NULL, "");
  g_auto (PpExamples) shortened = { 0 };

  for (guint i = 0; i < self->cards->len; i++)
    pp_set_draft_add (draft, NULL, NULL, PP_RARITY_COMMON);
  give_fields (self, draft);

  for (guint index = 0; index < self->extras.n_fields; index++)
    {
      gboolean is_long = FALSE;

      for (guint i = 0; i < self->cards->len; i++)
        is_long |=
            g_utf8_strlen (get_cell (self, i, self->extras.fields[index]), -1) > PP_MAX_FIELD_VALUE;
      if (is_long)
        pp_examples_quote (&shortened, draft->design.fields[index].name);
      tell_of_marks (draft, index, notices);
    }

  if (shortened.count > 0)
    /* Translators: the limit, and the names of fields. */
    pp_notices_add (notices, _ ("Values are shortened to %d characters in: %s."),
                    PP_MAX_FIELD_VALUE, shortened.text->str);
}

static void
tell_of_copies (const PpList *self, GPtrArray *notices)
{
  g_autofree char *title = pp_list_dup_column_title (self, self->extras.copies);
  g_auto (PpExamples) odd = { 0 };
  gboolean has_weights = FALSE;

  for (guint i = 0; i < self->cards->len; i++)
    {
      guint copies;

      if (!read_copies (self, i, &copies))
        pp_examples_add_line (&odd, pp_list_get_row (self, i)->line,
                              get_cell (self, i, self->extras.copies), -1);
      has_weights |= copies > 1;
    }

  if (has_weights)
    /* Translators: %s is a column's heading. */
    pp_notices_add (notices, _ ("“%s” sets how often each card comes within its tier."), title);
  if (odd.count > 0)
    /* Translators: the limit, and a list such as: line 3 (“0”), line 8 (“many”). */
    pp_notices_add (notices, _ ("Copies are whole numbers from 1 to %d, so these are changed: %s."),
                    PP_MAX_COPIES, odd.text->str);
}

void
pp_list_tell_of_extras (const PpList *self, GPtrArray *notices)
{
  if (self->extras.n_fields > 0)
    tell_of_fields (self, notices);
  if (self->extras.copies != PP_NO_COLUMN)
    tell_of_copies (self, notices);
}
