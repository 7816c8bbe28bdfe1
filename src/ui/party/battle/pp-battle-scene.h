/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/reveal/pp-battle-show.h"
#include "ui/common/widgets/pp-card-actor.h"
#include "ui/packs/theatre/pp-pack-actor.h"
#include "ui/party/battle/pp-battle-layout.h"

G_BEGIN_DECLS

#define PP_BATTLE_GOLD 0xffd45c
#define PP_BATTLE_WHITE 0xffffff

/* What the parts of the battle's stage need to draw one frame. */
typedef struct
{
  PpShot shot;
  const PpBattle *battle;
  const PpBattleShow *show;
  const PpBattlePlace *places;
  double progress; /* of the current step; always 1 under reduced motion, so that nothing moves */
} PpBattleScene;

/* pp-battle-cards.c */
void pp_battle_draw_pack (const PpBattleScene *scene, guint side, PpPackActor *pack);
void pp_battle_draw_cards (const PpBattleScene *scene, guint side, PpCardActor **actors);

/* pp-battle-scores.c */
void pp_battle_draw_panel (const PpBattleScene *scene, guint side);
void pp_battle_dim_loser (const PpBattleScene *scene, guint side);
void pp_battle_draw_points (const PpBattleScene *scene, guint side);
void pp_battle_draw_crowns (const PpBattleScene *scene);

/* pp-battle-lights.c */
void pp_battle_draw_hall (const PpBattleScene *scene);
void pp_battle_draw_halo (const PpBattleScene *scene, guint side);
void pp_battle_draw_sparks (const PpBattleScene *scene, guint side);

/* The card that @side is turning, or turned last. */
static inline const PpCard *
pp_battle_scene_get_card (const PpBattleScene *scene, guint side)
{
  return scene->battle->sides[side].pulls[scene->show->slot].card;
}

/* Whether @side has been shown to win. */
static inline gboolean
pp_battle_scene_has_won (const PpBattleScene *scene, guint side)
{
  return scene->show->step >= PP_BATTLE_CROWN &&
         pp_battle_get_place (scene->battle, side, scene->battle->n_slots) == 1;
}

/* How far @step has got: 0 before it and 1 after it. */
static inline double
pp_battle_scene_through (const PpBattleScene *scene, PpBattleStep step)
{
  return scene->show->step == step ? scene->progress : scene->show->step > step;
}

G_END_DECLS
