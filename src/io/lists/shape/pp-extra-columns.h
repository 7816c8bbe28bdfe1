/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "io/lists/shape/pp-columns.h"

G_BEGIN_DECLS

/* The columns that give a set more than names, rarities, text and pictures. */
typedef struct
{
  int fields[PP_MAX_FIELDS];
  guint n_fields;
  int copies; /* these two may be %PP_NO_COLUMN */
  int tiers;  /* of an export */
} PpExtraColumns;

/* Only an export has fields unasked. Its @columns are then settled too, whatever those are called.
 */
PpExtraColumns pp_extra_columns_choose (const PpLayout *layout, PpColumns *columns);

/* Whether @column looks like how many there are of each card. */
gboolean pp_extra_columns_may_be_copies (const PpLayout *layout, int column);

/* Reads “3”, “3x” or “×3”. */
gboolean pp_cell_read_copies (const char *cell, double *copies);

G_END_DECLS
