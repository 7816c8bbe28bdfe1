/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/lists/pp-table-private.h"

#include <glib/gi18n.h>

#include "core/pp-error.h"

/* Enough for a line with the longest name. */
#define SNIFF_SIZE 1024

static const struct
{
  const char *signature;
  const char *advice;
} kinds[] = {
  { "\\xd0\\xcf\\x11\\xe0", N_ ("This is an old Office file (.xls or .doc), or a workbook with a "
                                "password. Save it as .xlsx or .csv, with no password.") },
  { "%PDF-\\d", N_ ("This is a PDF. Copy the list out of it and paste it instead.") },
  { "\\x89PNG|\\xff\\xd8\\xff|GIF8[79]a|RIFF....WEBP|II\\*\\x00|MM\\x00\\*|BM....\\x00{4}|\\x00..."
    "ftyp(hei|mif|avif)",
    N_ ("This is a picture, not a list. Make the set first, then add pictures to its cards.") },
  { "\\x1f\\x8b|7z\\xbc\\xaf|Rar!\\x1a|\\xfd7zXZ|BZh\\d1AY|\\x28\\xb5\\x2f\\xfd",
    N_ ("This is a compressed archive. Unpack it and choose the list inside.") },
  { "SQLite format 3\\x00", N_ ("This is a database. Export its table of cards as .csv.") },
  { "\\{\\\\rtf",
    N_ ("This is a rich text document. Save it as plain text, or copy the list and paste it.") },
  { "(\\xef\\xbb\\xbf)?\\s*<(?i:\\?xml|!doctype|html[\\s>]|table[\\s>]|meta\\s|svg\\s)",
    N_ ("This is a web page or an XML file. Copy the list and paste it, or save it from a "
        "spreadsheet as .xlsx, .ods or .csv.") },
  { "(\\xef\\xbb\\xbf)?(---\\s+|#[^\\n]*\\n\\s*|\\w+:[^\\n]*\\n\\s*)*+- \\w+: [^\\n]*\\n +\\w+: ",
    N_ ("This is a YAML file. Convert it to JSON or CSV.") },
};

gboolean
pp_table_refuse_foreign (PpTableBuilder *builder, GBytes *bytes)
{
  gssize size = (gssize) MIN (g_bytes_get_size (bytes), SNIFF_SIZE);

  g_autoptr (GRegex) pair =
      g_regex_new ("[^\\n\\x00]*\\|(all|(un)?common|rare|epic|legendary|mythic)\\n",
                   G_REGEX_RAW | G_REGEX_ANCHORED, 0, NULL);

  /* The first name of a `Name|rarity` list may start as anything does. */
  if (g_regex_match_full (pair, g_bytes_get_data (bytes, NULL), size, 0, 0, NULL, NULL))
    return FALSE;

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      g_autoptr (GRegex) regex = g_regex_new (
          kinds[i].signature, G_REGEX_RAW | G_REGEX_ANCHORED | G_REGEX_DOTALL, 0, NULL);

      if (g_regex_match_full (regex, g_bytes_get_data (bytes, NULL), size, 0, 0, NULL, NULL))
        {
          pp_table_builder_fail (builder, PP_ERROR_INVALID, "%s", _ (kinds[i].advice));
          return TRUE;
        }
    }

  return FALSE;
}
