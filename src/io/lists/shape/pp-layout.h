/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "io/lists/shape/pp-header.h"

G_BEGIN_DECLS

/* Which rows of a table are its titles, its header, its cards, and none of those. */
typedef struct
{
  const PpTable *table;
  guint n_columns;
  PpTop top;

  /* These hold the indices of rows, as guint. */
  GArray *body;    /* those that may be cards */
  GArray *skipped; /* totals, sections, notes and repeats of the header */
} PpLayout;

PpLayout pp_layout_new (const PpTable *table, PpTop top);
void pp_layout_clear (PpLayout *self);

/* A cell of the row at @index in the body. */
const char *pp_layout_get_cell (const PpLayout *self, guint index, int column);

/* Empty if there is no header. */
const char *pp_layout_get_heading (const PpLayout *self, int column);

/* The first cell of @column that holds anything, or else an empty string. */
const char *pp_layout_get_sample (const PpLayout *self, int column);

/* Adds notices that name the rows which are neither header nor body. */
void pp_layout_tell (const PpLayout *self, GPtrArray *notices);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PpLayout, pp_layout_clear)

G_END_DECLS
