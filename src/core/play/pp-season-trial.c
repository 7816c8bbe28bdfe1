/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/play/pp-season-trial.h"

#include "core/goals/pp-daily-round.h"
#include "core/party/pp-holdings.h"
#include "core/party/pp-party-sets.h"
#include "core/play/pp-bar-keeper.h"

/* Any day will do, since goals and rounds only go round. */
#define FIRST_DAY 740000

/* In seconds. */
#define ROUND_TIME 75
#define PACK_TIME 25

typedef struct
{
  PpParty *party;
  PpPlayer *player;
  PpBarKeeper *bar;
  PpChance chance;
  gint64 day;
  gint64 now;
  gint64 seconds_left;
  gint64 spent[2]; /* tickets, on Neta and on collector boosters */
  PpSeasonDay tally;
} Season;

static gboolean
take (Season *self, const PpStep *step)
{
  g_autoptr (PpOutcome) outcome = pp_outcome_new (step);

  if (!pp_outcome_run (outcome, self->party, &self->chance, self->now))
    return FALSE;

  for (guint i = 0; i < outcome->news->len; i++)
    {
      PpNews news = g_array_index (outcome->news, PpNews, i);

      self->tally.n_new +=
          news.kind == PP_NEWS_FINISH_FOUND ||
          (news.kind == PP_NEWS_CARD_GAINED && news.is_first && news.card->island == NULL);
      self->tally.sets_mastered += news.kind == PP_NEWS_SET_MASTERED;
      self->tally.collector_boosters +=
          news.kind == PP_NEWS_PACKS_OPENED && g_str_equal (news.id, pp_pack_collector ().type->id);
    }

  return TRUE;
}

static void
pass_time (Season *self, gint64 seconds)
{
  PpStep takings;

  self->now += seconds * G_USEC_PER_SEC;
  self->seconds_left -= seconds;
  pp_bar_keeper_follow (self->bar);
  takings = pp_bar_keeper_advance (self->bar, self->now);
  take (self, &takings);
}

static gboolean
spend_time_on (Season *self, gint64 seconds, const PpStep *step)
{
  if (self->seconds_left < seconds || !take (self, step))
    return FALSE;

  pass_time (self, seconds);

  return TRUE;
}

/* The first that is not mastered, or else the last. */
static PpAlbum *
get_chased (Season *self)
{
  g_autoptr (GPtrArray) sets = pp_party_list_playable_sets (self->party);
  PpAlbum *album = pp_player_ensure_album (self->player, sets->pdata[0]);

  for (guint i = 1; i < sets->len && album->honour == PP_HONOUR_MASTERED; i++)
    album = pp_player_ensure_album (self->player, sets->pdata[i]);

  return album;
}

/* For the rarest that is missing. */
static void
wish (Season *self, PpAlbum *album)
{
  guint size = pp_card_set_get_size (album->set);

  for (guint left = size * PP_N_FINISHES; left > size && album->wish == NULL; left--)
    take (self,
          PP_STEP (wish, .set = album->set,
                   .card = pp_card_in_finish (pp_card_set_get_card (album->set, (left - 1) % size),
                                              (left - 1) / size)));
}

static gboolean
buy (Season *self, PpPack pack, PpCardSet *set, gint64 count)
{
  return spend_time_on (self, PACK_TIME,
                        PP_STEP (buy_packs, .pack = pack, .set = set, .number = count));
}

/* Tickets go to whichever of the two has had fewer. */
static gboolean
spend_tickets (Season *self, PpCardSet *chased)
{
  gboolean collects = self->spent[1] < self->spent[0];
  PpPack pack = collects ? pp_pack_collector () : pp_pack_booster ();
  PpCardSet *set = collects ? chased : pp_neta_get_set ();
  gint64 price = pp_player_get_price (self->player, pack, set, 1).amount;

  if (!buy (self, pack, set, 1))
    return FALSE;

  self->spent[collects] += price;

  return TRUE;
}

