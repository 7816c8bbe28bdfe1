/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/lists/shape/pp-sheets.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/pp-error.h"
#include "core/pp-name.h"
#include "core/pp-number.h"
#include "io/lists/pp-cell.h"
#include "io/lists/shape/pp-columns.h"
#include "io/lists/shape/pp-markup.h"
#include "io/lists/shape/pp-typed.h"
#include "io/lists/shape/pp-unfold.h"

typedef struct
{
  PpTable *table;
  PpLayout layout;
  PpColumns columns;
  gboolean is_joined;
} Sheet;

static void
sheet_clear (gpointer sheet)
{
  pp_layout_clear (&((Sheet *) sheet)->layout);
}

static void
tidy (PpTable *table)
{
  if (table->is_literal || table->is_too_long)
    return;

  pp_markup_clean (table);
  if (table->is_typed && table->rows->len > 0)
    pp_typed_tidy (table);
  pp_unfold (table);
}

static int
get_name_column (const Sheet *sheet)
{
  const int *of = sheet->columns.of;

  return MAX (of[PP_ROLE_NAME], MAX (of[PP_ROLE_FIRST_NAME], of[PP_ROLE_SURNAME]));
}

static gboolean
has_rarities (const Sheet *sheet)
{
  return sheet->columns.of[PP_ROLE_RARITY] != PP_NO_COLUMN;
}

/* Headings count for most, so that no page of instructions beats a few rows under Name and Rarity.
 */
static double
score (const Sheet *sheet)
{
  guint n_rows = sheet->layout.body->len;
  gboolean is_headed = pp_heading_is_name (
      pp_layout_get_heading (&sheet->layout, get_name_column (sheet)), PP_HEADING_POSSIBLE);
  double quality = sheet->columns.likeness;

  if (n_rows == 0 || quality == 0)
    return -HUGE_VAL;

  return log2 (n_rows) + 2 * (n_rows >= PP_MIN_CARDS) + 8 * sheet->table->favour +
         quality * (6 + 5 * is_headed + 5 * has_rarities (sheet)) +
         6 * (is_headed && has_rarities (sheet) && quality > 0.25);
}

static int
find_heading (const PpLayout *layout, const char *heading)
{
  for (int column = 0; column < (int) layout->n_columns && *heading != '\0'; column++)
    if (pp_name_equal (pp_layout_get_heading (layout, column), heading))
      return column;

  return PP_NO_COLUMN;
}

/* Returns: the column of @other that stands for @column of @best */
static int
find_counterpart (const Sheet *best, const Sheet *other, int column)
{
  for (PpRole role = 0; role < PP_N_ROLES; role++)
    if (best->columns.of[role] == column && other->columns.of[role] != PP_NO_COLUMN)
      return other->columns.of[role];

  return best->layout.top.is_header
             ? find_heading (&other->layout, pp_layout_get_heading (&best->layout, column))
             : column;
}

static gboolean
has_same_shape (const Sheet *best, const Sheet *other)
{
  guint n_shared = 0;

  if (other->layout.top.is_header != best->layout.top.is_header ||
      other->table->favour != best->table->favour || other->table->is_too_long ||
      has_rarities (other) != has_rarities (best) || other->layout.body->len == 0)
    return FALSE;

  if (!best->layout.top.is_header)
    return other->layout.n_columns == best->layout.n_columns && other->layout.body->len > 2 &&
           get_name_column (other) == get_name_column (best) &&
           other->columns.likeness > 0.8 * best->columns.likeness;

  for (int column = 0; column < (int) best->layout.n_columns; column++)
    n_shared += find_heading (&other->layout, pp_layout_get_heading (&best->layout, column)) !=
                PP_NO_COLUMN;

  return find_counterpart (best, other, get_name_column (best)) != PP_NO_COLUMN &&
         (n_shared * 2 > MAX (best->layout.n_columns, other->layout.n_columns) ||
          (has_rarities (best) && n_shared >= 2));
}

static const char *
get_name (const Sheet *sheet, guint index)
{
  return pp_layout_get_cell (&sheet->layout, index, get_name_column (sheet));
}

