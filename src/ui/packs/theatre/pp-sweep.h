/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/packs/theatre/pp-shot.h"

G_BEGIN_DECLS

/* The light that crosses a card and leaves its finish behind. Each finish has its own way. */

guint32 pp_sweep_get_color (PpFinish finish);

/* The part of the stage in which the current card has its finish by now. */
graphene_rect_t pp_sweep_get_area (const PpShot *shot);

void pp_sweep_draw (const PpShot *shot);

G_END_DECLS
