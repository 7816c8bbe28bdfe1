/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/economy/pp-booster.h"

G_BEGIN_DECLS

/* A pack of up to so many is shown card by card, and a larger one with short cuts. */
#define PP_FEW_CARDS 5

/* In the order played. The steps of a card come again for each. */
typedef enum
{
  PP_REVEAL_SEALED,
  PP_REVEAL_TEAR,
  PP_REVEAL_RISE,
  PP_REVEAL_CHARGE, /* only before a rare or better */
  PP_REVEAL_FLIP,
  PP_REVEAL_SHOW,      /* begins with the burst */
  PP_REVEAL_TRANSFORM, /* only for a card in a finish, which has been plain so far */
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
  gboolean has_vista; /* its scene fills the window */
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
  PpFinish finishes[PP_MAX_PULLS];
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
  double vista; /* how far the scene of @vista_card has opened */
  guint vista_card;

  /* Each of these keeps a step from ending by itself. */
  gboolean is_held;
  gboolean is_self_paced;
  double lingering; /* seconds left */
};

const PpRevealTier *pp_reveal_tier (PpRarity tier);

/* Whether @card of a pack is one of those that are only flicked through. */
gboolean pp_reveal_is_brisk (guint card, guint n_cards);

/* The row that @card plays: its tier's, unless it is brisk. */
const PpRevealTier *pp_reveal_get_tier (const PpReveal *self, guint card);

/* A sealed pack of up to %PP_MAX_PULLS cards. */
PpReveal pp_reveal_new (const PpRarity *tiers, guint n_cards, gboolean reduced_motion);

void pp_reveal_advance (PpReveal *self, double seconds);

/* What a tap does: tears a sealed pack, turns up the current card, or moves on from it. */
void pp_reveal_skip (PpReveal *self);
void pp_reveal_finish (PpReveal *self);

/* For a card that came in no pack. */
void pp_reveal_skip_pack (PpReveal *self);

/* While it is held, a card stays charged or stays face up. */
void pp_reveal_hold (PpReveal *self, gboolean is_held);

/* From now on, each card that is face up waits for a skip. */
void pp_reveal_take_pace (PpReveal *self);

/* The player is looking round an open vista, which stays until they have stopped. */
void pp_reveal_look (PpReveal *self);

gboolean pp_reveal_is_face_up (const PpReveal *self);

/* Whether only the player keeps the current step from ending. */
gboolean pp_reveal_is_waiting (const PpReveal *self);

/* How much of the current card has turned into its finish, from 0 to 1. */
double pp_reveal_get_sweep (const PpReveal *self);

/* While it transforms: the seconds since all of it had, which are negative before. */
double pp_reveal_get_finish_age (const PpReveal *self);

/* How long the current step lasts, and how much of it has passed, from 0 to 1. */
double pp_reveal_get_length (const PpReveal *self);
double pp_reveal_get_progress (const PpReveal *self);

/* How strong each is at this moment, from 0 to 1. */
double pp_reveal_get_flash (const PpReveal *self);
double pp_reveal_get_shake (const PpReveal *self);
double pp_reveal_get_tremble (const PpReveal *self);

G_END_DECLS
