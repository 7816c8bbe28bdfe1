/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/cards/pp-card-field.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/pp-error.h"

#define DECIMAL_MARKS "pp-decimal-marks"
#define LONGEST_VALUES "pp-longest-values"

void
pp_card_field_clear (PpCardField *self)
{
  g_free (self->name);
  g_free (self->unit);
  *self = (PpCardField){ 0 };
}

gboolean
pp_card_field_read (const PpCardField *self,
                    const char *value,
                    char decimal_mark,
                    PpWrittenNumber *number)
{
  g_autofree char *bare = NULL;

  if (value == NULL)
    return FALSE;
  if (pp_written_number_read (value, decimal_mark, number))
    return TRUE;

  if (self->unit != NULL && g_str_has_suffix (value, self->unit))
    bare = g_strndup (value, strlen (value) - strlen (self->unit));
  else if (self->unit != NULL && g_str_has_prefix (value, self->unit))
    bare = g_strdup (value + strlen (self->unit));

  return bare != NULL && pp_written_number_read (bare, decimal_mark, number);
}

gboolean
pp_card_field_check (const PpCardField *self, const char *value, GError **error)
{
  PpWrittenNumber number;

  if (self->kind == PP_FIELD_TEXT || value == NULL || pp_written_number_is_unknown (value) ||
      pp_card_field_read (self, value, '\0', &number))
    return TRUE;

  /* Translators: the name of a field, such as Speed, and what was typed in it. */
  g_set_error (error, PP_ERROR, PP_ERROR_INVALID, _ ("%s takes a number, and “%s” is not one"),
               self->name, value);

  return FALSE;
}

char *
pp_card_field_format (const PpCardField *self, const char *value)
{
  PpWrittenNumber number;

  if (value == NULL || self->unit == NULL || self->kind == PP_FIELD_TEXT ||
      !pp_written_number_read (value, '\0', &number))
    return g_strdup (value);
  if (g_strv_contains ((const char *[]){ "$", "£", "¥", NULL }, self->unit))
    return g_strconcat (self->unit, value, NULL);
  if (g_strv_contains ((const char *[]){ "%", "°", NULL }, self->unit))
    return g_strconcat (value, self->unit, NULL);

  return g_strconcat (value, " ", self->unit, NULL);
}

/* Returns: 1 for a value that shows a decimal comma, −1 for a point, or else 0 */
static int
vote_on_mark (const PpCardField *field, const char *value)
{
  PpWrittenNumber number;

  if (value == NULL || strpbrk (value, ".,") == NULL ||
      !pp_card_field_read (field, value, '\0', &number))
    return 0;

  return (number.decimal_mark == ',') - (number.decimal_mark == '.');
}

char
pp_set_draft_find_decimal_mark (const PpSetDraft *self, guint field)
{
  int votes = 0;

  for (guint i = 0; i < self->rows->len; i++)
    votes += vote_on_mark (&self->design.fields[field],
                           ((const PpCardRow *) self->rows->pdata[i])->fields[field]);

  if (votes == 0)
    return '\0';

  return votes > 0 ? ',' : '.';
}

/* A set never changes, so its marks are found once and kept with it. Any thread may ask. */
static char
get_decimal_mark (PpCardSet *set, guint field)
{
  char *marks = g_object_get_data (G_OBJECT (set), DECIMAL_MARKS);

  if (marks == NULL)
    {
      g_autoptr (PpSetDraft) draft = pp_card_set_to_draft (set);

      marks = g_malloc0 (PP_MAX_FIELDS);
      for (guint i = 0; i < draft->design.n_fields; i++)
        marks[i] = pp_set_draft_find_decimal_mark (draft, i);
      if (!g_object_replace_data (G_OBJECT (set), DECIMAL_MARKS, NULL, marks, g_free, NULL))
        g_free (marks);
      marks = g_object_get_data (G_OBJECT (set), DECIMAL_MARKS);
    }

  return marks[field];
}

static guint
count_columns (const char *text)
{
  guint count = 0;

  for (; text != NULL && *text != '\0'; text = g_utf8_next_char (text))
    count += g_unichar_iswide (g_utf8_get_char (text)) ? 2 : 1;

  return count;
}