/* A sheet of all the cards beside sheets of some of them adds nothing. @seen gains its names. */
static gboolean
adds_names (const Sheet *sheet, GHashTable *seen)
{
  guint n_new = 0;

  for (guint i = 0; i < sheet->layout.body->len; i++)
    n_new += !g_hash_table_contains (seen, get_name (sheet, i));
  if (n_new == 0)
    return FALSE;

  for (guint i = 0; i < sheet->layout.body->len; i++)
    g_hash_table_add (seen, (char *) get_name (sheet, i));

  return TRUE;
}

/* A sheet that is called Rare gives its cards that rarity, in a column after the others. */
static void
append_sheet (PpTable *joined, const Sheet *best, const Sheet *sheet, gboolean adds_tier)
{
  guint width = best->layout.n_columns;
  g_autofree int *sources = g_new (int, width);
  g_autofree const char **cells = g_new (const char *, width + 1);
  g_autoptr (GPtrArray) notices = g_ptr_array_new_with_free_func (g_free);

  for (guint column = 0; column < width; column++)
    sources[column] = find_counterpart (best, sheet, (int) column);
  cells[width] = adds_tier ? sheet->table->name : "";

  for (guint i = 0; i < sheet->layout.body->len; i++)
    {
      for (guint column = 0; column < width; column++)
        cells[column] = pp_layout_get_cell (&sheet->layout, i, sources[column]);
      pp_table_add_row (
          joined, cells, width + 1,
          pp_table_get_row (sheet->table, g_array_index (sheet->layout.body, guint, i)));
    }

  pp_notices_add_all (notices, sheet->table->notices);
  pp_layout_tell (&sheet->layout, notices);
  for (guint i = 0; i < notices->len; i++)
    pp_notices_add (joined->notices, "%s: %s", sheet->table->name, (char *) notices->pdata[i]);
}

static PpTable *
join (GArray *sheets, const Sheet *best)
{
  PpTable *joined = pp_table_new ();
  g_autoptr (GPtrArray) headings = g_ptr_array_new_null_terminated (0, NULL, TRUE);
  guint n_tiers = 0;

  for (guint i = 0; i < sheets->len; i++)
    n_tiers += g_array_index (sheets, Sheet, i).is_joined && !has_rarities (best) &&
               pp_cell_is_tier_heading (g_array_index (sheets, Sheet, i).table->name);

  for (guint i = 0; i < sheets->len; i++)
    if (g_array_index (sheets, Sheet, i).is_joined)
      append_sheet (joined, best, &g_array_index (sheets, Sheet, i), n_tiers > 1);

  for (guint column = 0; column < best->layout.n_columns; column++)
    g_ptr_array_add (headings, (char *) pp_layout_get_heading (&best->layout, (int) column));
  if (n_tiers > 1)
    g_ptr_array_add (headings, "Rarity");

  joined->header = PP_HEADER_NONE;
  if (best->layout.top.is_header)
    pp_table_give_header (joined, (const char *const *) headings->pdata);

  return joined;
}

static void
tell_of_sheets (GArray *sheets, PpTable *chosen)
{
  g_auto (PpExamples) read = { 0 };
  g_auto (PpExamples) unread = { 0 };

  for (guint i = 0; i < sheets->len; i++)
    {
      const Sheet *sheet = &g_array_index (sheets, Sheet, i);

      pp_examples_quote (sheet->is_joined ? &read : &unread, sheet->table->name);
    }

  pp_examples_tell (&read, chosen->notices,
                    read.count > 1
                        /* Translators: %s is a list of sheets. */
                        ? _ ("These have the same columns, and were read as one list: %s.")
                        /* Translators: %s is the name of a sheet. */
                        : _ ("The cards are from %s."));
  /* Translators: %s is a list of sheets. */
  pp_examples_tell (&unread, chosen->notices, _ ("Also in the file, but not read: %s."));
}

static PpTable *
take (PpDocument *document, PpTable *table)
{
  guint index = 0;

  g_ptr_array_find (document->tables, table, &index);

  return g_ptr_array_steal_index (document->tables, index);
}

