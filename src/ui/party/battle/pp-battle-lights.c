/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/party/battle/pp-battle-scene.h"

#include "render/pp-legible.h"
#include "render/theatre/pp-theatre-art.h"
#include "ui/packs/theatre/pp-lights.h"

#define N_RAYS 12
#define MOST_SPARKS 120 /* on the whole stage */

static guint32
get_tier_color (const PpBattleScene *scene, guint side)
{
  return pp_color_lift (pp_card_set_get_tier_color (
      scene->battle->set, pp_battle_scene_get_card (scene, side)->rarity));
}

/* The hall dims for the last cards, and brightens as they score. */
static double
get_darkness (const PpBattleScene *scene)
{
  if (scene->show->slot < scene->battle->n_slots - 1)
    return 0;

  return pp_ease (pp_battle_scene_through (scene, PP_BATTLE_CHARGE) * 3) *
         (1 - pp_battle_scene_through (scene, PP_BATTLE_SCORE));
}

static void
draw_rays (const PpBattleScene *scene, guint side)
{
  const PpBattlePlace *place = &scene->places[side];
  double risen = pp_ease_out (pp_battle_scene_through (scene, PP_BATTLE_CROWN));
  double reach = risen * MAX (place->panel.size.width, place->panel.size.height) * 1.3;

  pp_lights_shine (
      &scene->shot, PP_LIGHT_GLOW, PP_BATTLE_GOLD,
      (PpLightPose){ place->stack.x, place->stack.y, reach * 1.4, reach * 1.4, 0, 0.4 });
  for (guint i = 0; i < N_RAYS; i++)
    pp_lights_shine (&scene->shot, PP_LIGHT_RAY, PP_BATTLE_GOLD,
                     (PpLightPose){ place->stack.x, place->stack.y, reach * 0.3, reach,
                                    i * 360.0 / N_RAYS + scene->shot.time * 12, 0.7 });
}

void
pp_battle_draw_hall (const PpBattleScene *scene)
{
  pp_lights_begin_haze (&scene->shot);
  pp_lights_wash (&scene->shot, 0, 0.8 * get_darkness (scene));
  for (guint side = 0; side < scene->battle->n_sides; side++)
    if (pp_battle_scene_has_won (scene, side))
      draw_rays (scene, side);
  pp_lights_end_haze (&scene->shot);
}

/* A card glows white, like every other, until it has been turned. */
void
pp_battle_draw_halo (const PpBattleScene *scene, guint side)
{
  PpBattleStep step = scene->show->step;
  PpCardSpot spot = scene->places[side].stack;
  PpLightPose pose = { .x = spot.x,
                       .y = spot.y,
                       .width = spot.width / PP_HALO_CORE,
                       .height = spot.width * PP_CARD_ASPECT / PP_HALO_CORE };

  if (step == PP_BATTLE_CHARGE)
    {
      pose.alpha = 0.8 * scene->progress;
      pp_lights_shine (&scene->shot, PP_LIGHT_HALO, PP_BATTLE_WHITE, pose);
    }
  else if (step >= PP_BATTLE_SCORE && step != PP_BATTLE_REST)
    {
      pose.alpha = MIN (0.25 * pp_battle_scene_get_card (scene, side)->rarity, 0.9);
      pp_lights_shine (&scene->shot, PP_LIGHT_HALO, get_tier_color (scene, side), pose);
    }
}

/* @way goes from 0, at the card, to 1, when all have burnt out. */
static void
draw_burst (const PpBattleScene *scene, guint side, guint32 color, guint n_sparks, double way)
{
  PpCardSpot spot = scene->places[side].stack;
  PpRandom random = pp_random_from_seed (side);
  double ring = spot.width * (1 + 2 * pp_ease_out (way * 2));

  pp_lights_shine (&scene->shot, PP_LIGHT_RING, color,
                   (PpLightPose){ spot.x, spot.y, ring, ring, 0, 0.8 - way * 2 });
  for (guint i = 0; i < n_sparks; i++)
    {
      double angle = 2 * G_PI * pp_random_unit (&random);
      double reach = spot.width * (0.4 + (0.2 + pp_random_unit (&random)) * pp_ease_out (way));
      double size = (8 + spot.width * 0.11) * (0.5 + pp_random_unit (&random));

      pp_lights_shine (&scene->shot, PP_LIGHT_SPARK, color,
                       (PpLightPose){ spot.x + reach * cos (angle),
                                      spot.y + reach * sin (angle) + spot.width * 0.4 * way * way,
                                      size, size, way * 200, 1 - pp_ease_in (way) });
    }
}

void
pp_battle_draw_sparks (const PpBattleScene *scene, guint side)
{
  const PpRevealTier *tier = pp_reveal_tier (pp_battle_scene_get_card (scene, side)->rarity);
  const PpBattle *battle = scene->battle;

  if (scene->show->reduced_motion)
    return;

  if (scene->show->step == PP_BATTLE_SCORE && tier->rings > 0)
    draw_burst (scene, side, get_tier_color (scene, side),
                MIN (tier->sparks / 2, MOST_SPARKS / battle->n_sides), scene->progress);
  else if (pp_battle_scene_has_won (scene, side))
    draw_burst (scene, side, PP_BATTLE_GOLD,
                MOST_SPARKS / 4 / pp_battle_count_leaders (battle, scene->battle->n_slots),
                0.45 * pp_battle_scene_through (scene, PP_BATTLE_CROWN) +
                    0.55 * pp_ease_out (pp_battle_scene_through (scene, PP_BATTLE_DONE)));
}
