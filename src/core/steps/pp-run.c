/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/steps/pp-run.h"

#include <glib/gi18n.h>

#include "core/party/pp-party-rooms.h"
#include "core/pp-error.h"
#include "core/steps/pp-rewards.h"

static gboolean
find_subjects (PpRun *run, const PpStep *step)
{
  PpStepFlags flags = step->kind->flags;

  run->player = pp_party_find_player (run->party,
                                      step->player != 0 ? step->player : run->party->active_player);
  if (run->player == NULL)
    return FALSE;

  run->outcome->player = run->player->id;
  run->room = step->room != NULL ? pp_party_find_room (run->party, step->room, NULL)
                                 : pp_party_get_room_of (run->party, run->player);
  if (flags & PP_STEP_IN_TOURNAMENT)
    return run->room != NULL && run->room->tournament != NULL;

  return run->room != NULL || !(flags & PP_STEP_IN_ROOM);
}

gboolean
pp_outcome_run (PpOutcome *outcome, PpParty *party, PpChance *chance, gint64 now)
{
  const PpStepKind *kind = outcome->step->kind;
  PpRun run = { party, chance, now, outcome };
  PpUpkeep *upkeep = &outcome->upkeep;

  if (!find_subjects (&run, outcome->step))
    return FALSE;

  upkeep->at = now;
  if (kind->saving == PP_SAVE_FIRST || (kind->flags & PP_STEP_UNDOES_ROOM))
    upkeep->before = pp_party_copy (party);
  outcome->happened = kind->apply (&run, outcome->step, &outcome->error);
  if (!outcome->happened)
    return FALSE;

  pp_rewards_follow_news (outcome, party, chance->seeding == PP_SEEDED_NOT);
  if (kind->flags & PP_STEP_UNDOES_ROOM)
    {
      g_autoptr (PpParty) after = pp_party_copy (party);

      outcome->undo = pp_step_copy (PP_STEP (undo_in_room, .room = run.room->code,
                                             .game = upkeep->before, .later_game = after));
    }

  return TRUE;
}

PpRandom *
pp_run_get_random (PpRun *self, PpCurrency currency, GError **error)
{
  if (currency != PP_TICKETS || self->chance->seeding == PP_SEEDED_NOT)
    return &self->chance->random;
  if (self->chance->seeding == PP_SEEDED_PLAY)
    return &self->chance->unseeded;

  pp_run_refuse (error,
                 _ ("What tickets buy cannot be seeded. Leave out --seed, or add --dry-run."));

  return NULL;
}

gboolean
pp_run_refuse (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (PP_ERROR, PP_ERROR_NOT_ALLOWED, format, arguments));
  va_end (arguments);

  return FALSE;
}
