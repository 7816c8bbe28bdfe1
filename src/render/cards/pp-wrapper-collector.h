/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/cards/pp-card-set.h"
#include "render/pp-paint.h"

G_BEGIN_DECLS

/* Covers the whole wrapper, round an emblem's origin: pearl and gold, a fan of the five finishes,
 * and a black plaque for the title. */
void pp_collector_wrapper_draw (cairo_t *cr, PpCardSet *set);

G_END_DECLS
