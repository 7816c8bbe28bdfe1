/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/games/pp-quiz-words.h"

#include "ui/common/words/pp-announce.h"

#include <glib/gi18n.h>

static void
tell (gpointer widget, const char *text)
{
  pp_announce (widget, text);
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
}

void
pp_quiz_tell_question (gpointer widget, const PpQuestion *question, guint index, guint count)
{
  g_autoptr (GString) text = g_string_new_take (pp_question_dup_prompt (question));

  g_string_append_c (text, '\n');
  for (guint i = 0; i < question->n_choices; i++)
    {
      g_autofree char *choice = pp_question_dup_choice (question, i);

      g_string_append_printf (text, "%u. %s\n", i + 1, choice);
    }
  /* Translators: such as "Question 2 of 8" */
  g_string_append_printf (text, _ ("Question %u of %u"), index + 1, count);
  tell (widget, text->str);
}

void
pp_quiz_tell_answer (gpointer widget, const PpQuestion *question, const char *verdict)
{
  g_autofree char *answer = pp_question_dup_choice (question, question->answer);
  g_autofree char *explanation = pp_question_dup_explanation (question);
  /* Translators: %s is the right answer to a quiz question */
  g_autofree char *sentence = g_strdup_printf (_ ("The answer is %s."), answer);
  g_autofree char *text = g_strjoin ("\n", verdict, sentence, explanation, NULL);

  tell (widget, text);
}
