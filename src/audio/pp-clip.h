/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct
{
  float left;
  float right;
} PpStereo;

/* A stereo sound while it is being made. */
typedef struct
{
  PpStereo *frames;
  guint n_frames;
  guint rate;
  gboolean loops; /* what rings past the end comes in at the start */
} PpClip;

PpClip *pp_clip_new (double seconds, guint rate, gboolean loops);
void pp_clip_free (PpClip *self);

/* Puts the sound in a room, where it takes @seconds to die away. @wet is from 0 to 1. */
void pp_clip_reverberate (PpClip *self, double wet, double seconds);

/* Removes any offset, fades the edges unless it loops, and sets the loudness as far as the
 * headroom allows. */
void pp_clip_master (PpClip *self, double decibels);

/* Returns: the RMS level of the loudest tenth of a second, in decibels below full scale */
double pp_clip_get_loudness (const PpClip *self);
double pp_clip_get_peak (const PpClip *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PpClip, pp_clip_free)

G_END_DECLS
