/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/cards/pp-card-set.h"

G_BEGIN_DECLS

#define PP_MAX_CHOICES 4

typedef enum
{
  PP_QUESTION_PICTURE,
  PP_QUESTION_LINE,
  PP_QUESTION_RARER,
} PpQuestionKind;

#define PP_N_QUESTION_KINDS (PP_QUESTION_RARER + 1)

/**
 * PpQuizPool:
 *
 * All that can fairly be asked about a set. Each list has one entry for a name, in any case: a
 * #GPtrArray of the cards of that name that are fit for the question.
 */
typedef struct
{
  GPtrArray *answers[PP_N_QUESTION_KINDS]; /* empty for a kind that the set cannot support */
  GPtrArray *rivals[PP_N_RARITIES];        /* the commoner names that each tier is set against */
} PpQuizPool;

/* Returns: (transfer none): the pool, which is worked out once and lives as long as @set */
const PpQuizPool *pp_quiz_pool_get (PpCardSet *set);

/* Whether @set supports any kind of question. If not, @error says what it needs. */
gboolean pp_quiz_pool_check (PpCardSet *set, GError **error);

G_END_DECLS
