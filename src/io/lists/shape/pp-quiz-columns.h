/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "io/lists/shape/pp-columns.h"

G_BEGIN_DECLS

#define PP_MAX_QUIZ_OPTIONS 8

/* The columns of a sheet of questions. Each may be %PP_NO_COLUMN. */
typedef struct
{
  gboolean is_found; /* if not, the rest means nothing */
  gboolean is_export;
  int question;
  int key; /* the right answer, or which of the options it is */
  int explanation;
  int options[PP_MAX_QUIZ_OPTIONS];
  guint n_options;
  gboolean are_all_wrong; /* the options' headings say so */
} PpQuizColumns;

/* Finds a header of questions and answers, below whatever a template has on top. */
gboolean pp_quiz_columns_find_header (const PpTable *table, PpTop *top);

/* Takes what it finds away from @columns. Where no heading gives names, the questions are those. */
PpQuizColumns pp_quiz_columns_choose (const PpLayout *layout, PpColumns *columns);

gboolean pp_quiz_columns_has (const PpQuizColumns *self, int column);

G_END_DECLS
