/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/pixel/pp-pixel-art.h"

G_BEGIN_DECLS

#define PP_NETA_ART_MAX_WIDTH 56
#define PP_NETA_ART_MAX_HEIGHT 48

/* The id is a Neta card's, or house-kyuri, house-corn or house-inari. Frames wrap around, and
 * frame 0 serves as the still picture. Every dish stands on the bottom row of its sprite. */
const PpPixelArt *pp_neta_art_get (const char *id, guint frame);
guint pp_neta_art_count_frames (const char *id);

G_END_DECLS
