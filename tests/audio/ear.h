/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "audio/pp-clip.h"

G_BEGIN_DECLS

/* Measures of @length seconds of a clip, starting at @from. */
double ear_level (const PpClip *clip, double from, double length);
double ear_tone (const PpClip *clip, double from, double length, double hertz);

/* Returns: the strongest MIDI pitch from @low to @high */
int ear_pitch (const PpClip *clip, double from, double length, int low, int high);

double ear_seconds (const PpClip *clip);

G_END_DECLS
