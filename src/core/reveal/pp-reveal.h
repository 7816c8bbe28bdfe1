/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/economy/pp-booster.h"

G_BEGIN_DECLS

/* In the order played. The three steps of a card come again for each. */
typedef enum
{
  PP_REVEAL_SEALED,
  PP_REVEAL_TEAR,
  PP_REVEAL_RISE,
  PP_REVEAL_CHARGE, /* only before a rare or better */
  PP_REVEAL_FLIP,
  PP_REVEAL_SHOW, /* begins with the burst */
  PP_REVEAL_DONE,
} PpRevealStep;

/* A row of the timeline. Times are in seconds, strengths from 0 to 1. */
typedef struct
{
  double charge;
  double flip;
  double show;
  double show_last; /* the pack's best card stays longer */
  double flash;
  double shake;
  guint rays;
  guint rings;
  guint sparks;
  gboolean darkens;
} PpRevealTier;

typedef struct _PpReveal PpReveal;

typedef void (*PpRevealStepFunc) (gpointer data);

/**
 * PpReveal:
 *
 * Where the opening of one pack has got to. It is a plain value, moved only by the calls below.
 */
struct _PpReveal
{
  PpRarity tiers[PP_MAX_PULLS];
  guint n_cards;
  gboolean reduced_motion;
  PpRevealStepFunc on_step; /* nullable; called as each step begins */
  gpointer data;

  PpRevealStep step;
  guint card;
  double elapsed;  /* in this step */
  double darkness; /* of all but the card */
  double flash_strength;
  double since_flash;
};

const PpRevealTier *pp_reveal_tier (PpRarity tier);

/* A sealed pack of up to %PP_MAX_PULLS cards. */
PpReveal pp_reveal_new (const PpRarity *tiers, guint n_cards, gboolean reduced_motion);

void pp_reveal_advance (PpReveal *self, double seconds);

/* What a tap does: tears a sealed pack, turns up the current card, or moves on from it. */
void pp_reveal_skip (PpReveal *self);
void pp_reveal_finish (PpReveal *self);

/* How long the current step lasts, and how much of it has passed, from 0 to 1. */
double pp_reveal_get_length (const PpReveal *self);
double pp_reveal_get_progress (const PpReveal *self);

/* How strong each is at this moment, from 0 to 1. */
double pp_reveal_get_flash (const PpReveal *self);
double pp_reveal_get_shake (const PpReveal *self);
double pp_reveal_get_tremble (const PpReveal *self);

G_END_DECLS