static gint64
roll_score (Season *self, const PpDailyRound *round)
{
  return pp_random_between (&self->chance.random, (int) round->scores[0],
                            (int) round->scores[PP_N_MEDALS - 1] * 11 / 10);
}

static gboolean
play_round (Season *self, const char *game_id)
{
  PpDailyRound round = pp_daily_round_of (self->day);

  return spend_time_on (self, ROUND_TIME,
                        PP_STEP (score_round, .id = game_id != NULL ? game_id : round.game->id,
                                 .number = roll_score (self, &round)));
}

/* Returns: whether there was anything to do for @goal. The rest come by themselves. */
static gboolean
work_toward (Season *self, const PpGoal *goal, PpCardSet *set)
{
  g_autoptr (GArray) alone =
      g_array_append_val (g_array_new (FALSE, FALSE, sizeof (PpPlayerId)), self->player->id);

  if (goal->deed.kind == PP_NEWS_ROUND_SCORED)
    return play_round (self, goal->deed.id);
  if (goal->deed.kind == PP_NEWS_BATTLE_FOUGHT)
    return spend_time_on (self, ROUND_TIME, PP_STEP (battle, .players = alone, .set = set));
  if (goal->deed.kind == PP_NEWS_POCKET_FILLED)
    return spend_time_on (self, PACK_TIME,
                          PP_STEP (fill_pocket, .card = pp_card_set_get_card (set, 0)));
  if (g_strcmp0 (goal->deed.id, pp_pack_island ().type->id) == 0)
    return spend_time_on (self, PACK_TIME, PP_STEP (buy_island));
  if (goal->deed.kind == PP_NEWS_CARD_GAINED ||
      (g_strcmp0 (goal->deed.id, pp_pack_booster ().type->id) == 0 && goal->deed.set_id == NULL))
    return buy (self, pp_pack_booster (), set, 10);

  return FALSE;
}

/* Returns: whether there was time for anything */
static gboolean
do_next_thing (Season *self)
{
  PpProgress *progress = &self->player->progress;
  PpDailyRound round = pp_daily_round_of (self->day);
  PpAlbum *album = get_chased (self);

  if (pp_progress_count_ready (progress) > 0)
    take (self, PP_STEP (collect_all));
  wish (self, album);

  if (spend_time_on (self, PACK_TIME, PP_STEP (open_sealed, .set = album->set, .number = 1)) ||
      (progress->round_day < self->day &&
       spend_time_on (
           self, ROUND_TIME,
           PP_STEP (score_daily_round, .day = self->day, .number = roll_score (self, &round)))))
    return TRUE;
  for (guint slot = 0; slot < PP_N_DAILY_GOALS; slot++)
    if (!progress->efforts[slot].is_collected &&
        work_toward (self, progress->efforts[slot].goal, album->set))
      return TRUE;

  return (album->honour == PP_HONOUR_NONE && buy (self, pp_pack_booster (), album->set, 10)) ||
         spend_tickets (self, album->set) || play_round (self, NULL);
}

GArray *
pp_season_trial_run (guint n_days, guint minutes, PpRandom *random)
{
  GArray *days = g_array_new (FALSE, FALSE, sizeof (PpSeasonDay));
  g_autoptr (PpParty) party = pp_party_new ();
  g_autoptr (PpBarKeeper) bar = pp_bar_keeper_new (party, FALSE, pp_random_next (random));
  Season self = { party, pp_party_get_active_player (party), bar, { .random = *random } };

  for (self.day = FIRST_DAY; self.day < FIRST_DAY + n_days; self.day++)
    {
      self.tally = (PpSeasonDay){ .sets_mastered = self.tally.sets_mastered };
      take (&self, PP_STEP (begin_day, .day = self.day));
      pass_time (&self, G_TIME_SPAN_DAY / G_USEC_PER_SEC);
      self.seconds_left = (gint64) minutes * 60;
      while (do_next_thing (&self))
        continue;
      g_array_append_val (days, self.tally);
    }

  return days;
}
