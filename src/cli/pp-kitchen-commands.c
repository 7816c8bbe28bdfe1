/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "cli/pp-cli.h"
#include "core/kitchen/pp-tasting.h"
#include "core/play/pp-night-trial.h"
#include "core/pp-error.h"

#define USUAL_NIGHTS 1000
#define MOST_NIGHTS 100000

/* @ids may have gaps. */
static gboolean
choose (const char *typed, const char *const *ids, guint n_ids, guint *index, GError **error)
{
  g_autoptr (GString) choices = g_string_new (NULL);
  g_autofree char *shown = g_utf8_make_valid (typed, -1);

  for (*index = 0; *index < n_ids; ++*index)
    if (ids[*index] != NULL)
      {
        if (g_ascii_strcasecmp (typed, ids[*index]) == 0)
          return TRUE;
        g_string_append_printf (choices, "%s%s", choices->len > 0 ? ", " : "", ids[*index]);
      }

  /* Translators: what was typed, and a list of what could be. */
  g_set_error (error, PP_ERROR, PP_ERROR_NOT_FOUND, _ ("“%s” is not one of %s"), shown,
               choices->str);
  return FALSE;
}

static gboolean
read_recipe (const PpCall *call, PpRecipe *recipe, GError **error)
{
  const char *typed[PP_N_LAYERS] = { call->rice, call->prep, call->sauce, call->garnish };
  const char *toppings[PP_N_DISHES];
  guint index;

  for (guint i = 0; i < PP_N_DISHES; i++)
    toppings[i] = pp_dish_get (i).id;
  if (!choose (call->operands[0], toppings, PP_N_DISHES, &index, error))
    return FALSE;

  *recipe = pp_recipe_plain (index);
  for (PpDishLayer layer = 0; layer < PP_N_LAYERS; layer++)
    {
      const char *ids[PP_N_INGREDIENTS];

      if (typed[layer] == NULL)
        continue;
      for (PpIngredient i = 0; i < PP_N_INGREDIENTS; i++)
        ids[i] = pp_ingredient_get_layer (i) == layer ? pp_ingredient_get_id (i) : NULL;
      if (!choose (typed[layer], ids, PP_N_INGREDIENTS, &index, error))
        return FALSE;
      pp_recipe_use (recipe, index);
    }

  return TRUE;
}

gboolean
pp_command_dish (const PpCall *call, GError **error)
{
  g_auto (PpJsonWriter) json = pp_json_writer_start (0);
  PpRecipe recipe;
  PpVerdict verdict;

  if (!read_recipe (call, &recipe, error))
    return FALSE;

  verdict = pp_taste (&recipe);
  pp_json_begin_object (&json, NULL);
  pp_json_put_boolean (&json, "served", verdict.is_served);
  pp_json_put_int (&json, "stars", verdict.stars);
  pp_json_put_string (&json, "classic", verdict.classic != NULL ? verdict.classic->name : NULL);
  pp_json_begin_list (&json, "reasons");
  for (guint i = 0; i < verdict.n_reasons; i++)
    pp_json_put_string (&json, NULL, _ (verdict.reasons[i]));
  pp_json_end_list (&json);
  pp_json_end_object (&json);

  return pp_cli_print_json (&json, error);
}

static double
get_share (guint part, guint whole)
{
  return whole > 0 ? (double) part / whole : 0;
}

static gboolean
print_trial (const PpNightTrial *trial, guint n_nights, GError **error)
{
  g_auto (PpJsonWriter) json = pp_json_writer_start (0);

  pp_json_begin_object (&json, NULL);
  pp_json_put_double (&json, "win_rate", get_share (trial->wins, n_nights));
  pp_json_begin_list (&json, "lost_at");
  for (guint place = 0; place < PP_N_DINERS; place++)
    pp_json_put_double (&json, NULL, get_share (trial->ended_at[place], n_nights));
  pp_json_end_list (&json);
  pp_json_begin_object (&json, "specials");
  for (guint i = 0; i < PP_N_SPECIALS; i++)
    pp_json_put_double (&json, pp_special_get (i)->id,
                        get_share (trial->wins_with[i], trial->wins));
  pp_json_end_object (&json);
  pp_json_end_object (&json);

  return pp_cli_print_json (&json, error);
}

gboolean
pp_command_simulate_omakase (const PpCall *call, GError **error)
{
  static const char *const bots[PP_N_BOTS] = { "random", "greedy", "planner" };
  const char *collections[PP_N_TRIAL_COLLECTIONS];
  guint collection = PP_TRIAL_MID_GAME;
  guint64 n_nights = USUAL_NIGHTS;
  guint64 level = 1;
  PpNightTrial trial;
  PpRandom random;
  guint bot;

  if (call->bot == NULL)
    {
      /* Translators: as in “open needs PACK”. */
      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, _ ("%s needs %s"),
                   "simulate omakase", "--bot");
      return FALSE;
    }

  for (guint i = 0; i < PP_N_TRIAL_COLLECTIONS; i++)
    collections[i] = pp_trial_collection_get (i)->id;
  if (!choose (call->bot, bots, PP_N_BOTS, &bot, error) ||
      (call->cards != NULL &&
       !choose (call->cards, collections, PP_N_TRIAL_COLLECTIONS, &collection, error)) ||
      !pp_cli_get_number ("--count", call->count, MOST_NIGHTS, &n_nights, error) ||
      !pp_cli_get_number ("--level", call->level, PP_N_LEVELS - 1, &level, error) ||
      !pp_call_get_random (call, &random, error))
    return FALSE;

  trial = pp_night_trial_run (bot, pp_trial_collection_get (collection), level, n_nights, &random);

  return print_trial (&trial, n_nights, error);
}
