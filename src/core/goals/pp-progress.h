/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define PP_MAX_DAILY_PACKS 7
#define PP_N_DAILY_GOALS 3
#define PP_N_STAMPS 32

typedef struct
{
  const struct PpGoal *goal; /* %NULL in a slot whose goal has been collected */
  gint64 count;
  gboolean is_collected;
} PpEffort;

/* All that one player has earned by coming back and by playing. A plain value. Days are those of
 * the local calendar, numbered as g_date_get_julian() does, and 0 is none. */
typedef struct
{
  gint64 day;         /* the latest that has paid */
  gint64 daily_packs; /* sealed collector boosters, for any set */
  gint64 prize_packs; /* the same, of which any number can wait */
  gint64 collectors_bought;
  PpEffort goals[PP_N_DAILY_GOALS];
  PpEffort stamps[PP_N_STAMPS]; /* in the order of their table */
  gint64 round_day;             /* of the daily round that they last played */
  gint64 round_best;
} PpProgress;

G_END_DECLS
