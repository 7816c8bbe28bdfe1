/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/lists/pp-list.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/pp-name.h"
#include "io/lists/pp-list-private.h"

#define MAX_ENDING_LENGTH 8

const char *
pp_list_get_cell (PpList *self, guint row, int column)
{
  char **cells = self->table->rows->pdata[row];

  if (column == PP_NO_COLUMN)
    return "";

  for (; *cells != NULL; cells++)
    if (column-- == 0)
      return *cells;

  return "";
}

const char *
pp_list_get_field (PpList *self, guint index, PpRole role)
{
  return pp_list_get_cell (self, g_array_index (self->cards, guint, index), self->columns[role]);
}

guint
pp_list_get_line (PpList *self, guint row)
{
  return g_array_index (self->table->lines, guint, row);
}

/* Dates, times and telephone numbers too. */
gboolean
pp_cell_is_number (const char *cell)
{
  return cell[strspn (cell, G_CSET_DIGITS " .,:/+-%#()")] == '\0' &&
         strpbrk (cell, G_CSET_DIGITS) != NULL;
}

gboolean
pp_cell_is_web_address (const char *cell)
{
  return g_ascii_strncasecmp (cell, "http://", strlen ("http://")) == 0 ||
         g_ascii_strncasecmp (cell, "https://", strlen ("https://")) == 0;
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
  for (guint i = 0; i < self->body->len; i++)
    {
      guint row = g_array_index (self->body, guint, i);
      gboolean has_name = FALSE;

      for (PpRole role = PP_ROLE_NAME; role <= PP_ROLE_SURNAME; role++)
        has_name |= !is_blank (pp_list_get_cell (self, row, self->columns[role]));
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
read_body (PpList *self)
{
  pp_list_find_body (self);
  pp_list_choose_columns (self);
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
  char **cells = self->first_row > 0 ? self->table->rows->pdata[0] : NULL;
  char *title;

  if (cells == NULL || cells[1] != NULL)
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
pp_list_new (PpTable *table, const char *file_name)
{
  PpList *self = g_new0 (PpList, 1);

  self->table = table;
  self->body = g_array_new (FALSE, FALSE, sizeof (guint));
  self->skipped = g_array_new (FALSE, FALSE, sizeof (guint));
  self->cards = g_array_new (FALSE, FALSE, sizeof (guint));
  self->spellings = g_ptr_array_new_with_free_func ((GDestroyNotify) pp_spelling_free);
  self->spelling_of_word = g_hash_table_new (g_str_hash, g_str_equal);
  for (guint row = 0; row < table->rows->len; row++)
    {
      guint n_cells = g_strv_length (table->rows->pdata[row]);

      self->n_columns = MAX (self->n_columns, n_cells);
    }

  pp_list_find_header (self);
  self->name = choose_name (self, file_name);
  read_body (self);

  return self;
}

void
pp_list_free (PpList *self)
{
  g_hash_table_unref (self->spelling_of_word);
  g_ptr_array_unref (self->spellings);
  g_array_unref (self->cards);
  g_array_unref (self->skipped);
  g_array_unref (self->body);
  g_free (self->name);
  pp_table_free (self->table);
  g_free (self);
}

const PpTable *
pp_list_get_table (PpList *self)
{
  return self->table;
}

const char *
pp_list_get_name (PpList *self)
{
  return self->name;
}

gboolean
pp_list_get_has_header (PpList *self)
{
  return self->has_header;
}

void
pp_list_set_has_header (PpList *self, gboolean has_header)
{
  if (self->has_header == !!has_header || self->table->rows->len == 0)
    return;

  self->has_header = !!has_header;
  read_body (self);
}

guint
pp_list_count_columns (PpList *self)
{
  return self->n_columns;
}

char *
pp_list_dup_column_title (PpList *self, int column)
{
  char *heading =
      self->has_header
          ? pp_cell_shorten (pp_list_get_cell (self, self->first_row, column), PP_MAX_NAME)
          : NULL;

  /* Translators: the name of a column with no header; %d is its number. */
  return heading != NULL ? heading : g_strdup_printf (_ ("Column %d"), column + 1);
}

const char *
pp_list_get_column_sample (PpList *self, int column)
{
  for (guint i = 0; i < self->body->len; i++)
    {
      const char *cell = pp_list_get_cell (self, g_array_index (self->body, guint, i), column);

      if (*cell != '\0')
        return cell;
    }

  return "";
}

int
pp_list_get_column (PpList *self, PpRole role)
{
  return self->columns[role];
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
  g_return_if_fail (column >= PP_NO_COLUMN && column < (int) self->n_columns);

  if (self->columns[role] == column)
    return;

  self->columns[role] = column;
  if (role == PP_ROLE_RARITY)
    {
      self->source_column = PP_NO_COLUMN;
      read_rarities (self);
    }
  if (role > PP_ROLE_SURNAME)
    return;

  if (column != PP_NO_COLUMN && role == PP_ROLE_NAME)
    self->columns[PP_ROLE_FIRST_NAME] = self->columns[PP_ROLE_SURNAME] = PP_NO_COLUMN;
  else if (column != PP_NO_COLUMN)
    self->columns[PP_ROLE_NAME] = PP_NO_COLUMN;
  find_cards (self);
  recount_rarities (self);
}

PpNameStyle
pp_list_get_name_style (PpList *self)
{
  return self->name_style;
}

void
pp_list_set_name_style (PpList *self, PpNameStyle style)
{
  self->name_style = style;
}

guint
pp_list_count_rows (PpList *self)
{
  return self->cards->len;
}

gboolean
pp_list_has_rarities (PpList *self)
{
  return self->spellings->len > 0;
}

gboolean
pp_list_get_every_tier (PpList *self)
{
  return self->every_tier;
}

void
pp_list_set_every_tier (PpList *self, gboolean every_tier)
{
  self->every_tier = !!every_tier;
}

GPtrArray *
pp_list_get_spellings (PpList *self)
{
  return self->spellings;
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
