/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/kitchen/pp-classics.h"

G_BEGIN_DECLS

#define PP_MAX_STARS 5
#define PP_GOOD_STARS 3 /* the least that is better than plain */
#define PP_MAX_REASONS 8

typedef struct
{
  gboolean is_served;
  guint stars;
  const PpClassic *classic; /* nullable; a dish with a fault is none */

  /* Untranslated, and never empty. The first is the one that weighs most, a fault before praise. */
  const char *reasons[PP_MAX_REASONS];
  guint n_reasons;
} PpVerdict;

/* What the chef says of @recipe. */
PpVerdict pp_taste (const PpRecipe *recipe);

G_END_DECLS
