/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/steps/pp-steps.h"

#include "core/goals/pp-daily-round.h"
#include "core/party/pp-party-rooms.h"
#include "core/pp-number.h"

#define COINS_PER_TICKET 10

static void
pay_tickets (PpRun *run, PpNewsKind kind, gint64 tickets)
{
  run->player->tickets = pp_number_add (run->player->tickets, tickets);
  if (tickets > 0)
    pp_outcome_tell (run->outcome, (PpNews){ kind, run->player->id, tickets });
}

static void
pay_coins (PpRun *run, const char *game_id, const PpStep *step)
{
  PpPlayer *player = run->player;
  PpResult result = { g_intern_string (game_id), step->number };
  gboolean is_best = pp_player_record_result (player, result, step->is_on);

  player->coins = pp_number_add (player->coins, result.coins);
  pp_outcome_tell (run->outcome, (PpNews){ PP_NEWS_ROUND_SCORED, player->id, result.coins,
                                           result.game_id, .is_first = is_best });
  if (run->room != NULL)
    pp_room_record_result (run->room, player->id, result);
}

static gboolean
score_round (PpRun *run, const PpStep *step, GError **error)
{
  pay_coins (run, step->id, step);
  if (run->chance->seeding == PP_SEEDED_NOT)
    pay_tickets (run, PP_NEWS_TICKETS_WON, step->number / COINS_PER_TICKET);

  return TRUE;
}

/* The best seat is paid last, so that a room's latest result is the winner's. */
static gboolean
score_shared_round (PpRun *run, const PpStep *step, GError **error)
{
  guint best = 0;

  for (guint seat = 0; seat < step->scores.count; seat++)
    if (step->scores.scores[seat] > step->scores.scores[best])
      best = seat;

  for (guint turn = 1; turn <= step->scores.count; turn++)
    {
      guint seat = (best + turn) % step->scores.count;
      g_autoptr (GPtrArray) members =
          pp_contestant_list_members (step->scores.who[seat], run->party, run->room);
      PpStep round = { .id = step->id, .number = step->scores.scores[seat], .is_on = step->is_on };
      PpRun theirs = *run;

      for (guint i = 0; i < members->len; i++)
        {
          theirs.player = members->pdata[i];
          theirs.room = pp_party_get_room_of (run->party, theirs.player);
          score_round (&theirs, &round, error);
        }
    }

  return TRUE;
}

/* It can be learnt by heart, so only its medals pay tickets, and each once. */
static gboolean
score_daily_round (PpRun *run, const PpStep *step, GError **error)
{
  PpProgress *progress = &run->player->progress;
  PpDailyRound round = pp_daily_round_of (step->day);
  gint64 best = pp_progress_get_round_best (progress, step->day);
  gint64 tickets = 0;

  pay_coins (run, round.game->id, step);
  if (step->day < progress->round_day || run->chance->seeding != PP_SEEDED_NOT)
    return TRUE;

  progress->round_day = step->day;
  progress->round_best = MAX (best, step->number);
  for (guint i = pp_daily_round_count_medals (&round, best);
       i < pp_daily_round_count_medals (&round, step->number); i++)
    {
      const PpMedal *medal = pp_medal_get (i);

      tickets += medal->tickets;
      pp_outcome_tell (run->outcome,
                       (PpNews){ PP_NEWS_MEDAL_WON, run->player->id, medal->tickets, medal->id });
    }
  pay_tickets (run, PP_NEWS_TICKETS_WON, tickets);

  return TRUE;
}

static gboolean
begin_day (PpRun *run, const PpStep *step, GError **error)
{
  PpProgress *progress = &run->player->progress;
  gint64 n_days = progress->day > 0 ? step->day - progress->day : 1;

  if (n_days <= 0)
    return FALSE;

  progress->day = step->day;
  progress->daily_packs = MIN (pp_number_add (progress->daily_packs, n_days), PP_MAX_DAILY_PACKS);
  for (guint slot = 0; slot < PP_N_DAILY_GOALS; slot++)
    if (progress->efforts[slot].goal == NULL || progress->efforts[slot].is_collected)
      progress->efforts[slot] = (PpEffort){ pp_daily_goal_of (slot, step->day) };
  pp_outcome_tell (run->outcome, (PpNews){ PP_NEWS_DAY_BEGUN, run->player->id, 1 });

  return TRUE;
}

static gboolean
collect_effort (PpRun *run, guint index)
{
  PpProgress *progress = &run->player->progress;
  PpEffort *effort = &progress->efforts[index];

  if (!pp_effort_is_ready (effort))
    return FALSE;

  effort->is_collected = TRUE;
  progress->prize_packs = pp_number_add (progress->prize_packs, effort->goal->packs);
  pay_tickets (run, PP_NEWS_TICKETS_WON, effort->goal->tickets);
  if (index < PP_N_DAILY_GOALS)
    pp_outcome_tell (run->outcome,
                     (PpNews){ PP_NEWS_GOAL_COLLECTED, run->player->id, 1, effort->goal->id });

  return TRUE;
}

static gboolean
collect_all (PpRun *run, const PpStep *step, GError **error)
{
  gboolean has_paid = FALSE;

  for (guint i = 0; i < PP_N_EFFORTS; i++)
    has_paid |= collect_effort (run, i);

  return has_paid;
}

/* The wallet and the time up to which it is paid change together, so any save is consistent. */
static gboolean
run_bar (PpRun *run, const PpStep *step, GError **error)
{
  run->player->dishes_seen |= (gint64) step->dishes;
  if (run->chance->seeding == PP_SEEDED_NOT)
    {
      run->party->bar_settled_at = step->until;
      pay_tickets (run, PP_NEWS_BAR_PAID, step->number);
    }

  return TRUE;
}

const PpStepKind pp_step_score_round = { score_round, PP_SAVE_OR_KEEP };
const PpStepKind pp_step_score_daily_round = { score_daily_round, PP_SAVE_OR_KEEP };
const PpStepKind pp_step_score_shared_round = { score_shared_round, PP_SAVE_OR_KEEP };
const PpStepKind pp_step_begin_day = { begin_day, PP_SAVE_SOON, PP_STEP_UNASKED };
const PpStepKind pp_step_collect_all = { collect_all };
const PpStepKind pp_step_run_bar = { run_bar, PP_SAVE_LATER, PP_STEP_UNASKED };
const PpStepKind pp_step_save_bar = { run_bar, PP_SAVE_SOON, PP_STEP_UNASKED };
