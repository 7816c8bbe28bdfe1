/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/lists/pp-examples.h"

#include <glib/gi18n.h>

#include "io/lists/pp-cell.h"

void
pp_examples_clear (PpExamples *self)
{
  if (self->text != NULL)
    g_string_free (self->text, TRUE);
  *self = (PpExamples){ 0 };
}

/* Returns: (nullable): where to write the example, unless there are enough */
static GString *
add (PpExamples *self)
{
  if (self->count++ == 0)
    self->text = g_string_new (NULL);
  else if (self->count <= PP_MAX_EXAMPLES + 1)
    /* Translators: this goes between the items of a list. */
    g_string_append (self->text, C_ ("list", ", "));

  if (self->count == PP_MAX_EXAMPLES + 1)
    g_string_append (self->text, "…");

  return self->count <= PP_MAX_EXAMPLES ? self->text : NULL;
}

void
pp_examples_quote (PpExamples *self, const char *words)
{
  GString *text = add (self);
  g_autofree char *quote = text != NULL ? pp_cell_shorten (words, PP_MAX_QUOTE) : NULL;

  if (quote != NULL)
    /* Translators: %s is a name or a heading from a list. */
    g_string_append_printf (text, _ ("“%s”"), quote);
}

void
pp_examples_add_line (PpExamples *self, guint line, const char *text, gssize length)
{
  GString *list = add (self);
  g_autofree char *whole = list != NULL ? g_utf8_make_valid (text, length) : NULL;
  g_autofree char *quote = whole != NULL ? pp_cell_shorten (whole, PP_MAX_QUOTE) : NULL;

  if (list != NULL)
    /* Translators: a line of a list, and how it begins. */
    g_string_append_printf (list, _ ("line %u (“%s”)"), line, quote != NULL ? quote : "");
}

void
pp_examples_tell (const PpExamples *self, GPtrArray *notices, const char *sentence)
{
  GString *notice = self->count > 0 ? g_string_new (sentence) : NULL;

  if (notice == NULL)
    return;

  g_string_replace (notice, "%s", self->text->str, 1);
  g_ptr_array_add (notices, g_string_free_and_steal (notice));
}

void
pp_notices_add (GPtrArray *notices, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_ptr_array_add (notices, g_strdup_vprintf (format, arguments));
  va_end (arguments);
}

void
pp_notices_add_all (GPtrArray *notices, const GPtrArray *others)
{
  for (guint i = 0; i < others->len; i++)
    g_ptr_array_add (notices, g_strdup (others->pdata[i]));
}
