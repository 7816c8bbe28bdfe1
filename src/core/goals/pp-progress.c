/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/goals/pp-progress.h"

PpProgress
pp_progress_new (void)
{
  PpProgress self = { 0 };

  for (guint i = 0; i < PP_N_STAMPS; i++)
    self.efforts[PP_N_DAILY_GOALS + i].goal = pp_stamp_get (i);

  return self;
}

gint64
pp_day_of (GDateTime *time)
{
  GDate date;

  g_date_clear (&date, 1);
  g_date_set_dmy (&date, g_date_time_get_day_of_month (time), g_date_time_get_month (time),
                  g_date_time_get_year (time));

  return g_date_get_julian (&date);
}

gboolean
pp_effort_is_ready (const PpEffort *self)
{
  return self->goal != NULL && self->count >= self->goal->target && !self->is_collected;
}

guint
pp_progress_count_ready (const PpProgress *self)
{
  guint count = 0;

  for (guint i = 0; i < PP_N_EFFORTS; i++)
    count += pp_effort_is_ready (&self->efforts[i]);

  return count;
}

gint64
pp_progress_get_round_best (const PpProgress *self, gint64 day)
{
  return self->round_day == day ? self->round_best : 0;
}
