/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "io/lists/pp-table.h"

G_BEGIN_DECLS

/* Gives each card a row, where the names are all in one row, in a column for each tier, or in
 * blocks side by side. */
void pp_unfold (PpTable *table);

G_END_DECLS
