/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/cards/pp-set-draft.h"

G_BEGIN_DECLS

/**
 * pp_set_text_parse:
 * @text: lines of `Card Name|rarity`; empty ones are skipped
 * @guessed_lines: (element-type guint): takes the numbers of the lines that were made common
 *   because their rarity is missing or unknown
 *
 * Adds a row to @draft for each line. Rarities may be spelled as in an imported list, or be
 * the own tiers of @draft.
 */
gboolean
pp_set_text_parse (PpSetDraft *draft, const char *text, GArray *guessed_lines, GError **error);

/* Returns: (transfer full): the lines that pp_set_text_parse() reads, without retired cards */
char *pp_set_text_format (const PpSetDraft *draft);

G_END_DECLS