static PpTable *
choose_best (PpDocument *document, GPtrArray *tables)
{
  g_autoptr (GArray) sheets = g_array_sized_new (FALSE, TRUE, sizeof (Sheet), tables->len);
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  Sheet *best = NULL;
  guint n_joined = 1;
  PpTable *chosen;

  g_array_set_clear_func (g_array_set_size (sheets, tables->len), sheet_clear);
  for (guint i = 0; i < tables->len; i++)
    {
      Sheet *sheet = &g_array_index (sheets, Sheet, i);

      sheet->table = tables->pdata[i];
      tidy (sheet->table);
      sheet->layout = pp_layout_new (sheet->table, pp_header_find (sheet->table));
      sheet->columns = pp_columns_choose (&sheet->layout);
      if (best == NULL || score (sheet) > score (best))
        best = sheet;
    }

  best->is_joined = TRUE;
  adds_names (best, seen);
  for (guint i = 0; i < sheets->len && !best->table->is_too_long; i++)
    {
      Sheet *sheet = &g_array_index (sheets, Sheet, i);

      if (sheet != best && has_same_shape (best, sheet) && adds_names (sheet, seen))
        n_joined += sheet->is_joined = TRUE;
    }

  chosen = n_joined > 1 ? join (sheets, best) : take (document, best->table);
  if (n_joined > 1 &&
      g_strcmp0 (best->table->title, ((PpTable *) tables->pdata[tables->len - 1])->title) == 0 &&
      g_strcmp0 (best->table->title, ((PpTable *) tables->pdata[0])->title) == 0)
    chosen->title = g_strdup (best->table->title);
  tell_of_sheets (sheets, chosen);

  return chosen;
}

/* Returns: (transfer container): those that are not hidden, each now with a name of its own */
static GPtrArray *
list_visible (PpDocument *document, GPtrArray *names)
{
  GPtrArray *tables = g_ptr_array_new ();

  for (guint i = 0; i < document->tables->len; i++)
    {
      PpTable *table = document->tables->pdata[i];
      g_autofree char *stem =
          table->name != NULL ? pp_cell_shorten (table->name, PP_MAX_NAME) : NULL;

      if (table->is_hidden)
        continue;

      g_ptr_array_add (tables, table);
      if (table->name == NULL)
        continue;

      g_set_str (&table->name, stem != NULL ? stem : "?");
      if (g_ptr_array_find_with_equal_func (names, table->name, g_str_equal, NULL))
        {
          g_free (table->name);
          table->name = g_strdup_printf ("%s (%u)", stem != NULL ? stem : "?", tables->len);
        }
      g_ptr_array_add (names, g_strdup (table->name));
    }

  return tables;
}

static PpTable *
find_wanted (GPtrArray *tables, const char *wanted, GError **error)
{
  g_auto (PpExamples) names = { 0 };

  for (guint i = 0; i < tables->len; i++)
    {
      PpTable *table = tables->pdata[i];

      if (table->name != NULL && pp_name_equal (table->name, wanted))
        return table;
      if (table->name != NULL)
        pp_examples_quote (&names, table->name);
    }

  if (names.count > 0)
    g_set_error (error, PP_ERROR, PP_ERROR_NOT_FOUND,
                 /* Translators: what was typed, then a list of sheets. */
                 _ ("The file has no sheet or list “%s”. It has %s."), wanted, names.text->str);
  else
    g_set_error (error, PP_ERROR, PP_ERROR_NOT_FOUND,
                 /* Translators: %s is what was typed. */
                 _ ("The file is one list, and has no sheet “%s”"), wanted);

  return NULL;
}

PpTable *
pp_sheets_choose (PpDocument *document, const char *wanted, GPtrArray *names, GError **error)
{
  g_autoptr (GPtrArray) tables = list_visible (document, names);
  g_autofree char *limit = pp_number_format (PP_MAX_CARDS);
  g_autoptr (PpTable) table = NULL;

  if (tables->len > 1 && wanted == NULL)
    table = choose_best (document, tables);
  else if (tables->len > 0)
    {
      PpTable *only = wanted != NULL ? find_wanted (tables, wanted, error) : tables->pdata[0];

      if (only == NULL)
        return NULL;
      tidy (table = take (document, only));
    }

  if (table != NULL && table->is_too_long)
    g_set_error (error, PP_ERROR, PP_ERROR_LIMIT,
                 /* Translators: %s is the limit, a large number. */
                 _ ("The list has more than the limit of %s cards"), limit);
  else if (table == NULL || table->rows->len == 0)
    g_set_error (error, PP_ERROR, PP_ERROR_INVALID, _ ("The list is empty"));
  else
    return g_steal_pointer (&table);

  return NULL;
}
