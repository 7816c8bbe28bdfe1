/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/cards/pp-written-number.h"

#include <math.h>
#include <string.h>

#define GROUP_SIZE 3
#define GAPS " '"

/* Returns: (transfer full): @text with the digits of any script, and signs and gaps, in ASCII */
static char *
simplify (const char *text)
{
  static const struct
  {
    const char *written;
    char plain;
  } marks[] = {
    { "−–－", '-' }, { "\u00a0\u2009\u202f", ' ' }, { "’٬", '\'' }, { "．٫", '.' }, { "，", ',' }
  };
  GString *plain = g_string_new (NULL);

  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar letter = g_utf8_get_char (at);

      if (g_unichar_isdigit (letter))
        letter = '0' + g_unichar_digit_value (letter);
      for (guint i = 0; letter > 0x7f && i < G_N_ELEMENTS (marks); i++)
        if (g_utf8_strchr (marks[i].written, -1, letter) != NULL)
          letter = (guchar) marks[i].plain;
      g_string_append_unichar (plain, letter);
    }

  return g_strstrip (g_string_free_and_steal (plain));
}

/* Groups are of three digits, or in India of two before the last. */
static const char *
skip_whole_part (const char *at, char decimal_mark)
{
  gsize length = strspn (at, G_CSET_DIGITS);
  const char *end = at + length;
  char gap = *end;

  if (length == 0 || length > GROUP_SIZE || *at == '0' || gap == '\0' || gap == decimal_mark ||
      strchr (GAPS ".,", gap) == NULL)
    return end;

  for (at = end;
       *at == gap && (length = strspn (at + 1, G_CSET_DIGITS)) >= 2 && length <= GROUP_SIZE;)
    {
      at += length + 1;
      if (length == GROUP_SIZE)
        end = at;
    }

  return end;
}

static gboolean
read_with_mark (const char *text, char decimal_mark, double *value)
{
  gsize sign = *text == '-' || *text == '+';
  const char *rest = skip_whole_part (text + sign, decimal_mark);
  g_autoptr (GString) plain = g_string_new_len (text, (gssize) sign);
  char *end;

  for (const char *at = text + sign; at < rest; at++)
    if (g_ascii_isdigit (*at))
      g_string_append_c (plain, *at);
  /* “3,” is a number that is still being typed. */
  if (*rest == decimal_mark && (g_ascii_isdigit (rest[1]) || rest[1] == '\0'))
    g_string_append (g_string_append_c (plain, '.'), rest + 1);
  else if (*rest == 'e' || *rest == 'E')
    g_string_append (plain, rest);
  else if (*rest != '\0')
    return FALSE;

  *value = g_ascii_strtod (plain->str, &end);

  return end != plain->str && *end == '\0' && isfinite (*value);
}

gboolean
pp_written_number_read (const char *text, char decimal_mark, PpWrittenNumber *number)
{
  g_autofree char *plain = simplify (text);
  double by_point = 0;
  double by_comma = 0;
  gboolean fits_point = read_with_mark (plain, '.', &by_point);
  gboolean fits_comma = read_with_mark (plain, ',', &by_comma);

  *number = (PpWrittenNumber){
    .value = fits_comma && (!fits_point || decimal_mark == ',') ? by_comma : by_point,
    .is_ambiguous = fits_point && fits_comma && strpbrk (plain, ".,") != NULL,
  };
  if (fits_point != fits_comma)
    number->decimal_mark = fits_point ? '.' : ',';

  return fits_point || fits_comma;
}

char *
pp_written_number_dup_unit (const char *text)
{
  static const char *const pattern =
      "^(?|(\\p{Sc})\\h*[-−+]?\\d.*|"
      "[-−–+]?[.,]?\\d(?:[\\d.,'’\\h]*\\d)?\\h*([\\pL\\p{Sc}\\p{So}%‰][^\\d]*[23]?))$";
  static GRegex *regex;
  g_autoptr (GMatchInfo) match = NULL;

  if (g_once_init_enter_pointer (&regex))
    g_once_init_leave_pointer (&regex, g_regex_new (pattern, 0, 0, NULL));

  return g_regex_match (regex, text, 0, &match) ? g_match_info_fetch (match, 1) : NULL;
}

gboolean
pp_written_number_is_unknown (const char *text)
{
  static const char *const signs[] = { "?", "-", "–", "—", "−", "n/a", "N/A", "NA", "？", NULL };

  return g_strv_contains (signs, text);
}
