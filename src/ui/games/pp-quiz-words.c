/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/games/pp-quiz-words.h"

#include "core/games/pp-quiz-line.h"

#include <glib/gi18n.h>

const char *
pp_quiz_get_heading (const PpCardQuiz *quiz)
{
  static const char *const prompts[] = {
    [PP_QUESTION_PICTURE] = N_ ("Name this card!"),
    [PP_QUESTION_LINE] = N_ ("Which card says this?"),
    [PP_QUESTION_RARER] = N_ ("Which is rarer?"),
  };
  static const char *const verdicts[] = {
    /* Translators: the answer to a quiz question was correct */
    [PP_VERDICT_RIGHT] = N_ ("That’s right!"),
    [PP_VERDICT_WRONG] = N_ ("Wrong answer"),
    [PP_VERDICT_LATE] = N_ ("Out of time"),
  };
  PpQuizVerdict verdict = quiz->verdicts[quiz->current];

  return _ (verdict == PP_VERDICT_OPEN ? prompts[quiz->questions[quiz->current].kind]
                                       : verdicts[verdict]);
}

char *
pp_quiz_describe (const PpCardQuiz *quiz)
{
  const PpQuestion *question = &quiz->questions[quiz->current];
  const PpCard *answer = question->choices[question->answer];
  g_autofree char *line = question->kind == PP_QUESTION_LINE ? pp_quiz_dup_line (answer) : NULL;
  GString *text = g_string_new (pp_quiz_get_heading (quiz));

  g_string_append_c (text, '\n');
  if (quiz->verdicts[quiz->current] != PP_VERDICT_OPEN)
    {
      /* Translators: %s is the name of a card */
      g_string_append_printf (text, _ ("The answer is %s."), answer->name);

      return g_string_free_and_steal (text);
    }

  if (line != NULL)
    g_string_append_printf (text, "%s\n", line);
  for (guint i = 0; i < question->n_choices; i++)
    g_string_append_printf (text, "%u. %s\n", i + 1, question->choices[i]->name);
  /* Translators: such as "Question 2 of 8" */
  g_string_append_printf (text, _ ("Question %u of %u"), quiz->current + 1, PP_N_QUESTIONS);

  return g_string_free_and_steal (text);
}
