/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define PP_TICKS_PER_SECOND 60

/* Inputs give positions in thousandths of the field's width and height. */
#define PP_INPUT_SCALE 1000

typedef struct _PpRound PpRound;

/* All that decides a round apart from its inputs. */
typedef struct
{
  guint64 seed;
} PpRoundSetup;

typedef enum
{
  PP_INPUT_CHOOSE, /* x is a slot or a tile */
  PP_INPUT_TAP,    /* at the position x, y */
  PP_INPUT_AIM,    /* puts the hook or cart at the position x, y */
  PP_INPUT_STEER,  /* x and y are the directions held, each -1, 0 or 1 */
  PP_INPUT_ACT,    /* the action key */
  PP_INPUT_SHAPE,  /* the field is now x wide for y high */
} PpInputKind;

typedef struct
{
  PpInputKind kind;
  int x;
  int y;
  guint tick; /* filled in by the round */
} PpInput;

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

  gsize state_size;
  void (*start) (PpRound *round, gpointer state);
  void (*input) (PpRound *round, gpointer state, const PpInput *input);
  void (*tick) (PpRound *round, gpointer state);
  void (*time_up) (PpRound *round, gpointer state); /* optional */
} PpGameRules;

guint pp_games_count (void);
const PpGameRules *pp_games_get (guint index);

/* Returns: (nullable): the game called @id */
const PpGameRules *pp_games_find (const char *id);

G_END_DECLS
