/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "io/lists/pp-list.h"

G_BEGIN_DECLS

/* What a list gives to a set's design: fields, copies and the names of tiers. */

gboolean pp_list_has_field (const PpList *self, int column);

/* Whether @column gives the cards anything, or has a role such as the name. */
gboolean pp_list_uses_column (const PpList *self, int column);
gboolean pp_list_gives_role (const PpList *self, int column);

/* Makes @column the last field, unless it is one already or there are eight. */
gboolean pp_list_add_field (PpList *self, int column, GError **error);
void pp_list_remove_field (PpList *self, int column);

/* @column may be %PP_NO_COLUMN. A column is never both the copies and a field. */
void pp_list_set_copies (PpList *self, int column);

/* Returns: the column that has @heading, with or without its unit, or else %PP_NO_COLUMN */
int pp_list_find_column (const PpList *self, const char *heading, GError **error);

/* Adds the columns of @headings, which commas part, though a heading may hold commas too. */
gboolean pp_list_add_fields (PpList *self, const char *headings, GError **error);

/* Adds the columns that are headed like the fields of @design. */
void pp_list_add_fields_of (PpList *self, const PpSetDesign *design);

/* Fills @tiers, which are empty, whether or not the list is to keep the ladder. */
void pp_list_read_own_tiers (const PpList *self, PpOwnTier tiers[PP_N_RARITIES]);

/* Gives all of it to @draft, which has a row for each card of the list. */
void pp_list_give_extras (const PpList *self, PpSetDraft *draft);

/* Adds notices of values that are shortened, could be misread, or are no number of copies. */
void pp_list_tell_of_extras (const PpList *self, GPtrArray *notices);

G_END_DECLS
