/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/cards/pp-card-set.h"
#include "core/cards/pp-written-number.h"

G_BEGIN_DECLS

/* The values of cards' fields. They are kept as typed, so “12” and “12 kg” are one value where
 * the unit is kg. A field is given by its index in the set's design. */

/* Whether @card has a number there. “1,200” is read as the rest of its field is written. */
gboolean pp_card_get_number (const PpCard *card, guint field, double *number);

/* Returns: (transfer full) (nullable): its value with the unit, such as “12 kg” */
char *pp_card_dup_value (const PpCard *card, guint field);

/* Where a card stands by one field. All zero is a card with no value, which is the worst. */
typedef struct
{
  gboolean has_value;
  double number;
  char *key;
} PpFieldRank;

PpFieldRank pp_card_rank (const PpCard *card, guint field);
void pp_field_rank_clear (PpFieldRank *self);

/* Returns: below 0 if @a is better than @b, or for text comes first in the alphabet */
int pp_field_rank_compare (const PpFieldRank *a, const PpFieldRank *b);

/* Returns: (transfer full) (nullable): “Speed: 12 km/h” for each value, parted by @separator */
char *pp_card_describe_fields (const PpCard *card, const char *separator);

/* Returns: (transfer full) (nullable): @value, which is nullable, with the unit */
char *pp_card_field_format (const PpCardField *self, const char *value);

/* As pp_written_number_read(), but @value may have the unit. */
gboolean pp_card_field_read (const PpCardField *self,
                             const char *value,
                             char decimal_mark,
                             PpWrittenNumber *number);

/* Whether it may hold @value, which is nullable. A field of numbers takes no words. */
gboolean pp_card_field_check (const PpCardField *self, const char *value, GError **error);

/* Returns: the decimal mark that most values of @field show, or NUL */
char pp_set_draft_find_decimal_mark (const PpSetDraft *self, guint field);

/* Returns: (nullable): whichever takes more room, by a count of characters, in either order */
const char *pp_field_value_pick_longer (const char *a, const char *b);

/* Returns: (nullable): the longest value in @field, of the cards that can be pulled */
const char *pp_card_set_get_longest_value (PpCardSet *set, guint field);

void pp_card_field_clear (PpCardField *self);

/* Returns: above 0 if @a has the better number in @field, below 0 if @b has. None is the worst. */
int pp_card_compare_numbers (const PpCard *a, const PpCard *b, guint field);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PpCardField, pp_card_field_clear)

G_END_DECLS
