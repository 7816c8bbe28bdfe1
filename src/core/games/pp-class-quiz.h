/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/games/pp-quiz-questions.h"

G_BEGIN_DECLS

/* After a pause of so many seconds, a team's taps are counted from one again. */
#define PP_CLASS_QUIZ_PAUSE 1.5

/* One question, and how it went. Its masks have a bit for each seat. */
typedef struct
{
  PpQuestion question;
  guint taps[PP_MAX_SEATS]; /* the number of the choice that each made, or 0 for none */
  guint right;
  guint paid;          /* those who had it when it was asked before */
  gboolean is_flagged; /* to be reviewed, whoever had it */
} PpClassQuestion;

typedef enum
{
  PP_CLASS_ASKING,
  PP_CLASS_REVEALED,
  PP_CLASS_OVER,
} PpClassPhase;

/* A quiz with no clock, in which all answer every question. Anyone may read it. */
typedef struct
{
  PpCardSet *set;
  guint n_seats; /* with none, it is a slideshow */
  PpClassQuestion *questions;
  guint n_questions;
  guint current;
  PpClassPhase phase;
  gboolean is_repeat; /* of what was missed, for half the points */
  gint64 scores[PP_MAX_SEATS];
  double last_taps[PP_MAX_SEATS];
  PpRandom random;
} PpClassQuiz;

/* Up to @count different questions of @kinds, a mask of which the set of @setup must have some. */
PpClassQuiz *pp_class_quiz_new (const PpRoundSetup *setup, guint kinds, guint count);
void pp_class_quiz_free (PpClassQuiz *self);

/* A seat taps as often as its answer's number. @now is in seconds. */
void pp_class_quiz_tap (PpClassQuiz *self, guint seat, double now);

/* Shows the answer, or else the next question, or else the end. */
void pp_class_quiz_advance (PpClassQuiz *self);

/* Ends it now, with the questions whose answers were shown. */
void pp_class_quiz_stop (PpClassQuiz *self);

/* The teacher's word, while the answer is shown. */
void pp_class_quiz_mark (PpClassQuiz *self, guint seat, gboolean is_right);
void pp_class_quiz_flag (PpClassQuiz *self, gboolean is_flagged);

gboolean pp_class_quiz_was_missed (const PpClassQuiz *self, guint index);

/* After the end, goes through what was missed, if anything was. */
void pp_class_quiz_repeat (PpClassQuiz *self);

/* Returns: a bit for each seat that has the most points, if it has any */
guint pp_class_quiz_get_leaders (const PpClassQuiz *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PpClassQuiz, pp_class_quiz_free)

G_END_DECLS
