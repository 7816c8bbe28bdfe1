/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "core/kitchen/pp-tasting.h"
#include "io/save/pp-save-sections.h"

static const PpSaveCounter counters[] = {
  { "levels_won", offsetof (PpCareer, levels_won) },
  { "best_course", offsetof (PpCareer, best_course) },
  { "day", offsetof (PpCareer, day) },
  { "day_pleased", offsetof (PpCareer, day_pleased) },
  { "day_total", offsetof (PpCareer, day_total) },
  { "night_tickets", offsetof (PpCareer, night_tickets) },
  { "night_packs", offsetof (PpCareer, night_packs) },
  { NULL },
};

static const char *const move_keys[] = {
  [PP_MOVE_SWAP] = "swap",
  [PP_MOVE_SERVE] = "serve",
  [PP_MOVE_PICK] = "pick",
};

static void
write_plan (PpJsonWriter *json, const PpNightPlan *plan)
{
  pp_json_put_int (json, "seed", (gint64) plan->seed);
  pp_json_put_int (json, "level", plan->level);
  pp_json_put_int (json, "season", plan->season);
  pp_json_put_int (json, "day", plan->day);
  pp_json_put_int (json, "supply", plan->supply.kind);
  pp_json_put_int (json, "supply_grade", plan->supply.grade);

  pp_json_begin_list (json, "menu");
  for (guint topping = 0; topping < PP_N_DISHES; topping++)
    if (plan->menu & PP_MENU_DISH (topping))
      {
        pp_json_begin_object (json, NULL);
        pp_save_write_recipe (json, &plan->servings[topping].recipe);
        pp_json_put_int (json, "stars", plan->servings[topping].stars);
        pp_json_put_int (json, "level", plan->servings[topping].level);
        pp_json_end_object (json);
      }
  pp_json_end_list (json);
}

static PpNightPlan
read_plan (const PpJson *object)
{
  PpJson menu = pp_json_member (object, "menu");
  PpNightPlan plan = { (guint64) pp_json_int (object, "seed", G_MININT64, G_MAXINT64) };

  plan.level = pp_json_int (object, "level", 0, PP_N_LEVELS - 1);
  plan.season = pp_json_int (object, "season", 0, PP_N_SEASONS - 1);
  plan.day = pp_json_int (object, "day", 0, G_MAXINT64);
  plan.supply.kind = pp_json_int (object, "supply", 0, PP_N_SUPPLY_KINDS - 1);
  plan.supply.grade = pp_json_int (object, "supply_grade", 0, PP_MAX_SUPPLY_GRADE);

  for (guint topping = PP_N_NETA; topping < PP_N_DISHES; topping++)
    plan.servings[topping] = pp_serving_plain (topping);
  for (guint i = 0; i < pp_json_length (&menu, PP_N_DISHES); i++)
    {
      PpJson item = pp_json_item (&menu, i);
      PpServing serving = { pp_save_read_recipe (&item) };

      serving.stars = pp_json_int (&item, "stars", 0, PP_MAX_STARS);
      serving.level = pp_json_int (&item, "level", 1, PP_MAX_TOPPING_LEVEL);
      plan.menu |= PP_MENU_DISH (serving.recipe.topping);
      plan.servings[serving.recipe.topping] = serving;
    }

  return plan;
}

static void
write_night (PpJsonWriter *json, const PpNight *night)
{
  pp_json_begin_object (json, "night");
  write_plan (json, &night->plan);
  pp_json_begin_list (json, "moves");
  for (const PpNightMove *move = night->moves; move < night->moves + night->n_moves; move++)
    {
      pp_json_begin_object (json, NULL);
      pp_json_begin_list (json, move_keys[move->kind]);
      for (guint i = 0; i < move->picks.count; i++)
        pp_json_put_int (json, NULL, move->picks.places[i]);
      pp_json_end_list (json);
      pp_json_end_object (json);
    }
  pp_json_end_list (json);
  pp_json_end_object (json);
}

static PpNightMove
read_move (const PpJson *object)
{
  PpNightMove move = { PP_MOVE_SWAP };
  PpJson places;

  while (move.kind < PP_MOVE_PICK && !pp_json_has (object, move_keys[move.kind]))
    move.kind++;

  places = pp_json_member (object, move_keys[move.kind]);
  while (move.picks.count < pp_json_length (&places, PP_MAX_COURSE))
    {
      PpJson place = pp_json_item (&places, move.picks.count);

      move.picks.places[move.picks.count++] = pp_json_int (&place, NULL, 0, PP_MAX_HAND - 1);
    }

  return move;
}

/* It is played again, so no file can hold a night that the rules could not reach. */
static void
read_night (const PpJson *object, PpNight *night)
{
  PpJson moves = pp_json_member (object, "moves");
  PpNightPlan plan = read_plan (object);

  pp_night_begin (night, &plan);
  for (guint i = 0; i < pp_json_length (&moves, PP_MAX_NIGHT_MOVES); i++)
    {
      PpJson item = pp_json_item (&moves, i);
      PpNightMove move = read_move (&item);

      if (!pp_night_play (night, &move))
        pp_json_fail (&item, NULL, _ ("The rules do not allow this move"));
    }
}

void
pp_save_write_career (PpJsonWriter *json, const PpCareer *career)
{
  gboolean has_begun = career->night.phase != PP_NIGHT_NONE;

  for (const PpSaveCounter *row = counters; row->key != NULL; row++)
    has_begun |= G_STRUCT_MEMBER (gint64, career, row->offset) != 0;
  if (!has_begun)
    return;

  pp_json_begin_object (json, "omakase");
  pp_save_write_counters (json, counters, career);
  if (career->night.phase != PP_NIGHT_NONE)
    write_night (json, &career->night);
  pp_json_end_object (json);
}

void
pp_save_read_career (const PpJson *player, PpCareer *career)
{
  PpJson object = pp_json_member (player, "omakase");
  PpJson night;

  if (!pp_json_has (player, "omakase"))
    return;

  night = pp_json_member (&object, "night");
  pp_save_read_counters (&object, counters, career);
  if (pp_json_has (&object, "night"))
    read_night (&night, &career->night);
}
