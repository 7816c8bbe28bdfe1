/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/games/pp-round.h"

G_BEGIN_DECLS

#define PP_DUEL_TRICKS 15
#define PP_DUEL_DECIDERS 3 /* more tricks at most, for those who tie for first */
#define PP_DUEL_MOST_CALLS_RUNNING 2
#define PP_DUEL_TRICK_COINS 10
#define PP_DUEL_HOUSE 1 /* its seat, against a lone player */
#define PP_DUEL_SAMPLE 48

/* How long the others' cards take to turn, before the trick is awarded. */
#define PP_DUEL_TURN_TICKS 60

typedef enum
{
  PP_DUEL_CALLING, /* only the leader's card is face up */
  PP_DUEL_TURNING,
  PP_DUEL_AWARDED,
} PpDuelPhase;

/* Its cards are lent: they come from boosters that nobody pays for or keeps. */
typedef struct
{
  guint n_seats;
  gboolean is_solo;
  guint stats[PP_MAX_FIELDS]; /* the fields that can be called */
  guint n_stats;
  const PpCard *hands[PP_MAX_SEATS][PP_DUEL_TRICKS + PP_DUEL_DECIDERS];
  const PpCard *sample[PP_DUEL_SAMPLE]; /* of other boosters: all that the house knows of the set */

  guint trick;
  PpDuelPhase phase;
  guint ticks;      /* of this phase */
  guint call_ticks; /* that this trick's call has taken */
  guint leader;
  guint calls_running;
  guint stat;    /* the one of @stats that is lit, or was called */
  guint playing; /* a bit for each seat, here and in @takers */
  guint takers;
  guint calls[PP_MAX_SEATS];
  guint taken[PP_MAX_SEATS];
} PpStatDuel;

/* For all at once, and for one against the house. */
extern const PpGameRules pp_stat_duel_rules, pp_house_duel_rules;

const PpCard *pp_stat_duel_get_card (const PpStatDuel *self, guint seat);
gboolean pp_stat_duel_is_house (const PpStatDuel *self, guint seat);

/* Returns: the stat in which the leader's card does best against the sample */
guint pp_stat_duel_advise (const PpStatDuel *self);

G_END_DECLS
