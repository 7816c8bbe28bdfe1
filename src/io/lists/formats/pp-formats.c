/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/lists/formats/pp-formats.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>

#include "core/pp-error.h"
#include "io/lists/formats/pp-anki.h"
#include "io/lists/formats/pp-cockatrice.h"
#include "io/lists/formats/pp-decode.h"
#include "io/lists/formats/pp-foreign.h"
#include "io/lists/formats/pp-json-lists.h"
#include "io/lists/formats/pp-ods.h"
#include "io/lists/formats/pp-records.h"
#include "io/lists/formats/pp-sections.h"
#include "io/lists/formats/pp-separated.h"
#include "io/lists/formats/pp-xlsx.h"
#include "io/pp-file.h"
#include "io/pp-zip.h"

#define MAX_PARTS 50000

/* A set of Magic Set Editor is a zip of this file and the cards' pictures. */
#define MSE_PART "set"
#define MSE_MAX_SIZE ((gsize) 512 << 20)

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

static gboolean
read_mse_text (PpBuilder *builder, const char *text)
{
  return pp_records_read_mse (builder, text, NULL);
}

static void
read_text (PpBuilder *builder, GBytes *bytes, const char *encoding)
{
  /* Each says whether the text is of its format. */
  static gboolean (*const readers[]) (PpBuilder * builder, const char *text) = {
    pp_separated_read_pairs, pp_anki_read,     pp_cockatrice_read, read_mse_text,
    pp_json_lists_read,      pp_sections_read, pp_records_read,
  };
  g_autofree char *text = pp_decode (builder, bytes, encoding);

  /* An export is known before anything in its names can pass for another format. */
  if (text == NULL || pp_separated_read_export (builder, text) ||
      pp_separated_read_pairs (builder, text))
    return;

  blank_fences (text);
  for (guint i = 0; i < G_N_ELEMENTS (readers); i++)
    if (readers[i](builder, text))
      return;

  pp_separated_read (builder, text);
}

/* Not the bulky parts that hold no cells. */
static gsize
want_workbook (const char *name)
{
  return g_regex_match_simple ("^(?!.*(pivot|drawing|chart|calcchain|theme|external|comment)).*\\.("
                               "xml|rels)$|^" MSE_PART "$",
                               name, G_REGEX_CASELESS | G_REGEX_RAW, 0)
             ? PP_TABLE_MAX_SIZE
             : 0;
}

static gsize
want_all (const char *name)
{
  return PP_TABLE_MAX_SIZE;
}

/* Returns: (nullable): GBytes by their names in lower case */
static GHashTable *
unpack (PpBuilder *builder, GBytes *zip, const PpZipLimits *limits)
{
  g_autoptr (GHashTable) entries = pp_zip_unpack (zip, limits, &builder->error);
  GHashTable *parts;
  GHashTableIter iter;
  gpointer name, bytes;

  if (entries == NULL)
    return NULL;

  parts = pp_zip_entries_new ();
  g_hash_table_iter_init (&iter, entries);
  while (g_hash_table_iter_next (&iter, &name, &bytes))
    g_hash_table_insert (parts, g_ascii_strdown (name, -1), g_bytes_ref (bytes));

  return parts;
}

static gboolean
read_mse (PpBuilder *builder, GBytes *zip, GBytes *set)
{
  g_autofree char *text = set != NULL ? pp_decode (builder, set, "UTF-8") : NULL;
  g_autoptr (GHashTable) parts =
      text != NULL ? unpack (builder, zip, &(PpZipLimits){ MAX_PARTS, MSE_MAX_SIZE, want_all })
                   : NULL;

  g_clear_pointer (&builder->document->encoding, g_free);

  return parts != NULL && pp_records_read_mse (builder, text, parts);
}

static void
read_zip (PpBuilder *builder, GBytes *zip)
{
  g_autoptr (GHashTable) parts =
      unpack (builder, zip, &(PpZipLimits){ MAX_PARTS, PP_TABLE_MAX_SIZE, want_workbook });

  if (parts != NULL && !pp_xlsx_read (builder, parts) && !pp_ods_read (builder, parts) &&
      !read_mse (builder, zip, g_hash_table_lookup (parts, MSE_PART)))
    pp_builder_fail (builder, PP_ERROR_INVALID,
                     _ ("This is a zip or a document, not an .xlsx or .ods workbook. "
                        "Unpack it, export it as .csv, or copy the list and paste it."));
}

PpDocument *
pp_formats_read (GBytes *bytes, const char *encoding, GError **error)
{
  g_auto (PpBuilder) builder = { 0 };
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  pp_builder_init (&builder);
  if (is_zip (bytes))
    read_zip (&builder, bytes);
  else if (size > 0 && check_size (size, &builder.error) &&
           !pp_foreign_refuse (&builder, data, size))
    read_text (&builder, bytes, encoding);
  pp_builder_end_table (&builder, NULL);

  if (builder.error == NULL)
    return g_steal_pointer (&builder.document);

  g_propagate_error (error, g_steal_pointer (&builder.error));
  return NULL;
}

GBytes *
pp_formats_load_file (GFile *file, GError **error)
{
  const char *path = g_file_peek_path (file);
  g_autofd int fd =
      path != NULL && g_file_test (path, G_FILE_TEST_IS_REGULAR) ? pp_file_open (file, NULL) : -1;
  g_autoptr (GBytes) bytes = NULL;

  if (fd >= 0 && pp_zip_file_has_signature (fd) && pp_zip_file_contains (fd, MSE_PART, MAX_PARTS))
    return pp_file_read (path, MSE_MAX_SIZE, error);

  bytes = pp_file_read_stream (file, PP_TABLE_MAX_SIZE, error);

  return bytes != NULL && check_size (g_bytes_get_size (bytes), error) ? g_steal_pointer (&bytes)
                                                                       : NULL;
}
