/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/cards/pp-card-set.h"

G_BEGIN_DECLS

/* What every booster of @set is sure to hold, as a sentence of plain text. */
char *pp_booster_dup_promise (PpCardSet *set);

/* The tier by which a promise of @lowest or better goes: the first of those that boosters give. */
PpRarity pp_booster_find_tier (PpCardSet *set, PpRarity lowest);

/* Returns: (nullable): a line for each pity that @set keeps */
char *pp_booster_dup_pity (PpCardSet *set);

/* Names the @count slots from @first on, which is counted from 1. */
char *pp_booster_dup_slots (guint first, guint count);

/* Returns: (nullable): what the booster of @draft holds, if it has its own */
char *pp_booster_describe_own (const PpSetDraft *draft);

/* Returns: (transfer full): a sentence for each way in which the cards of @draft and its own
 * layout, if it has one, do not fit */
GStrv pp_booster_dup_notices (const PpSetDraft *draft);

G_END_DECLS
