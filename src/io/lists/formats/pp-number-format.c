/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "io/lists/formats/pp-number-format.h"

#include <math.h>
#include <string.h>

#define SECONDS_A_DAY 86400
#define LAST_SERIAL 2958465 /* the end of the year 9999 */

/* Spreadsheets count a 29 February 1900 that never was. */
#define PHANTOM_DAY 60

static PpDateParts
find_built_in_parts (guint64 id)
{
  if (id == 22)
    return PP_DATE_DAY | PP_DATE_TIME;
  if ((id >= 18 && id <= 21) || id == 32 || id == 33 || id == 45 || id == 47)
    return PP_DATE_TIME;

  /* The last two ranges are those of East Asian editions. */
  return (id >= 14 && id <= 17) || (id >= 27 && id <= 36) || (id >= 50 && id <= 58) ? PP_DATE_DAY
                                                                                    : PP_DATE_NONE;
}

/* Returns: where the literal text, colour or locale at @at ends, or @at if there is none */
static const char *
skip_literal (const char *at)
{
  const char *end = NULL;

  if (*at == '"' || *at == '[')
    end = strchr (at + 1, *at == '"' ? '"' : ']');
  else if (strchr ("\\_*", *at) != NULL && at[1] != '\0')
    end = at + 1;

  return end != NULL ? end : at;
}

static PpDateParts
find_date_parts (guint64 id, const char *code)
{
  PpDateParts parts = PP_DATE_NONE;
  gboolean has_m = FALSE;

  if (code == NULL)
    return find_built_in_parts (id);

  /* A length of time, which no clock could show. */
  if (strstr (code, "[h") != NULL)
    return PP_DATE_NONE;

  for (const char *at = code; *at != '\0' && *at != ';'; at = skip_literal (at) + 1)
    if (strchr ("dDyY", *at) != NULL)
      parts |= PP_DATE_DAY;
    else if (strchr ("hHsS", *at) != NULL)
      parts |= PP_DATE_TIME;
    else
      has_m |= g_ascii_tolower (*at) == 'm';

  /* Alone, it is the month and not the minute. */
  return parts == PP_DATE_NONE && has_m ? PP_DATE_DAY : parts;
}

static char *
format_date (double serial, PpDateParts parts, gboolean is_from_1904)
{
  g_autoptr (GDateTime) epoch = NULL;
  g_autoptr (GDateTime) date = NULL;
  const char *clock;
  g_autofree char *format = NULL;

  if (parts == PP_DATE_NONE || !(serial >= 0 && serial <= LAST_SERIAL))
    return NULL;

  epoch = is_from_1904 ? g_date_time_new_utc (1904, 1, 1, 0, 0, 0)
                       : g_date_time_new_utc (1899, 12, serial < PHANTOM_DAY ? 31 : 30, 0, 0, 0);
  date = g_date_time_add (epoch, llround (serial * SECONDS_A_DAY) * G_TIME_SPAN_SECOND);
  if (date == NULL)
    return NULL;

  clock = g_date_time_get_second (date) != 0 ? "%T" : "%R";
  format =
      g_strjoin (" ", parts & PP_DATE_DAY ? "%F" : "", parts & PP_DATE_TIME ? clock : "", NULL);

  return g_date_time_format (date, g_strstrip (format));
}

PpNumberFormat
pp_number_format_parse (guint64 id, const char *code)
{
  gsize n_zeros = code != NULL ? strspn (code, "0") : 0;

  return (PpNumberFormat){ find_date_parts (id, code),
                           n_zeros > 0 && strchr (";_", code[n_zeros]) != NULL ? (int) n_zeros
                                                                               : 0 };
}

char *
pp_number_format_apply (PpNumberFormat format, double number, gboolean is_from_1904)
{
  char *date = format_date (number, format.date, is_from_1904);
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  if (date != NULL)
    return date;
  if (format.least_digits > 1 && number >= 0 && number < G_MAXINT && number == floor (number))
    return g_strdup_printf ("%0*d", format.least_digits, (int) number);

  return g_strdup (g_ascii_formatd (text, sizeof text, "%.15g", number));
}
