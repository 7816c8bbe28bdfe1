/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/cards/pp-card-set.h"

G_BEGIN_DECLS

/* The count and the odds of one group of slots. It emits `changed` and `removed`. */
#define PP_TYPE_SLOT_EDITOR (pp_slot_editor_get_type ())
G_DECLARE_FINAL_TYPE (PpSlotEditor, pp_slot_editor, PP, SLOT_EDITOR, GtkBox)

/* It offers the tiers that @set has, and any other that @group asks for. */
PpSlotEditor *pp_slot_editor_new (PpSlotGroup group, PpCardSet *set);

/* While no tier has a chance, this has the last weights with which one had. */
PpSlotGroup pp_slot_editor_get_group (PpSlotEditor *self);

/* Tells it its @first slot, counted from 1, and how many cards the whole booster has. */
void pp_slot_editor_set_place (PpSlotEditor *self, guint first, guint n_cards);

/* The button that shows its weights. */
GtkToggleButton *pp_slot_editor_get_unfolder (PpSlotEditor *self);

G_END_DECLS
