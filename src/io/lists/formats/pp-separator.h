/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Finds where the fields of a text end, and which separator ends them. */

#define PP_NO_SEPARATOR '\n'

/* Enough rows to tell whether a column holds rarities. */
#define PP_SURVEY_MAX_TAILS 200

typedef struct
{
  const char *start; /* inside the quotes, if it has them */
  const char *end;
  const char *stop; /* the separator, line end or NUL after it */
  gboolean is_quoted;
  gboolean has_stray_quote; /* it opens with a quote that does not enclose it */
} PpField;

/* What the text looks like when it is split by one separator. */
typedef struct
{
  char separator;
  guint n_rows;
  guint n_split; /* rows of several fields */
  guint n_firm;  /* rows with a separator that does not look like punctuation */
  guint n_misquoted;
  guint n_quoted_tails;
  guint n_tails; /* the last fields that were sampled */
  guint n_rarity_tails;
  guint n_distinct_tails;
  guint width; /* the most usual number of fields, above one */
  guint n_at_width;
  gboolean has_heading; /* the first row starts like a header */
} PpSurvey;

PpField pp_field_scan (const char *at, char separator);
gboolean pp_field_ends_row (const PpField *field);
const char *pp_field_skip_spaces (const char *at);

/* Returns: the start of what follows @stop */
const char *pp_field_skip_stop (const char *stop);

PpSurvey pp_survey_text (const char *text, char separator);

/* Returns: the survey that explains @text best; for plain lines, that of %PP_NO_SEPARATOR */
PpSurvey pp_survey_choose_separator (const char *text);

G_END_DECLS
