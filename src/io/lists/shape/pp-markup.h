/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "io/lists/pp-table.h"

G_BEGIN_DECLS

/* Empties the cells that hold a spreadsheet's errors, and takes HTML out of the columns that are
 * written in it. A lone tag is somebody's text, and stays with a notice. */
void pp_markup_clean (PpTable *table);

G_END_DECLS
