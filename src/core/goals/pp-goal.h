/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/goals/pp-news.h"

G_BEGIN_DECLS

#define PP_N_DAILY_GOALS 3
#define PP_N_STAMPS 32

/* The news that counts toward a goal. Members that are zero ask for nothing. */
typedef struct
{
  PpNewsKind kind;
  const char *id;
  const char *set_id;
  PpRarity least;
  PpFinish finish;
  gboolean only_firsts;
  gboolean by_amount; /* and not once for each piece of news */
} PpDeed;

/* A row of the table of daily goals, or of stamps. Saves know it by its id. */
typedef struct
{
  const char *id;
  const char *task; /* untranslated */
  PpDeed deed;
  gint64 target;
  int tickets;
  int packs;          /* sealed collector boosters */
  const char *emblem; /* an emoji */
  const char *page;   /* where a daily goal is done */
} PpGoal;

/* Returns: what @news adds toward @self */
gint64 pp_goal_count (const PpGoal *self, const PpNews *news);

/* Every player has the same one in @slot on @day, and another on the day after. */
const PpGoal *pp_daily_goal_of (guint slot, gint64 day);

/* Returns: (nullable) */
const PpGoal *pp_daily_goal_find (const char *id);

const PpGoal *pp_stamp_get (guint index);

G_END_DECLS
