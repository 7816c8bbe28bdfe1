/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

#define PP_TABLE_MAX_SIZE ((gsize) 64 * 1024 * 1024)
#define PP_TABLE_MAX_COLUMNS 1024
#define PP_TABLE_MAX_CELLS 5000000

/* A header is looked for in so many rows. */
#define PP_TABLE_MAX_TITLE_ROWS 20

/* The cells of a list file, whatever its format: valid UTF-8 with no space at either end. */
typedef struct
{
  GPtrArray *rows;     /* of GStrv; none is empty, and none ends in an empty cell */
  GArray *lines;       /* of guint: the line, sheet row or JSON item that each row came from */
  gboolean has_header; /* whether the format itself says that row 0 names the columns */
  char *title;         /* nullable */
  char *encoding;      /* %NULL for a workbook */
  GPtrArray *notices;  /* of translated sentences */
} PpTable;

/* Decides the format from the content alone, and the encoding too if @encoding is %NULL. */
PpTable *pp_table_read (GBytes *bytes, const char *encoding, GError **error);
void pp_table_free (PpTable *self);

/* Returns: how many of a row's cells are not empty */
guint pp_table_count_filled (char **cells);

/* Reads no further than PP_TABLE_MAX_SIZE. */
GBytes *pp_table_load_file (GFile *file, GError **error);

/* Returns: the encodings to offer, ending in %NULL; any that iconv knows can be asked for */
const char *const *pp_table_list_encodings (void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PpTable, pp_table_free)

G_END_DECLS
