/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/lists/pp-list.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/pp-name.h"
#include "io/lists/formats/pp-formats.h"
#include "io/lists/pp-cell.h"
#include "io/lists/shape/pp-sheets.h"

#define MAX_ENDING_LENGTH 8

const PpRow *
pp_list_get_row (const PpList *self, guint index)
{
  return pp_table_get_row (self->table, g_array_index (self->cards, guint, index));
}

const char *
pp_list_get_field (const PpList *self, guint index, PpRole role)
{
  return pp_table_get_cell (self->table, g_array_index (self->cards, guint, index),
                            self->columns.of[role]);
}

static gboolean
is_blank (const char *cell)
{
  g_autofree char *line = NULL;

  if (g_ascii_isgraph (*cell))
    return FALSE;

  line = pp_cell_shorten (cell, G_MAXUINT);

  return line == NULL;
}

static void
find_cards (PpList *self)
{
  g_array_set_size (self->cards, 0);
  for (guint i = 0; i < self->layout.body->len; i++)
    {
      guint row = g_array_index (self->layout.body, guint, i);
      gboolean has_name = FALSE;

      for (PpRole role = PP_ROLE_NAME; role <= PP_ROLE_SURNAME; role++)
        has_name |= !is_blank (pp_table_get_cell (self->table, row, self->columns.of[role]));
      if (has_name)
        g_array_append_val (self->cards, row);
    }
}

static int
compare_spellings (gconstpointer a, gconstpointer b)
{
  const PpSpelling *one = a;
  const PpSpelling *other = b;

  return one->tier != other->tier ? (int) one->tier - (int) other->tier
                                  : (int) other->count - (int) one->count;
}

static void
count_spellings (PpList *self)
{
  for (guint i = 0; i < self->cards->len; i++)
    {
      const char *word = pp_list_get_field (self, i, PP_ROLE_RARITY);
      PpSpelling *spelling = g_hash_table_lookup (self->spelling_of_word, word);

      if (spelling == NULL)
        {
          g_autofree char *line = pp_cell_shorten (word, PP_MAX_NAME);

          spelling = pp_spelling_new (line != NULL ? line : "");
          g_ptr_array_add (self->spellings, spelling);
          g_hash_table_insert (self->spelling_of_word, (char *) word, spelling);
        }
      spelling->count++;
    }
}

static void
forget_spellings (PpList *self)
{
  g_hash_table_remove_all (self->spelling_of_word);
  g_ptr_array_set_size (self->spellings, 0);
}

static void
read_rarities (PpList *self)
{
  gboolean says_all;
  guint n_tierless;

  forget_spellings (self);
  count_spellings (self);

  /* A row added to an export may have been left blank. */
  says_all = g_hash_table_contains (self->spelling_of_word, PP_EVERY_TIER_WORD);
  n_tierless = says_all + g_hash_table_contains (self->spelling_of_word, "");
  if (self->spellings->len == n_tierless)
    {
      self->every_tier |= says_all;
      forget_spellings (self);
      return;
    }

  self->every_tier = FALSE;
  pp_rarity_guess (self->spellings);
  g_ptr_array_sort_values (self->spellings, compare_spellings);
}

static void
read_body (PpList *self, PpTop top)
{
  pp_layout_clear (&self->layout);
  self->layout = pp_layout_new (self->table, top);
  self->columns = pp_columns_choose (&self->layout);
  self->extras = pp_extra_columns_choose (&self->layout, &self->columns);
  self->quiz = pp_quiz_columns_choose (&self->layout, &self->columns);
  find_cards (self);
  read_rarities (self);
}

static char *
get_stem (const char *file_name)
{
  g_autofree char *valid = g_utf8_make_valid (file_name, -1);
  char *stem = g_path_get_basename (valid);
  char *dot = strrchr (stem, '.');

  if (dot != NULL && dot > stem && strlen (dot + 1) <= MAX_ENDING_LENGTH &&
      strchr (dot, ' ') == NULL)
    *dot = '\0';

  return stem;
}

static char *
dup_title_row (PpList *self)
{
  char **cells = self->layout.top.row > 0 ? pp_table_get_row (self->table, 0)->cells : NULL;
  char *title;

  if (cells == NULL || cells[1] != NULL || pp_header_is_prose (self->table, 0))
    return NULL;

  /* Above questions, “Quiz template” is the form's title and not the set's. */
  if (self->quiz.is_found && g_regex_match_simple ("template", cells[0], G_REGEX_CASELESS, 0))
    return NULL;

  title = g_strdup (cells[0] + strspn (cells[0], "# "));
  if (g_str_has_suffix (title, ":"))
    title[strlen (title) - 1] = '\0';

  return title;
}

