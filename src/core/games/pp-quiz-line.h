/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/cards/pp-card-set.h"

G_BEGIN_DECLS

/* What stands in a line for a word of its card's name. */
#define PP_QUIZ_BLANK "_____"

/* Returns: (transfer full) (nullable): the line of text of @card with its name blanked out, or
 * %NULL if it has none, or none that says something without giving the name away */
char *pp_quiz_dup_line (const PpCard *card);

/* Whether a word of @answer shows in @text, whatever its case, accents or ending. */
gboolean pp_quiz_hints_at (const char *text, const char *answer);

/* Whether all the words of @answer stand in @text, in their order. */
gboolean pp_quiz_quotes (const char *text, const char *answer);

G_END_DECLS
