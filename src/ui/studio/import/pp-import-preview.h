/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "io/lists/pp-reading.h"

G_BEGIN_DECLS

/* It takes @draft and @image_names, which is by row and may be %NULL. */
typedef void (*PpImportDone) (PpSetDraft *draft, GPtrArray *image_names, gpointer data);

/* What an import would make, and the choices that change it. It emits `finished` when done. */
#define PP_TYPE_IMPORT_PREVIEW (pp_import_preview_get_type ())
G_DECLARE_FINAL_TYPE (PpImportPreview, pp_import_preview, PP, IMPORT_PREVIEW, AdwBreakpointBin)

/* Takes @reading, which holds a list or a set. */
void pp_import_preview_show (PpImportPreview *self, PpReading *reading);

/* Makes it hand its cards to @done instead of saving them, or with %NULL save them again. */
void pp_import_preview_set_receiver (PpImportPreview *self, PpImportDone done, gpointer data);

G_END_DECLS
