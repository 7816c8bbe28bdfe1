/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/games/pp-question.h"

G_BEGIN_DECLS

/* Something to ask about, which may also be a wrong choice for another. */
typedef struct
{
  PpQuestionKind kind;
  const PpCard *card;
  guint field;
  double number;    /* by which a pair is compared; the greater is the answer */
  char *key;        /* equal for choices that would look the same */
  GPtrArray *peers; /* the items of its kind, field and sort, one for each key */
} PpQuizItem;

/* All that can fairly be asked about a set. */
typedef struct
{
  GPtrArray *answers[PP_N_QUESTION_KINDS]; /* of PpQuizItem; empty if the set has none of a kind */
  GPtrArray *items;                        /* these two own the rest */
  GPtrArray *groups;
} PpQuizPool;

/* Returns: (transfer none): the pool, which is worked out once and lives as long as @set */
const PpQuizPool *pp_quiz_pool_get (PpCardSet *set);

/* How many different questions @set has of @kinds, which is a mask. */
guint pp_quiz_pool_count (PpCardSet *set, guint kinds);

/* Whether @set supports any kind of question. If not, @error says what it needs. */
gboolean pp_quiz_pool_check (PpCardSet *set, GError **error);

/* Whether @peer is surely wrong where @self is right. */
gboolean pp_quiz_item_is_rival (const PpQuizItem *self, const PpQuizItem *peer);

G_END_DECLS
