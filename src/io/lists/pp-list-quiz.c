/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/lists/pp-list-quiz.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/games/pp-quiz-own.h"
#include "core/pp-name.h"
#include "io/lists/pp-cell.h"

/* One row's answers. */
typedef struct
{
  const char *key;
  GStrv options; /* an empty one keeps its number */
  guint n_options;
} Answers;

static void
clear_answers (Answers *self)
{
  g_strfreev (self->options);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Answers, clear_answers)

static const char *
get_cell (const PpList *self, guint index, int column)
{
  return pp_table_get_cell (self->table, g_array_index (self->cards, guint, index), column);
}

/* A lone column may list them all in one cell. */
static Answers
read_answers (const PpList *self, guint index)
{
  const PpQuizColumns *columns = &self->quiz;
  Answers answers = { get_cell (self, index, columns->key) };

  if (columns->n_options == 1)
    {
      const char *cell = get_cell (self, index, columns->options[0]);

      answers.options = strpbrk (cell, ";|\n") != NULL || strchr (answers.key, ',') != NULL
                            ? g_strsplit_set (cell, ";|\n", PP_MAX_QUIZ_OPTIONS)
                            : g_strsplit (cell, ", ", PP_MAX_QUIZ_OPTIONS);
    }
  else
    {
      answers.options = g_new0 (char *, columns->n_options + 1);
      for (guint i = 0; i < columns->n_options; i++)
        answers.options[i] = g_strdup (get_cell (self, index, columns->options[i]));
    }
  for (; answers.options[answers.n_options] != NULL; answers.n_options++)
    g_strstrip (answers.options[answers.n_options]);

  return answers;
}

/* Both return a bit for each option that the key names. This one reads “2”, “B” and “1, 3”. */
static guint
match_by_number (const Answers *answers)
{
  g_auto (GStrv) words = g_strsplit_set (answers->key, ",;.) ", 4 * PP_MAX_QUIZ_OPTIONS);
  guint right = 0;

  for (char **word = words; *word != NULL; word++)
    {
      guint index = g_ascii_isdigit (**word) ? **word - '1' : g_ascii_tolower (**word) - 'a';

      if (**word == '\0')
        continue;
      if ((*word)[1] != '\0' || index >= answers->n_options || *answers->options[index] == '\0')
        return 0;
      right |= 1U << index;
    }

  return right;
}

static guint
match_by_text (const Answers *answers)
{
  for (int is_exact = TRUE; is_exact >= FALSE && *answers->key != '\0'; is_exact--)
    for (guint i = 0; i < answers->n_options; i++)
      if (is_exact ? g_str_equal (answers->key, answers->options[i])
                   : pp_name_equal (answers->key, answers->options[i]))
        return 1U << i;

  return 0;
}

/* In a sheet of sums, “2” may be the answer or its number, so the whole column decides. */
static gboolean
is_keyed_by_number (const PpList *self)
{
  guint n_keys = 0;
  guint n_numbers = 0;
  guint n_texts = 0;

  for (guint i = 0; !self->quiz.are_all_wrong && i < self->cards->len; i++)
    {
      g_auto (Answers) answers = read_answers (self, i);

      n_keys += *answers.key != '\0';
      n_numbers += match_by_number (&answers) != 0;
      n_texts += match_by_text (&answers) != 0;
    }

  return n_numbers * 2 > n_keys && n_numbers > n_texts;
}

typedef struct
{
  PpExamples several;
  PpExamples surplus;
  PpExamples shortened;
} Remarks;

static void
remark (const PpList *self, guint index, PpExamples *examples)
{
  pp_examples_add_line (examples, pp_list_get_row (self, index)->line,
                        get_cell (self, index, self->quiz.question), -1);
}

static void
fill_row (const PpList *self, guint index, gboolean by_number, PpCardRow *row, Remarks *remarks)
{
  const PpQuizColumns *columns = &self->quiz;
  g_auto (Answers) answers = read_answers (self, index);
  const char *cells[PP_N_PARTS] = { get_cell (self, index, columns->question),
                                    by_number ? "" : answers.key,
                                    [PP_PART_EXPLANATION] =
                                        get_cell (self, index, columns->explanation) };
  guint right = columns->key == PP_NO_COLUMN ? 1 : by_number ? match_by_number (&answers) : 0;
  guint part = PP_PART_WRONG;
  gboolean has_surplus = FALSE;
  gboolean is_long = FALSE;

  if (right == 0 && !columns->are_all_wrong)
    right = match_by_text (&answers);
  for (guint i = 0; i < answers.n_options; i++)
    if ((int) i == g_bit_nth_lsf (right, -1))
      cells[PP_PART_ANSWER] = answers.options[i];
    else if ((right & 1U << i) || (*answers.options[i] == '\0' && !columns->is_export))
      continue;
    else if (part < PP_PART_EXPLANATION)
      cells[part++] = answers.options[i];
    else
      has_surplus = TRUE;

  for (part = 0; part < PP_N_PARTS; part++)
    if (cells[part] != NULL)
      {
        row->quiz[part] = pp_cell_shorten (cells[part], PP_MAX_CARD_TEXT);
        is_long |= g_utf8_strlen (cells[part], -1) > PP_MAX_CARD_TEXT;
      }

  if (right & (right - 1))
    remark (self, index, &remarks->several);
  if (has_surplus)
    remark (self, index, &remarks->surplus);
  if (is_long)
    remark (self, index, &remarks->shortened);
}

