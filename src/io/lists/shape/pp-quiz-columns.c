/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/lists/shape/pp-quiz-columns.h"

#include <string.h>

#include "core/pp-lexicon.h"
#include "io/share/pp-list-export.h"

enum
{
  QUESTION = 1,
  ANSWER, /* an option, if a number or a letter follows */
  CORRECT,
  WRONG,
  OPTION,
  EXPLANATION,
  ABOUT, /* “Question type” holds no questions */
};

static const PpLexiconEntry entries[] = {
  { QUESTION, "question|questions|q|prompt|pregunta|pergunta|questão|frage|domanda|vraag|pytanie|"
              "вопрос|問題|問題文|質問|问题|题目|문제|질문" },
  { ANSWER, "answer|answers|respuesta|resposta|réponse|antwort|risposta|antwoord|odpowiedź|ответ|"
            "答え|解答|回答|答案|답" },
  { CORRECT, "correct|right|key|answer key|solution|respuesta correcta|correcta|solución|"
             "resposta correta|bonne réponse|réponse correcte|richtig|richtige|lösung|"
             "risposta corretta|juiste|goede|poprawna|правильный|正解|正答|正确答案|정답" },
  { WRONG, "wrong|incorrect|false|distractor|distractors|distracter|decoy|foil|other answers|"
           "incorrecta|incorrectas|respuesta incorrecta|respuestas incorrectas|errada|"
           "resposta errada|resposta incorreta|mauvaise|mauvaises|fausse|faux|falsch|falsche|"
           "risposta errata|risposta sbagliata|fout|foute|błędna|неправильный|неверный|"
           "不正解|誤答|間違い|错误答案|오답" },
  { OPTION, "option|options|choice|choices|alternative|opción|opção|alternativa|choix|auswahl|"
            "opzione|optie|opcja|вариант|選択肢|选项|보기" },
  { EXPLANATION, "explanation|answer explanation|why|because|reason|rationale|feedback|explicación|"
                 "explicação|explication|erklärung|begründung|spiegazione|uitleg|wyjaśnienie|"
                 "объяснение|解説|解析|해설" },
  { ABOUT, "type|number|no|nr|num|id|order|image|picture|time|count" },
};

static PpLexicon quiz_words = PP_LEXICON_INIT (entries);

static gboolean
is_ordinal (const char *word)
{
  return word != NULL && *word != '\0' && word[1] == '\0' &&
         strchr ("12345678abcdefgh", *word) != NULL;
}

/* Only its start counts, since templates add advice: “Answer 1 - max 75 characters”. */
static int
read_heading (const char *heading)
{
  g_auto (GStrv) words = pp_lexicon_split (heading);
  char **at = words;
  int meaning;

  if (*at == NULL)
    return 0;
  if (is_ordinal (*at) && g_ascii_isalpha (**at) && at[1] == NULL)
    return OPTION;

  meaning = pp_lexicon_take (&quiz_words, &at);
  if (meaning == ANSWER && is_ordinal (*at))
    return OPTION;
  if (meaning != CORRECT && *at != NULL && pp_lexicon_find (&quiz_words, *at) == ABOUT)
    return meaning == ANSWER ? CORRECT : 0;

  return meaning == QUESTION && strchr (heading, '#') != NULL ? 0 : meaning;
}

static void
take_first (int *slot, int column)
{
  if (*slot == PP_NO_COLUMN)
    *slot = column;
}

static PpQuizColumns
read_header (char **cells)
{
  PpQuizColumns self = { .question = PP_NO_COLUMN,
                         .key = PP_NO_COLUMN,
                         .explanation = PP_NO_COLUMN };
  int answer = PP_NO_COLUMN;

  for (int column = 0; cells[column] != NULL; column++)
    {
      int meaning = read_heading (cells[column]);

      if (meaning == QUESTION)
        take_first (&self.question, column);
      else if (meaning == ANSWER || meaning == CORRECT)
        take_first (meaning == ANSWER ? &answer : &self.key, column);
      else if (meaning == EXPLANATION)
        take_first (&self.explanation, column);
      else if ((meaning == WRONG || meaning == OPTION) && self.n_options < PP_MAX_QUIZ_OPTIONS)
        self.options[self.n_options++] = column;
      self.are_all_wrong |= meaning == WRONG;
    }

  take_first (&self.key, answer);
  if (self.key != PP_NO_COLUMN)
    self.is_found =
        self.n_options > 0 || self.explanation != PP_NO_COLUMN || g_strv_length (cells) == 2;
  else
    self.is_found = self.n_options > 1 && !self.are_all_wrong;
  self.is_found &= self.question != PP_NO_COLUMN;

  return self;
}

