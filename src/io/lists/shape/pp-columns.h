/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "io/lists/pp-heading.h"
#include "io/lists/shape/pp-layout.h"

G_BEGIN_DECLS

/* Which column gives what to a card. Each may be %PP_NO_COLUMN. */
typedef struct
{
  int of[PP_N_ROLES];
  int source;      /* of an export: the word that the rarity was once read from */
  double likeness; /* from 0 to 1: how much the names that were chosen look like names */
} PpColumns;

PpColumns pp_columns_choose (const PpLayout *layout);

/* Whether no two cells of @column are the same, or too long for an id. */
gboolean pp_columns_has_ids (const PpLayout *layout, int column);

G_END_DECLS
