/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "io/lists/pp-table.h"

G_BEGIN_DECLS

/* For a list that is typed a card a line: takes out its sections, and the counts, set codes and
 * rarities beside its names. */
void pp_typed_tidy (PpTable *table);

/* Whether @line has the form of “Creatures (7)”, “Trainer: 2”, “Lands:” or “== Others ==”. */
gboolean pp_typed_looks_like_section (const char *line);

G_END_DECLS
