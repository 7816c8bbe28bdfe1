/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/cards/pp-set-draft.h"

G_BEGIN_DECLS

/* The questions that a set's maker wrote. */

/* Both return %NULL for a row that is no question. One is if it has any part of one, or a line of
 * text under a name that ends in a question mark. */
const char *pp_card_row_get_question (const PpCardRow *row);
const char *pp_card_row_get_answer (const PpCardRow *row);

/* Fills @wrong with those of its wrong answers that repeat no other answer. Returns: how many */
guint pp_card_row_list_wrong (const PpCardRow *row, const char *wrong[PP_MAX_WRONG_ANSWERS]);

/* Returns: (nullable): a translated sentence on what its maker should mend */
const char *pp_card_row_find_quiz_fault (const PpCardRow *row);

G_END_DECLS
