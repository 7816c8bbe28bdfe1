/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/pp-number.h"

#include <langinfo.h>
#include <string.h>

gint64
pp_number_add (gint64 counter, gint64 change)
{
  gint64 sum;

  if (__builtin_add_overflow (counter, change, &sum))
    return change > 0 ? G_MAXINT64 : 0;

  return MAX (sum, 0);
}

gint64
pp_number_multiply (gint64 counter, gint64 factor)
{
  gint64 product;

  return __builtin_mul_overflow (counter, factor, &product) ? G_MAXINT64 : product;
}

char *
pp_number_format (gint64 number)
{
  GString *text;

  if (*nl_langinfo (THOUSEP) != '\0')
    return g_strdup_printf ("%'" G_GINT64_FORMAT, number);

  text = g_string_new_take (g_strdup_printf ("%" G_GINT64_FORMAT, number));
  for (gssize at = (gssize) text->len - 3; at > (number < 0); at -= 3)
    g_string_insert_c (text, at, ',');

  return g_string_free_and_steal (text);
}

gulong
pp_number_plural (gint64 number)
{
  return number < 1000000 ? (gulong) MAX (number, 0) : (gulong) (number % 1000000 + 1000000);
}
