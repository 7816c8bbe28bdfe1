/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/cards/pp-card-set.h"

G_BEGIN_DECLS

#define PP_TICKS_PER_SECOND 60

/* How many can play at once. */
#define PP_MAX_SEATS 8

/* Inputs give positions in thousandths of the field's width and height. */
#define PP_INPUT_SCALE 1000

typedef struct _PpRound PpRound;

/* All that decides a round apart from its inputs. */
typedef struct
{
  guint64 seed;
  PpCardSet *set; /* for a game that asks about cards; its round keeps a reference */

  /* Where watching a round would give it away, each turn has other content, as hard as the rest. */
  guint turn;
  gboolean relaxed;     /* the whole round runs slower */
  guint n_seats;        /* of a shared game */
  gboolean is_practice; /* it counts for nothing, and must give away nothing of the real one */
} PpRoundSetup;

typedef enum
{
  PP_INPUT_CHOOSE, /* x is a slot or a tile */
  PP_INPUT_TAP,    /* at the position x, y */
  PP_INPUT_AIM,    /* puts the hook or cart at the position x, y */
  PP_INPUT_STEER,  /* x and y are the directions held, each -1, 0 or 1 */
  PP_INPUT_ACT,    /* the action key */
  PP_INPUT_PRESS,  /* the one button of the seat x */
  PP_INPUT_SHAPE,  /* the field is now x wide for y high */
} PpInputKind;

typedef struct
{
  PpInputKind kind;
  int x;
  int y;
  guint tick; /* filled in by the round */
} PpInput;

/* The time that a player is racing against. */
typedef struct
{
  guint seconds;
  guint ticks_spent;
} PpClock;

/**
 * PpGameRules:
 *
 * One mini-game. The three texts are untranslated. The functions are called by #PpRound alone,
 * which owns the zero-filled @state_size bytes that they share.
 */
typedef struct
{
  const char *id;
  const char *title;
  const char *blurb;
  const char *how_to;
  guint seconds;

  /* Only a game that asks about cards has this. */
  gboolean (*check_set) (PpCardSet *set, GError **error);

  gsize state_size;
  void (*start) (PpRound *round, gpointer state);
  void (*input) (PpRound *round, gpointer state, const PpInput *input);
  /* A shared game, which all play at once, has this in place of @input. @seats has a bit for each
   * that pressed since the last tick, so that no press comes before another. */
  void (*press) (PpRound *round, gpointer state, guint seats);
  void (*tick) (PpRound *round, gpointer state);
  void (*time_up) (PpRound *round, gpointer state); /* optional */

  /* For a game whose parts each have their own time. Its @seconds are then the most it can last. */
  PpClock (*get_clock) (gconstpointer state);
} PpGameRules;

G_END_DECLS
