/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "io/lists/pp-list.h"

G_BEGIN_DECLS

/* The rarity of every row of a set that has everyone in every tier. */
#define PP_EVERY_TIER_WORD "all"

struct _PpList
{
  PpTable *table;
  char *name;
  guint n_columns;

  /* Rows are known by their index in the table, and arrays of them hold guint. */
  guint first_row; /* the header, or else the first card; above it are titles */
  gboolean has_header;
  GArray *body;    /* the rows that may be cards */
  GArray *skipped; /* totals, footnotes and repeats of the header */

  int columns[PP_N_ROLES];
  int source_column; /* of an export: the word that the rarity was once read from */
  PpNameStyle name_style;
  gboolean every_tier;

  GArray *cards; /* the rows of the body that have a name */
  GPtrArray *spellings;
  GHashTable *spelling_of_word;
};

/* Empty where the row is too short, and for %PP_NO_COLUMN. */
const char *pp_list_get_cell (PpList *self, guint row, int column);

/* The cell of @role for the card at @index. */
const char *pp_list_get_field (PpList *self, guint index, PpRole role);

guint pp_list_get_line (PpList *self, guint row);

gboolean pp_cell_is_number (const char *cell);
gboolean pp_cell_is_web_address (const char *cell);

/* Returns: (transfer full) (nullable): @cell on one line, ending in … if it had to be cut */
char *pp_cell_shorten (const char *cell, guint max_length);

/* pp-list-layout.c */
void pp_list_find_header (PpList *self);
void pp_list_find_body (PpList *self);

/* pp-list-columns.c */
void pp_list_choose_columns (PpList *self);
gboolean pp_list_column_has_ids (PpList *self, int column);

G_END_DECLS
