/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Numbers as people write them: “−3.5”, “3,5”, “1,200.5”, “1.200,5”, “1 200” and “1e6”. */

typedef struct
{
  double value;
  char decimal_mark;     /* the one that its writer must use, or NUL if nothing shows that */
  gboolean is_ambiguous; /* as “1,200” and “1.200” are */
} PpWrittenNumber;

/* An ambiguous one is read by @decimal_mark, for which NUL stands for a point. */
gboolean pp_written_number_read (const char *text, char decimal_mark, PpWrittenNumber *number);

/* Returns: (transfer full) (nullable): the “kg” of “12 kg” or the “$” of “$12” */
char *pp_written_number_dup_unit (const char *text);

/* Whether @text stands in for a number that is not known, as “?”, “–” and “n/a” do. */
gboolean pp_written_number_is_unknown (const char *text);

G_END_DECLS
