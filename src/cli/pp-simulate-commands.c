/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "cli/pp-cli.h"
#include "core/play/pp-bar-trial.h"
#include "core/play/pp-season-trial.h"
#include "core/pp-error.h"

#define USUAL_MINUTES 360
#define MOST_MINUTES 100000

#define SEASON_DAYS 60
#define MOST_DAYS 1000
#define MINUTES_A_DAY 15
#define MOST_MINUTES_A_DAY 600

/* @number is left as it is if @typed is %NULL. */
static gboolean
get_number (const char *option, const char *typed, int most, guint64 *number, GError **error)
{
  g_autoptr (GError) fault = NULL;

  if (typed == NULL || g_ascii_string_to_unsigned (typed, 10, 0, most, number, &fault))
    return TRUE;

  if (fault->code == G_NUMBER_PARSER_ERROR_OUT_OF_BOUNDS)
    g_set_error (error, PP_ERROR, PP_ERROR_LIMIT,
                 /* Translators: an option, its limit, then what was typed. */
                 _ ("%s must be from 0 to %d, not %s"), option, most, typed);
  else
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                 /* Translators: an option, then what was typed. */
                 _ ("%s needs a whole number, not “%s”"), option, typed);

  return FALSE;
}

gboolean
pp_command_simulate_bar (const PpCall *call, GError **error)
{
  g_auto (PpJsonWriter) json = pp_json_writer_start (0);
  g_autoptr (GArray) purchases = NULL;
  guint64 minutes = USUAL_MINUTES;
  PpRandom random;

  if (!get_number ("--minutes", call->minutes, MOST_MINUTES, &minutes, error) ||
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

  if (!get_number ("--days", call->days, MOST_DAYS, &n_days, error) ||
      !get_number ("--minutes", call->minutes, MOST_MINUTES_A_DAY, &minutes, error) ||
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
