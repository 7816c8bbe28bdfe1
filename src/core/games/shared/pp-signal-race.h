/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/games/shared/pp-race.h"

G_BEGIN_DECLS

#define PP_CODE_LENGTH 4
#define PP_REEL_LENGTH 7

/* On a reel in place of a digit. Stopping on it zaps the leader. */
#define PP_REEL_BOLT 10

/* How long the others have left once somebody has cracked the code. */
#define PP_LAST_CALL_TICKS 180

typedef enum
{
  PP_REEL_ROLLING,
  PP_REEL_LOCKED, /* on the right digit */
  PP_REEL_JAMMED, /* on a wrong one */
  PP_REEL_ZAPPED,
  PP_REEL_CRACKED, /* until the next code */
} PpReelState;

typedef struct
{
  PpReelState state;
  guint wait; /* ticks until it rolls again */
  guint found;
  guint strip[PP_REEL_LENGTH];
  guint ticks_per_digit;
  guint rolled; /* in ticks */
} PpReel;

/* An event's subject is the digit's place in the code, or for a zap the seat at its other end. */
typedef struct
{
  guint code[PP_CODE_LENGTH];
  guint delays[PP_CODE_LENGTH]; /* how far along every reel each digit lies */
  guint firsts[PP_CODE_LENGTH]; /* a bit for each seat that found it first */
  guint last_call;              /* ticks left of it, or 0 */
  PpReel reels[PP_MAX_SEATS];
} PpSignalRace;

extern const PpGameRules pp_signal_race_rules;

/* What is in the window once it has rolled for @ticks more. */
guint pp_reel_get_symbol (const PpReel *reel, guint ticks);

G_END_DECLS
