/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "core/cards/pp-card-set.h"

G_BEGIN_DECLS

/* Cards on paper and in picture files. Any thread may call these. */

#define PP_PRINT_CARDS_A_PAGE 9
#define PP_PRINT_MAX_CARDS 9000

typedef enum
{
  PP_PAPER_A4,
  PP_PAPER_LETTER,
} PpPaper;

typedef struct
{
  PpCardSet *set;
  PpPaper paper;
  GCancellable *cancellable; /* nullable */
  int n_done;                /* cards so far; another thread may read it atomically */
  const PpCard *card;        /* nullable: one of the set, in any finish, to print alone */
} PpPrintJob;

/* What the user's region prints on. */
PpPaper pp_paper_get_default (void);

guint pp_print_count_pages (PpCardSet *set);

/* Whether @set is small enough to print. */
gboolean pp_print_check (PpCardSet *set, GError **error);

/* Writes a PDF of every card that can be pulled, at 63×88 mm, with cut marks. */
gboolean pp_print_pdf (GOutputStream *stream, PpPrintJob *job, GError **error);

/* Writes the card with its glow, on a clear ground. */
gboolean pp_print_png (GOutputStream *stream, const PpCard *card, GError **error);

/* Writes a binder that is open at one page or two, on a clear ground. @pockets has a PpCard or
 * %NULL for each of their pockets. */
gboolean pp_print_binder (GOutputStream *stream, GPtrArray *pockets, GError **error);

G_END_DECLS
