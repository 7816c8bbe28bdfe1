/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/games/pp-question.h"

#include <glib/gi18n.h>

#include "core/cards/pp-card-field.h"
#include "core/games/pp-quiz-line.h"

const char *
pp_question_kind_get_id (PpQuestionKind kind)
{
  static const char *const ids[PP_N_QUESTION_KINDS] = { "picture", "line",    "rarer", "meaning",
                                                        "field",   "compare", "own" };

  return ids[kind];
}

gboolean
pp_question_kind_is_pair (PpQuestionKind kind)
{
  return kind == PP_QUESTION_RARER || kind == PP_QUESTION_COMPARE;
}

static const PpCardField *
get_field (const PpQuestion *self)
{
  return &pp_card_set_get_design (self->choices[0]->set)->fields[self->field];
}

/* A field's name stands apart from the sentence, where it needs no article, case or gender. */
char *
pp_question_dup_heading (const PpQuestion *self)
{
  static const char *const headings[PP_N_QUESTION_KINDS] = {
    [PP_QUESTION_PICTURE] = N_ ("Name this card!"),
    [PP_QUESTION_LINE] = N_ ("Which card says this?"),
    [PP_QUESTION_RARER] = N_ ("Which is rarer?"),
    [PP_QUESTION_MEANING] = N_ ("Which goes with this?"),
    [PP_QUESTION_OWN] = N_ ("Choose the right answer"),
  };

  if (self->kind == PP_QUESTION_VALUE)
    /* Translators: a quiz asks for the value of a field, as in “Symbol?”. */
    return g_strdup_printf (C_ ("quiz", "%s?"), get_field (self)->name);
  if (self->kind == PP_QUESTION_COMPARE && get_field (self)->kind == PP_FIELD_LOW_BEST)
    /* Translators: %s is the name of a field, such as Melting point. */
    return g_strdup_printf (_ ("%s: which is lower?"), get_field (self)->name);
  if (self->kind == PP_QUESTION_COMPARE)
    /* Translators: %s is the name of a field, such as Melting point. */
    return g_strdup_printf (_ ("%s: which is higher?"), get_field (self)->name);

  return g_strdup (_ (headings[self->kind]));
}

char *
pp_question_dup_choice (const PpQuestion *self, guint index)
{
  if (self->kind == PP_QUESTION_OWN)
    return g_strdup (self->texts[index]);
  if (self->kind == PP_QUESTION_MEANING)
    return pp_quiz_dup_line (self->choices[index]);
  if (self->kind == PP_QUESTION_VALUE)
    return pp_card_dup_value (self->choices[index], self->field);

  return g_strdup (self->choices[index]->name);
}

char *
pp_question_dup_clue (const PpQuestion *self)
{
  if (self->kind == PP_QUESTION_LINE)
    return pp_quiz_dup_line (self->choices[self->answer]);
  if (self->kind == PP_QUESTION_MEANING || self->kind == PP_QUESTION_VALUE)
    return g_strdup (self->choices[self->answer]->name);

  return g_strdup (self->wording);
}

char *
pp_question_dup_prompt (const PpQuestion *self)
{
  g_autofree char *heading = pp_question_dup_heading (self);
  g_autofree char *clue = pp_question_dup_clue (self);

  if (self->kind == PP_QUESTION_OWN)
    return g_steal_pointer (&clue);
  if (self->kind == PP_QUESTION_VALUE)
    return g_strdup_printf (C_ ("field", "%s: %s"), clue, heading);

  return g_strjoin (" ", heading, clue, NULL);
}

static char *
dup_standing (const PpQuestion *self, guint index)
{
  const PpCard *card = self->choices[index];
  g_autofree char *value = self->kind == PP_QUESTION_RARER
                               ? g_strdup (pp_card_set_get_tier_label (card->set, card->rarity))
                               : pp_card_dup_value (card, self->field);

  return g_strdup_printf (C_ ("field", "%s: %s"), card->name, value);
}

char *
pp_question_dup_explanation (const PpQuestion *self)
{
  if (pp_question_kind_is_pair (self->kind))
    {
      g_autofree char *winner = dup_standing (self, self->answer);
      g_autofree char *loser = dup_standing (self, !self->answer);

      return g_strjoin (" · ", winner, loser, NULL);
    }

  return g_strdup (self->explanation);
}
