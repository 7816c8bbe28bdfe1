/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/cards/finishes/pp-study.h"

G_BEGIN_DECLS

/* Where a brush touches, and how wide it spreads to each side. */
typedef struct
{
  float x, y, spread;
} PpTouch;

/* Adds the outline of a stroke that lands quickly and lifts off slowly. */
void pp_ink_trace_stroke (cairo_t *cr, const PpTouch *touches, int count);

/* Brushes along the study's dark lines and the dark side of its edges, the strongest first.
 * @faintest is the least difference in tone that starts a stroke. */
void pp_ink_follow_edges (
    cairo_t *cr, const PpStudy *study, guint32 color, float faintest, float weight);

G_END_DECLS
