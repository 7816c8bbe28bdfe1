/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/party/battle/pp-battle-scene.h"

#include <glib/gi18n.h>

#include "render/cards/pp-wrapper.h"
#include "ui/packs/theatre/pp-lights.h"

#define FACE_DOWN 180
#define STACK_SCALE 0.94
#define RIPPLE 0.3 /* the share of a flip by which the last side trails the first */
#define SMALLEST_TAGGED_CARD 56

static double
get_pack_width (const PpBattlePlace *place)
{
  return floor (MAX (
      8, MIN (place->table.size.width * 0.8, place->table.size.height * 0.86 / PP_WRAPPER_ASPECT)));
}

static graphene_point_t
get_table_centre (const PpBattlePlace *place)
{
  graphene_point_t centre;

  graphene_rect_get_center (&place->table, &centre);

  return centre;
}

/* The theatre's pack plays its own first three steps, in a light that tells nothing. */
void
pp_battle_draw_pack (const PpBattleScene *scene, guint side, PpPackActor *pack)
{
  static const PpRevealStep steps[] = { [PP_BATTLE_SEALED] = PP_REVEAL_SEALED,
                                        [PP_BATTLE_TEAR] = PP_REVEAL_TEAR,
                                        [PP_BATTLE_DEAL] = PP_REVEAL_RISE };
  const PpBattlePlace *place = &scene->places[side];
  PpReveal reveal = { .reduced_motion = scene->show->reduced_motion,
                      .elapsed = scene->show->elapsed };
  PpShot shot = scene->shot;

  if (scene->show->step > PP_BATTLE_DEAL)
    return;

  reveal.step = steps[scene->show->step];
  shot.reveal = &reveal;
  shot.progress = scene->progress;
  shot.time += reveal.reduced_motion ? 0 : side * 1.7;
  shot.pack_width = get_pack_width (place);
  shot.x = get_table_centre (place).x;
  shot.y = get_table_centre (place).y - shot.pack_width * 0.1;
  shot.height = place->panel.size.height;
  shot.color = PP_BATTLE_GOLD;

  pp_canvas_push_clip (shot.canvas, place->panel);
  pp_pack_actor_draw (pack, &shot, NULL, (PpTear){ 0, side % 2 == 0 ? 1 : -1 });
  pp_canvas_pop_clip (shot.canvas);
}

/* A large booster's stack is no thicker than a small one's. */
static PpCardPose
pose_in_stack (const PpBattleScene *scene, guint side, guint n_on_top)
{
  double depth = n_on_top * MIN ((double) PP_FEW_CARDS / scene->battle->n_slots, 1);
  const PpBattlePlace *place = &scene->places[side];
  PpCardSpot spot = place->stack;
  double dealt = pp_battle_scene_through (scene, PP_BATTLE_DEAL);
  double out = pp_ease (dealt * 1.6 - 0.6);
  graphene_point_t from = get_table_centre (place);

  return (PpCardPose){
    .x = pp_mix (from.x, spot.x + depth * spot.width * 0.008, out),
    .y = pp_mix (from.y + get_pack_width (place) * 0.2, spot.y, pp_ease_out (dealt)),
    .width = spot.width,
    .turn = FACE_DOWN,
    .roll = depth * out + (depth - 2.0) * 24 * out * (1 - out),
    .scale = pp_mix (0.8 * get_pack_width (place) / spot.width, STACK_SCALE, out),
  };
}

static PpCardPose
pose_turned (PpCardSpot spot)
{
  return (PpCardPose){ .x = spot.x, .y = spot.y, .width = spot.width, .scale = 1 };
}

