/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* In the order played. The steps from the flip to the rest come again for each slot. */
typedef enum
{
  PP_BATTLE_SEALED,
  PP_BATTLE_TEAR,
  PP_BATTLE_DEAL,
  PP_BATTLE_CHARGE, /* only before the last slot */
  PP_BATTLE_FLIP,
  PP_BATTLE_SCORE, /* points fly to the totals */
  PP_BATTLE_TALLY, /* totals rise, and the lead may change */
  PP_BATTLE_REST,  /* the turned cards make way; not after the last slot */
  PP_BATTLE_CROWN,
  PP_BATTLE_DONE,
} PpBattleStep;

/**
 * PpBattleShow:
 *
 * How much of a battle has been shown. It knows nothing of the cards, so its timing can give none
 * of them away. A new one is all zero but for its first two members.
 */
typedef struct
{
  gboolean reduced_motion;
  guint n_slots;
  PpBattleStep step;
  guint slot;
  double elapsed; /* in this step */
} PpBattleShow;

/* Each moves on by one step at most. Returns: whether it did */
gboolean pp_battle_show_advance (PpBattleShow *self, double seconds);

/* A tap ends the current step, and a skip goes to the winner. Neither cuts the crowning short, so
 * that nobody hurries into the buttons that follow it. */
gboolean pp_battle_show_tap (PpBattleShow *self);
gboolean pp_battle_show_skip (PpBattleShow *self);

/* How long the current step lasts, and how much of it has passed, from 0 to 1. */
double pp_battle_show_get_length (const PpBattleShow *self);
double pp_battle_show_get_progress (const PpBattleShow *self);

/* How many slots the totals on show include. */
guint pp_battle_show_count_scored (const PpBattleShow *self);

G_END_DECLS
