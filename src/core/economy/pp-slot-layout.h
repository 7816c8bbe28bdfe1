/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/cards/pp-card-set.h"

G_BEGIN_DECLS

#define PP_MAX_SLOT_WEIGHT 1e9

/* The groups of slots in a booster, up to the first empty one. */
typedef struct
{
  PpSlotGroup groups[PP_MAX_SLOT_GROUPS + 1];
} PpSlotLayout;

gboolean pp_slot_layout_is_own (PpCardSet *set);

/* That of the set's design, or else of its rules, as it was written. */
PpSlotLayout pp_slot_layout_asked (PpCardSet *set);

/* The same, once the weight of each tier that the set lacks has gone to the one it falls back to.
 */
PpSlotLayout pp_slot_layout_given (PpCardSet *set);

guint pp_slot_layout_count_cards (const PpSlotLayout *self);
guint pp_slot_layout_count_groups (const PpSlotLayout *self);
gboolean pp_slot_layout_equal (const PpSlotLayout *a, const PpSlotLayout *b);

/* Returns: the lowest tier from @lowest up that has a chance, or %PP_N_RARITIES */
PpRarity pp_slot_layout_find_tier (const PpSlotLayout *self, PpRarity lowest);
PpRarity pp_slot_group_find_tier (const PpSlotGroup *self, PpRarity lowest);

/* The tier that the best card of every booster reaches. */
PpRarity pp_slot_layout_get_sure_tier (const PpSlotLayout *self);

/* With weights that add up to 1. */
PpSlotGroup pp_slot_group_normalize (PpSlotGroup self);

#define PP_N_LAYOUT_PRESETS 5

/* The first is the booster of the set's rules, whose layout is empty. */
const char *pp_slot_layout_preset_get_label (guint preset);

/* Made of the tiers that @set has. */
PpSlotLayout pp_slot_layout_preset (guint preset, PpCardSet *set);

/* Returns: (transfer full): a set of the design of @draft with one card for each tier that it has,
 * or for all six while it has none. Its boosters have the same odds by tier. */
PpCardSet *pp_slot_layout_make_stand_in (const PpSetDraft *draft);

G_END_DECLS
