/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/cards/pp-rarity-guess.h"
#include "core/cards/pp-set-draft.h"
#include "io/lists/pp-table.h"

G_BEGIN_DECLS

#define PP_NO_COLUMN (-1)

typedef enum
{
  PP_ROLE_NAME, /* without it, a name is made of the next two */
  PP_ROLE_FIRST_NAME,
  PP_ROLE_SURNAME,
  PP_ROLE_RARITY,
  PP_ROLE_TEXT,
  PP_ROLE_IMAGE,
  PP_ROLE_ID,
} PpRole;

#define PP_N_ROLES (PP_ROLE_ID + 1)

typedef enum
{
  PP_NAME_STYLE_JOINED,    /* Ada Lovelace */
  PP_NAME_STYLE_SHORTENED, /* Ada L., with more letters where two would look alike */
} PpNameStyle;

/**
 * PpList:
 *
 * A table, and the choices that turn it into cards. Each starts as a guess, and can be changed.
 * What a getter returns lasts until the next change.
 */
typedef struct _PpList PpList;

/* Takes @table. @file_name, which is UTF-8 or %NULL, names the set if the table has no title. */
PpList *pp_list_new (PpTable *table, const char *file_name);
void pp_list_free (PpList *self);

const PpTable *pp_list_get_table (PpList *self);

/* A name for the set. It is never empty. */
const char *pp_list_get_name (PpList *self);

/* Changing this chooses the columns anew. */
gboolean pp_list_get_has_header (PpList *self);
void pp_list_set_has_header (PpList *self, gboolean has_header);

guint pp_list_count_columns (PpList *self);

/* Returns: (transfer full): its heading, or else “Column 2” */
char *pp_list_dup_column_title (PpList *self, int column);

/* The first cell of @column that holds anything, or else an empty string. */
const char *pp_list_get_column_sample (PpList *self, int column);

/* A column or %PP_NO_COLUMN. Choosing a name clears the first name and surname, and the reverse. */
int pp_list_get_column (PpList *self, PpRole role);
void pp_list_set_column (PpList *self, PpRole role, int column);

PpNameStyle pp_list_get_name_style (PpList *self);
void pp_list_set_name_style (PpList *self, PpNameStyle style);

/* The rows that become cards. */
guint pp_list_count_rows (PpList *self);

/* Whether any card states a rarity. If none does, “Everyone in every tier” is worth offering. */
gboolean pp_list_has_rarities (PpList *self);

/* It starts on where the rarity of every row is `all`. */
gboolean pp_list_get_every_tier (PpList *self);
void pp_list_set_every_tier (PpList *self, gboolean every_tier);

/* Returns: (transfer none) (element-type PpSpelling): by guessed tier; empty without rarities */
GPtrArray *pp_list_get_spellings (PpList *self);

/* Settles the spelling at @index, which is then no fallback. The spellings stay in place. */
void pp_list_set_tier (PpList *self, guint index, PpRarity tier);

/* Returns: (transfer full): translated sentences of plain text, the table's own first */
GStrv pp_list_dup_notices (PpList *self);

/**
 * pp_list_to_draft:
 * @image_names: (out) (optional) (nullable): each row's cell in the image column, or %NULL for an
 *   empty one; %NULL itself without that column
 *
 * Refuses a list with no cards, too many, or an over-long name. Too few is left to the saving.
 *
 * Returns: (transfer full) (nullable): a new set
 */
PpSetDraft *pp_list_to_draft (PpList *self, GPtrArray **image_names, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PpList, pp_list_free)

G_END_DECLS
