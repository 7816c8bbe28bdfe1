/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/steps/pp-outcome.h"

G_BEGIN_DECLS

typedef enum
{
  PP_SEEDED_NOT,
  PP_SEEDED_PLAY, /* it could be rehearsed, so it earns no tickets, and they buy unseeded cards */
  PP_SEEDED_ALL,  /* there is no other stream, so tickets buy nothing */
} PpSeeding;

typedef struct
{
  PpSeeding seeding;
  PpRandom random;
  PpRandom unseeded; /* only with %PP_SEEDED_PLAY */
} PpChance;

/* What a step has at hand while it runs. */
typedef struct
{
  PpParty *party;
  PpChance *chance;
  gint64 now; /* Unix time, in microseconds */
  PpOutcome *outcome;
  PpPlayer *player;
  PpRoom *room; /* nullable */
} PpRun;

typedef enum
{
  PP_SAVE_SOON,    /* it is shown at once */
  PP_SAVE_FIRST,   /* it is shown once it is written, and undone if it cannot be */
  PP_SAVE_OR_KEEP, /* likewise, but it stands in memory until a write works */
  PP_SAVE_LATER,   /* it goes with the next write, and would come about again if lost */
} PpSaving;

typedef enum
{
  PP_STEP_IN_ROOM = 1 << 0, /* without these, it does not happen */
  PP_STEP_IN_TOURNAMENT = 1 << 1,
  PP_STEP_UNDOES_ROOM = 1 << 2, /* it changes only a room, so it has an undo */
  PP_STEP_UNASKED = 1 << 3,     /* time brings it, and no player */
} PpStepFlags;

struct PpStepKind
{
  /* Does all of it, or nothing and returns %FALSE. */
  gboolean (*apply) (PpRun *run, const PpStep *step, GError **error);
  PpSaving saving;
  PpStepFlags flags;
  const char *if_undone; /* nullable, and untranslated: what to say of a failed write */
};

/* That undo: from @later_game back to @game, unless the room has moved on. Wallets stay. */
extern const PpStepKind pp_step_undo_in_room;

/* Takes the step of @outcome, and fills that in. For the store, and for trials on a party of their
 * own. Returns: whether it happened */
gboolean pp_outcome_run (PpOutcome *outcome, PpParty *party, PpChance *chance, gint64 now);

/* Returns: (nullable): the stream that decides what @currency buys */
PpRandom *pp_run_get_random (PpRun *self, PpCurrency currency, GError **error);

/* Sets a %PP_ERROR_NOT_ALLOWED. Returns: %FALSE */
gboolean pp_run_refuse (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

G_END_DECLS