static PpCardPose
pose_current (const PpBattleScene *scene, guint side)
{
  const PpBattleShow *show = scene->show;
  const PpBattlePlace *place = &scene->places[side];
  PpCardPose pose = pose_in_stack (scene, side, 0);
  double delay = RIPPLE * side / (scene->battle->n_sides - 1);
  double flip = pp_ease ((pp_battle_scene_through (scene, PP_BATTLE_FLIP) - delay) / (1 - RIPPLE));

  pose.turn = FACE_DOWN * (1 - flip);
  pose.scale += (1 - STACK_SCALE) * flip + 0.1 * pp_swell (flip);

  if (show->step == PP_BATTLE_CHARGE && !show->reduced_motion)
    {
      double tremble = pp_ease_in (scene->progress);

      pose.x += tremble * pose.width * 0.02 * sin (show->elapsed * 71 + side);
      pose.roll = tremble * 2.2 * sin (show->elapsed * 43 + side * 2);
    }
  else if (show->step == PP_BATTLE_REST)
    {
      PpCardSpot spot = place->turned[show->slot];
      double way = pp_ease (scene->progress);

      if (way >= 1)
        return pose_turned (spot);

      pose.x = pp_mix (pose.x, spot.x, way);
      pose.y = pp_mix (pose.y, spot.y, way);
      pose.roll = -12 * pp_swell (way);
      pose.scale = pp_mix (1, spot.width / pose.width, way);
    }
  else if (pp_battle_scene_has_won (scene, side))
    pose.time = scene->shot.time;

  return pose;
}

static void
draw_card (const PpBattleScene *scene, gboolean is_tagged, PpCardActor *actor, PpCardPose pose)
{
  double width = pose.width * pose.scale;

  pp_card_actor_snapshot (actor, scene->shot.widget, scene->shot.snapshot, &pose);
  if (is_tagged && pose.turn == 0 && pose.roll == 0 && width >= SMALLEST_TAGGED_CARD)
    pp_canvas_text (scene->shot.canvas, _ ("NEW"), 0xfff3c4, pose.x + width * 0.3,
                    pose.y - width * PP_CARD_ASPECT * 0.47, round (7 + width * 0.045),
                    (PpPose){ .degrees = 8 });
}

static void
draw_empty_spot (const PpBattleScene *scene, PpCardSpot spot, double alpha)
{
  double height = spot.width * PP_CARD_ASPECT;
  graphene_rect_t area = pp_rect (spot.x - spot.width / 2, spot.y - height / 2, spot.width, height);
  GskRoundedRect outline;

  gsk_rounded_rect_init_from_rect (&outline, &area, (float) (spot.width * 0.08));
  gtk_snapshot_push_rounded_clip (scene->shot.snapshot, &outline);
  pp_canvas_fill (scene->shot.canvas, 0xa0a0ff, 0.1 * alpha, area);
  gtk_snapshot_pop (scene->shot.snapshot);
}

void
pp_battle_draw_cards (const PpBattleScene *scene, guint side, PpCardActor **actors)
{
  const PpPull *pulls = scene->battle->sides[side].pulls;
  const PpCardSpot *turned = scene->places[side].turned;
  guint current = scene->show->slot;
  guint stride = (scene->battle->n_slots + PP_FEW_CARDS - 1) / PP_FEW_CARDS;

  if (scene->show->step < PP_BATTLE_DEAL)
    return;

  for (guint i = current; i < scene->battle->n_slots - 1; i++)
    draw_empty_spot (scene, turned[i], pp_battle_scene_through (scene, PP_BATTLE_DEAL));
  /* Where cards overlap, a tag would be half hidden. */
  for (guint i = 0; i < current; i++)
    draw_card (scene, pulls[i].is_new && scene->battle->n_slots <= PP_FEW_CARDS, actors[i],
               pose_turned (turned[i]));

  pp_battle_draw_halo (scene, side);
  for (guint i = scene->battle->n_slots - 1; i > current; i--)
    if ((scene->battle->n_slots - 1 - i) % stride == 0)
      draw_card (scene, FALSE, actors[i], pose_in_stack (scene, side, i - current - 1));
  draw_card (scene, pulls[current].is_new, actors[current], pose_current (scene, side));
}
