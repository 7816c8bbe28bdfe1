/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "audio/pp-clip.h"

G_BEGIN_DECLS

#define PP_CUE_RATE 32000

typedef enum
{
  PP_CUE_PURCHASE, /* a wooden knock */
  PP_CUE_TEAR,     /* foil ripping */
  PP_CUE_WHOOSH,
  PP_CUE_RUSTLE,    /* a card flips */
  PP_CUE_RIPPLE,    /* a card is focused */
  PP_CUE_TRANSFORM, /* a card takes on its finish */
  PP_CUE_MASTERY,

  /* One for each PpFeedback. */
  PP_CUE_BEAT,
  PP_CUE_GO,
  PP_CUE_TURN,
  PP_CUE_HIT,
  PP_CUE_BIG_HIT,
  PP_CUE_MISS,
  PP_CUE_PENALTY,
  PP_CUE_HURRY,
  PP_CUE_WIN,
  PP_CUE_END,

  PP_CUE_FANFARE, /* a new dish, a podium */
  PP_CUE_COIN,    /* a soft till */
  PP_CUE_PLACE,   /* a building block */
  PP_CUE_REMOVE,

  PP_N_CUES
} PpCue;

PpClip *pp_cue_render (PpCue cue);
const char *pp_cue_get_name (PpCue cue);

/* How far each playing may stray from the pitch, in cents, so that repeats do not tire. */
double pp_cue_get_variation (PpCue cue);

G_END_DECLS
