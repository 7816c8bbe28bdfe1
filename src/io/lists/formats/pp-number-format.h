/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef enum
{
  PP_DATE_NONE = 0,
  PP_DATE_DAY = 1 << 0,
  PP_DATE_TIME = 1 << 1,
} PpDateParts;

/* As much of a number format of .xlsx as changes what a cell says. */
typedef struct
{
  PpDateParts date;
  int least_digits; /* 3 for `000`, which shows 7 as 007 */
} PpNumberFormat;

/* @code is %NULL for a built-in format. */
PpNumberFormat pp_number_format_parse (guint64 id, const char *code);

/* Returns: (transfer full): as in “007” or “2024-03-09 14:30” */
char *pp_number_format_apply (PpNumberFormat format, double number, gboolean is_from_1904);

G_END_DECLS
