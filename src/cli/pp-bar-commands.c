/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "cli/pp-cli.h"
#include "core/play/pp-bar-trial.h"
#include "core/pp-error.h"

#define USUAL_MINUTES 360
#define MOST_MINUTES 100000

static gboolean
get_minutes (const PpCall *call, guint64 *minutes, GError **error)
{
  g_autoptr (GError) fault = NULL;

  if (call->minutes == NULL ||
      g_ascii_string_to_unsigned (call->minutes, 10, 0, MOST_MINUTES, minutes, &fault))
    return TRUE;

  if (fault->code == G_NUMBER_PARSER_ERROR_OUT_OF_BOUNDS)
    /* Translators: the limit, then what was typed. */
    g_set_error (error, PP_ERROR, PP_ERROR_LIMIT, _ ("--minutes must be from 0 to %d, not %s"),
                 MOST_MINUTES, call->minutes);
  else
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                 /* Translators: %s is what was typed. */
                 _ ("--minutes needs a whole number, not “%s”"), call->minutes);

  return FALSE;
}

gboolean
pp_command_simulate_bar (const PpCall *call, GError **error)
{
  g_auto (PpJsonWriter) json = pp_json_writer_start (0);
  g_autoptr (GArray) purchases = NULL;
  guint64 minutes = USUAL_MINUTES;
  PpRandom random;

  if (!get_minutes (call, &minutes, error) || !pp_call_get_random (call, &random, error))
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
