/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/pp-cli.h"
#include "core/games/pp-quiz-questions.h"

#define USUAL_COUNT 10
#define MAX_COUNT 100000

static void
put_taken (PpJsonWriter *json, const char *key, char *text)
{
  pp_json_put_string (json, key, text);
  g_free (text);
}

static void
write_question (PpJsonWriter *json, const PpQuestion *question)
{
  g_autofree char *explanation = pp_question_dup_explanation (question);

  pp_json_begin_object (json, NULL);
  pp_json_put_string (json, "kind", pp_question_kind_get_id (question->kind));
  put_taken (json, "prompt", pp_question_dup_prompt (question));
  pp_json_begin_list (json, "choices");
  for (guint i = 0; i < question->n_choices; i++)
    put_taken (json, NULL, pp_question_dup_choice (question, i));
  pp_json_end_list (json);
  put_taken (json, "answer", pp_question_dup_choice (question, question->answer));
  if (explanation != NULL)
    pp_json_put_string (json, "explanation", explanation);
  pp_json_end_object (json);
}

gboolean
pp_command_quiz (const PpCall *call, GError **error)
{
  g_auto (PpJsonWriter) json = pp_json_writer_start (0);
  g_autoptr (PpStore) store = NULL;
  g_autofree PpQuestion *questions = NULL;
  /* A picture cannot be printed, so it is asked about only where nothing else can be. */
  guint kinds = PP_ALL_QUESTION_KINDS & ~(1U << PP_QUESTION_PICTURE);
  guint64 count = USUAL_COUNT;
  PpRandom random;
  PpCardSet *set;

  if (!pp_cli_get_number ("count", call->count, MAX_COUNT, &count, error) ||
      !pp_call_get_random (call, &random, error))
    return FALSE;

  store = pp_cli_open_store (PP_STORE_READ_ONLY, error);
  set = store != NULL ? pp_call_get_set (call, pp_store_get_party (store), error) : NULL;
  if (set == NULL || !pp_quiz_pool_check (set, error))
    return FALSE;

  if (pp_quiz_pool_count (set, kinds) == 0)
    kinds = PP_ALL_QUESTION_KINDS;
  if (call->count == NULL)
    count = MIN (count, pp_quiz_pool_count (set, kinds));

  questions = g_new (PpQuestion, count);
  pp_quiz_deal_questions (&(PpRoundSetup){ pp_random_next (&random), set }, kinds, questions,
                          count);
  for (guint i = 0; i < count; i++)
    write_question (&json, &questions[i]);

  return pp_cli_print_json (&json, error);
}
