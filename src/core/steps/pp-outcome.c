/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/steps/pp-outcome.h"

PpOutcome *
pp_outcome_new (const PpStep *step)
{
  PpOutcome *self = g_rc_box_new0 (PpOutcome);

  self->step = pp_step_copy (step);
  self->news = g_array_new (FALSE, FALSE, sizeof (PpNews));

  return self;
}

PpOutcome *
pp_outcome_ref (PpOutcome *self)
{
  return g_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  PpOutcome *self = data;

  pp_step_free (self->step);
  g_clear_error (&self->error);
  g_array_unref (self->news);
  pp_loss_clear (&self->upkeep.loss);
  g_clear_object (&self->upkeep.before);
  g_clear_pointer (&self->upkeep.erasure, pp_erasure_free);
  g_clear_pointer (&self->opening, pp_opening_unref);
  g_clear_pointer (&self->battle, pp_battle_unref);
  g_clear_object (&self->set);
  g_clear_pointer (&self->guests, g_array_unref);
  g_clear_pointer (&self->undo, pp_step_free);
}

void
pp_outcome_unref (PpOutcome *self)
{
  g_rc_box_release_full (self, clear);
}

void
pp_outcome_tell (PpOutcome *self, PpNews news)
{
  g_array_append_val (self->news, news);
}

void
pp_outcome_tell_pulls (PpOutcome *self, PpPlayerId player, const PpPull *pulls, gsize n_pulls)
{
  /* For each card in each finish, 1 more than the index of its news. */
  g_autofree guint *places =
      g_new0 (guint, (pp_card_set_get_size (pulls[0].card->set) + (gsize) 1) * PP_N_FINISHES);

  for (const PpPull *pull = pulls; pull < pulls + n_pulls; pull++)
    {
      guint *place = &places[pull->card->index * PP_N_FINISHES + pull->card->finish];

      if (*place == 0)
        {
          pp_outcome_tell (self, (PpNews){ PP_NEWS_CARD_GAINED, player, .card = pull->card });
          *place = self->news->len;
        }
      g_array_index (self->news, PpNews, *place - 1).amount++;
      g_array_index (self->news, PpNews, *place - 1).is_first |= pull->is_new;
      if (pull->is_new_finish)
        pp_outcome_tell (self, (PpNews){ PP_NEWS_FINISH_FOUND, player, 1, .card = pull->card });
      if (pull->was_wished)
        pp_outcome_tell (self, (PpNews){ PP_NEWS_WISH_GRANTED, player, 1, .card = pull->card });
    }
}

PpNews
pp_outcome_find (const PpOutcome *self, PpNewsKind kind)
{
  for (guint i = 0; i < self->news->len; i++)
    if (g_array_index (self->news, PpNews, i).kind == kind)
      return g_array_index (self->news, PpNews, i);

  return (PpNews){ 0 };
}
