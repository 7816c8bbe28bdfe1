/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "io/lists/pp-table-private.h"

G_BEGIN_DECLS

/* Gathers the sheets of a workbook, keeping the first that holds a list, or else the longest. */
typedef struct
{
  PpTableBuilder *builder;
  GHashTable *entries; /* of the zip */
  PpTable *best;
  char *best_name;
  guint n_filled;     /* sheets that have any text */
  gboolean is_filled; /* whether the current one has */
} PpWorkbook;

/* Whether the cells of the current sheet are still needed. */
gboolean pp_workbook_is_open (PpWorkbook *self);
void pp_workbook_put (PpWorkbook *self, gsize column, const char *text);
void pp_workbook_end_sheet (PpWorkbook *self, const char *name);

/* Element and attribute names come without their prefixes. Only @open is needed. */
typedef struct
{
  const char **names;
  const char **values;
} PpXmlAttributes;

typedef struct
{
  void (*open) (gpointer data, const char *element, const PpXmlAttributes *attributes);
  void (*close) (gpointer data, const char *element);
  void (*text) (gpointer data, const char *text, gsize length);
} PpXmlHandler;

/* Returns: "" for a missing one */
const char *pp_xml_get (const PpXmlAttributes *attributes, const char *name);

/* Parses the entry @name, once. Returns: whether it was there */
gboolean
pp_workbook_parse (PpWorkbook *self, const char *name, const PpXmlHandler *handler, gpointer data);

/* What a number format of .xlsx shows of a date. */
typedef enum
{
  PP_DATE_NONE = 0,
  PP_DATE_DAY = 1 << 0,
  PP_DATE_TIME = 1 << 1,
} PpDateParts;

/* @code is %NULL for a built-in format. */
PpDateParts pp_workbook_find_date_parts (guint64 id, const char *code);

/* Returns: (transfer full) (nullable): as in “2024-03-09 14:30”, or %NULL if it is no date */
char *pp_workbook_format_date (double serial, PpDateParts parts, gboolean is_from_1904);

void pp_workbook_read_xlsx (PpWorkbook *self);
void pp_workbook_read_ods (PpWorkbook *self);

G_END_DECLS
