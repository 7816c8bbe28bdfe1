/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/games/pp-quiz-own.h"

#include <glib/gi18n.h>

#include "core/games/pp-quiz-line.h"
#include "core/pp-name.h"

const char *
pp_card_row_get_question (const PpCardRow *row)
{
  gboolean asks = g_str_has_suffix (row->name, "?") || g_str_has_suffix (row->name, "？");

  if (row->quiz[PP_PART_QUESTION] != NULL)
    return row->quiz[PP_PART_QUESTION];

  return pp_card_row_has_quiz (row) || (asks && row->text != NULL) ? row->name : NULL;
}

const char *
pp_card_row_get_answer (const PpCardRow *row)
{
  if (pp_card_row_get_question (row) == NULL)
    return NULL;

  return row->quiz[PP_PART_ANSWER] != NULL ? row->quiz[PP_PART_ANSWER] : row->text;
}

/* Where all the answers differ only in case, that is what is asked. */
static gboolean
is_about_case (const PpCardRow *row, const char *answer)
{
  for (guint part = PP_PART_WRONG; part < PP_PART_EXPLANATION; part++)
    if (row->quiz[part] != NULL && !pp_name_equal (row->quiz[part], answer))
      return FALSE;

  return TRUE;
}

guint
pp_card_row_list_wrong (const PpCardRow *row, const char *wrong[PP_MAX_WRONG_ANSWERS])
{
  const char *answer = pp_card_row_get_answer (row);
  gboolean minds_case = answer != NULL && is_about_case (row, answer);
  guint count = 0;

  for (guint part = PP_PART_WRONG; answer != NULL && part < PP_PART_EXPLANATION; part++)
    {
      const char *text = row->quiz[part];
      gboolean is_new = text != NULL;

      for (guint i = 0; is_new && i <= count; i++)
        {
          const char *other = i < count ? wrong[i] : answer;

          is_new = minds_case ? !g_str_equal (text, other) : !pp_name_equal (text, other);
        }
      if (is_new)
        wrong[count++] = text;
    }

  return count;
}

const char *
pp_card_row_find_quiz_fault (const PpCardRow *row)
{
  const char *question = pp_card_row_get_question (row);
  const char *answer = pp_card_row_get_answer (row);
  const char *wrong[PP_MAX_WRONG_ANSWERS];
  guint n_wrong = pp_card_row_list_wrong (row, wrong);
  guint n_written = 0;
  double number;

  if (question == NULL)
    return NULL;
  if (answer == NULL)
    return _ ("A question with no right answer is not asked");

  for (guint part = PP_PART_WRONG; part < PP_PART_EXPLANATION; part++)
    n_written += row->quiz[part] != NULL;
  if (n_wrong < n_written)
    return _ ("An answer that is there twice is offered once");

  /* “Is it a moth or a wasp?” and “7 × 1” are fair. */
  for (guint i = 0; i < n_wrong; i++)
    if (pp_quiz_quotes (question, wrong[i]))
      return NULL;

  return pp_quiz_quotes (question, answer) && !pp_card_field_parse_number (answer, &number)
             ? _ ("A question has its answer in it")
             : NULL;
}
