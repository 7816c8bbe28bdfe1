/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/print/pp-print-run.h"

G_BEGIN_DECLS

/*
 * Folders of card pictures. A folder appears whole or not at all, and never replaces one that holds
 * anything. @cards are as from pp_print_run_list(). Any thread may call these.
 */

/* Returns: (transfer full) (nullable): a file with @cards on it, or with the back for none */
typedef GBytes *(*PpPictureMaker) (const PpCard *const *cards,
                                   guint n_cards,
                                   gpointer data,
                                   GError **error);

/* A PNG of each card, with how many are wanted in its name, and one of the back. */
gboolean pp_export_for_shop (
    const char *path, GPtrArray *cards, PpPictureMaker make, gpointer data, GError **error);

/* JPEG sheets, the back, and a saved object of Tabletop Simulator's that makes a deck of them. */
gboolean pp_export_for_tabletop (
    const char *path, GPtrArray *cards, PpPictureMaker make, gpointer data, GError **error);

/* Returns: (transfer full): a path in @parent that nothing has yet, called after @name */
char *pp_export_find_free_folder (const char *parent, const char *name);

G_END_DECLS
