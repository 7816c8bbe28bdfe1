/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/share/pp-field-heading.h"

#include "core/pp-name.h"

#define IN_FULL "^(.+) \\[(text|high|low)(?: in (.+))?\\]$"
/* “(m2)” is a unit, and “(1–10)” is not. */
#define WITH_UNIT "^(.+?) ?[(\\[（]([^()\\[\\]（）\\d]+[23]?)[)\\]）]$"

static const char *const kind_words[] = { "text", "high", "low" };

static const char *
get_value (const PpSetDraft *draft, guint row, guint index)
{
  return ((const PpCardRow *) draft->rows->pdata[row])->fields[index];
}

/* Returns: (transfer full) (nullable): the whole match, and then its groups */
static GStrv
match (const char *pattern, const char *text)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);
  g_autoptr (GMatchInfo) info = NULL;

  return g_regex_match (regex, text, 0, &info) ? g_match_info_fetch_all (info) : NULL;
}

static char *
dup_unit (const char *text)
{
  return text != NULL ? pp_name_clean (text, PP_MAX_FIELD_UNIT, NULL) : NULL;
}

/* Returns: (transfer full) (nullable): that of the first value to have one */
static char *
dup_unit_of_values (const PpSetDraft *draft, guint index)
{
  PpWrittenNumber number;

  for (guint i = 0; i < draft->rows->len; i++)
    {
      const char *value = get_value (draft, i, index);

      if (value != NULL && !pp_written_number_read (value, '\0', &number) &&
          !pp_written_number_is_unknown (value))
        {
          g_autofree char *unit = pp_written_number_dup_unit (value);

          return dup_unit (unit);
        }
    }

  return NULL;
}

static gboolean
holds_numbers (const PpSetDraft *draft, guint index, char *unit)
{
  PpCardField field = { .unit = unit };
  gboolean has_any = FALSE;
  PpWrittenNumber number;

  for (guint i = 0; i < draft->rows->len; i++)
    {
      const char *value = get_value (draft, i, index);

      if (pp_card_field_read (&field, value, '\0', &number))
        has_any = TRUE;
      else if (value != NULL && !pp_written_number_is_unknown (value))
        return FALSE;
    }

  return has_any;
}

static PpCardField
create_field (const char *name, const char *unit, PpFieldKind kind)
{
  return (PpCardField){ g_strdup (name), dup_unit (unit), kind };
}

PpCardField
pp_field_heading_read (const char *heading, const PpSetDraft *draft, guint index)
{
  g_auto (GStrv) full = match (IN_FULL, heading);
  g_auto (GStrv) parts = match (WITH_UNIT, heading);
  g_autofree char *unit = parts != NULL ? dup_unit (parts[2]) : NULL;

  for (PpFieldKind kind = 0; full != NULL && kind < G_N_ELEMENTS (kind_words); kind++)
    if (g_str_equal (full[2], kind_words[kind]))
      return create_field (full[1], full[3], kind);

  if (unit != NULL && holds_numbers (draft, index, unit))
    return create_field (parts[1], unit, PP_FIELD_HIGH_BEST);

  g_free (unit);
  unit = dup_unit_of_values (draft, index);

  return holds_numbers (draft, index, unit) ? create_field (heading, unit, PP_FIELD_HIGH_BEST)
                                            : create_field (heading, NULL, PP_FIELD_TEXT);
}

char *
pp_field_heading_dup_plain (const PpSetDraft *draft, guint index)
{
  const PpCardField *field = &draft->design.fields[index];
  g_autofree char *written = field->unit != NULL ? dup_unit_of_values (draft, index) : NULL;

  if (g_strcmp0 (field->unit, written) == 0)
    return g_strdup (field->name);

  return g_strdup_printf ("%s (%s)", field->name, field->unit);
}

char *
pp_field_heading_dup_exact (const PpSetDraft *draft, guint index)
{
  const PpCardField *field = &draft->design.fields[index];
  g_autofree char *plain = pp_field_heading_dup_plain (draft, index);
  g_auto (PpCardField) read = pp_field_heading_read (plain, draft, index);

  if (g_strcmp0 (read.name, field->name) == 0 && g_strcmp0 (read.unit, field->unit) == 0 &&
      read.kind == field->kind)
    return g_steal_pointer (&plain);
  if (field->unit == NULL)
    return g_strdup_printf ("%s [%s]", field->name, kind_words[field->kind]);

  return g_strdup_printf ("%s [%s in %s]", field->name, kind_words[field->kind], field->unit);
}
