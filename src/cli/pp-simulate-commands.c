/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>

#include "cli/pp-cli.h"
#include "core/play/pp-bar-trial.h"
#include "core/play/pp-season-trial.h"

#define USUAL_MINUTES 360
#define MOST_MINUTES 100000

#define SEASON_DAYS 60
#define MOST_DAYS 1000
#define MINUTES_A_DAY 15
#define MOST_MINUTES_A_DAY 600

gboolean
pp_command_simulate_bar (const PpCall *call, GError **error)
{
  g_auto (PpJsonWriter) json = pp_json_writer_start (0);
  g_autoptr (GArray) purchases = NULL;
  guint64 minutes = USUAL_MINUTES;
  PpRandom random;

  if (!pp_cli_get_number ("--minutes", call->minutes, MOST_MINUTES, &minutes, error) ||
      !pp_call_get_random (call, &random, error))
    return FALSE;

  purchases = pp_bar_trial_run (minutes, &random);
  pp_json_begin_object (&json, NULL);
  pp_json_begin_list (&json, "purchases");
  for (guint i = 0; i < purchases->len; i++)
    {
      const PpBarPurchase *purchase = &g_array_index (purchases, PpBarPurchase, i);

      pp_json_begin_object (&json, NULL);
      pp_json_put_double (&json, "minute", round (purchase->minute * 100) / 100);
      pp_json_put_int (&json, "price", purchase->price);
      pp_json_put_double (&json, "income_per_minute", purchase->income);
      pp_json_end_object (&json);
    }
  pp_json_end_list (&json);
  pp_json_end_object (&json);

  return pp_cli_print_json (&json, error);
}

gboolean
pp_command_simulate_season (const PpCall *call, GError **error)
{
  g_auto (PpJsonWriter) json = pp_json_writer_start (2);
  g_autoptr (GArray) days = NULL;
  guint64 n_days = SEASON_DAYS;
  guint64 minutes = MINUTES_A_DAY;
  PpRandom random;

  if (!pp_cli_get_number ("--days", call->days, MOST_DAYS, &n_days, error) ||
      !pp_cli_get_number ("--minutes", call->minutes, MOST_MINUTES_A_DAY, &minutes, error) ||
      !pp_call_get_random (call, &random, error))
    return FALSE;

  days = pp_season_trial_run (n_days, minutes, &random);
  pp_json_begin_object (&json, NULL);
  pp_json_begin_list (&json, "days");
  for (guint i = 0; i < days->len; i++)
    {
      const PpSeasonDay *day = &g_array_index (days, PpSeasonDay, i);

      pp_json_begin_object (&json, NULL);
      pp_json_put_int (&json, "day", i + 1);
      pp_json_put_int (&json, "new", day->n_new);
      pp_json_put_int (&json, "sets_mastered", day->sets_mastered);
      pp_json_put_int (&json, "collector_boosters", day->collector_boosters);
      pp_json_end_object (&json);
    }
  pp_json_end_list (&json);
  pp_json_end_object (&json);

  return pp_cli_print_json (&json, error);
}
