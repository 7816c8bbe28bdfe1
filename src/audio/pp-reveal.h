/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "audio/pp-clip.h"
#include "core/cards/pp-rarity.h"

G_BEGIN_DECLS

#define PP_TENSION_MIN_SECONDS 0.1
#define PP_TENSION_MAX_SECONDS 8.0

/* Rises for @seconds, which is held within the limits above, and then lets go. */
PpClip *pp_tension_render (double seconds);

/* From a plain pluck for a common card to a shimmering arpeggio for a mythic one. */
PpClip *pp_chord_render (PpRarity rarity);

G_END_DECLS
