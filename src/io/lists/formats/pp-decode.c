/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/lists/formats/pp-decode.h"

#include <glib/gi18n.h>
#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

#include "core/pp-error.h"
#include "io/lists/formats/pp-lines.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define REPLACEMENT "\xef\xbf\xbd"

const char *const *
pp_decode_list_encodings (void)
{
  static const char *const encodings[] = {
    "UTF-8",        "UTF-16LE",     "UTF-16BE",     "Windows-1252", "Windows-1250", "Windows-1251",
    "Windows-1253", "Windows-1254", "Windows-1255", "Windows-1256", "Windows-1257", "Windows-1258",
    "Windows-874",  "ISO-8859-2",   "ISO-8859-15",  "KOI8-R",       "Macintosh",    "IBM850",
    "CP932",        "EUC-JP",       "GB18030",      "Big5",         "Windows-949",  NULL
  };

  return encodings;
}

/* ICU names the narrow form of an encoding where no byte shows the wider one that Windows writes.
 */
static const char *const wider_forms[][2] = {
  { "ISO-8859-1", "Windows-1252" }, { "ISO-8859-2", "Windows-1250" },
  { "ISO-8859-9", "Windows-1254" }, { "EUC-KR", "Windows-949" },
  { "Shift_JIS", "CP932" },
};

static char *
detect (const char *data, gsize size)
{
  UErrorCode status = U_ZERO_ERROR;
  UCharsetDetector *detector = ucsdet_open (&status);
  const UCharsetMatch *match;
  char *name;

  ucsdet_setText (detector, data, (int32_t) size, &status);
  match = ucsdet_detect (detector, &status);
  name = g_strdup (match != NULL ? ucsdet_getName (match, &status) : "ISO-8859-1");
  ucsdet_close (detector);
  name[0] = g_ascii_toupper (name[0]);

  for (guint i = 0; i < G_N_ELEMENTS (wider_forms); i++)
    if (g_str_equal (name, wider_forms[i][0]))
      g_set_str (&name, wider_forms[i][1]);

  return name;
}

/* Returns: (nullable): the text, with a mark for each byte that is not of @encoding */
static GString *
convert (const char *data, gsize size, const char *encoding)
{
  /* No character takes more than three times its bytes in UTF-8. */
  g_autoptr (GString) text = g_string_sized_new (3 * size + 1);
  UErrorCode status = U_ZERO_ERROR;
  int32_t length = ucnv_convert ("UTF-8", encoding, text->str, (int32_t) text->allocated_len, data,
                                 (int32_t) size, &status);

  return U_SUCCESS (status) && *encoding != '\0'
             ? g_string_set_size (g_steal_pointer (&text), length)
             : NULL;
}

gsize
pp_decode_strip_terminal_codes (char *text, gsize length)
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

  while (pp_line_starts_with (in, BYTE_ORDER_MARK))
    in += strlen (BYTE_ORDER_MARK);

  while (*in != '\0')
    if (*in == '\r')
      {
        in += in[1] == '\r' && in[2] == '\n' ? 3 : in[1] == '\n' ? 2 : 1;
        *out++ = '\n';
      }
    else if (!has_line_ends &&
             (*in == '\v' || pp_line_starts_with (in, "\xc2\x85") ||
              pp_line_starts_with (in, "\u2028") || pp_line_starts_with (in, "\u2029")))
      {
        in = g_utf8_next_char (in);
        *out++ = '\n';
      }
    else
      *out++ = *in++;

  g_string_truncate (text, out - text->str);
}

char *
pp_decode (PpBuilder *builder, GBytes *bytes, const char *encoding)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  PpDocument *document = builder->document;
  gboolean is_utf8 = g_utf8_validate_len (data, size, NULL);
  g_autoptr (GString) text = NULL;

  document->encoding = encoding != NULL ? g_strdup (encoding)
                       : is_utf8        ? g_strdup ("UTF-8")
                                        : detect (data, size);
  text = convert (data, size, document->encoding);
  if (text == NULL)
    {
      /* Translators: %s is what was typed. */
      pp_builder_fail (builder, PP_ERROR_INVALID, _ ("The encoding “%s” is not known"),
                       document->encoding);
      return NULL;
    }

  if (strstr (text->str, REPLACEMENT) != NULL)
    pp_notices_add (document->notices,
                    /* Translators: %s is an encoding, such as UTF-8. */
                    _ ("Some of the text is not %s. Check the names, or choose another encoding."),
                    document->encoding);
  else if (encoding == NULL && !is_utf8 && !g_str_has_prefix (text->str, BYTE_ORDER_MARK))
    pp_notices_add (document->notices,
                    /* Translators: %s is an encoding, such as Windows-1252 */
                    _ ("The text was read as %s. If letters look wrong, choose another encoding."),
                    document->encoding);

  /* Padding, and the end-of-file mark of DOS. */
  while (text->len > 0 && (text->str[text->len - 1] == '\0' || text->str[text->len - 1] == '\x1a'))
    g_string_truncate (text, text->len - 1);

  g_string_truncate (text, pp_decode_strip_terminal_codes (text->str, text->len));
  if (is_binary (text))
    {
      if (encoding != NULL)
        /* Translators: %s is an encoding, such as UTF-8. */
        pp_builder_fail (builder, PP_ERROR_INVALID, _ ("This is not %s text"), encoding);
      pp_builder_fail (builder, PP_ERROR_INVALID,
                       _ ("This file holds bytes that are not text, so it is damaged or not "
                          "a list. Choose a text, CSV, JSON, .xlsx or .ods file."));
      return NULL;
    }

  unify_line_ends (text);

  return g_string_free_and_steal (g_steal_pointer (&text));
}
