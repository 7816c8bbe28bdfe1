/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/games/pp-game-rules.h"
#include "core/pp-random.h"

G_BEGIN_DECLS

/* How fast a relaxed round runs. */
#define PP_RELAXED_PACE (2.0 / 3)

/* The last seconds of a round, each of which is announced. */
#define PP_HURRY_SECONDS 5

/* Everything that a player should see, and hear, at once. */
typedef enum
{
  PP_FEEDBACK_BEAT, /* 3, 2, 1 */
  PP_FEEDBACK_GO,
  PP_FEEDBACK_TURN, /* a tile turned up or a slot let go */
  PP_FEEDBACK_HIT,
  PP_FEEDBACK_BIG_HIT,
  PP_FEEDBACK_MISS,
  PP_FEEDBACK_PENALTY,
  PP_FEEDBACK_HURRY,
  PP_FEEDBACK_WIN,
  PP_FEEDBACK_END, /* any end but a win */
} PpFeedback;

/* A place on the field, from 0 to 1 across and down. */
typedef struct
{
  double x;
  double y;
} PpPoint;

#define PP_NO_SUBJECT (-1)

typedef struct
{
  PpFeedback feedback;
  int coins;
  int subject; /* the index of the slot, fish, tile or piece of loot */
  PpPoint at;  /* in the games where things move */
  guint seat;  /* whose coins they are, in a shared game */
} PpRoundEvent;

/* The set of @setup must pass pp_game_can_play(). */
PpRound *pp_round_new (const PpGameRules *rules, const PpRoundSetup *setup);
void pp_round_free (PpRound *self);

/* Plays a whole round from what pp_round_get_inputs() recorded. */
PpRound *pp_round_replay (const PpGameRules *rules,
                          const PpRoundSetup *setup,
                          const PpInput *inputs,
                          guint n_inputs);

/* Both do nothing once the round is over. */
void pp_round_input (PpRound *self, PpInputKind kind, int x, int y);
void pp_round_tick (PpRound *self);

/* Takes the oldest event that has not been taken yet, if there is one. */
gboolean pp_round_pop_event (PpRound *self, PpRoundEvent *event);

const PpGameRules *pp_round_get_rules (const PpRound *self);
const PpRoundSetup *pp_round_get_setup (const PpRound *self);

/* How many of the round's seconds are to pass in a real one. */
double pp_round_get_pace (const PpRound *self);

const PpInput *pp_round_get_inputs (const PpRound *self, guint *n_inputs);
guint pp_round_get_tick (const PpRound *self);
guint pp_round_get_seconds_left (const PpRound *self);
PpClock pp_round_get_clock (const PpRound *self);
gint64 pp_round_get_score (const PpRound *self);
gint64 pp_round_get_seat_score (const PpRound *self, guint seat);
gboolean pp_round_is_over (const PpRound *self);

/* The struct that the game's own header declares. */
gconstpointer pp_round_get_state (const PpRound *self);

/**
 * pp_round_measure:
 *
 * Positions stretch with the field, but things keep their shape. Their sizes are given in sides of
 * a square as large as the field, so they cover the same share of it in portrait and in landscape.
 *
 * Returns: the distance from @from to @to, in that unit
 */
double pp_round_measure (const PpRound *self, PpPoint from, PpPoint to);

/* The rest is for the rules of a game. */

PpRandom *pp_round_get_random (PpRound *self);
PpPoint pp_input_get_point (const PpInput *input);

/**
 * pp_round_deal:
 * @kinds: (out): receives @n_kinds indexes into @weights
 *
 * Each is as likely as its weight, but together they keep as close to the weights as whole numbers
 * can, so that players who take turns get rounds of about the same worth.
 */
void
pp_round_deal (PpRound *self, const double *weights, guint n_weights, guint *kinds, guint n_kinds);

/* Settles a dead heat by lot. Returns: one of @seats, which has a bit for each */
guint pp_round_draw_seat (PpRound *self, guint seats);

/* Reports @event and adds its coins to the score, which stops at 0. */
void pp_round_emit (PpRound *self, PpRoundEvent event);

void pp_round_win (PpRound *self, int bonus);
void pp_round_end (PpRound *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PpRound, pp_round_free)

G_END_DECLS
