/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/cards/pp-field-order.h"

G_BEGIN_DECLS

/**
 * PpSetEdit:
 *
 * A draft while it is edited, as rows or as text. Every row has an id, and lives as long as the
 * edit even once it is taken out, so it can come back with its text and picture.
 */
typedef struct _PpSetEdit PpSetEdit;

/* Takes @draft. @saved, which may be %NULL, is the set that it will replace. */
PpSetEdit *pp_set_edit_new (PpSetDraft *draft, PpCardSet *saved);
void pp_set_edit_free (PpSetEdit *self);

/* Change its rows in place, but add and remove them only through the edit. */
PpSetDraft *pp_set_edit_get_draft (PpSetEdit *self);
PpCardRow *pp_set_edit_find (PpSetEdit *self, const char *id);

/* Adds a copy of @row, under a new id, as the last. */
PpCardRow *pp_set_edit_append (PpSetEdit *self, const PpCardRow *row);

/* Returns: the place that @row had */
guint pp_set_edit_remove (PpSetEdit *self, PpCardRow *row);
void pp_set_edit_put_back (PpSetEdit *self, PpCardRow *row, guint place);

/* Moves the field at @from to @to, or takes it out for %PP_NO_FIELD, in removed rows too. */
void pp_set_edit_move_field (PpSetEdit *self, guint from, int to);

/* Whether any card states its copies. Turning that on gives each one, and off forgets them. */
gboolean pp_set_edit_has_copies (PpSetEdit *self);
void pp_set_edit_set_has_copies (PpSetEdit *self, gboolean has_copies);

/* Takes out the rows in which nothing was entered. */
void pp_set_edit_drop_blank_rows (PpSetEdit *self);

/* Marks a removed row to leave every collection when the set is saved. */
void pp_set_edit_erase (PpSetEdit *self, PpCardRow *row);
GHashTable *pp_set_edit_get_erased_ids (PpSetEdit *self);

/* Makes the rows as they are now the ones that lines of text are compared with. */
void pp_set_edit_anchor_text (PpSetEdit *self);

/* Makes the rows those of @text, as pp_set_text_parse() reads it. A failure changes nothing. */
gboolean
pp_set_edit_read_text (PpSetEdit *self, const char *text, GArray *guessed_lines, GError **error);

/* Whether the draft differs from the saved set, or from what it was at the last mark. */
gboolean pp_set_edit_is_changed (PpSetEdit *self);
void pp_set_edit_mark_unchanged (PpSetEdit *self);

/* The id that a new set's samples have, and so the one to save it under. It is %NULL at first. */
const char *pp_set_edit_get_promised_id (PpSetEdit *self);
void pp_set_edit_promise_id (PpSetEdit *self, const char *id);

/* Returns: (transfer full): a pp_set_sample_new() whose first card is @row (nullable) */
PpCardSet *pp_set_edit_make_sample (PpSetEdit *self, const PpCardRow *row);
PpCardSet *pp_set_edit_make_sample_in_tier (PpSetEdit *self, const PpCardRow *row, PpRarity tier);

/* Returns: (transfer full) (nullable): a draft to save, unless a name is missing or too long, or
 *   a word stands for a number */
PpSetDraft *pp_set_edit_finish (PpSetEdit *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PpSetEdit, pp_set_edit_free)

G_END_DECLS