const char *
pp_field_value_pick_longer (const char *a, const char *b)
{
  int lead = (int) count_columns (b) - (int) count_columns (a);

  return (lead != 0 ? lead : g_strcmp0 (b, a)) > 0 ? b : a;
}

/* These too are found once. */
const char *
pp_card_set_get_longest_value (PpCardSet *set, guint field)
{
  const char **values = g_object_get_data (G_OBJECT (set), LONGEST_VALUES);

  if (values == NULL)
    {
      values = g_new0 (const char *, PP_MAX_FIELDS);
      for (guint i = 0; i < pp_card_set_get_size (set); i++)
        {
          const PpCard *card = pp_card_set_get_card (set, i);

          for (guint j = 0; !card->retired && j < pp_card_set_get_design (set)->n_fields; j++)
            values[j] = pp_field_value_pick_longer (values[j], card->row->fields[j]);
        }
      if (!g_object_replace_data (G_OBJECT (set), LONGEST_VALUES, NULL, values, g_free, NULL))
        g_free (values);
      values = g_object_get_data (G_OBJECT (set), LONGEST_VALUES);
    }

  return values[field];
}

/* Returns: (nullable): an island's card has no row */
static const char *
get_value (const PpCard *card, guint field)
{
  return card->row != NULL && field < pp_card_set_get_design (card->set)->n_fields
             ? card->row->fields[field]
             : NULL;
}

static const PpCardField *
get_field (const PpCard *card, guint field)
{
  return &pp_card_set_get_design (card->set)->fields[field];
}

gboolean
pp_card_get_number (const PpCard *card, guint field, double *number)
{
  const char *value = get_value (card, field);
  PpWrittenNumber written;

  if (value == NULL || get_field (card, field)->kind == PP_FIELD_TEXT ||
      !pp_card_field_read (get_field (card, field), value, '\0', &written))
    return FALSE;

  if (written.is_ambiguous)
    pp_card_field_read (get_field (card, field), value, get_decimal_mark (card->set, field),
                        &written);
  *number = written.value;

  return TRUE;
}

int
pp_card_compare_numbers (const PpCard *a, const PpCard *b, guint field)
{
  double first = 0;
  double second = 0;
  gboolean has_first = pp_card_get_number (a, field, &first);
  gboolean has_second = pp_card_get_number (b, field, &second);
  int order = (first > second) - (first < second);

  if (!has_first || !has_second)
    return has_first - has_second;

  return get_field (a, field)->kind == PP_FIELD_LOW_BEST ? -order : order;
}

char *
pp_card_dup_value (const PpCard *card, guint field)
{
  const char *value = get_value (card, field);

  return value != NULL ? pp_card_field_format (get_field (card, field), value) : NULL;
}

PpFieldRank
pp_card_rank (const PpCard *card, guint field)
{
  const char *value = get_value (card, field);
  PpFieldRank rank = { 0 };

  if (value != NULL && get_field (card, field)->kind == PP_FIELD_TEXT)
    {
      g_autofree char *folded = g_utf8_casefold (value, -1);

      /* This key puts “Room 9” before “Room 10”. */
      return (PpFieldRank){ TRUE, 0, g_utf8_collate_key_for_filename (folded, -1) };
    }

  rank.has_value = pp_card_get_number (card, field, &rank.number);
  if (rank.has_value && get_field (card, field)->kind == PP_FIELD_HIGH_BEST)
    rank.number = -rank.number;

  return rank;
}

int
pp_field_rank_compare (const PpFieldRank *a, const PpFieldRank *b)
{
  if (a->has_value != b->has_value)
    return a->has_value ? -1 : 1;
  if (a->key != NULL)
    return g_strcmp0 (a->key, b->key);

  return (a->number > b->number) - (a->number < b->number);
}

void
pp_field_rank_clear (PpFieldRank *self)
{
  g_clear_pointer (&self->key, g_free);
}

char *
pp_card_describe_fields (const PpCard *card, const char *separator)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < PP_MAX_FIELDS; i++)
    {
      g_autofree char *value = pp_card_dup_value (card, i);

      if (value == NULL)
        continue;

      g_string_append (text, text->len > 0 ? separator : "");
      /* Translators: the name of a field and its value, as in “Speed: 12 km/h”. */
      g_string_append_printf (text, C_ ("field", "%s: %s"), get_field (card, i)->name, value);
    }

  return g_string_free (text, text->len == 0);
}
