/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/cards/pp-card-set.h"

G_BEGIN_DECLS

#define PP_MAX_CHOICES (1 + PP_MAX_WRONG_ANSWERS)

typedef enum
{
  PP_QUESTION_PICTURE, /* whose is it? */
  PP_QUESTION_LINE,    /* a definition, and terms to choose from */
  PP_QUESTION_RARER,
  PP_QUESTION_MEANING, /* a term, and definitions */
  PP_QUESTION_VALUE,   /* of a card's field */
  PP_QUESTION_COMPARE, /* two cards by a field */
  PP_QUESTION_OWN,     /* as the set's maker wrote it */
} PpQuestionKind;

#define PP_N_QUESTION_KINDS (PP_QUESTION_OWN + 1)

/* As a mask, with a bit for each. */
#define PP_ALL_QUESTION_KINDS ((1U << PP_N_QUESTION_KINDS) - 1)

/* A plain value, which lives as long as its set. */
typedef struct
{
  PpQuestionKind kind;
  const PpCard *choices[PP_MAX_CHOICES]; /* the card that each comes from */
  guint n_choices;
  guint answer;
  guint field; /* for the kinds that have one */

  /* Of an own question. */
  const char *wording;
  const char *texts[PP_MAX_CHOICES];
  const char *explanation; /* nullable */
} PpQuestion;

/* The word that the command line uses. */
const char *pp_question_kind_get_id (PpQuestionKind kind);

/* Whether it sets two cards side by side. */
gboolean pp_question_kind_is_pair (PpQuestionKind kind);

/* What a question shows. All are plain text, and new strings. */
char *pp_question_dup_heading (const PpQuestion *self);
char *pp_question_dup_choice (const PpQuestion *self, guint index);

/* Returns: (nullable): the words under the heading, unless it shows pictures */
char *pp_question_dup_clue (const PpQuestion *self);

/* The heading and the clue as one line. */
char *pp_question_dup_prompt (const PpQuestion *self);

/* Returns: (nullable): what there is to say once it is answered */
char *pp_question_dup_explanation (const PpQuestion *self);

G_END_DECLS
