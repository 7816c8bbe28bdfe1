/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/steps/pp-rewards.h"

#include "core/pp-number.h"

#define PACKS_FOR_MASTERY 3

/* Completing pays a booster of that set alone, since coins can complete any number of new sets.
 * Where the set has no collector boosters, it is one for any other. */
static void
honour_album (PpOutcome *outcome, PpPlayer *player, const PpCard *card)
{
  PpAlbum *album = pp_player_find_album (player, card->set);
  PpHonour honour = album != NULL ? pp_album_get_honour (album) : PP_HONOUR_NONE;

  if (honour >= PP_HONOUR_COMPLETE && album->honour < PP_HONOUR_COMPLETE)
    {
      gint64 *pile = pp_pack_check_set (pp_pack_collector (), card->set, NULL)
                         ? &album->sealed
                         : &player->progress.prize_packs;

      album->honour = PP_HONOUR_COMPLETE;
      *pile = pp_number_add (*pile, 1);
      pp_outcome_tell (outcome, (PpNews){ PP_NEWS_SET_COMPLETED, player->id, 1, .card = card });
    }
  if (honour == PP_HONOUR_MASTERED && album->honour < PP_HONOUR_MASTERED)
    {
      album->honour = PP_HONOUR_MASTERED;
      player->progress.prize_packs =
          pp_number_add (player->progress.prize_packs, PACKS_FOR_MASTERY);
      pp_outcome_tell (
          outcome, (PpNews){ PP_NEWS_SET_MASTERED, player->id, PACKS_FOR_MASTERY, .card = card });
    }
}

static void
count_toward_goals (PpOutcome *outcome, PpPlayer *player, const PpNews *news)
{
  for (guint i = 0; i < PP_N_EFFORTS; i++)
    {
      PpEffort *effort = &player->progress.efforts[i];

      if (effort->goal == NULL || effort->count >= effort->goal->target)
        continue;

      effort->count +=
          MIN (pp_goal_count (effort->goal, news), effort->goal->target - effort->count);
      if (effort->count == effort->goal->target)
        pp_outcome_tell (outcome,
                         (PpNews){ PP_NEWS_GOAL_REACHED, player->id, 1, effort->goal->id });
    }
}

void
pp_rewards_follow_news (PpOutcome *outcome, PpParty *party, gboolean is_fair)
{
  for (guint i = 0; i < outcome->news->len; i++)
    {
      PpNews news = g_array_index (outcome->news, PpNews, i);
      PpPlayer *player = pp_party_find_player (party, news.player);

      if (news.kind == PP_NEWS_PACKS_OPENED)
        player->packs_opened = pp_number_add (player->packs_opened, news.amount);
      if (news.kind == PP_NEWS_CARD_GAINED)
        honour_album (outcome, player, news.card);
      if (is_fair)
        count_toward_goals (outcome, player, &news);
    }
}
