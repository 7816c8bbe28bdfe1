/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "audio/pp-clip.h"

G_BEGIN_DECLS

#define PP_N_TUNES 3

/* A quiet loop with no seam, in the key of the cues. */
PpClip *pp_music_render (guint tune);

G_END_DECLS
