/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "core/party/pp-holdings.h"
#include "core/pp-number.h"
#include "core/steps/pp-steps.h"

static gboolean
begin_night (PpRun *run, const PpStep *step, GError **error)
{
  PpCareer *career = &run->player->career;
  PpNightPlan plan = pp_player_plan_night (run->player);
  gint64 level = step->is_on ? PP_DAILY_NIGHT_LEVEL : step->number;
  PpRandom *random = pp_run_get_random (run, PP_TICKETS, error);

  if (random == NULL || pp_night_is_in_play (&career->night))
    return FALSE;
  if (plan.menu == PP_MENU_HOUSE)
    return pp_run_refuse (error, _ ("Open a Neta booster first: its cards are what you serve."));
  if (level < 0 || level > MIN (career->levels_won, PP_N_LEVELS - 1))
    return pp_run_refuse (error, _ ("Win the night before it first."));

  plan.level = level;
  plan.season = pp_season_of_day (step->day);
  plan.day = step->is_on ? step->day : 0;
  plan.seed = step->is_on ? pp_night_seed_of_day (step->day) : pp_random_next (random);
  if (step->card != NULL && step->card->island != NULL)
    plan.supply = pp_supply_of (&step->card->island->yield);
  pp_night_begin (&career->night, &plan);
  career->night_tickets = career->night_packs = 0;

  return TRUE;
}

/* The shared night can be learnt by heart, so each of its guests pays once.
 * Returns: whether the latest guest pays */
static gboolean
record_shared_night (PpCareer *career)
{
  const PpNight *night = &career->night;
  gboolean is_further;

  if (night->plan.day < career->day)
    return FALSE;
  if (night->plan.day > career->day)
    career->day_pleased = career->day_total = 0;

  is_further = night->n_pleased > career->day_pleased;
  career->day = night->plan.day;
  if (night->n_pleased >= career->day_pleased)
    career->day_total = MAX (is_further ? 0 : career->day_total, pp_night_get_total (night));
  career->day_pleased = MAX (career->day_pleased, night->n_pleased);

  return is_further;
}

static void
settle_course (PpRun *run, guint place)
{
  PpPlayer *player = run->player;
  PpCareer *career = &player->career;
  const PpNight *night = &career->night;
  guint level = night->plan.level;
  gboolean pays = night->plan.day > 0 ? record_shared_night (career) : night->n_pleased > place;
  gint64 tickets =
      pp_level_count_tickets (level, place + 1) - pp_level_count_tickets (level, place);
  gboolean is_first = level >= career->levels_won;
  int packs = is_first + (pays && night->plan.day > 0);

  career->best_course = MAX (career->best_course, night->scores[place]);
  if (pays && run->chance->seeding == PP_SEEDED_NOT)
    {
      career->night_tickets = pp_number_add (career->night_tickets, tickets);
      player->tickets = pp_number_add (player->tickets, tickets);
      pp_outcome_tell (run->outcome, (PpNews){ PP_NEWS_TICKETS_WON, player->id, tickets });
    }

  if (night->phase != PP_NIGHT_WON)
    return;

  career->levels_won = MAX (career->levels_won, level + 1);
  career->night_packs = packs;
  player->progress.prize_packs = pp_number_add (player->progress.prize_packs, packs);
  pp_outcome_tell (run->outcome,
                   (PpNews){ PP_NEWS_NIGHT_WON, player->id, packs, .is_first = is_first });
}

static gboolean
play_night (PpRun *run, const PpStep *step, GError **error)
{
  PpNight *night = &run->player->career.night;
  guint place = night->n_pleased;

  if (step->number != night->n_moves || !pp_night_play (night, &step->move))
    return FALSE;

  if (step->move.kind == PP_MOVE_SERVE)
    settle_course (run, place);

  return TRUE;
}

static gboolean
close_night (PpRun *run, const PpStep *step, GError **error)
{
  run->player->career.night = (PpNight){ 0 };

  return TRUE;
}

const PpStepKind pp_step_begin_night = { begin_night };
const PpStepKind pp_step_play_night = { play_night };
const PpStepKind pp_step_close_night = { close_night };
