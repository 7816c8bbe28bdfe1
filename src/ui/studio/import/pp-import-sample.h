/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/cards/pp-set-draft.h"

G_BEGIN_DECLS

/* A few cards of a set that is not saved yet, and how many it has of each tier. */
#define PP_TYPE_IMPORT_SAMPLE (pp_import_sample_get_type ())
G_DECLARE_FINAL_TYPE (PpImportSample, pp_import_sample, PP, IMPORT_SAMPLE, GtkBox)

/* @draft may be %NULL. A shared set is shown with its wrapper. */
void pp_import_sample_show (PpImportSample *self, const PpSetDraft *draft, gboolean is_shared);

G_END_DECLS
