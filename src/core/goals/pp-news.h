/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/cards/pp-card-set.h"

G_BEGIN_DECLS

typedef enum
{
  PP_NEWS_PACKS_OPENED, /* @amount of the pack @id, of the set of @card */
  PP_NEWS_CARD_GAINED,  /* @amount copies of @card in its finish; @is_first if they had none in any
                         */
  PP_NEWS_FINISH_FOUND, /* @card, for the first time in its finish */
  PP_NEWS_PACKS_GIVEN,  /* @amount sealed boosters, of the set of @card */
  PP_NEWS_WISH_GRANTED,
  PP_NEWS_CARD_CRAFTED,
  PP_NEWS_SET_COMPLETED, /* that of @card, which completed it; the prize is @amount sealed packs */
  PP_NEWS_SET_MASTERED,
  PP_NEWS_SET_MADE,
  PP_NEWS_ROUND_SCORED, /* @amount coins in the game @id; @is_first for a personal best */
  PP_NEWS_MEDAL_WON,    /* the one called @id, which paid @amount tickets */
  PP_NEWS_TICKETS_WON,
  PP_NEWS_BAR_PAID,
  PP_NEWS_NIGHT_WON, /* of omakase, for @amount sealed packs; @is_first at its level */
  PP_NEWS_BATTLE_FOUGHT,
  PP_NEWS_BATTLE_WON,
  PP_NEWS_TRADED,
  PP_NEWS_POCKET_FILLED,
  PP_NEWS_DISH_TASTED,       /* for @amount praise; @is_first if it beats the topping's best */
  PP_NEWS_CLASSIC_FOUND,     /* the one called @id */
  PP_NEWS_INGREDIENT_GAINED, /* @amount is the PpIngredient */
  PP_NEWS_DAY_BEGUN,
  PP_NEWS_GOAL_REACHED,   /* the goal or stamp @id */
  PP_NEWS_GOAL_COLLECTED, /* one of a day's */
} PpNewsKind;

/* One thing that happened to one player. */
typedef struct
{
  PpNewsKind kind;
  guint player; /* a PpPlayerId */
  gint64 amount;
  const char *id;
  const PpCard *card;
  gboolean is_first;
} PpNews;

G_END_DECLS