/* A card that is nothing but its question shows the answer as its line, and keeps each once. */
static void
make_flash_card (PpCardRow *row)
{
  g_clear_pointer (&row->quiz[PP_PART_QUESTION], g_free);
  if (row->text != NULL)
    return;

  row->text = g_steal_pointer (&row->quiz[PP_PART_ANSWER]);
  if (pp_card_row_get_question (row) == NULL)
    row->quiz[PP_PART_ANSWER] = g_strdup (row->text);
}

void
pp_list_give_quiz (const PpList *self, PpSetDraft *draft, GPtrArray *notices)
{
  gboolean by_number = self->quiz.is_found && is_keyed_by_number (self);
  Remarks remarks = { 0 };

  for (guint i = 0; self->quiz.is_found && i < draft->rows->len; i++)
    {
      /* A name answers nothing until it is asked for. */
      if (self->columns.of[PP_ROLE_NAME] == self->quiz.key &&
          *get_cell (self, i, self->quiz.question) == '\0')
        continue;

      fill_row (self, i, by_number, draft->rows->pdata[i], &remarks);
      if (self->columns.of[PP_ROLE_NAME] == self->quiz.question)
        make_flash_card (draft->rows->pdata[i]);
    }

  if (notices != NULL)
    {
      pp_examples_tell (&remarks.several, notices,

                        /* Translators: %s is a list such as: line 3 (“Ada”), line 8 (“Ben”). */
                        _ ("Only the first of several right answers is offered: %s."));
      /* Translators: %s is a list such as: line 3 (“Ada”), line 8 (“Ben”). */
      pp_examples_tell (&remarks.surplus, notices, _ ("Only three wrong answers are kept: %s."));
      pp_examples_tell (&remarks.shortened, notices,

                        /* Translators: %s is a list such as: line 3 (“Ada”), line 8 (“Ben”). */
                        _ ("Part of the question is shortened to 200 characters: %s."));
    }
  pp_examples_clear (&remarks.several);
  pp_examples_clear (&remarks.surplus);
  pp_examples_clear (&remarks.shortened);
}

/* One notice for each kind of fault. */
static void
tell_of_faults (const PpList *self, const PpSetDraft *draft, GPtrArray *notices)
{
  g_autofree const char **faults = g_new (const char *, draft->rows->len);

  for (guint i = 0; i < draft->rows->len; i++)
    faults[i] = pp_card_row_find_quiz_fault (draft->rows->pdata[i]);

  for (guint first = 0; first < draft->rows->len; first++)
    {
      const char *fault = faults[first];
      g_auto (PpExamples) lines = { 0 };

      for (guint i = first; fault != NULL && i < draft->rows->len; i++)
        if (faults[i] == fault)
          {
            remark (self, i, &lines);
            faults[i] = NULL;
          }
      if (fault != NULL)
        pp_notices_add (notices, C_ ("field", "%s: %s"), fault, lines.text->str);
    }
}

void
pp_list_tell_of_quiz (const PpList *self, GPtrArray *notices)
{
  g_autoptr (PpSetDraft) draft = pp_set_draft_new (NULL, "");
  guint count = 0;

  if (!self->quiz.is_found)
    return;

  for (guint i = 0; i < self->cards->len; i++)
    pp_set_draft_add (draft, NULL, pp_list_get_field (self, i, PP_ROLE_NAME), PP_RARITY_COMMON)
        ->text = pp_cell_shorten (pp_list_get_field (self, i, PP_ROLE_TEXT), PP_MAX_CARD_TEXT);
  pp_list_give_quiz (self, draft, notices);
  for (guint i = 0; i < draft->rows->len; i++)
    count += pp_card_row_get_answer (draft->rows->pdata[i]) != NULL;

  if (!self->quiz.is_export)
    pp_notices_add (
        notices,
        ngettext (
            /* Translators: %u is a number of questions. */
            "%u question is kept for quizzes.", "%u questions are kept for quizzes.", count),
        count);
  if (self->quiz.key == PP_NO_COLUMN)
    pp_notices_add (notices, _ ("No column says which answer is right, so the first is."));
  tell_of_faults (self, draft, notices);
}