static char *
choose_name (PpList *self, const char *file_name)
{
  g_autofree char *title_row = dup_title_row (self);
  g_autofree char *stem = file_name != NULL ? get_stem (file_name) : NULL;
  const char *candidates[] = { self->table->title, title_row, stem };

  for (guint i = 0; i < G_N_ELEMENTS (candidates); i++)
    {
      char *name = candidates[i] != NULL ? pp_cell_shorten (candidates[i], PP_MAX_NAME) : NULL;

      if (name != NULL)
        return name;
    }

  /* Translators: the name of a set made from a list that has no title. */
  return g_strdup (_ ("My Cards"));
}

PpList *
pp_list_read (GBytes *bytes, PpListSource source, GError **error)
{
  g_autoptr (PpDocument) document = pp_formats_read (bytes, source.encoding, error);
  g_autoptr (GPtrArray) sheets = g_ptr_array_new_with_free_func (g_free);
  PpTable *table =
      document != NULL ? pp_sheets_choose (document, source.sheet, sheets, error) : NULL;
  PpList *self;
  PpTop top;

  if (table == NULL)
    return NULL;

  g_ptr_array_set_size (document->tables, 0);
  self = g_new (PpList, 1);
  *self = (PpList){
    .document = g_steal_pointer (&document),
    .sheets = g_steal_pointer (&sheets),
    .table = table,
    .cards = g_array_new (FALSE, FALSE, sizeof (guint)),
    .spellings = g_ptr_array_new_with_free_func ((GDestroyNotify) pp_spelling_free),
    .spelling_of_word = g_hash_table_new (g_str_hash, g_str_equal),
  };
  read_body (self, pp_quiz_columns_find_header (table, &top) ? top : pp_header_find (table));
  self->name = choose_name (self, source.file_name);

  return self;
}

void
pp_list_free (PpList *self)
{
  g_hash_table_unref (self->spelling_of_word);
  g_ptr_array_unref (self->spellings);
  g_array_unref (self->cards);
  pp_layout_clear (&self->layout);
  g_ptr_array_unref (self->sheets);
  pp_document_free (self->document);
  g_free (self->name);
  pp_table_free (self->table);
  g_free (self);
}

void
pp_list_set_has_header (PpList *self, gboolean has_header)
{
  PpTop top = self->layout.top;

  if (top.is_header != !!has_header && top.row < self->table->rows->len)
    read_body (self, (PpTop){ top.row, !!has_header, top.is_sure });
}

char *
pp_list_dup_column_title (const PpList *self, int column)
{
  char *heading = pp_cell_shorten (pp_layout_get_heading (&self->layout, column), PP_MAX_NAME);

  /* Translators: the name of a column with no header; %d is its number. */
  return heading != NULL ? heading : g_strdup_printf (_ ("Column %d"), column + 1);
}

/* The tiers that a person chose outlast a change in which rows have names. */
static void
recount_rarities (PpList *self)
{
  /* Owns the values of the old table. */
  G_GNUC_UNUSED g_autoptr (GPtrArray) old = g_steal_pointer (&self->spellings);
  g_autoptr (GHashTable) old_of_word = g_steal_pointer (&self->spelling_of_word);
  gboolean every_tier = self->every_tier;
  GHashTableIter iter;
  gpointer word;
  gpointer value;

  self->spellings = g_ptr_array_new_with_free_func ((GDestroyNotify) pp_spelling_free);
  self->spelling_of_word = g_hash_table_new (g_str_hash, g_str_equal);
  read_rarities (self);
  self->every_tier = every_tier;

  g_hash_table_iter_init (&iter, old_of_word);
  while (g_hash_table_iter_next (&iter, &word, &value))
    {
      const PpSpelling *before = value;
      PpSpelling *spelling = g_hash_table_lookup (self->spelling_of_word, word);

      if (spelling != NULL)
        {
          spelling->tier = before->tier;
          spelling->is_fallback = before->is_fallback;
        }
    }
}

void
pp_list_set_column (PpList *self, PpRole role, int column)
{
  g_return_if_fail (column >= PP_NO_COLUMN && column < (int) self->layout.n_columns);

  if (self->columns.of[role] == column)
    return;

  self->columns.of[role] = column;
  if (role == PP_ROLE_RARITY)
    {
      self->columns.source = PP_NO_COLUMN;
      read_rarities (self);
    }
  if (role > PP_ROLE_SURNAME)
    return;

  if (column != PP_NO_COLUMN && role == PP_ROLE_NAME)
    self->columns.of[PP_ROLE_FIRST_NAME] = self->columns.of[PP_ROLE_SURNAME] = PP_NO_COLUMN;
  else if (column != PP_NO_COLUMN)
    self->columns.of[PP_ROLE_NAME] = PP_NO_COLUMN;
  find_cards (self);
  recount_rarities (self);
}

void
pp_list_set_tier (PpList *self, guint index, PpRarity tier)
{
  PpSpelling *spelling;

  g_return_if_fail (index < self->spellings->len);

  spelling = self->spellings->pdata[index];
  spelling->tier = tier;
  spelling->is_fallback = FALSE;
}
