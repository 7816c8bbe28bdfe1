/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/lists/formats/pp-foreign.h"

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
  { "(\\xef\\xbb\\xbf)?\\s*<(?i:!doctype\\s+html|html[\\s>]|table[\\s>]|meta\\s)",
    N_ ("This is a web page. Open it in a browser, copy the list and paste it.") },
  { "(?!.*<cockatrice_)(\\xef\\xbb\\xbf)?\\s*<(?i:\\?xml|!doctype|svg\\s|\\w+\\s[^>]*xmlns|\\w{4,}>"
    "\\s*<\\w)",
    N_ ("This XML file is not a Cockatrice set. Open it in the program that made it, and export it "
        "as .csv or copy the names.") },
  { "(\\xef\\xbb\\xbf)?BEGIN:VC(ARD|ALENDAR)", N_ ("This is a file of contacts or events. Export "
                                                   "them as .csv from the program that made it.") },
  { "\\x7fELF|#!/|<\\?php|\\\\documentclass|((/\\*.*?\\*/|(--|//|#) [^\\n]*\\n)\\s*)*+(#include "
    "[<\"]|"
    "import [\\w{*][^\\n]*( from |;|\\n\\s*(import|def) )|(const|let|var) \\w+ = |export default |"
    "(CREATE TABLE|INSERT INTO|DROP TABLE) )",
    N_ ("This is a program or its source, not a list. Copy just the names, or their JSON, and "
        "paste them.") },
  { "(\\xef\\xbb\\xbf)?(---\\s+|#[^\\n]*\\n\\s*|\\w+:[^\\n]*\\n\\s*)*+- \\w+: [^\\n]*\\n +\\w+: ",
    N_ ("This is a YAML file. Convert it to JSON or CSV.") },
};

gboolean
pp_foreign_refuse (PpBuilder *builder, const char *data, gsize whole_size)
{
  gssize size = (gssize) MIN (whole_size, SNIFF_SIZE);

  g_autoptr (GRegex) pair =
      g_regex_new ("[^\\n\\x00]*\\|(all|(un)?common|rare|epic|legendary|mythic)\\n",
                   G_REGEX_RAW | G_REGEX_ANCHORED, 0, NULL);

  /* The first name of a `Name|rarity` list may start as anything does. */
  if (g_regex_match_full (pair, data, size, 0, 0, NULL, NULL))
    return FALSE;

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      g_autoptr (GRegex) regex = g_regex_new (
          kinds[i].signature, G_REGEX_RAW | G_REGEX_ANCHORED | G_REGEX_DOTALL, 0, NULL);

      if (g_regex_match_full (regex, data, size, 0, 0, NULL, NULL))
        {
          pp_builder_fail (builder, PP_ERROR_INVALID, "%s", _ (kinds[i].advice));
          return TRUE;
        }
    }

  return FALSE;
}
