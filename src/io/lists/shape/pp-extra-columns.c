/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/lists/shape/pp-extra-columns.h"

#include <math.h>

#include "core/cards/pp-card-field.h"
#include "core/pp-lexicon.h"
#include "io/share/pp-list-export.h"

enum
{
  COPIES_CERTAIN = 1,
  COPIES_LIKELY, /* or what someone owns, or has put in a deck */
  COPIES_WEIGHT, /* or what an animal weighs */
};

static const PpLexiconEntry entries[] = {
  { COPIES_CERTAIN,
    "copies|number of copies|copias|cópias|exemplaires|kopien|exemplare|copie|копии" },
  { COPIES_LIKELY,
    "count|qty|quantity|amount|frequency|cantidad|quantidade|quantité|anzahl|menge|quantità|"
    "aantal|ilość|количество|枚数|数量|수량" },
  { COPIES_WEIGHT,
    "weight|weighting|pull weight|drop weight|peso|poids|gewicht|gewichtung|вес|重み|权重" },
};

static PpLexicon copies_words = PP_LEXICON_INIT (entries);

gboolean
pp_cell_read_copies (const char *cell, double *copies)
{
  static const char *const signs[] = { "x", "X", "×" };
  PpWrittenNumber number;

  for (guint i = 0; i < G_N_ELEMENTS (signs); i++)
    if (pp_card_field_read (&(PpCardField){ .unit = (char *) signs[i] }, cell, '\0', &number))
      {
        *copies = number.value;
        return number.value >= 0 && number.value == floor (number.value);
      }

  return FALSE;
}

gboolean
pp_extra_columns_may_be_copies (const PpLayout *layout, int column)
{
  int meaning = pp_lexicon_find (&copies_words, pp_layout_get_heading (layout, column));
  g_autoptr (GHashTable) distinct = g_hash_table_new (g_str_hash, g_str_equal);
  guint n_counts = 0;
  guint n_others = 0;
  double copies;

  for (guint i = 0; meaning != 0 && i < layout->body->len; i++)
    {
      const char *cell = pp_layout_get_cell (layout, i, column);

      if (*cell == '\0')
        continue;

      g_hash_table_add (distinct, (char *) cell);
      if (pp_cell_read_copies (cell, &copies) && copies <= PP_MAX_COPIES)
        n_counts++;
      else
        n_others++;
    }

  /* Many cards share each weight of a draw. */
  if (meaning == COPIES_WEIGHT)
    return n_others == 0 && n_counts > 0 && g_hash_table_size (distinct) * 2 <= n_counts;

  return n_counts > n_others;
}

/* Returns: how many of the first columns are headed as in @header, or 0 unless all of it is there
 */
static int
match_start (const PpLayout *layout, const char *header)
{
  g_auto (GStrv) headings = g_strsplit (header, ",", -1);
  int column = 0;

  for (; headings[column] != NULL; column++)
    if (!g_str_equal (headings[column], pp_layout_get_heading (layout, column)))
      return 0;

  return column;
}

/* An export's fields end at its copies, so a column of marks that is added after them is no field.
 */
static gboolean
read_export (PpExtraColumns *self, const PpLayout *layout, PpColumns *columns)
{
  int n_full = match_start (layout, PP_LIST_EXPORT_HEADER);
  int first = n_full > 0 ? n_full : match_start (layout, PP_LIST_EXPORT_SHORT_HEADER);
  int copies = (int) layout->n_columns - 1;

  while (copies >= first &&
         !g_str_equal (pp_layout_get_heading (layout, copies), PP_LIST_EXPORT_COPIES))
    copies--;
  if (first == 0 || copies < first)
    return FALSE;

  for (int column = first; column < copies && self->n_fields < PP_MAX_FIELDS; column++)
    self->fields[self->n_fields++] = column;
  self->copies = copies;
  if (g_str_equal (pp_layout_get_heading (layout, copies + 1), PP_LIST_EXPORT_TIERS))
    self->tiers = copies + 1;

  for (PpRole role = 0; role < PP_N_ROLES; role++)
    if (columns->of[role] <= copies + 1)
      columns->of[role] = PP_NO_COLUMN;
  columns->of[PP_ROLE_NAME] = n_full > 0 ? 1 : 0;
  columns->of[PP_ROLE_RARITY] = columns->of[PP_ROLE_NAME] + 1;
  columns->source = n_full > 0 ? n_full - 1 : PP_NO_COLUMN;
  if (n_full > 0)
    {
      columns->of[PP_ROLE_ID] = 0;
      columns->of[PP_ROLE_TEXT] = n_full - 2;
    }

  return TRUE;
}

PpExtraColumns
pp_extra_columns_choose (const PpLayout *layout, PpColumns *columns)
{
  PpExtraColumns self = { .copies = PP_NO_COLUMN, .tiers = PP_NO_COLUMN };

  if (read_export (&self, layout, columns))
    return self;

  for (int column = 0; self.copies == PP_NO_COLUMN && column < (int) layout->n_columns; column++)
    if (pp_lexicon_find (&copies_words, pp_layout_get_heading (layout, column)) == COPIES_CERTAIN &&
        pp_extra_columns_may_be_copies (layout, column))
      self.copies = column;
  if (columns->of[PP_ROLE_TEXT] == self.copies)
    columns->of[PP_ROLE_TEXT] = PP_NO_COLUMN;

  return self;
}
