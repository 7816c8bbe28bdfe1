/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/omakase/pp-course.h"
#include "core/omakase/pp-specials.h"
#include "core/omakase/pp-supplier.h"

G_BEGIN_DECLS

#define PP_N_OFFERS 3
#define PP_MAX_NIGHT_MOVES 256 /* more than all the swaps that a night can allow */

/* All that is settled before the first guest. */
typedef struct
{
  guint64 seed;
  guint level;
  PpSeason season;
  gint64 day; /* if it is that day's shared night, or else 0 */
  PpSupply supply;
  PpMenu menu;
  PpServing servings[PP_N_DISHES]; /* of those on the menu */
} PpNightPlan;

typedef enum
{
  PP_MOVE_SWAP,
  PP_MOVE_SERVE,
  PP_MOVE_PICK, /* one place, among the specials on offer */
} PpMoveKind;

typedef struct
{
  PpMoveKind kind;
  PpCourse picks;
} PpNightMove;

typedef enum
{
  PP_NIGHT_NONE,
  PP_NIGHT_SERVING,
  PP_NIGHT_PICKING,
  PP_NIGHT_WON,
  PP_NIGHT_LOST,
} PpNightPhase;

/* Toppings. */
typedef struct
{
  guint count;
  guint cards[PP_N_DISHES];
} PpCardPile;

/**
 * PpNight:
 *
 * A night of omakase. It is a plain value, and follows from its plan and its moves alone.
 */
typedef struct
{
  PpNightPlan plan;
  PpNightMove moves[PP_MAX_NIGHT_MOVES];
  guint n_moves;

  PpNightPhase phase;
  PpDiner diners[PP_N_DINERS];
  gint64 scores[PP_N_DINERS];
  guint n_pleased; /* which is also the place of the guest who is next or, at a loss, was last */
  guint offers[PP_N_SPECIALS]; /* in the order in which they come up */
  guint specials[PP_N_DINERS - 1];
  guint n_specials;
  guint swaps_left;
  PpCardPile hand; /* from light to rich */
  PpCardPile stock;
  PpCardPile served;
  PpRandom random;
} PpNight;

void pp_night_begin (PpNight *self, const PpNightPlan *plan);

/* Returns: %FALSE, with nothing changed, if the rules do not allow @move now */
gboolean pp_night_play (PpNight *self, const PpNightMove *move);

gboolean pp_night_is_in_play (const PpNight *self);

/* The hand as it is now, before the guest at @place. */
PpSitting pp_night_get_sitting (const PpNight *self, guint place);

/* The index of one of the specials that can be picked now. */
guint pp_night_get_offer (const PpNight *self, guint place);

gint64 pp_night_get_total (const PpNight *self);

/* The seed of the night that everyone shares on @day. */
guint64 pp_night_seed_of_day (gint64 day);

G_END_DECLS
