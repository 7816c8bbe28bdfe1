/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/common/drawing/pp-damage.h"
#include "ui/common/motion/pp-ticker.h"
#include "ui/packs/theatre/pp-deck.h"
#include "ui/packs/theatre/pp-pack-actor.h"
#include "ui/packs/theatre/pp-stage.h"
#include "ui/packs/theatre/pp-vista.h"

G_BEGIN_DECLS

/* What a worker has drawn so far. The stage shows that, and keeps moving meanwhile. */
typedef enum
{
  READY_NOTHING,
  READY_HALL,
  READY_PACK,
} Readiness;

struct _PpStage
{
  GtkWidget parent_instance;

  PpCanvas *canvas;
  PpDamage *damage;
  PpLights *lights;
  PpTicker *ticker;

  PpHaul haul;
  PpReveal reveal;
  PpPackActor *pack; /* nullable */
  PpPackFan fan;
  PpDeck *deck;
  PpVista *vistas[PP_MAX_PULLS]; /* nullable */
  Readiness readiness;
  PpPrompt prompt;
  double gloom; /* from 1 to 0, over a hall that came late */
  double time;
  double since_tap; /* or since the reveal was done */

  gboolean tearing; /* by hand */
  PpTear tear;
  double since_press;
  gboolean is_press_spent; /* what it was meant to hurry has ended by itself */
  double swipe;
  graphene_point_t pointer;
  graphene_point_t aim; /* the tilt that the pointer asks for */
  graphene_point_t tilt;
};

/* @snapshot is %NULL for the layout alone. */
PpShot pp_stage_frame_shot (PpStage *self, GtkSnapshot *snapshot);

/* In pp-stage-input.c, which turns pointer, touch and keys into moves of the reveal. */
void pp_stage_install_keys (GtkWidgetClass *widget_class);
void pp_stage_listen (PpStage *self);

G_END_DECLS
