/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/play/pp-night-bot.h"

#define N_TRIES 10 /* hands on which the planner tries a special */
#define NOTHING (-1)

typedef struct
{
  PpCourse course;
  gint64 total;
} Choice;

/* Returns: the best course with one card more than @course, and without the card at @barred */
static Choice
add_best (const PpSitting *sitting, const PpCourse *course, int barred)
{
  Choice best = { *course };

  for (guint place = 0; place < sitting->hand_size; place++)
    for (guint index = 0;
         index <= course->count && (int) place != barred && pp_course_find (course, place) < 0;
         index++)
      {
        Choice tried = { *course };

        pp_course_insert (&tried.course, index, place);
        tried.total = pp_score_get_total (pp_sitting_score (sitting, &tried.course, NULL));
        if (tried.total > best.total)
          best = tried;
      }

  return best;
}

static Choice
build (const PpSitting *sitting, int barred)
{
  Choice best = { 0 };
  Choice tried = { 0 };

  for (guint i = 0; i < MIN (pp_sitting_get_longest_course (sitting), sitting->hand_size); i++)
    {
      tried = add_best (sitting, &tried.course, barred);
      if (tried.total > best.total)
        best = tried;
    }

  return best;
}

/* Goes on while taking one dish out and putting any in helps. */
static Choice
search (const PpSitting *sitting, int barred)
{
  Choice best = build (sitting, barred);

  for (guint index = 0; index < best.course.count; index++)
    {
      PpCourse rest = best.course;
      Choice tried;

      pp_course_remove (&rest, index);
      tried = add_best (sitting, &rest, barred);
      if (tried.total > best.total)
        {
          best = tried;
          index = G_MAXUINT;
        }
    }

  return best;
}

static PpNightMove
pick_special (guint place)
{
  return (PpNightMove){ PP_MOVE_PICK, { 1, { place } } };
}

static PpNightMove
choose_at_random (const PpNight *night, PpRandom *random)
{
  PpSitting sitting = pp_night_get_sitting (night, night->n_pleased);
  PpNightMove move = { PP_MOVE_SERVE };

  if (night->phase == PP_NIGHT_PICKING)
    return pick_special (pp_random_below (random, PP_N_OFFERS));

  while (move.picks.count < pp_sitting_get_longest_course (&sitting))
    {
      guint place = pp_random_below (random, sitting.hand_size);

      if (pp_course_find (&move.picks, place) < 0)
        pp_course_insert (&move.picks, 0, place);
    }

  return move;
}

static PpNightMove
swap_unused (const PpNight *night, const PpCourse *course)
{
  PpNightMove move = { PP_MOVE_SWAP };

  for (guint place = 0; place < night->hand.count; place++)
    if (pp_course_find (course, place) < 0 &&
        move.picks.count < MIN (night->swaps_left, PP_MAX_COURSE))
      pp_course_insert (&move.picks, 0, place);

  return move;
}

/* The better of what the guest at @place would give a hand that might come, before swaps and after.
 */
static gint64
imagine (const PpNight *night, guint offer, guint place, gboolean swaps, guint64 seed)
{
  PpNightMove move = pick_special (offer);
  PpNight trial = *night;
  PpSitting sitting;
  Choice choice;

  trial.random = pp_random_from_seed (seed);
  trial.n_pleased = place;
  if (swaps)
    while (trial.hand.count > 0)
      trial.served.cards[trial.served.count++] = trial.hand.cards[--trial.hand.count];
  while (trial.stock.count > 0)
    trial.served.cards[trial.served.count++] = trial.stock.cards[--trial.stock.count];

  pp_night_play (&trial, &move);
  sitting = pp_night_get_sitting (&trial, place);
  choice = build (&sitting, NOTHING);
  move = swap_unused (&trial, &choice.course);
  while (swaps && pp_night_play (&trial, &move))
    {
      gint64 before = choice.total;

      sitting = pp_night_get_sitting (&trial, place);
      choice = build (&sitting, NOTHING);
      choice.total = MAX (choice.total, before);
      move = swap_unused (&trial, &choice.course);
    }

  return choice.total;
}

static PpNightMove
choose_special (const PpNight *night, gboolean plans, PpRandom *random)
{
  gint64 totals[PP_N_OFFERS] = { 0 };
  guint best = 0;

  for (guint i = 0; i < (plans ? N_TRIES : 1); i++)
    {
      guint64 seed = pp_random_next (random);

      for (guint offer = 0; offer < PP_N_OFFERS; offer++)
        totals[offer] +=
            imagine (night, offer, i % 2 == 0 ? night->n_pleased : PP_CRITIC, plans, seed);
    }
  for (guint offer = 1; offer < PP_N_OFFERS; offer++)
    if (totals[offer] > totals[best])
      best = offer;

  return pick_special (best);
}

/* What the next guest would give for the cards that @course leaves. */
static gint64
value_rest (const PpNight *night, const PpCourse *course)
{
  PpSitting next = pp_night_get_sitting (night, night->n_pleased + 1);
  guint n_kept = 0;

  for (guint place = 0; place < next.hand_size; place++)
    if (pp_course_find (course, place) < 0)
      next.hand[n_kept++] = next.hand[place];
  next.hand_size = n_kept;

  return build (&next, NOTHING).total;
}

static PpNightMove
plan_course (const PpNight *night)
{
  PpSitting sitting = pp_night_get_sitting (night, night->n_pleased);
  gint64 target = night->diners[night->n_pleased].target;
  Choice best = search (&sitting, NOTHING);
  PpNightMove move = { PP_MOVE_SERVE, best.course };

  if (best.total < target && night->swaps_left > 0)
    return swap_unused (night, &best.course);

  for (guint i = 0; i < best.course.count && night->n_pleased < PP_CRITIC; i++)
    {
      Choice tried = search (&sitting, best.course.places[i]);

      if (tried.total >= target &&
          value_rest (night, &tried.course) > value_rest (night, &move.picks))
        move.picks = tried.course;
    }

  return move;
}

PpNightMove
pp_bot_choose (PpBot bot, const PpNight *night, PpRandom *random)
{
  PpSitting sitting;

  if (bot == PP_BOT_RANDOM)
    return choose_at_random (night, random);
  if (night->phase == PP_NIGHT_PICKING)
    return choose_special (night, bot == PP_BOT_PLANNER, random);
  if (bot == PP_BOT_PLANNER)
    return plan_course (night);

  sitting = pp_night_get_sitting (night, night->n_pleased);

  return (PpNightMove){ PP_MOVE_SERVE, build (&sitting, NOTHING).course };
}
