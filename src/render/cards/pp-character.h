/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/pp-random.h"
#include "render/cards/pp-character-parts.h"

#include <cairo.h>

G_BEGIN_DECLS

/* The head and shoulders in a portrait. Its shirt is always dark enough for white letters. */
typedef struct
{
  const PpPart *parts[PP_N_SLOTS];
  guint32 inks[PP_N_INKS];
  double tilt;
} PpCharacter;

/* Chance decides whatever @name does not: a "Bunny" has long ears. The character's colours stand
 * out from @ground. */
PpCharacter pp_character_invent (PpRandom *random, const char *name, guint32 ground);

/* Draws around the middle of the head, in the units of #PpShape. */
void pp_character_draw (const PpCharacter *self, cairo_t *cr);

G_END_DECLS
