/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/cards/pp-rarity-guess.h"
#include "core/cards/pp-set-design.h"

G_BEGIN_DECLS

/**
 * pp_own_tiers_from_spellings:
 * @tiers: empty ones, which take names, and colours where the names suggest any
 *
 * Names the tiers after a list's @spellings, if those are one to a tier. The ladder's own words,
 * codes, numbers and stars name nothing.
 */
void pp_own_tiers_from_spellings (GPtrArray *spellings, PpOwnTier tiers[PP_N_RARITIES]);

/* Finds the tier that @word is the own name of. The ladder's ids always mean their own tiers. */
gboolean pp_own_tiers_find (const PpOwnTier tiers[PP_N_RARITIES], const char *word, PpRarity *tier);

G_END_DECLS
