/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/steps/pp-run.h"

#include <glib/gi18n.h>

#include "core/party/pp-party-rooms.h"
#include "core/pp-error.h"
#include "core/pp-number.h"

#define PACKS_FOR_MASTERY 3

/* Completing pays a booster of that set alone, since coins can complete any number of new sets. */
static void
honour_album (PpRun *run, PpPlayer *player, const PpCard *card)
{
  PpAlbum *album = pp_player_find_album (player, card->set);
  PpHonour honour = album != NULL ? pp_album_get_honour (album) : PP_HONOUR_NONE;

  if (honour >= PP_HONOUR_COMPLETE && album->honour < PP_HONOUR_COMPLETE)
    {
      gint64 *pile = pp_card_set_allows (card->set, PP_USE_PLAY) ? &album->sealed
                                                                 : &player->progress.prize_packs;

      album->honour = PP_HONOUR_COMPLETE;
      *pile = pp_number_add (*pile, 1);
      pp_outcome_tell (run->outcome,
                       (PpNews){ PP_NEWS_SET_COMPLETED, player->id, 1, .card = card });
    }
  if (honour == PP_HONOUR_MASTERED && album->honour < PP_HONOUR_MASTERED)
    {
      album->honour = PP_HONOUR_MASTERED;
      player->progress.prize_packs =
          pp_number_add (player->progress.prize_packs, PACKS_FOR_MASTERY);
      pp_outcome_tell (run->outcome, (PpNews){ PP_NEWS_SET_MASTERED, player->id, PACKS_FOR_MASTERY,
                                               .card = card });
    }
}

/* Whatever counts what players have done is a function of the news alone. */
static void
follow_news (PpRun *run)
{
  for (guint i = 0; i < run->outcome->news->len; i++)
    {
      PpNews news = g_array_index (run->outcome->news, PpNews, i);
      PpPlayer *player = pp_party_find_player (run->party, news.player);

      if (news.kind == PP_NEWS_PACKS_OPENED)
        player->packs_opened = pp_number_add (player->packs_opened, news.amount);
      if (news.kind == PP_NEWS_CARD_GAINED)
        honour_album (run, player, news.card);
    }
}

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

  follow_news (&run);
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
