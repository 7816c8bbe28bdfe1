/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/cards/pp-card-set.h"

G_BEGIN_DECLS

#define PP_NO_FIELD (-1)

/* How fields move: each place takes the field that was at its source, or none. */
typedef struct
{
  int sources[PP_MAX_FIELDS];
  guint length;
} PpFieldOrder;

/* The first @n_fields, with the one at @from moved to @to, or taken out for %PP_NO_FIELD. */
PpFieldOrder pp_field_order_move (guint n_fields, guint from, int to);

/* From the fields of @old to those of @edition. A renamed one is known by its values. */
PpFieldOrder pp_field_order_between (PpCardSet *old, PpCardSet *edition);

/* What has no place is freed. A design takes no order with an empty place. */
void pp_field_order_apply_to_row (const PpFieldOrder *self, PpCardRow *row);
void pp_field_order_apply_to_design (const PpFieldOrder *self, PpSetDesign *design);

/**
 * pp_set_draft_join_design:
 * @left_out: takes the names of the fields of @self for which there is no room
 *
 * Gives @self, a list that is to join a set, that set's @design. Its fields line up with those of
 * the same names, and the rest follow. Its tiers keep the names that @design has none for.
 *
 * Returns: where its fields went
 */
PpFieldOrder
pp_set_draft_join_design (PpSetDraft *self, const PpSetDesign *design, GPtrArray *left_out);

/* Returns: (transfer full) (nullable): a sentence on those names, if there are any */
char *pp_fields_describe_left_out (GPtrArray *left_out);

G_END_DECLS
