/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/games/shared/pp-race.h"

G_BEGIN_DECLS

#define PP_MAX_FACES 14
#define PP_MAX_SPOTS 8

/* How long the spotlight stays on a tile, and two tiles take to change places. */
#define PP_SPOT_TICKS 28
#define PP_SWAP_TICKS 80

typedef enum
{
  PP_RECALL_STUDY, /* the tiles are face up */
  PP_RECALL_SWAP,
  PP_RECALL_ASK,
  PP_RECALL_SWEEP,
  PP_RECALL_REVEAL,
} PpRecallPhase;

typedef struct
{
  int spot;   /* or %PP_NO_SUBJECT */
  guint tick; /* of the sweep */
} PpClaim;

/* An event's subject is a spot. */
typedef struct
{
  /* The set's cards. A small set is made up to %PP_N_PAIRS with shapes, which are %NULL. */
  const PpCard *faces[PP_MAX_FACES];
  guint n_faces;

  guint tiles[PP_MAX_SPOTS]; /* the face at each spot, in the spotlight's order */
  guint n_spots;
  guint questions[PP_MAX_SPOTS]; /* faces */
  guint n_asked;                 /* before this one, since the deal */
  guint swapped[2];
  guint first_spot;

  PpRecallPhase phase;
  guint age; /* of the phase, in ticks */
  PpClaim claims[PP_MAX_SEATS];
} PpMemoryRace;

extern const PpGameRules pp_memory_race_rules;

/* Where the spotlight will be after @ticks more of the sweep. */
guint pp_memory_race_get_lit (const PpMemoryRace *self, guint ticks);

/* Where the picture that is asked for lies. */
guint pp_memory_race_get_answer (const PpMemoryRace *self);

G_END_DECLS
