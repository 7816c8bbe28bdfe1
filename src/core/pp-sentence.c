/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/pp-sentence.h"

#include <string.h>

#define LEFT_TO_RIGHT_MARK "\u200e"
#define RIGHT_TO_LEFT_MARK "\u200f"
#define FIRST_STRONG_ISOLATE "\xe2\x81\xa8"
#define POP_ISOLATE "\xe2\x81\xa9"

/* Unicode keeps these blocks for the scripts that run from right to left. */
static gboolean
is_right_to_left (gunichar letter)
{
  return (letter >= 0x590 && letter <= 0x8ff) || (letter >= 0xfb1d && letter <= 0xfdff) ||
         (letter >= 0xfe70 && letter <= 0xfefc) || (letter >= 0x10800 && letter <= 0x10fff) ||
         (letter >= 0x1e800 && letter <= 0x1efff);
}

static gboolean
has_right_to_left (const char *text)
{
  if (!g_utf8_validate (text, -1, NULL))
    return FALSE;

  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    if (is_right_to_left (g_utf8_get_char (at)))
      return TRUE;

  return FALSE;
}

static char *
isolate_strings (const char *format)
{
  /* Pango would take the direction from the first letter, even inside an isolate. */
  GString *isolated =
      g_string_new (has_right_to_left (format) ? RIGHT_TO_LEFT_MARK : LEFT_TO_RIGHT_MARK);

  for (const char *at = format; *at != '\0';)
    {
      gsize length = *at == '%' ? strspn (at + 1, "0123456789$.*-") + 2 : 1;
      gboolean is_string = *at == '%' && at[length - 1] == 's';

      g_string_append (isolated, is_string ? FIRST_STRONG_ISOLATE : "");
      g_string_append_len (isolated, at, (gssize) length);
      g_string_append (isolated, is_string ? POP_ISOLATE : "");
      at += length;
    }

  return g_string_free_and_steal (isolated);
}

char *
pp_sentence_new_valist (const char *format, va_list arguments)
{
  g_autofree char *plain = NULL;
  g_autofree char *isolated = NULL;
  va_list copy;

  va_copy (copy, arguments);
  plain = g_strdup_vprintf (format, copy);
  va_end (copy);

  if (g_str_equal (format, "%s") || !has_right_to_left (plain))
    return g_steal_pointer (&plain);

  isolated = isolate_strings (format);

  /* It has the same conversions as the format, which the compiler has checked. */
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wformat-nonliteral"
  return g_strdup_vprintf (isolated, arguments);
#pragma GCC diagnostic pop
}

char *
pp_sentence_new (const char *format, ...)
{
  va_list arguments;
  char *sentence;

  va_start (arguments, format);
  sentence = pp_sentence_new_valist (format, arguments);
  va_end (arguments);

  return sentence;
}
