/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/cards/pp-set-draft.h"
#include "io/lists/pp-examples.h"

G_BEGIN_DECLS

#define PP_TABLE_MAX_SIZE ((gsize) 64 * 1024 * 1024)
#define PP_TABLE_MAX_COLUMNS 1024
#define PP_TABLE_MAX_CELLS 5000000
#define PP_MAX_TABLES 1000

/* With room for titles and a header. No guess at a format needs to look at more. */
#define PP_TABLE_MAX_ROWS (PP_MAX_CARDS + 100)

/* A header is looked for in so many rows. */
#define PP_TABLE_MAX_TITLE_ROWS 20

#define PP_NO_COLUMN (-1)

typedef struct
{
  GStrv cells; /* valid UTF-8 with no space at either end; the last is not empty */
  guint line;  /* or the sheet's row, or the number of a JSON item */
  gboolean follows_gap;
} PpRow;

typedef enum
{
  PP_HEADER_UNKNOWN, /* for its shape to tell */
  PP_HEADER_GIVEN,   /* row 0 names the columns, and every other row is a card */
  PP_HEADER_NONE,    /* every row is a card */
} PpHeaderRule;

/* A sheet, a JSON list or a text file: its cells, and what its format knows of them. */
typedef struct
{
  GArray *rows; /* of PpRow; none is empty */
  char *name;   /* nullable: tells it from the others in its file */
  char *title;  /* nullable: a name for the set */
  PpHeaderRule header;
  int favour;          /* above 0 if its format takes it for the cards, and below if not */
  gboolean is_typed;   /* its names are whole lines, as a person or a deck builder wrote them */
  gboolean is_literal; /* an export, whose cells are to stay just as they are */
  gboolean has_markup; /* its cells are HTML */
  gboolean is_hidden;
  gboolean is_too_long; /* and so has only its first rows */
  GPtrArray *notices;   /* translated sentences */
} PpTable;

PpTable *pp_table_new (void);
void pp_table_free (PpTable *self);

static inline PpRow *
pp_table_get_row (const PpTable *self, guint row)
{
  return &g_array_index (self->rows, PpRow, row);
}

/* Empty where the row is too short, and for %PP_NO_COLUMN. */
const char *pp_table_get_cell (const PpTable *self, guint row, int column);
guint pp_table_count_columns (const PpTable *self);

guint pp_row_count_filled (const PpRow *self);
const char *pp_row_get_first_filled (const PpRow *self);
void pp_row_quote (const PpRow *self, PpExamples *examples);

/* Returns: the rows, of which the table is left with none */
GArray *pp_table_take_rows (PpTable *self);

/* Adds a copy of @n_cells, unless all are empty, as a row from where @origin is. */
void pp_table_add_row (PpTable *self, const char *const *cells, guint n_cells, const PpRow *origin);

/* Puts a copy of @headings above the rows, as the header that the format gives. */
void pp_table_give_header (PpTable *self, const char *const *headings);

/* Names the set, and says so. */
void pp_table_take_title (PpTable *self, const char *title);

/* All the tables of a file. */
typedef struct
{
  GPtrArray *tables;
  GPtrArray *notices;   /* of the whole file */
  char *encoding;       /* %NULL unless it is text */
  GHashTable *pictures; /* those inside it, as PpPicture by the cells that name them */
} PpDocument;

PpDocument *pp_document_new (void);
void pp_document_free (PpDocument *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PpTable, pp_table_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PpDocument, pp_document_free)

G_END_DECLS
