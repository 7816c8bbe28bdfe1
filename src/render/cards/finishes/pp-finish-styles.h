/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/pp-random.h"
#include "render/cards/pp-card-art.h"

G_BEGIN_DECLS

/* A finish works at no more pixels to a card unit than this, and is stretched beyond it. */
#define PP_FINISH_MAX_UNIT 8

extern const PpCardStyle pp_style_full_art;
extern const PpCardStyle pp_style_gilded;
extern const PpCardStyle pp_style_glass;
extern const PpCardStyle pp_style_ink;
extern const PpCardStyle pp_style_retro;

const PpCardStyle *pp_finish_get_style (PpFinish finish);

G_END_DECLS
