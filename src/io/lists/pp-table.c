/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/lists/pp-table-private.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/cards/pp-rarity-color.h"
#include "core/cards/pp-rarity-guess.h"
#include "core/pp-error.h"
#include "io/pp-file.h"

#define MAX_RARITY_LENGTH 40

PpTable *
pp_table_new (void)
{
  PpTable *self = g_new0 (PpTable, 1);

  self->rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  self->lines = g_array_new (FALSE, FALSE, sizeof (guint));
  self->notices = g_ptr_array_new_with_free_func (g_free);

  return self;
}

void
pp_table_free (PpTable *self)
{
  if (self == NULL)
    return;

  g_ptr_array_unref (self->rows);
  g_array_unref (self->lines);
  g_ptr_array_unref (self->notices);
  g_free (self->title);
  g_free (self->encoding);
  g_free (self);
}

guint
pp_table_count_filled (char **cells)
{
  guint count = 0;

  for (; *cells != NULL; cells++)
    count += **cells != '\0';

  return count;
}

gboolean
pp_table_is_rarity (const char *text, gssize length)
{
  gsize size = length < 0 ? strlen (text) : (gsize) length;
  g_autofree char *word = size <= MAX_RARITY_LENGTH ? g_strndup (text, size) : NULL;

  return word != NULL && pp_rarity_get_look (g_strstrip (word)) == PP_RARITY_LOOK_WORD;
}

gboolean
pp_table_is_tier_heading (const char *text)
{
  PpRarity tier;

  return strpbrk (text, "\t|;,") == NULL && pp_table_is_rarity (text, -1) &&
         !pp_rarity_read_color (text, &tier);
}

static gboolean
check_size (gsize size, GError **error)
{
  g_autofree char *limit = NULL;

  if (size <= PP_TABLE_MAX_SIZE)
    return TRUE;

  limit = g_format_size_full (PP_TABLE_MAX_SIZE, G_FORMAT_SIZE_IEC_UNITS);
  /* Translators: %s is a size, such as "20 MB". */
  g_set_error (error, PP_ERROR, PP_ERROR_LIMIT, _ ("The list is larger than the limit of %s"),
               limit);

  return FALSE;
}

static gboolean
is_zip (GBytes *bytes)
{
  const char *data = g_bytes_get_data (bytes, NULL);

  /* “PK” alone may be the start of a name. */
  return g_bytes_get_size (bytes) >= 4 &&
         (memcmp (data, "PK\3\4", 4) == 0 || memcmp (data, "PK\5\6", 4) == 0);
}

/* A list copied from a chat or from Markdown may come between two lines of backticks. */
static void
blank_fences (char *text)
{
  char *open = text + strspn (text, " \n");
  char *close;

  if (!g_str_has_prefix (open, "```") || (close = strstr (open, "\n```")) == NULL)
    return;

  memset (open, ' ', strcspn (open, "\n"));
  memset (close + 1, ' ', strspn (close + 1, "`"));
}

static void
read_text (PpTableBuilder *builder, GBytes *bytes, const char *encoding)
{
  g_autofree char *text = pp_table_decode (builder, bytes, encoding);

  /* An export is known before anything in its names can pass for another format. */
  if (text == NULL || pp_table_read_export (builder, text) || pp_table_read_pairs (builder, text))
    return;

  blank_fences (text);
  if (!pp_table_read_pairs (builder, text) && !pp_table_read_json (builder, text) &&
      !pp_table_read_headings (builder, text))
    pp_table_read_separated (builder, text);
}

PpTable *
pp_table_read (GBytes *bytes, const char *encoding, GError **error)
{
  g_auto (PpTableBuilder) builder = { 0 };

  if (!check_size (g_bytes_get_size (bytes), error))
    return NULL;

  pp_table_builder_init (&builder);
  if (is_zip (bytes))
    pp_table_read_workbook (&builder, bytes);
  else if (g_bytes_get_size (bytes) > 0 && !pp_table_refuse_foreign (&builder, bytes))
    read_text (&builder, bytes, encoding);

  pp_table_unfold (&builder);

  if (builder.table->rows->len == 0)
    pp_table_builder_fail (&builder, PP_ERROR_INVALID, _ ("The list is empty"));

  if (builder.error == NULL)
    return g_steal_pointer (&builder.table);

  g_propagate_error (error, g_steal_pointer (&builder.error));

  return NULL;
}

GBytes *
pp_table_load_file (GFile *file, GError **error)
{
  g_autoptr (GBytes) bytes = pp_file_read_stream (file, PP_TABLE_MAX_SIZE, error);

  return bytes != NULL && check_size (g_bytes_get_size (bytes), error) ? g_steal_pointer (&bytes)
                                                                       : NULL;
}