gboolean
pp_quiz_columns_find_header (const PpTable *table, PpTop *top)
{
  for (guint row = 0;
       table->header == PP_HEADER_UNKNOWN && row < MIN (table->rows->len, PP_TABLE_MAX_TITLE_ROWS);
       row++)
    if (read_header (pp_table_get_row (table, row)->cells).is_found)
      {
        *top = (PpTop){ row, TRUE, TRUE };
        return TRUE;
      }

  return FALSE;
}

gboolean
pp_quiz_columns_has (const PpQuizColumns *self, int column)
{
  if (!self->is_found || column == PP_NO_COLUMN)
    return FALSE;

  for (guint i = 0; i < self->n_options; i++)
    if (self->options[i] == column)
      return TRUE;

  return column == self->question || column == self->key || column == self->explanation;
}

/* In an export, the parts follow the copies in their order, and any other heading is a field's. */
static gboolean
read_export (PpQuizColumns *self, char **cells)
{
  int n_cells = (int) g_strv_length (cells);

  for (int first = 0; first + PP_N_PARTS <= n_cells; first++)
    if (g_str_equal (cells[first], PP_LIST_EXPORT_QUIZ "question"))
      {
        *self = (PpQuizColumns){ TRUE,
                                 TRUE,
                                 first,
                                 first + PP_PART_ANSWER,
                                 first + PP_PART_EXPLANATION,
                                 .are_all_wrong = TRUE };
        for (int part = PP_PART_WRONG; part < PP_PART_EXPLANATION; part++)
          self->options[self->n_options++] = first + part;
      }

  return g_strv_contains ((const char *const *) cells, PP_LIST_EXPORT_COPIES);
}

/* A gradebook's “Question 1” holds marks. */
static gboolean
holds_questions (const PpLayout *layout, int column)
{
  int balance = 0;

  for (guint i = 0; column != PP_NO_COLUMN && i < layout->body->len; i++)
    {
      const char *cell = pp_layout_get_cell (layout, i, column);

      if (*cell != '\0')
        balance += g_str_has_suffix (cell, "?") || g_str_has_suffix (cell, "？") ? 1 : -1;
    }

  return balance > 0;
}

/* Questions among other columns, which keep their roles. With no answer, they ask for the name. */
static PpQuizColumns
read_among_others (PpQuizColumns self, const PpLayout *layout, PpColumns *columns)
{
  int name = columns->of[PP_ROLE_NAME];

  if (name == PP_NO_COLUMN || name == self.key)
    return self;

  self.is_found =
      name == self.question ? self.key != PP_NO_COLUMN : holds_questions (layout, self.question);
  take_first (&self.key, name);
  if (self.is_found && name == self.question && columns->of[PP_ROLE_TEXT] == self.key)
    columns->of[PP_ROLE_TEXT] = PP_NO_COLUMN;

  return self;
}

PpQuizColumns
pp_quiz_columns_choose (const PpLayout *layout, PpColumns *columns)
{
  char **cells =
      layout->top.is_header ? pp_table_get_row (layout->table, layout->top.row)->cells : NULL;
  PpQuizColumns self = { 0 };
  gboolean has_name = FALSE;

  if (cells == NULL || read_export (&self, cells))
    return self;

  self = read_header (cells);
  if (!self.is_found)
    return read_among_others (self, layout, columns);

  for (PpRole role = 0; role < PP_N_ROLES; role++)
    {
      PpHeading heading = pp_heading_read (pp_layout_get_heading (layout, columns->of[role]));

      /* Nothing is guessed from the cells: a key of 1 to 4 looks like a rarity. */
      if (pp_quiz_columns_has (&self, columns->of[role]) || heading.kind < PP_HEADING_LIKELY)
        columns->of[role] = PP_NO_COLUMN;
      has_name |= role <= PP_ROLE_SURNAME && columns->of[role] != PP_NO_COLUMN;
    }
  if (!has_name)
    columns->of[PP_ROLE_NAME] = self.question;

  return self;
}
