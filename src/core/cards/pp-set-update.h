/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/cards/pp-card-set.h"

G_BEGIN_DECLS

/* What saving a list over a set would do. Each array holds the names of rows, in order. */
typedef struct
{
  GPtrArray *added;
  GPtrArray *changed;
  GPtrArray *removed;  /* those that someone owns stay in their collection */
  GPtrArray *left_out; /* the names of the fields for which the set has no room */
  guint n_unchanged;
  guint n_in_common; /* rows that the set has or had, changed or not */
} PpSetUpdate;

/**
 * pp_set_update_plan:
 * @incoming: changed in place, so plan on a copy while “Keep both” is still a choice
 *
 * Makes @incoming the next edition of @existing, ready for pp_party_save_set(). Rows are matched by
 * id where that names the same card, else by name and then order, and keep their owned counts. They
 * keep their pictures too, and their tiers and lines of text where the list has none at all. The
 * set keeps its design, and the fields and copies that the list does not mention.
 */
PpSetUpdate pp_set_update_plan (PpSetDraft *incoming, PpCardSet *existing);

/* The same for a .packset, which brings its own design unless it is a plain one. */
PpSetUpdate pp_set_update_plan_shared (PpSetDraft *incoming, PpCardSet *existing);

void pp_set_update_clear (PpSetUpdate *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PpSetUpdate, pp_set_update_clear)

G_END_DECLS
