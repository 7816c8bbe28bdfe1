/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/goals/pp-goal.h"

G_BEGIN_DECLS

#define PP_MAX_DAILY_PACKS 7
#define PP_N_EFFORTS (PP_N_DAILY_GOALS + PP_N_STAMPS)

typedef struct
{
  const PpGoal *goal; /* %NULL for a daily one, until the first day begins */
  gint64 count;       /* up to its target */
  gboolean is_collected;
} PpEffort;

/* All that one player has earned by coming back and by playing. It is a plain value. */
typedef struct
{
  gint64 day;         /* the latest that has paid, or 0 */
  gint64 daily_packs; /* sealed collector boosters, for any set */
  gint64 prize_packs; /* the same, of which any number can wait */
  gint64 collectors_bought;
  PpEffort efforts[PP_N_EFFORTS]; /* the daily goals, and then the stamps */
  gint64 round_day;               /* of the daily round that they last played */
  gint64 round_best;
} PpProgress;

PpProgress pp_progress_new (void);

/* The number of the calendar day of @time, in its time zone. */
gint64 pp_day_of (GDateTime *time);

/* Whether it is done, and its reward waits. */
gboolean pp_effort_is_ready (const PpEffort *self);
guint pp_progress_count_ready (const PpProgress *self);

/* Their best score in the round of @day, or 0. */
gint64 pp_progress_get_round_best (const PpProgress *self, gint64 day);

G_END_DECLS
