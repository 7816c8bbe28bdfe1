/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <graphene.h>

#include "core/party/pp-battle.h"

G_BEGIN_DECLS

/* Where a card lies: its centre and its width. */
typedef struct
{
  double x;
  double y;
  double width;
} PpCardSpot;

/* The parts of one side's panel, in the stage's coordinates. */
typedef struct
{
  graphene_rect_t panel;
  graphene_rect_t avatar;
  graphene_rect_t name;
  graphene_rect_t total;
  graphene_rect_t bar;
  graphene_rect_t table; /* all the room for cards */
  graphene_rect_t pay;   /* for the winnings, across the lower edge of the panel */
  PpCardSpot stack;
  PpCardSpot turned[PP_MAX_PULLS - 1];
  guint n_turned;
} PpBattlePlace;

/* Fills @places with the grid of panels that makes the cards largest. */
void pp_battle_lay_out (PpBattlePlace *places, const PpBattle *battle, double width, double height);

G_END_DECLS
