/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef enum
{
  PP_ROLE_NAME, /* without it, a name is made of the next two */
  PP_ROLE_FIRST_NAME,
  PP_ROLE_SURNAME,
  PP_ROLE_RARITY,
  PP_ROLE_TEXT,
  PP_ROLE_IMAGE,
  PP_ROLE_ID,
} PpRole;

#define PP_N_ROLES (PP_ROLE_ID + 1)

typedef enum
{
  PP_HEADING_UNKNOWN,
  PP_HEADING_TOPIC,   /* such as a language: a heading, of anything */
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

/* Whether that is the name or a part of it, and at least as surely as @least. */
gboolean pp_heading_is_name (const char *text, PpHeadingKind least);

G_END_DECLS
