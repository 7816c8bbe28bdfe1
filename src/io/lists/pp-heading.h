/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "io/lists/pp-list.h"

G_BEGIN_DECLS

typedef enum
{
  PP_HEADING_UNKNOWN,
  PP_HEADING_PRIVATE, /* about a person, and never taken unasked */
  PP_HEADING_OTHER,   /* a usual heading, of nothing that a card needs */
  PP_HEADING_SOURCE_RARITY,
  /* These have a role, ever more surely. */
  PP_HEADING_POSSIBLE,
  PP_HEADING_LIKELY,
  PP_HEADING_CERTAIN,
} PpHeadingKind;

typedef struct
{
  PpHeadingKind kind;
  PpRole role;
} PpHeading;

/* What a column with @text at its head holds. */
PpHeading pp_heading_read (const char *text);

G_END_DECLS
