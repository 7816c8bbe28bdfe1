/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/lists/pp-table-private.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <string.h>

#include "core/pp-error.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define REPLACEMENT "\xef\xbf\xbd"
#define WESTERN "Windows-1252"

/* Enough bytes outside ASCII to tell the encoding. */
#define MAX_CLUES 1000000

const char *const *
pp_table_list_encodings (void)
{
  static const char *const encodings[] = {
    "UTF-8",        "UTF-16LE",     "UTF-16BE",     WESTERN,        "Windows-1250", "Windows-1251",
    "Windows-1253", "Windows-1254", "Windows-1255", "Windows-1256", "Windows-1257", "Windows-1258",
    "Windows-874",  "ISO-8859-2",   "ISO-8859-15",  "KOI8-R",       "Macintosh",    "IBM850",
    "CP932",        "EUC-JP",       "GB18030",      "Big5",         "EUC-KR",       NULL
  };

  return encodings;
}

static const char *
find_byte_order_mark (const char *data, gsize size)
{
  static const struct
  {
    const char *mark;
    gsize size;
    const char *encoding;
  } marks[] = {
    { BYTE_ORDER_MARK, 3, "UTF-8" },   { "\xff\xfe\0\0", 4, "UTF-32LE" },
    { "\0\0\xfe\xff", 4, "UTF-32BE" }, { "\xff\xfe", 2, "UTF-16LE" },
    { "\xfe\xff", 2, "UTF-16BE" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (marks); i++)
    if (size >= marks[i].size && memcmp (data, marks[i].mark, marks[i].size) == 0)
      return marks[i].encoding;

  return NULL;
}

/* Whatever the script, line ends and separators are ASCII, and so have a zero byte. */
static const char *
find_utf16 (const char *data, gsize size)
{
  gsize little = 0;
  gsize big = 0;

  for (gsize i = 0; i + 1 < size; i += 2)
    {
      char letter = (char) (data[i] | data[i + 1]);
      gsize weight = letter == '\n' || letter == '\r' ? 8 : g_ascii_isprint (letter) != 0;

      little += data[i + 1] == 0 ? weight : 0;
      big += data[i] == 0 ? weight : 0;
    }

  if (MAX (little, big) <= MAX (size / 32, 8))
    return NULL;

  return little >= big ? "UTF-16LE" : "UTF-16BE";
}

/* Returns: the length of the UTF-8 character at @at, or 0 if there is none */
static gsize
measure_character (const char *at, const char *end)
{
  if (*at == '\0')
    return 1;

  return g_utf8_get_char_validated (at, end - at) < (gunichar) -2 ? g_utf8_next_char (at) - at : 0;
}

static gboolean
is_mostly_utf8 (const char *data, gsize size)
{
  gsize n_good = 0;
  gsize n_bad = 0;

  for (const char *at = data; at < data + size && n_good + n_bad < MAX_CLUES;)
    {
      gsize length = measure_character (at, data + size);

      n_good += length > 1;
      n_bad += length == 0;
      at += MAX (length, 1);
    }

  return n_good >= n_bad;
}

/* Tells apart the old encodings whose bytes give them away. The rest are left to the chooser. */
static const char *
guess_legacy (const guchar *data, gsize size)
{
  gsize n_high = 0;
  gsize n_kana = 0;
  gsize n_runs = 0;
  gsize n_low = 0;
  gsize n_small = 0;
  gsize n_mac = 0;

  for (gsize i = 1; i < size; i++)
    {
      if (data[i] < 0x80)
        continue;

      if (++n_high == MAX_CLUES)
        size = i + 1;
      n_kana += data[i] == 0x82 || data[i] == 0x83;
      n_runs += data[i - 1] >= 0xc0 && data[i] >= 0xe0;
      n_low += data[i] < 0xc0;
      n_small += data[i] >= 0xe0;
      n_mac += g_ascii_islower (data[i - 1]) &&
               strchr ("\x81\x87\x88\x89\x8a\x8d\x8e\x8f\x90\x9d\x9f", data[i]) != NULL;
    }

  if (n_kana >= 8 && n_kana * 6 > n_high && n_high * 8 > size)
    return "CP932";
  if (n_runs >= 8 && n_runs * 3 > n_high * 2 && n_low * 10 < n_high)
    return "Windows-1251";

  return n_mac > n_small ? "Macintosh" : WESTERN;
}

static const char *
choose_encoding (PpTableBuilder *builder, const char *data, gsize size)
{
  const char *encoding = find_byte_order_mark (data, size);

  if (encoding == NULL && memchr (data, 0, size) != NULL)
    encoding = find_utf16 (data, size);
  if (encoding != NULL)
    return encoding;
  if (g_utf8_validate_len (data, size, NULL) || is_mostly_utf8 (data, size))
    return "UTF-8";

  encoding = guess_legacy ((const guchar *) data, size);
  pp_table_builder_note (
      /* Translators: %s is an encoding, such as Windows-1252 */
      builder, _ ("The text was read as %s. If letters look wrong, choose another encoding."),
      encoding);

  return encoding;
}

/* Returns: how many stretches of @data could not be converted */
static gsize
convert (GIConv converter, const char *data, gsize size, gsize unit, GString *text)
{
  char *in = (char *) data;
  gsize n_bad = 0;

  for (gboolean is_done = FALSE; !is_done;)
    {
      char buffer[4096];
      char *out = buffer;
      gsize room = sizeof buffer;
      gboolean is_bad;

      /* The last round flushes a letter that was waiting for an accent. */
      is_done = size == 0;
      is_bad = g_iconv (converter, is_done ? NULL : &in, &size, &out, &room) == (gsize) -1 &&
               errno != E2BIG;
      g_string_append_len (text, buffer, out - buffer);
      if (is_bad)
        {
          g_string_append (text, REPLACEMENT);
          in += MIN (unit, size);
          size -= MIN (unit, size);
          n_bad++;
        }
    }

  return n_bad;
}

/* Lists that were joined from several files mix UTF-8 with Windows-1252. */
static gsize
mend_utf8 (GIConv western, const char *data, gsize size, GString *text)
{
  const char *end = data + size;
  const char *stop;
  gsize n_bad = 0;

  for (; !g_utf8_validate_len (data, end - data, &stop); data = stop + 1)
    {
      g_string_append_len (text, data, stop - data);
      convert (western, stop, 1, 1, text);
      n_bad += *stop != '\0';
    }
  g_string_append_len (text, data, end - data);

  return n_bad;
}

gsize
pp_table_strip_terminal_codes (char *text, gsize length)
{
  const char *end = text + length;
  char *out = memchr (text, '\033', length);

  if (out == NULL)
    return length;

  for (const char *in = out; in < end;)
    {
      const char *last =
          in[0] == '\033' && in[1] == '[' ? in + 2 + strspn (in + 2, "0123456789;") : "";

      if (*last == 'm' || *last == 'K')
        in = last + 1;
      else
        *out++ = *in++;
    }
  *out = '\0';

  return out - text;
}

static gboolean
is_binary (const GString *text)
{
  gsize n_controls = 0;

  for (gsize i = 0; i < text->len; i++)
    n_controls +=
        (guchar) text->str[i] < ' ' && !g_ascii_isspace (text->str[i]) && text->str[i] != '\v';

  return strlen (text->str) < text->len || n_controls > 2 + text->len / 50 ||
         !g_utf8_validate_len (text->str, text->len, NULL);
}

static void
unify_line_ends (GString *text)
{
  gboolean has_line_ends = strpbrk (text->str, "\r\n") != NULL;
  const char *in = text->str;
  char *out = text->str;

  while (pp_table_starts_with (in, BYTE_ORDER_MARK))
    in += strlen (BYTE_ORDER_MARK);

  while (*in != '\0')
    if (*in == '\r')
      {
        in += in[1] == '\r' && in[2] == '\n' ? 3 : in[1] == '\n' ? 2 : 1;
        *out++ = '\n';
      }
    else if (!has_line_ends &&
             (*in == '\v' || pp_table_starts_with (in, "\xc2\x85") ||
              pp_table_starts_with (in, "\u2028") || pp_table_starts_with (in, "\u2029")))
      {
        in = g_utf8_next_char (in);
        *out++ = '\n';
      }
    else
      *out++ = *in++;

  g_string_truncate (text, out - text->str);
}

static gboolean
transcode (
    PpTableBuilder *builder, const char *data, gsize size, const char *encoding, GString *text)
{
  gboolean is_utf8 = g_ascii_strcasecmp (encoding, "UTF-8") == 0;
  GIConv converter = g_iconv_open ("UTF-8", is_utf8 ? WESTERN : encoding);
  gsize unit = g_ascii_strncasecmp (encoding, "UTF-16", 6) == 0 ? 2 : 1;

  if ((gintptr) converter == -1)
    {
      /* Translators: %s is what was typed. */
      pp_table_builder_fail (builder, PP_ERROR_INVALID, _ ("The encoding “%s” is not known"),
                             encoding);
      return FALSE;
    }

  if ((is_utf8 ? mend_utf8 (converter, data, size, text)
               : convert (converter, data, size, unit, text)) > 0)
    pp_table_builder_note (
        /* Translators: %s is an encoding, such as UTF-8. */
        builder, _ ("Some of the text is not %s. Check the names, or choose another encoding."),
        encoding);
  g_iconv_close (converter);

  return TRUE;
}

char *
pp_table_decode (PpTableBuilder *builder, GBytes *bytes, const char *encoding)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  g_autoptr (GString) text = g_string_sized_new (size);

  builder->table->encoding =
      g_strdup (encoding != NULL ? encoding : choose_encoding (builder, data, size));
  if (!transcode (builder, data, size, builder->table->encoding, text))
    return NULL;

  /* Padding, and the end-of-file mark of DOS. */
  while (text->len > 0 && (text->str[text->len - 1] == '\0' || text->str[text->len - 1] == '\x1a'))
    g_string_truncate (text, text->len - 1);

  g_string_truncate (text, pp_table_strip_terminal_codes (text->str, text->len));
  if (is_binary (text))
    {
      if (encoding != NULL)
        /* Translators: %s is an encoding, such as UTF-8. */
        pp_table_builder_fail (builder, PP_ERROR_INVALID, _ ("This is not %s text"), encoding);
      pp_table_builder_fail (builder, PP_ERROR_INVALID,
                             _ ("This file holds bytes that are not text, so it is damaged or not "
                                "a list. Choose a text, CSV, JSON, .xlsx or .ods file."));
      return NULL;
    }

  unify_line_ends (text);

  return g_string_free_and_steal (g_steal_pointer (&text));
}
