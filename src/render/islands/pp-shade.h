/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/islands/pp-blocks.h"

G_BEGIN_DECLS

/* The soft shadows that are painted into the ground. */

/* A quick test that leaves out most of the casters whose shade misses @cell at @height. */
gboolean pp_shade_may_fall (const PpCaster *caster, const PpCell *cell, float height);

/* The sun's shadow, and the dimness around a thing's foot, from 0 to 1. */
float pp_shade_measure (const PpCaster *caster, const float at[3]);

/* From 1 on @cell to 0 a little way off it. */
float pp_shade_measure_nearness (const PpCell *cell, const float at[3]);

G_END_DECLS
