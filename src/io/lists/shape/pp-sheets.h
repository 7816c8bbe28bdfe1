/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "io/lists/pp-table.h"

G_BEGIN_DECLS

/**
 * pp_sheets_choose:
 * @wanted: (nullable): the name of the one table to read
 * @names: gains the names of the tables that can be chosen
 *
 * Tidies the tables of @document, and takes the one that is most like a list of cards, together
 * with all that have its shape.
 *
 * Returns: (transfer full) (nullable): that table, whose name is %NULL if it is made of several
 */
PpTable *
pp_sheets_choose (PpDocument *document, const char *wanted, GPtrArray *names, GError **error);

G_END_DECLS
