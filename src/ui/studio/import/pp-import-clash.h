/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/cards/pp-card-set.h"

G_BEGIN_DECLS

/* Offers “Update” or “Keep both” while a name is taken, and emits `changed` at a choice. */
#define PP_TYPE_IMPORT_CLASH (pp_import_clash_get_type ())
G_DECLARE_FINAL_TYPE (PpImportClash, pp_import_clash, PP, IMPORT_CLASH, GtkBox)

/* @draft may be %NULL. */
void pp_import_clash_show (PpImportClash *self, const PpSetDraft *draft, gboolean is_packset);

/* Returns: (transfer none) (nullable): the set that saving would update */
PpCardSet *pp_import_clash_get_updated (PpImportClash *self);

/* Makes @draft, which is like the one shown, what was chosen: a new edition, or a new set. */
void pp_import_clash_resolve (PpImportClash *self, PpSetDraft *draft);

/* Returns: (transfer full) (nullable): the choice in a few words, if there is one to make */
char *pp_import_clash_dup_outcome (PpImportClash *self);

G_END_DECLS
