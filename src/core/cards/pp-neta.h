/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/cards/pp-card-set.h"

G_BEGIN_DECLS

#define PP_NETA_SET_ID "neta"
#define PP_N_NETA 28

/* How a dish is served at the bar. Each is worth the same as any other of its tier. */
typedef enum
{
  PP_EFFECT_PLAIN,
  PP_EFFECT_PAIR,   /* two plates come, at half the price each */
  PP_EFFECT_QUICK,  /* it takes the chef half the time */
  PP_EFFECT_TIP,    /* a quarter of its price comes as a tip */
  PP_EFFECT_SEARED, /* the chef uses the torch */
  PP_EFFECT_CHEER,  /* everyone at the counter cheers */
} PpDishEffect;

/* A row of the one table that the cards, their art and the bar all read. */
typedef struct
{
  const char *id; /* also names its art */
  const char *name;
  PpRarity rarity;
  PpDishEffect effect;
} PpNeta;

/* @index is also the card's in the set. */
const PpNeta *pp_neta_get (guint index);

/* Returns: (nullable): the row of @card, if it is a Neta card */
const PpNeta *pp_neta_of_card (const PpCard *card);

/* The tickets that one order brings, all told. */
gint64 pp_neta_get_price (const PpNeta *neta);

/* Returns: (transfer none) */
PpCardSet *pp_neta_get_set (void);

G_END_DECLS
