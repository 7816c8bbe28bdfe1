/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/steps/pp-steps.h"

#include "core/pp-number.h"

#define COINS_PER_TICKET 10

static void
pay_tickets (PpRun *run, PpNewsKind kind, gint64 tickets)
{
  run->player->tickets = pp_number_add (run->player->tickets, tickets);
  if (tickets > 0)
    pp_outcome_tell (run->outcome, (PpNews){ kind, run->player->id, tickets });
}

static gboolean
score_round (PpRun *run, const PpStep *step, GError **error)
{
  PpPlayer *player = run->player;
  PpResult result = { g_intern_string (step->id), step->number };
  gboolean is_best = pp_player_record_result (player, result, step->is_on);

  player->coins = pp_number_add (player->coins, result.coins);
  pp_outcome_tell (run->outcome, (PpNews){ PP_NEWS_ROUND_SCORED, player->id, result.coins,
                                           result.game_id, .is_first = is_best });
  if (run->chance->seeding == PP_SEEDED_NOT)
    pay_tickets (run, PP_NEWS_TICKETS_WON, result.coins / COINS_PER_TICKET);
  if (run->room != NULL)
    pp_room_record_result (run->room, player->id, result);

  return TRUE;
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
const PpStepKind pp_step_run_bar = { run_bar, PP_SAVE_LATER, PP_STEP_UNASKED };
const PpStepKind pp_step_save_bar = { run_bar, PP_SAVE_SOON, PP_STEP_UNASKED };
