/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <string.h>

#include "core/games/pp-quiz-own.h"
#include "io/lists/pp-list-draft.h"
#include "io/lists/pp-list-notices.h"
#include "io/share/pp-list-export.h"

static PpSetDraft *
read_draft (GBytes *bytes, char **notices)
{
  g_autoptr (PpList) list = pp_list_read (bytes, (PpListSource){ NULL }, NULL);
  g_auto (GStrv) lines = pp_list_dup_notices (list);

  if (notices != NULL)
    *notices = g_strjoinv ("\n", lines);

  return pp_list_to_draft (list, NULL, NULL);
}

/* As “question=answer/wrong/wrong!explanation”, a line for each. */
static char *
describe (const PpSetDraft *draft)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < draft->rows->len; i++)
    {
      const PpCardRow *row = draft->rows->pdata[i];
      const char *wrong[PP_MAX_WRONG_ANSWERS];
      const char *question = pp_card_row_get_question (row);
      const char *answer = pp_card_row_get_answer (row);

      g_assert_cmpint (row->rarity, ==, PP_RARITY_COMMON);
      g_string_append_printf (text, "%s=%s", question != NULL ? question : "",
                              answer != NULL ? answer : "");
      for (guint j = 0; j < pp_card_row_list_wrong (row, wrong); j++)
        g_string_append_printf (text, "/%s", wrong[j]);
      if (row->quiz[PP_PART_EXPLANATION] != NULL)
        g_string_append_printf (text, "!%s", row->quiz[PP_PART_EXPLANATION]);
      g_string_append_c (text, '\n');
    }

  return g_string_free_and_steal (text);
}

static void
test_layouts (void)
{
  static const char *const cases[][3] = {
    { "Question,Answer,Wrong 1,Wrong 2,Wrong 3,Explanation\nLargest "
      "planet?,Jupiter,Mars,jupiter,=Venus,\"Big, very\"\nName a gas,Neon\n",
      "Largest planet?=Jupiter/Mars/=Venus!Big, very\nName a gas=Neon\n", "there twice" },
    { "Question,Answer\nName a gas,Neon\nA metal?,Iron\n", "Name a gas=Neon\nA metal?=Iron\n",
      "2 questions" },
    /* As Kahoot's template is laid out. */
    { "\tQuiz template\n\tAdd questions, at least two answer alternatives, time limit and choose "
      "correct answers.\n\n"
      "\tQuestion - max 120 characters\tAnswer 1 - max 75 characters\tAnswer 2 - max 75 "
      "characters\tAnswer 3 - max 75 characters\t"
      "Answer 4 - max 75 characters\tTime limit (sec) – 5, 10, 20\tCorrect answer(s) - choose at "
      "least one\n"
      "1\t1 + 1\t3\t4\t2\t1\t20\t3\n2\tAn even one\t6\t7\t8\t\t20\t1,3\n3\n",
      "1 + 1=2/3/4/1\nAn even one=6/7\n", "several right answers" },
    /* And Blooket's. */
    { "\"Blooket\nImport Template\",,,,,,,\nQuestion #,Question Text,Answer 1,Answer 2,\"Answer "
      "3\n(Optional)\",\"Answer 4\n(Optional)\","
      "\"Time Limit (sec)\n(Max: 300 seconds)\",\"Correct Answer(s)\n(Only include Answer #)\"\n"
      "1,Frogs are,Fish,Amphibians,,,20,2\n2,Bats are,Mammals,Birds,,,20,1\n3,Eels "
      "are,Fish,Worms,,,20,4\n",
      "Frogs are=Amphibians/Fish\nBats are=Mammals/Birds\nEels are=\n", "no right answer" },
    { "Question,A,B,C,Answer\nA fish,Owl,Cod,Ant,B\nA bird,Owl,Cod,Ant,a\n",
      "A fish=Cod/Owl/Ant\nA bird=Owl/Cod/Ant\n", "2 questions" },
    { "Question,Option 1,Option 2,Option 3,Correct\n1 + 1,2,3,1,2\n1 + 2,3,1,2,3\n",
      "1 + 1=2/3/1\n1 + 2=3/1/2\n", "2 questions" },
    { "Frage;Richtige Antwort;Falsche Antwort 1;Falsche Antwort "
      "2\nHauptstadt?;Bern;Genf;Basel\nFluss?;Aare;Eiger;Rigi\n",
      "Hauptstadt?=Bern/Genf/Basel\nFluss?=Aare/Eiger/Rigi\n", "2 questions" },
    { "Name\tQuestion\tAnswer\tWrong answers\nNewt\tLegs?\t4\t2; 6; 8; 0\nFox\tIs the red fox "
      "red\tRed\tBlue\n",
      "Legs?=4/2/6/8\nIs the red fox red=Red/Blue\n", "has its answer in it" },
    { "Name,Moons,Question\nMars,2,Which is red?\nEarth,1,\nVenus,0,Which is hottest?\n",
      "Which is red?=Mars\n=\nWhich is hottest?=Venus\n", "2 questions" },
    { "Name,Moons,Question,Answer\nMars,2,Its colour?,Red\nEarth,1,Its moon?,Luna\n",
      "Its colour?=Red\nIts moon?=Luna\n", "2 questions" },
    { "Question,Answer,Topic\nName a gas,Neon,Air\nA metal?,Iron,Ores\n",
      "Name a gas=Neon\nA metal?=Iron\n", "2 questions" },
    { "Name,Question 1,Question 2\nAda,7,9\nBen,4,6\n", "=\n=\n", "2 columns are not used" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GBytes) bytes = g_bytes_new_static (cases[i][0], strlen (cases[i][0]));
      g_autofree char *notices = NULL;
      g_autoptr (PpSetDraft) draft = read_draft (bytes, &notices);
      g_autofree char *read = describe (draft);

      g_assert_cmpstr (read, ==, cases[i][1]);
      g_assert_nonnull (strstr (notices, cases[i][2]));

      pp_set_draft_fill_ids (draft, NULL);
      for (int is_csv = FALSE; is_csv <= TRUE; is_csv++)
        {
          g_autoptr (GBytes) exported =
              is_csv ? pp_list_export_csv (draft) : pp_list_export_text (draft);
          g_autoptr (PpSetDraft) back = read_draft (exported, NULL);
          g_autofree char *read_back = describe (back);

          g_assert_cmpstr (read_back, ==, read);
          for (guint row = 0; is_csv && row < draft->rows->len; row++)
            g_assert_true (
                pp_card_row_looks_alike (back->rows->pdata[row], draft->rows->pdata[row]));
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/list-quiz/layouts", test_layouts);

  return g_test_run ();
}
