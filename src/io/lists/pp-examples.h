/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define PP_MAX_EXAMPLES 8
#define PP_MAX_QUOTE 40

/* For a notice: the first few of something, and how many there are. It starts as all zeros. */
typedef struct
{
  GString *text;
  guint count;
} PpExamples;

void pp_examples_clear (PpExamples *self);
void pp_examples_quote (PpExamples *self, const char *words);

/* Adds a line's number, and how it begins. @length may be -1. */
void pp_examples_add_line (PpExamples *self, guint line, const char *text, gssize length);

/* Adds @sentence to @notices with the examples in place of its %s, if there are any. */
void pp_examples_tell (const PpExamples *self, GPtrArray *notices, const char *sentence);

void pp_notices_add (GPtrArray *notices, const char *format, ...) G_GNUC_PRINTF (2, 3);
void pp_notices_add_all (GPtrArray *notices, const GPtrArray *others);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PpExamples, pp_examples_clear)

G_END_DECLS
